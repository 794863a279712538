"""Optimizers whose state can be saved as tensors. The default is Muon for hidden matrices and AdamW for the rest."""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn

from vies.layers.base import ParameterGroups, ParameterRole
from vies.train.muon import Muon

_EMBEDDING_RATE_SCALE = 4  # each row of an embedding table is rarely updated, so its updates must be larger
_MAX_GRADIENT_NORM = 2.0


class OptimizationMethod(NamedTuple):
    state_prefix: str  # of the keys in a checkpoint; changing it makes interrupted runs lose their optimizer state
    build_optimizers: Callable[[ParameterGroups], list[torch.optim.Optimizer]]


def _build_muon_and_adamw(parameters: ParameterGroups) -> list[torch.optim.Optimizer]:
    matrices, tables, others = (
        list(parameters.get_parameters(role).values())
        for role in (ParameterRole.HIDDEN_MATRIX, ParameterRole.EMBEDDING_TABLE, ParameterRole.OTHER)
    )
    groups: list[dict[str, Any]] = [
        {"params": others},
        {"params": tables, "scale": _EMBEDDING_RATE_SCALE, "weight_decay": 0.01},
    ]
    return [Muon(matrices), torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)]


def _build_adam(parameters: ParameterGroups) -> list[torch.optim.Optimizer]:
    return [torch.optim.Adam(parameters.get_parameters().values(), fused=True)]


def _build_adadelta(parameters: ParameterGroups) -> list[torch.optim.Optimizer]:
    return [torch.optim.Adadelta(parameters.get_parameters().values())]


MUON = OptimizationMethod("muon", _build_muon_and_adamw)
ADAM = OptimizationMethod("adam", _build_adam)
ADADELTA = OptimizationMethod("adadelta", _build_adadelta)


class OptimizerGroup:
    """The torch optimizers for some of a network's parameters, with one learning rate and one gradient clip."""

    def __init__(self, parameters: ParameterGroups, method: OptimizationMethod = MUON) -> None:
        self.parameters = {f"{method.state_prefix}/{entry.name}": entry.parameter for entry in parameters}
        self.optimizers = method.build_optimizers(parameters)

    def step(self, learning_rate: float) -> None:
        """Clip the gradients, update the parameters unless a gradient is NaN or infinite, and clear the gradients."""
        is_finite = nn.utils.clip_grad_norm_(self.parameters.values(), _MAX_GRADIENT_NORM).isfinite()
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = learning_rate * group.get("scale", 1)
            if is_finite:
                optimizer.step()
            optimizer.zero_grad()

    def state_dict(self) -> dict[str, Tensor]:
        """Return the optimizer state under keys such as "muon/tagger.emit.weight/step"."""
        return {
            f"{name}/{key}": tensor
            for name, parameter in self.parameters.items()
            for optimizer in self.optimizers
            for key, tensor in optimizer.state.get(parameter, {}).items()
        }

    def load_state_dict(self, state: dict[str, Tensor]) -> None:
        """Load the entries of `state` that belong to this group, and ignore the others."""
        optimizer_by_parameter = {
            parameter: optimizer
            for optimizer in self.optimizers
            for group in optimizer.param_groups
            for parameter in group["params"]
        }
        for full_key, tensor in state.items():
            name, _, key = full_key.rpartition("/")
            if (parameter := self.parameters.get(name)) is not None:
                # `empty_like` keeps the parameter's memory format, which the fused optimizers require of their state.
                is_elementwise = tensor.shape == parameter.shape
                value = torch.empty_like(parameter).copy_(tensor) if is_elementwise else tensor.to(parameter.device)
                optimizer_by_parameter[parameter].state[parameter][key] = value
