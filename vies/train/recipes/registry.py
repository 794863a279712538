"""How each preset is trained. No other training module branches on the preset.

A preset's modules are imported on first use, because they need torch, torchvision or SentencePiece.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from invoicegen.errors import InputError
from vies.io.discovery import GROUND_TRUTH

if TYPE_CHECKING:
    from vies.config import Config, GcnConfig
    from vies.datasets.examples import Example
    from vies.layers.base import Network
    from vies.train.data.loader import DataLoaderFactory
    from vies.train.recipes.base import RecipeSettings, TrainingRecipe

    RecipeClass = Callable[[Any, RecipeSettings, DataLoaderFactory], TrainingRecipe]  # Any: the preset's network

DEFAULT_PRESET = "fast"


def _create_random_network(config: Config, examples: Sequence[Example], bpemb_directory: Path | None) -> Network:
    from vies.models.registry import build_network

    return build_network(config)


def _create_gcn_network(config: GcnConfig, examples: Sequence[Example], bpemb_directory: Path | None) -> Network:
    from vies.train.recipes.gcn_vocabulary import create_gcn_network

    return create_gcn_network(config, examples, bpemb_directory)


def _load_paper_imagenet_weights(model: Network) -> None:
    from vies.models.paper.backbone import load_imagenet

    load_imagenet(model.get_submodule("spotter.backbone"))


def _load_fast_recipe() -> RecipeClass:
    from vies.train.recipes.fast import FastRecipe

    return FastRecipe


def _load_paper_recipe() -> RecipeClass:
    from vies.train.recipes.paper import PaperRecipe

    return PaperRecipe


def _load_gcn_recipe() -> RecipeClass:
    from vies.train.recipes.gcn import GcnRecipe

    return GcnRecipe


@dataclass(frozen=True)
class TrainingSpec:
    """Everything in training that depends on the preset."""

    load_recipe_class: Callable[[], RecipeClass]
    default_initial_weights: str  # the default of --init
    # (the preset's config, the training examples, --bpemb) -> an untrained network
    create_network: Callable[[Any, Sequence[Example], Path | None], Network] = _create_random_network
    load_imagenet_weights: Callable[[Network], None] | None = None  # None: --init imagenet is rejected
    accepts_bpemb: bool = False
    validation_read_modes: Mapping[str, str] | None = None  # by subset name; None: the defaults for the kind of data
    out_of_memory_advice: str | None = None  # None: suggest a smaller --batch
    cpu_warning: str | None = None  # logged when training on a CPU


_TRAINING_SPECS = {
    "fast": TrainingSpec(_load_fast_recipe, "bundled"),
    "paper": TrainingSpec(
        _load_paper_recipe,
        "imagenet",
        load_imagenet_weights=_load_paper_imagenet_weights,
        validation_read_modes={"pixels": "pixels"},  # this network reads pixels in every read mode
        # Gradients are accumulated page by page, so the peak memory is independent of --batch.
        out_of_memory_advice=(
            "the preset paper needs about 8 GB for a dense page, whatever --batch is: free that much, "
            "or try --preset fast --init bundled with another --out"
        ),
        cpu_warning="The preset paper is made for a GPU. On a CPU, one step can take a minute and 8 GB.",
    ),
    "gcn": TrainingSpec(
        _load_gcn_recipe,
        "none",
        create_network=_create_gcn_network,
        accepts_bpemb=True,
        validation_read_modes={"true words": GROUND_TRUTH},  # Tesseract would take most of the run's time
    ),
}


def get_training_spec(preset: str) -> TrainingSpec:
    """Return the spec of `preset`, or raise InputError if there is no such preset."""
    if preset not in _TRAINING_SPECS:
        raise InputError(f"unknown preset {preset!r}; choose from {', '.join(_TRAINING_SPECS)}")
    return _TRAINING_SPECS[preset]
