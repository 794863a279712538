"""Backgrounds, borders and rules around a node, selected by its `frame` option."""

from dataclasses import dataclass, replace

from invoicegen.display import Color, Shape
from invoicegen.layouts.style.theme import Theme
from invoicegen.toolkit import Box, Column, Frame, Pen, Rule
from invoicegen.toolkit.art import tint_color
from invoicegen.toolkit.box import Canvas
from invoicegen.toolkit.paths import build_rectangle

_RULE_SIDES = {"rules": "tb", "rule_above": "t", "rule_below": "b"}


def resolve_frame_kind(frame: str, theme: Theme) -> str:
    """Return the frame to draw for the option value `frame`.

    "panel" resolves to the style option `panel`. With `typed` (a line printer), only rules can be drawn.
    """
    kind = theme.style_options["panel"] if frame == "panel" else frame
    return "rules" if theme.style_options["typed"] and kind not in ("none", *_RULE_SIDES) else kind


def get_background_color(kind: str, theme: Theme) -> Color | None:
    """Return the background color of the frame `kind`, or None if it is transparent."""
    if kind in ("shade", "shaded_box", "pale_banner"):
        return theme.shade_color
    if kind in ("accent", "banner"):
        return theme.accent
    return tint_color(theme.accent, 0.25, (34, 36, 40)) if kind in ("dark", "dark_banner") else None


def add_frame(box: Box, kind: str, theme: Theme, bleed: "Bleed") -> Box:
    """Return `box` inside a frame of type `kind`. A banner extends to the edges given by `bleed`."""
    font_size, fill = theme.size, get_background_color(kind, theme)
    if kind in _RULE_SIDES:
        above, below = ([Rule(theme.line)] * (side in _RULE_SIDES[kind]) for side in "tb")
        return Column([*above, box, *below], 0 if theme.style_options["typed"] else font_size * 0.5)
    if fill and kind.endswith("banner"):
        return _Banner(box, (font_size * 1.3, 0), fill, bleed=bleed)
    if kind == "bar":
        return Frame(
            box, (font_size * 0.2, 0, font_size * 0.2, font_size * 0.9), border=Pen(2, theme.accent), sides="l"
        )
    inset = font_size * (0.35 + theme.style_options["padding"])
    pen = {"box": theme.pen, "shaded_box": theme.pen, "double": replace(theme.pen, double=True)}.get(kind)
    return Frame(box, (inset, inset + 2), fill, pen, theme.style_options["radius"])


@dataclass(frozen=True, slots=True)
class Bleed:
    """The extent of a banner, in points.

    A banner spans from `left` to `right`. If it touches the top or bottom margin, it extends to that edge of the page.
    """

    left: float
    right: float
    top_margin: float
    bottom_margin: float
    page_height: float


@dataclass(eq=False)
class _Banner(Frame):
    bleed: Bleed = Bleed(0, 0, 0, 0, 0)

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        bleed = self.bleed
        top = 0 if y <= bleed.top_margin + 1 else y
        bottom = bleed.page_height if y + height >= bleed.page_height - bleed.bottom_margin - 1 > 0 else y + height
        canvas.graphics.append(
            Shape(build_rectangle(bleed.left, top, bleed.right - bleed.left, bottom - top), self.fill)
        )
        super().draw_on_canvas(canvas, x, y, width, height)
