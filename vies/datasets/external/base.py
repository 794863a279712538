"""The base class of third-party documents, and the conversion of annotated lines to word zones."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from invoicegen.annotation.zones import Quad, Zone, ZonePage
from invoicegen.common.files import parse_json
from invoicegen.errors import InputError
from invoicegen.fields import UNDEFINED
from vies.io.loading import load_page_image, read_page_size
from vies.structures.geometry import Image
from vies.structures.predictions import Labels


class Tag(NamedTuple):
    """The class and the entity index of one character."""

    name: str = UNDEFINED
    entity: int | None = None


class AnnotatedLine(NamedTuple):
    corners: Sequence[float]  # x and y of four corners, clockwise from the text's top left
    text: str
    tags: Sequence[Tag]  # one per character


@dataclass(frozen=True)
class ExternalDocument(ABC):
    """A document of a third-party data set. It implements `Example`."""

    image_paths: list[Path]
    boxes: Path  # the file with the boxes and their texts
    values_path: Path | None = None  # the file with the field values, if the format keeps those separate
    is_scanned = True
    is_synthetic = False
    has_word_boxes = False

    @property
    @abstractmethod
    def annotated_classes(self) -> dict[str, str]:
        """The kind of each class that the annotations cover."""

    @abstractmethod
    def load_labels(self) -> Labels:
        """Return the expected values, for evaluation."""

    @abstractmethod
    def read_pages(self) -> list[ZonePage]:
        """Parse the annotation files, or raise InputError. `load_zones` caches the result."""

    def load_zones(self) -> list[ZonePage]:
        return self._pages

    def load_image(self, page_index: int) -> Image:
        return load_page_image(self.image_paths, page_index)

    @cached_property
    def _pages(self) -> list[ZonePage]:
        return self.read_pages()

    def _build_page(self, lines: Sequence[AnnotatedLine]) -> ZonePage:
        zones = [zone for line_index, line in enumerate(lines) for zone in split_line_into_zones(line, line_index)]
        width, height = read_page_size(self.image_paths[0])
        return ZonePage(width, height, zones)


def read_annotation_text(path: Path) -> str:
    """Return the NFC text of `path`. A byte order mark is removed, and invalid UTF-8 is replaced."""
    try:
        return unicodedata.normalize("NFC", path.read_text("utf-8-sig", "replace"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_annotation_json(path: Path) -> dict[str, Any]:
    """Return the JSON object in `path`. Decimals remain strings, so that 9.00 keeps the zeros that are printed."""
    content = parse_json(read_annotation_text(path), path, parse_float=str)
    if not isinstance(content, dict):
        raise InputError(f"{path}: not a JSON object")
    return content


def build_complete_labels(fields: dict[str, str]) -> Labels:
    """Return labels that declare every field outside `fields` absent."""
    return {"fields": fields, "line_items": [], "absent": [], "complete": True}


def split_line_into_zones(line: AnnotatedLine, line_index: int) -> Iterator[Zone]:
    """Yield one zone per word. A word with several values is split; untagged characters stay with a value."""
    for word in re.finditer(r"\S+", line.text):
        runs = [(tag, list(run)) for tag, run in groupby(range(*word.span()), line.tags.__getitem__)]
        values = [(tag, run[0], run[-1] + 1) for tag, run in runs if tag.name != UNDEFINED] or [(Tag(), *word.span())]
        boundaries = [word.start(), *(start for _, start, _ in values[1:]), word.end()]
        for (left, right), (tag, start, end) in zip(pairwise(boundaries), values, strict=True):
            span = None if (start, end) == (left, right) else (start - left, end - left)
            quad = _interpolate_quad(line, left, right)
            yield Zone(line.text[left:right], quad, line_index, tag.name, tag.entity, span=span)


def _interpolate_quad(line: AnnotatedLine, start: int, end: int) -> Quad:
    """Return the corners of `line.text[start:end]`, assuming that all characters have the same width."""
    corners = np.reshape(line.corners, (4, 2))
    left_corners, right_corners = corners[[0, 0, 3, 3]], corners[[1, 1, 2, 2]]
    fractions = np.array([start, end, end, start])[:, None] / len(line.text)
    points = left_corners + fractions * (right_corners - left_corners)
    top_left, top_right, bottom_right, bottom_left = ((round(x), round(y)) for x, y in points.tolist())
    return top_left, top_right, bottom_right, bottom_left
