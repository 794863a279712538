"""The display list: pages as plain data.

The PDF and the annotations are both derived from it, so they cannot disagree. Lengths are in points from the top left
corner of the page, with y pointing down.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

Color = tuple[int, int, int]
Point = tuple[float, float]
BLACK: Color = (0, 0, 0)
WHITE: Color = (255, 255, 255)


@dataclass(slots=True, eq=False)
class Mark:
    """One printed occurrence of a labeled value. The words of a page that share a `Mark` object form one entity."""

    name: str  # a key of fields.CLASSES
    value: str  # normalized, as written to the label file
    row: int | None = None  # zero-based row index in the line items or the VAT breakdown


class Span(NamedTuple):
    """A piece of text with an optional label. Adjacent spans without whitespace between them form one word."""

    text: str
    mark: Mark | None = None
    bold: bool = False


Phrase = tuple[Span, ...]


class LabeledRange(NamedTuple):
    """The character range `start:end` of a word that belongs to `mark`, such as the digits of `€12,50`."""

    start: int
    end: int
    mark: Mark


@dataclass(slots=True)
class Word:
    """A positioned word. Its bounding box starts at `x` and extends above and below `baseline`."""

    text: str
    x: float
    baseline: float
    width: float
    ascent: float  # distance from the baseline to the top of the bounding box
    descent: float  # distance from the baseline to the bottom of the bounding box
    font: str  # a face name of invoicegen.fonts, such as "arimo/bold"
    size: float
    color: Color
    line: int  # id of the printed line within one text box; unique on its page
    parts: tuple[LabeledRange, ...] = ()
    angle: float = 0.0  # degrees counter-clockwise about (x, baseline)
    tracking: float = 0.0  # extra space after each letter
    outlined: bool = False  # drawn as paths, as in a logo or a letterhead image: absent from the PDF's text layer
    overprint: bool = False  # may overlap other text, as a stamp or a watermark does

    @property
    def graphic(self) -> bool:
        """Whether the word is outlined, rotated or letter-spaced, so that PDF text extraction may miss or split it."""
        return self.outlined or self.angle != 0 or self.tracking != 0


@dataclass(slots=True)
class Shape:
    """A filled or stroked vector path: a rule, a rectangle or part of a drawing.

    `path` holds SVG-like commands: ("M", x, y), ("L", x, y), ("C", six coordinates) and ("Z",).
    ("R", x, y, width, height) is a rectangle.
    """

    path: list[tuple[str, *tuple[float, ...]]]
    fill: Color | None = None
    stroke: Color | None = None
    line_width: float = 0.5
    dash: tuple[float, ...] = ()


@dataclass(slots=True)
class RasterImage:
    """A positioned raster image. `data` holds the bytes of a PNG or JPEG file."""

    data: bytes
    x: float
    y: float
    width: float
    height: float


@dataclass(slots=True)
class Page:
    """One page. `graphics` are painted in order, then `words`."""

    width: float
    height: float
    graphics: list[Shape | RasterImage] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)


@dataclass(slots=True)
class Document:
    """The pages of one laid-out invoice."""

    layout: str  # "generic" or a template's name
    pages: list[Page]


def convert_points_to_pixels(points: float, dpi: int) -> int:
    """Return the pixel count of a page side of length `points` at `dpi`.

    `points` is first rounded to two decimal places, as in the PDF's media box.
    """
    return math.ceil(round(points, 2) * dpi / 72 - 0.05)
