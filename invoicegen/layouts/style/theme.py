"""Converts a template's style options to text styles, colors and pens."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from invoicegen.display import BLACK, WHITE, Color
from invoicegen.layouts.templates.design import TemplateData
from invoicegen.toolkit import Pen, Stroke, Style, Typed, load_families, sample_family
from invoicegen.toolkit.art import tint_color

MIN_FONT_SIZE = 5.5  # points
_MIN_CONTRAST = 3.6  # WCAG contrast ratio
# A background with at least this contrast against white gets light text. Designers choose white text on such
# backgrounds even where black would have more contrast.
_DARK_BACKGROUND_CONTRAST = 2.7
_REFERENCE_FONT_SIZE = 9


@lru_cache(maxsize=4096)
def compute_contrast(first: Color, second: Color) -> float:
    """Return the WCAG contrast ratio of two colors, from 1 to 21."""
    dark, light = sorted((_compute_luminance(first), _compute_luminance(second)))
    return (light + 0.05) / (dark + 0.05)


def _compute_luminance(color: Color) -> float:
    red, green, blue = ((channel / 255) ** 2.2 for channel in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _parse_hex_color(code: str) -> Color:
    red, green, blue = bytes.fromhex(code[1:])
    return red, green, blue


@dataclass(frozen=True)
class Theme:
    """The text styles, colors and pens of a template. Text colors adapt to `background`: light text on a dark one."""

    style_options: TemplateData
    family: str
    heading_family: str
    size: float
    accent: Color
    background: Color = WHITE
    align: str = "left"
    outlined: bool = False

    @classmethod
    def from_options(cls, style_options: TemplateData, rng: Random) -> "Theme":
        """Return the theme for `style_options`. `rng` samples a font family wherever an option names a font class."""
        family = resolve_font_family(style_options["font"], rng)
        heading_family = (
            family
            if style_options["heading_font"] == "same"
            else resolve_font_family(style_options["heading_font"], rng)
        )
        is_monospaced = load_families()[family].kind in ("mono", "typewriter")
        return cls(
            style_options,
            family,
            heading_family,
            min(style_options["size"], 10) if is_monospaced else style_options["size"],
            _parse_hex_color(style_options["accent"]),
        )

    def replace(self, **changes: Any) -> "Theme":
        return replace(self, **changes)

    def ensure_contrast(self, color: Color) -> Color:
        """Return `color`, darkened or replaced by white if its contrast with `background` is too low."""
        if compute_contrast(WHITE, self.background) >= _DARK_BACKGROUND_CONTRAST:
            is_lighter = _compute_luminance(color) > _compute_luminance(self.background)
            return color if is_lighter and compute_contrast(color, self.background) >= 1.5 * _MIN_CONTRAST else WHITE
        while compute_contrast(color, self.background) < _MIN_CONTRAST:
            color = tint_color(color, 0.85, BLACK)
        return color

    @cached_property
    def text_style(self) -> Style:
        size = max(self.size, MIN_FONT_SIZE)
        text_color = self.ensure_contrast(_parse_hex_color(self.style_options["ink"]))
        return Style(
            self.family,
            size,
            False,
            False,
            text_color,
            self.style_options["leading"],
            self.align,
            outlined=self.outlined,
        )

    @cached_property
    def bold_style(self) -> Style:
        return self.text_style.replace(bold=True)

    @cached_property
    def small_style(self) -> Style:
        size = self.size if self.style_options["typed"] else max(self.size * 0.84, MIN_FONT_SIZE)
        return self.text_style.replace(
            size=size, color=self.muted_color if self.style_options["grey_print"] else self.text_style.color
        )

    @cached_property
    def caption_style(self) -> Style:
        return self.get_emphasis_style(self.style_options["captions"])

    @cached_property
    def value_style(self) -> Style:
        return self.bold_style if self.style_options["bold_values"] and not self.caption_style.bold else self.text_style

    @cached_property
    def accent_text_color(self) -> Color:
        return self.ensure_contrast(self.accent)

    @cached_property
    def muted_color(self) -> Color:
        return self.ensure_contrast((112, 112, 112))

    @cached_property
    def shade_color(self) -> Color:
        """The pale fill color of shaded areas."""
        return tint_color(
            self.accent if self.style_options["tinted"] else BLACK, self.style_options["shade"], self.background
        )

    @cached_property
    def pen(self) -> Pen:
        colors = {
            "black": self.text_style.color,
            "grey": (150, 150, 150),
            "pale": (208, 208, 208),
            "accent": self.accent,
        }
        return Pen(self.style_options["line_width"], colors[self.style_options["line_color"]])

    @cached_property
    def line(self) -> Stroke:
        return Typed("-", self.text_style) if self.style_options["typed"] else self.pen

    @cached_property
    def strong_line(self) -> Stroke:
        return Typed("=", self.text_style) if self.style_options["typed"] else Pen(self.pen.width + 0.6, self.pen.color)

    @property
    def gap(self) -> float:
        """The vertical gap between blocks, in points. It shrinks for large fonts, whose text needs the space."""
        return self.style_options["gap"] * min(self.size, _REFERENCE_FONT_SIZE**2 / self.size)

    @property
    def padding(self) -> tuple[float, float]:
        """The vertical and horizontal padding of table cells, in points."""
        return (
            (0, self.size * 0.4)
            if self.style_options["typed"]
            else (self.style_options["padding"] * self.size, self.size * 0.45)
        )

    def get_emphasis_style(self, emphasis: str) -> Style:
        """Return the style for the option value `emphasis`, or `text_style` if it has no style of its own."""
        match emphasis:
            case "bold" | "rule" | "bar" | "shade":
                return self.bold_style
            case "grey":
                return self.text_style.replace(color=self.muted_color)
            case "small":
                return self.small_style.replace(color=self.muted_color)
            case "small_bold":
                return self.small_style.replace(bold=True)
            case "accent":
                return self.bold_style.replace(color=self.accent_text_color)
            case "large":
                return self.make_title_style(1.25, self.accent_text_color)
            case "italic":
                return self.text_style.replace(italic=True)
        return self.text_style

    def make_title_style(self, scale: float, color: Color | None = None, bold: bool = True) -> Style:
        """Return a style in the heading font at `scale` times the text size. `typed` themes ignore `scale`."""
        size = self.text_style.size * (1 if self.style_options["typed"] else scale)
        color = color or self.text_style.color
        return self.text_style.replace(family=self.heading_family, size=size, bold=bold, color=color, line_height=1.2)


def resolve_font_family(font: str, rng: Random) -> str:
    """Return `font` if it names a family, otherwise a random family of the font class `font`."""
    return font if font in load_families() else sample_family(rng, font)
