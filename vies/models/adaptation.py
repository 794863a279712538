"""Transfers weights to a network with other classes, characters or ablations."""

import torch
from torch import Tensor

from vies.config import Config
from vies.layers.base import Network, ParameterSpec
from vies.models.registry import build_network


def adapt_network(model: Network, config: Config) -> Network:
    """Return a network for `config` with the weights of `model`; `model` itself if `config` is its own.

    `config` may have other classes, a longer alphabet or other ablations. Added classes and characters start with a
    low probability.
    """
    if config == model.config:
        return model
    adapted = build_network(config)
    old_indices = model.config.class_indices
    source_indices = torch.tensor([old_indices.get(name, len(old_indices)) for name in config.classes])
    weights, specs = adapted.state_dict(), model.get_parameter_specs()
    for name, old_weight in model.state_dict().items():
        spec = specs.get(name, ParameterSpec())  # buffers have no spec
        if spec.class_axes:
            weights[name].copy_(_reindex_classes(old_weight, source_indices, spec))
        elif name in weights:
            if spec.is_alphabet_bias:
                weights[name].fill_(old_weight.min())
            weights[name][tuple(map(slice, old_weight.shape))] = old_weight
    return adapted


def _reindex_classes(weight: Tensor, source_indices: Tensor, spec: ParameterSpec) -> Tensor:
    """Return `weight` at `source_indices` along each class axis. The index past the end stands for an added class."""
    for axis in spec.class_axes:
        added = torch.full_like(weight.narrow(axis, 0, 1), spec.new_class_value)
        weight = torch.cat([weight, added], axis).index_select(axis, source_indices.to(weight.device))
    return weight
