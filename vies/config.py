"""The hyperparameters of each preset. The field names are stored in config.json. This module imports no torch."""

import string
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from invoicegen.fields import CLASSES, UNDEFINED

LATIN_ALPHABET = (
    " " + string.digits + string.ascii_letters + string.punctuation
    + "àáâãäåæçèéêëìíîïñòóôõöøœùúûüýÿßčćłřšžÀÁÂÄÅÆÇÈÉÊËÍÎÏÑÓÔÖØŒÙÚÛÜČŁŠŽ€£¥§°²³µ×•©®«»"
)  # fmt: skip


ABLATIONS = {
    "detached": "no gradients from extraction to text spotting",
    "roi-pool": "RoIPool instead of RoIAlign",
    "scm-end": "segment semantics from an extra decoding step",
    "scm-frames": "segment semantics from the encoder's frames",
    "no-vision": "no visual features",
    "no-location": "no spatial features",
    "gat": "graph attention instead of AFFM",
}


@dataclass(frozen=True)
class Config:
    """What all presets share. `fields` maps each field name to its kind."""

    preset: str
    fields: dict[str, str] = field(default_factory=lambda: {name: kind.value for name, kind in CLASSES.items()})
    alphabet: str = LATIN_ALPHABET
    expected: tuple[str, ...] = ()  # fields of external data that nearly every document has
    dates: tuple[str, ...] = ()  # fields of external data whose text is nearly always a date
    ablations: tuple[str, ...] = ()
    supported_ablations: ClassVar[frozenset[str]] = frozenset()

    @property
    def classes(self) -> list[str]:
        """The tag names. Index 0 is the class of words that belong to no field."""
        return [UNDEFINED, *self.fields]

    @property
    def class_indices(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.classes)}


@dataclass(frozen=True)
class FastConfig(Config):
    """VIES, reduced in size so that it trains and reads on a CPU."""

    preset: str = "fast"
    stem_width: int = 32
    page_widths: tuple[int, int] = (48, 80)  # at strides 8 and 16
    line_widths: tuple[int, int] = (64, 128)  # at heights 4 and 2
    line_layers: int = 3
    buckets: int = 32768  # rows of the embedding table of hashed n-grams
    piece_width: int = 64  # columns of that table
    width: int = 160  # of the extraction branch
    heads: int = 5
    segment_layers: int = 4
    token_layers: int = 1
    supported_ablations = frozenset(ABLATIONS) - {"scm-end", "scm-frames"}  # most steps do not run the decoder


@dataclass(frozen=True)
class PaperConfig(Config):
    """VIES at the sizes of its paper."""

    preset: str = "paper"
    page_area: int = 2_180_000  # A4 at 150 dpi
    blocks: tuple[int, ...] = (3, 4, 6, 3)  # ResNet-50
    bottleneck_width: int = 64
    pyramid_width: int = 256
    most_lines: int = 1000  # the maximum number of detected lines per page
    width: int = 256
    heads: int = 4
    layers: int = 3
    supported_ablations = frozenset(ABLATIONS)


@dataclass(frozen=True)
class GcnConfig(Config):
    """The graph convolutional network of Blanchard et al., which classifies words that are already recognized."""

    preset: str = "gcn"
    pieces: int = 4000  # the size of the subword vocabulary
    piece_width: int = 300  # the size of a subword embedding
    splitter_size: int = 0  # bytes of the SentencePiece model
    widths: tuple[int, ...] = (16, 32, 64, 128)
    order: int = 3  # K, the number of Chebyshev polynomials


PRESETS: dict[str, Callable[..., Config]] = {"fast": FastConfig, "paper": PaperConfig, "gcn": GcnConfig}
