"""One `ModelSpec` for each preset. A preset's modules and libraries are imported when its spec is requested."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, Protocol

from invoicegen.errors import InputError
from vies.config import Config, FastConfig, GcnConfig, PaperConfig
from vies.layers.base import Network
from vies.structures.input_page import InputPage
from vies.structures.tagged_page import TaggedPage


class SpottedPage(Protocol):
    """A page after text spotting, the first stage of inference. It holds the features that extraction needs."""

    def tag_tokens(self, page_number: int, is_first: bool, is_last: bool) -> TaggedPage:
        """Run extraction, the second stage. `is_first` and `is_last` give the page's position in its document."""
        ...


@dataclass(frozen=True)
class ModelSpec:
    """The definition of a preset's model."""

    config_class: Callable[..., Config]
    network_class: Callable[[Any], Network]  # takes an instance of `config_class`
    spot_page: Callable[[Any, InputPage], SpottedPage | None]  # takes the network; returns None for a page without text


def get_model_spec(preset: str) -> ModelSpec:
    """Return the spec of `preset`. Raises InputError if `preset` is unknown or its libraries are not installed."""
    if preset not in _SPEC_LOADERS:
        raise InputError(f"unknown preset {preset!r}; choose from {', '.join(_SPEC_LOADERS)}")
    return _SPEC_LOADERS[preset]()


def build_network(config: Config) -> Network:
    """Return the network of `config.preset`, with random weights."""
    return get_model_spec(config.preset).network_class(config)


def _load_fast_spec() -> ModelSpec:
    from vies.models.fast.inference import spot_page
    from vies.models.fast.network import Vies

    return ModelSpec(FastConfig, Vies, spot_page)


def _load_paper_spec() -> ModelSpec:
    if not find_spec("torchvision"):
        raise InputError(
            "the preset paper requires torchvision. In invoicegen's source directory, run: pip install '.[paper]'"
        )
    from vies.models.paper.inference import spot_page
    from vies.models.paper.network import PaperVies

    return ModelSpec(PaperConfig, PaperVies, spot_page)


def _load_gcn_spec() -> ModelSpec:
    from vies.models.gcn.inference import spot_page
    from vies.models.gcn.network import GcnNetwork

    return ModelSpec(GcnConfig, GcnNetwork, spot_page)


_SPEC_LOADERS = {"fast": _load_fast_spec, "paper": _load_paper_spec, "gcn": _load_gcn_spec}
