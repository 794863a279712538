"""Color blending and palettes."""

from collections.abc import Sequence

from invoicegen.display import WHITE, Color


def tint_color(color: Color, strength: float, background: Color = WHITE) -> Color:
    """Return `color` blended with `background`: `strength` 0 gives `background`, and 1 gives `color`."""
    red, green, blue = (
        round(base + (channel - base) * strength) for channel, base in zip(color, background, strict=True)
    )
    return red, green, blue


def build_palette(colors: Sequence[Color], background: Color = WHITE) -> list[Color]:
    """Return a primary, a secondary and a pale color derived from `colors`."""
    return [
        colors[0],
        colors[-1] if len(colors) > 1 else tint_color(colors[0], 0.7, background),
        tint_color(colors[0], 0.4, background),
    ]
