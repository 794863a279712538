"""Word annotations in image pixels: the in-memory form of GEDI."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from invoicegen.display import LabeledRange, Mark, Page, Word, convert_points_to_pixels
from invoicegen.fields import CLASSES, UNDEFINED, Kind

Quad = tuple[tuple[int, int], tuple[int, int], tuple[int, int], tuple[int, int]]
Box = tuple[int, int, int, int]  # left, top, right, bottom


@dataclass(slots=True)
class Zone:
    """One word with its position and its label."""

    text: str
    quad: Quad  # corners, clockwise from the top left in the text's orientation
    line: int
    name: str = UNDEFINED  # the class name, a key of fields.CLASSES
    entity: int | None = None  # unique in the document
    row: int | None = None  # row index in the line items or the VAT breakdown
    span: tuple[int, int] | None = None  # character range of the value; None if it is the entire word
    graphic: bool = False
    overprint: bool = False

    @property
    def box(self) -> Box:
        """The axis-aligned bounding box of `quad`."""
        return compute_bounding_box(self.quad)


@dataclass(slots=True)
class ZonePage:
    """The size of a page image in pixels, and its words."""

    width: int
    height: int
    zones: list[Zone]


def compute_bounding_box(points: Iterable[tuple[int, int]]) -> Box:
    """Return the axis-aligned bounding box of `points`."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def make_box_quad(left: int, top: int, right: int, bottom: int) -> Quad:
    """Return the corners of an axis-aligned box, clockwise from the top left."""
    return (left, top), (right, top), (right, bottom), (left, bottom)


def rotate_quad(x: float, y: float, corners: Iterable[tuple[float, float]], degrees: float) -> Quad:
    """Return four `corners`, given as offsets from (`x`, `y`), rotated counter-clockwise about that point."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    a, b, c, d = ((round(x + dx * cos + dy * sin), round(y - dx * sin + dy * cos)) for dx, dy in corners)
    return a, b, c, d


def build_zone_pages(pages: Sequence[Page], dpi: int) -> list[ZonePage]:
    """Return the words of `pages` as zones, in the pixels of their images at `dpi`."""
    entity_ids = count()
    return [_build_zone_page(page, dpi, entity_ids) for page in pages]


def _build_zone_page(page: Page, dpi: int, entity_ids: Iterator[int]) -> ZonePage:
    line_indices: dict[int, int] = {}
    entity_id_by_mark: dict[Mark, int] = {}
    zones, scale = [], dpi / 72
    for word in page.words:
        line_index = line_indices.setdefault(word.line, len(line_indices))
        zone = Zone(word.text, _compute_word_quad(word, scale), line_index)
        zone.graphic, zone.overprint = word.graphic, word.overprint
        if word.parts:
            start, end, mark = word.parts[0] if len(word.parts) == 1 else max(word.parts, key=_rank_labeled_range)
            if mark not in entity_id_by_mark:
                entity_id_by_mark[mark] = next(entity_ids)
            zone.name, zone.entity, zone.row = mark.name, entity_id_by_mark[mark], mark.row
            if end - start < len(word.text):
                zone.span = start, end
        zones.append(zone)
    return ZonePage(convert_points_to_pixels(page.width, dpi), convert_points_to_pixels(page.height, dpi), zones)


def _rank_labeled_range(labeled_range: LabeledRange) -> tuple[bool, int]:
    """Return a sort key for choosing a word's single class: a value ranks above an attached currency sign or flag."""
    return CLASSES[labeled_range.mark.name] not in (Kind.CURRENCY, Kind.FLAG), labeled_range.end - labeled_range.start


def _compute_word_quad(word: Word, scale: float) -> Quad:
    x, y = word.x * scale, word.baseline * scale
    width, ascent, descent = word.width * scale, word.ascent * scale, word.descent * scale
    if word.angle:
        return rotate_quad(x, y, ((0, -ascent), (width, -ascent), (width, descent), (0, descent)), word.angle)
    left, right, top, bottom = round(x), round(x + width), round(y - ascent), round(y + descent)
    return make_box_quad(left, top, right if right > left else left + 1, bottom)
