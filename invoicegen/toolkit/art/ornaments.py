"""Decorations for the edges and corners of a page. They contain no text and stay within their boxes."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from invoicegen.display import Color, Shape
from invoicegen.toolkit.art.colors import build_palette, tint_color
from invoicegen.toolkit.box import Box
from invoicegen.toolkit.images import Drawing
from invoicegen.toolkit.paths import Path, build_polygon, build_rectangle, build_spline, transform_path

Layer = tuple[Path, Color]  # within the unit square, anchored at its top left corner


def band(random: Random, colors: Sequence[Color], width: float, height: float, edge: str = "top") -> Box:
    """Return a random strip for the "top" or "bottom" `edge`: blocks, slanted pieces, stripes or a gradient."""
    palette = build_palette(colors)
    boundary, slant = random.uniform(0.25, 0.7), min(random.choice((0, 0.8)) * height / width, 0.1)
    stops = [0, *sorted(random.uniform(0.1, 0.9) for _ in range(random.randint(1, 4))), 1]
    blocks = [(build_rectangle(a, 0, b - a, 1), palette[index % 3]) for index, (a, b) in enumerate(pairwise(stops))]
    tab = [
        (build_rectangle(0, 0, 1, random.choice((0.4, 1))), palette[1]),
        (build_polygon([(0, 0), (boundary + slant, 0), (boundary, 1), (0, 1)]), palette[0]),
    ]
    stripes = [(build_rectangle(0, 0, 1, 0.65), palette[0]), (build_rectangle(0, 0.8, 1, 0.2), palette[1])]
    wedges = [
        (build_polygon([(0, 0), (1, 0), (1, 1)]), palette[1]),
        (build_polygon([(0, 0), (1, 0), (1, 0.15), (0, 1)]), palette[0]),
    ]
    fade = [
        (build_rectangle(step / 24, 0, min(0.05, 1 - step / 24), 1), tint_color(palette[0], 1 - step / 26))
        for step in range(24)
    ]
    return _build_ornament(
        random.choice((blocks, tab, tab, stripes, wedges, fade)),
        width,
        height,
        edge + random.choice(("-left", "-right")),
    )


def wave(random: Random, colors: Sequence[Color], width: float, height: float, edge: str = "top") -> Box:
    """Return two or three overlapping waves along the "top" or "bottom" `edge`."""
    layers: list[Layer] = []
    segment_count = random.choice((2, 3))
    for depth, color in enumerate(build_palette(colors)[random.randint(1, 2) :: -1]):
        extent = 0.9 - 0.18 * depth
        line = build_spline(
            [(index / segment_count, extent * random.uniform(0.35, 1)) for index in range(segment_count + 1)]
        )
        layers.append(([*line, ("L", 1, 0), ("L", 0, 0), ("Z",)], color))
    return _build_ornament(layers, width, height, edge)


def corner(random: Random, colors: Sequence[Color], size: float, where: str = "top-left") -> Box:
    """Return nested triangles or arcs for a page corner.

    `where` is "top-left", "top-right", "bottom-left" or "bottom-right".
    """
    bulge, skew = random.choice((None, None, 0.55, 0.1)), random.choice((1, 1, 0.6))
    layers: list[Layer] = []
    for extent, color in zip(
        (1, random.uniform(0.7, 0.85), random.uniform(0.3, 0.55)), build_palette(colors)[::-1], strict=True
    ):
        side: Path = (
            [("L", 0, 1)]
            if bulge is None
            else [("C", max(bulge * 1.8, 0.4), bulge, bulge, max(bulge * 1.8, 0.4), 0, 1)]
        )
        layers.append(
            (transform_path([("M", 0, 0), ("L", 1, 0), *side, ("Z",)], (extent, 0, 0, extent * skew, 0, 0)), color)
        )
    return _build_ornament(layers[random.randint(0, 1) :], size, size, where)


def _build_ornament(layers: list[Layer], width: float, height: float, anchor: str) -> Box:
    """Return `layers` scaled to `width` and `height`, and mirrored if `anchor` contains "right" or "bottom"."""
    scale_x, x = (-width, width) if "right" in anchor else (width, 0)
    scale_y, y = (-height, height) if "bottom" in anchor else (height, 0)
    return Drawing(
        width, height, [Shape(transform_path(path, (scale_x, 0, 0, scale_y, x, y)), color) for path, color in layers]
    )
