"""Stamps, signatures and watermarks."""

from collections.abc import Sequence
from random import Random

from invoicegen.display import Color, Phrase, Point, Shape
from invoicegen.fonts import sample_family
from invoicegen.toolkit.box import Box
from invoicegen.toolkit.containers import Column
from invoicegen.toolkit.images import Drawing
from invoicegen.toolkit.paths import build_ellipse, build_spline
from invoicegen.toolkit.rules import Pen
from invoicegen.toolkit.text import Style, Text
from invoicegen.toolkit.wrappers import Fitted, Frame, Layers, Sized, Turned

_STAMP_COLORS = ((196, 44, 52), (178, 56, 70), (48, 70, 160), (70, 66, 150), (40, 120, 78), (70, 70, 76))
_SIGNATURE_COLORS = ((24, 40, 130), (30, 60, 160), (25, 25, 35))


def stamp(lines: Sequence[str | Phrase], random: Random, width: float = 130, color: Color | None = None) -> Box:
    """Return a rotated rubber stamp, at most `width` wide.

    The first of `lines` is larger than the others. The words are overprints, so they may overlap other text.
    """
    color = color or random.choice(_STAMP_COLORS)
    family = sample_family(random, random.choice(("sans", "sans", "condensed", "serif", "typewriter")))
    style = Style(family, 9, color=color, line_height=1.1, align="center", outlined=True, overprint=True)
    title_style = style.replace(
        size=random.uniform(18, 26) if len(lines) < 3 else 12, bold=True, tracking=random.choice((0, 1))
    )
    text = Column([Text(line, style if index else title_style) for index, line in enumerate(lines)], gap=1)
    pen = Pen(random.uniform(1, 2.2), color, double=random.random() < 0.3)
    if random.random() < 0.25:
        content = _build_oval_stamp(text, pen)
    else:
        content = Frame(text, (6, 10), border=pen if random.random() < 0.85 else None, radius=random.choice((0, 3, 6)))
    return Fitted(Turned(content, random.choice((1, 1, -1)) * random.uniform(2, 18)), width=width)


def _build_oval_stamp(text: Box, pen: Pen) -> Box:
    text_width = text.get_intrinsic_widths()[1]
    radius_x = text_width * 0.62 + 12
    radius_y = max(text.get_height(text_width) * 0.85 + 8, radius_x * 0.5)
    rims = [
        Shape(build_ellipse(radius_x, radius_y, radius_x - inset, radius_y - inset), None, pen.color, pen.width / inset)
        for inset in (1, 4)
    ]
    return Layers([Drawing(2 * radius_x, 2 * radius_y, rims), Sized(text, text_width, "center", valign="middle")])


def watermark(text: str | Phrase, random: Random, color: Color | None = None) -> Box:
    """Return `text` in large pale letters, centered in the available area, such as a sheet's backdrop."""
    gray = random.randint(212, 234)
    style = Style(sample_family(random, "sans", "serif"), random.uniform(60, 110), random.random() < 0.7)
    style = style.replace(color=color or (gray, gray, gray), align="center", outlined=True, overprint=True)
    rotated_text = Turned(Text(text, style), random.choice((0, 30, 35, 45, 45, 55)))
    return Frame(Sized(Fitted(rotated_text, width=460, height=520), align="center", valign="middle"), 20)


def signature(random: Random, width: float = 100, height: float = 36, color: Color | None = None) -> Box:
    """Return an illegible signature: a tall initial, a series of small loops, and often an underline."""
    count, slant = random.randint(5, 11), random.uniform(0.05, 0.25)
    points: list[Point] = []
    for index in range(count):
        x, step = 0.08 + 0.66 * index / count, 0.66 / count
        top = random.uniform(0.08, 0.25) if index == 0 or random.random() < 0.2 else random.uniform(0.42, 0.56)
        bottom = random.uniform(0.8, 0.9) if random.random() < 0.15 else random.uniform(0.62, 0.7)
        points += [(x, bottom), (x + step * random.uniform(0.5, 1.1), top + 0.06)]
        if random.random() < 0.6:
            points.append((x + step * random.uniform(0, 0.4), top))
    points.append((0.86, random.uniform(0.45, 0.65)))
    strokes = [[(x + slant * (0.7 - y), y) for x, y in points]]
    if random.random() < 0.6:
        strokes.append(
            [(0.03, random.uniform(0.8, 0.95)), (0.5, random.uniform(0.7, 0.8)), (0.97, random.uniform(0.6, 0.8))]
        )
    stroke_color, line_width = color or random.choice(_SIGNATURE_COLORS), random.uniform(0.6, 1.2)
    return Drawing(
        width,
        height,
        [
            Shape(build_spline([(x * width, y * height) for x, y in stroke]), None, stroke_color, line_width)
            for stroke in strokes
        ],
    )
