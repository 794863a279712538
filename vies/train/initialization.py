"""Resolves a run's preset, and creates or loads its initial model."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from invoicegen.errors import InputError
from vies.config import PRESETS, Config
from vies.datasets.examples import Example
from vies.layers.base import Network
from vies.models.registry import get_model_spec
from vies.models.serialization import BUNDLED_MODEL_DIRECTORY, load_model, read_model_config
from vies.train.recipes.registry import DEFAULT_PRESET, TrainingSpec, get_training_spec
from vies.train.settings import Settings


def resolve_preset(settings: Settings) -> str:
    """Return `settings.preset`, else the preset of the model in `settings.init`, else the default preset."""
    if settings.preset is None and settings.is_pretrained and settings.initial_weights != "bundled":
        preset = str(read_model_config(Path(settings.initial_weights)).get("preset"))
        if preset not in PRESETS:
            raise InputError(f"--init {settings.init}: its config.json has the unknown preset {preset!r}")
        return preset
    return settings.preset or DEFAULT_PRESET


def create_initial_model(settings: Settings, preset: str, examples: Sequence[Example]) -> Network:
    """Return the model that `settings.initial_weights` names. `preset` is the result of `resolve_preset`.

    A preset with a subword vocabulary builds it from `examples`.
    """
    spec, weights = get_training_spec(preset), settings.initial_weights
    if weights == "imagenet" and not spec.load_imagenet_weights:
        raise InputError(f"--init imagenet requires --preset {_format_presets(lambda s: s.load_imagenet_weights)}")
    if settings.bpemb and (not spec.accepts_bpemb or settings.is_pretrained):
        raise InputError(f"--bpemb requires --preset {_format_presets(lambda s: s.accepts_bpemb)} and --init none")
    torch.manual_seed(settings.seed)
    if settings.is_pretrained:
        model = load_model(BUNDLED_MODEL_DIRECTORY if weights == "bundled" else Path(weights))
        if model.config.preset != preset:
            raise InputError(f"--init {weights} is a model of the preset {model.config.preset}, not {preset}")
        return model
    model = spec.create_network(get_model_spec(preset).config_class(), examples, settings.bpemb)
    if weights == "imagenet" and spec.load_imagenet_weights:
        spec.load_imagenet_weights(model)
    return model


def apply_ablations(config: Config, names: Sequence[str]) -> Config:
    """Return `config` with the ablations `names`, or unchanged if there are none. Raises InputError if unsupported."""
    if unsupported := sorted(set(names) - config.supported_ablations):
        choices = ", ".join(sorted(config.supported_ablations)) or "none"
        raise InputError(f"the preset {config.preset} does not support --ablation {unsupported[0]}; it has {choices}")
    if {"scm-end", "scm-frames"} <= set(names):
        raise InputError("--ablation scm-end and --ablation scm-frames replace the same module; choose one")
    return replace(config, ablations=tuple(sorted(set(names)))) if names else config


def _format_presets(predicate: Callable[[TrainingSpec], object]) -> str:
    """Return the names of the presets whose spec satisfies `predicate`, for an error message."""
    return " or ".join(preset for preset in PRESETS if predicate(get_training_spec(preset)))
