"""Training examples from a corpus or generated on demand, and the split into training and validation data."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from invoicegen.annotation.gedi import read_gedi
from invoicegen.annotation.zones import ZonePage
from invoicegen.corpus import Entry
from invoicegen.corpus.samples import Sample
from invoicegen.errors import InputError
from invoicegen.fields import CLASSES
from invoicegen.layouts.templates.catalog import GENERIC
from invoicegen.render.raster import rasterize
from vies.io.loading import load_page_image
from vies.structures.geometry import Image

_VALIDATION_FRACTION = 0.03


class Example(Protocol):
    """A document whose words are annotated with boxes and classes."""

    @property
    def is_scanned(self) -> bool:
        """Whether the page images are already scans, rather than clean renderings."""

    @property
    def is_synthetic(self) -> bool:
        """Whether invoicegen generated it. Other data sets differ in their images and transcription rules."""

    @property
    def has_word_boxes(self) -> bool:
        """Whether each word's box is exact, rather than interpolated from the box of its line."""

    @property
    def annotated_classes(self) -> Mapping[str, str]:
        """The kind of each class that the annotations cover. Any other class is unknown, not absent."""

    def load_zones(self) -> list[ZonePage]:
        """Return the annotated words of each page."""

    def load_image(self, page_index: int) -> Image:
        """Return the image of one page. `page_index` counts from 0."""


@dataclass(frozen=True)
class CorpusExample:
    """An invoice of a corpus on disk."""

    entry: Entry
    is_scanned: bool = False
    is_synthetic = True
    has_word_boxes = True
    annotated_classes = CLASSES

    def load_zones(self) -> list[ZonePage]:
        return read_gedi(self.entry.gedi)

    def load_image(self, page_index: int) -> Image:
        if self.entry.images or not self.entry.pdf:
            return load_page_image(self.entry.images, page_index)
        try:
            return rasterize(self.entry.pdf.read_bytes(), 200, False, "pdfium")[page_index]
        except (OSError, IndexError, RuntimeError) as error:
            raise InputError(f"{self.entry.pdf}: {error}") from None


@dataclass(frozen=True)
class GeneratedExample:
    """An invoice that is generated in memory when it is first used."""

    sample: Sample
    is_scanned: bool = False
    is_synthetic = True
    has_word_boxes = True
    annotated_classes = CLASSES

    def load_zones(self) -> list[ZonePage]:
        return self.sample.zones

    def load_image(self, page_index: int) -> Image:
        return np.asarray(self.sample.images[page_index])


def split_entries(entries: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Return training and validation entries that share no supplier and, given several layouts, no template.

    The generic layout differs for every supplier, so it is split by supplier only.
    """
    layouts = {entry.layout for entry in entries}
    template_names = sorted(layouts - {GENERIC}, key=hash_name)
    validation_layouts = set(template_names[: max(1, len(template_names) // 10)] if len(layouts) > 1 else ())
    split_suppliers = {entry.supplier for entry in entries if entry.layout == GENERIC or not validation_layouts}
    validation_suppliers = set(
        sorted(split_suppliers, key=hash_name)[: max(1, round(_VALIDATION_FRACTION * len(split_suppliers)))]
    )
    validation_suppliers |= {entry.supplier for entry in entries if entry.layout in validation_layouts}
    validation = sorted(
        (entry for entry in entries if entry.supplier in validation_suppliers),
        key=lambda entry: hash_name(str(entry.id)),
    )
    return [entry for entry in entries if entry.supplier not in validation_suppliers], validation


def hash_name(name: str) -> int:
    """Return a sort key that shuffles names, and is the same in every process."""
    return zlib.crc32(name.encode())
