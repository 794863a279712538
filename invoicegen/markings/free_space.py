"""Finds the areas of a page where a marking covers no content."""

from collections.abc import Iterable
from typing import NamedTuple

from invoicegen.display import Page, Point, RasterImage, Shape, Word
from invoicegen.toolkit.paths import build_rotation_matrix, transform_point

_MIN_FILL_BRIGHTNESS = 200  # a pen is legible on a paler fill
_MAX_EMBLEM_SIZE = 70  # points; a larger outline is a frame


class Rectangle(NamedTuple):
    """An axis-aligned box, in points."""

    left: float
    top: float
    right: float
    bottom: float

    def intersects(self, other: "Rectangle") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def expand(self, margin: float) -> "Rectangle":
        return Rectangle(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)


def compute_bounds(points: Iterable[Point]) -> Rectangle:
    """Return the bounding box of `points`."""
    xs, ys = zip(*points, strict=True)
    return Rectangle(min(xs), min(ys), max(xs), max(ys))


def compute_word_bounds(word: Word) -> Rectangle:
    """Return the bounding box of `word`, which may be rotated."""
    if not word.angle:
        return Rectangle(word.x, word.baseline - word.ascent, word.x + word.width, word.baseline + word.descent)
    matrix = build_rotation_matrix(word.angle, (0, 0), (word.x, word.baseline))
    return compute_bounds(transform_point(x, y, matrix) for x in (0, word.width) for y in (-word.ascent, word.descent))


class FreeSpace:
    """The part of a page without words, images, emblems and dark fills. A marking may cross rules and pale fills."""

    def __init__(self, page: Page) -> None:
        self._width, self._height = page.width, page.height
        self._occupied = [compute_word_bounds(word) for word in page.words]
        for graphic in page.graphics:
            if isinstance(graphic, RasterImage):
                self._occupied.append(
                    Rectangle(graphic.x, graphic.y, graphic.x + graphic.width, graphic.y + graphic.height)
                )
            elif graphic.path and graphic.fill and sum(graphic.fill) < 3 * _MIN_FILL_BRIGHTNESS:
                self._occupied.append(_compute_shape_bounds(graphic))
            elif len(graphic.path) > 2:
                bounds = _compute_shape_bounds(graphic)
                if max(bounds.right - bounds.left, bounds.bottom - bounds.top) < _MAX_EMBLEM_SIZE:
                    self._occupied.append(bounds)

    def reserve_area(self, area: Rectangle) -> bool:
        """Mark `area` as occupied and return True if it is free and within the page. Otherwise return False."""
        if min(area.left, area.top, self._width - area.right, self._height - area.bottom) < 0:
            return False
        if any(map(area.intersects, self._occupied)):
            return False
        self._occupied.append(area)
        return True


def _compute_shape_bounds(shape: Shape) -> Rectangle:
    points: list[Point] = []
    for command in shape.path:
        values = command[1:]
        if command[0] == "R":
            points += [(values[0], values[1]), (values[0] + values[2], values[1] + values[3])]
        else:
            points += zip(values[::2], values[1::2], strict=True)
    return compute_bounds(points)
