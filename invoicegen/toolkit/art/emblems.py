"""Abstract emblems. Each `_sample_*` function returns shapes within the square from -1 to 1."""

from collections.abc import Callable, Sequence
from itertools import cycle
from random import Random

from invoicegen.display import WHITE, Color, Shape
from invoicegen.toolkit.art.colors import build_palette, tint_color
from invoicegen.toolkit.box import Box
from invoicegen.toolkit.images import Drawing
from invoicegen.toolkit.paths import (
    Path,
    build_ellipse,
    build_polygon,
    build_polyline,
    build_rectangle,
    build_rotation_matrix,
    build_spline,
    compute_circle_points,
    transform_path,
    transform_shape,
)

Palette = Sequence[Color]  # primary, secondary and pale color


def emblem(random: Random, colors: Sequence[Color], size: float, background: Color = WHITE) -> Box:
    """Return a random square emblem of side `size` in `colors`, to be drawn on `background`."""
    palette = build_palette(colors, background)
    sample_shapes = random.choice(_EMBLEM_SAMPLERS)
    if random.random() < 0.25:
        inner_shapes = sample_shapes(
            random, [background, tint_color(colors[0], 0.25, background), tint_color(colors[0], 0.5, background)]
        )
        return build_square_drawing(
            [
                Shape(sample_badge_outline(random), palette[0]),
                *(transform_shape(shape, (0.52, 0, 0, 0.52, 0, 0)) for shape in inner_shapes),
            ],
            size,
        )
    return build_square_drawing(sample_shapes(random, palette), size)


def build_square_drawing(shapes: list[Shape], size: float) -> Box:
    """Return a drawing of side `size` from `shapes`, whose coordinates range from -1 to 1."""
    return Drawing(size, size, [transform_shape(shape, (1, 0, 0, 1, 1, 1)) for shape in shapes], size / 2)


def sample_badge_outline(random: Random) -> Path:
    """Return a circle, square, polygon or shield that can enclose an emblem or a few letters."""
    shield: Path = [
        ("M", -0.85, -0.95),
        ("L", 0.85, -0.95),
        ("C", 0.95, 0.4, 0.7, 0.7, 0, 1),
        ("C", -0.7, 0.7, -0.95, 0.4, -0.85, -0.95),
        ("Z",),
    ]
    square = build_rectangle(-1, -1, 2, 2, random.choice((0, 0.2, 0.45)))
    return random.choice(
        (
            build_ellipse(0, 0, 1),
            build_ellipse(0, 0, 1),
            square,
            square,
            build_polygon(compute_circle_points(random.choice((6, 8)), 1)),
            shield,
        )
    )


def _repeat_around_center(path: Path, count: int, palette: Palette) -> list[Shape]:
    """Return `count` copies of `path`, rotated evenly about the origin."""
    colors = cycle(palette[: 3 if count % 3 == 0 else 2 if count % 2 == 0 else 1])
    return [
        Shape(transform_path(path, build_rotation_matrix(360 * index / count, (0, 0), (0, 0))), next(colors))
        for index in range(count)
    ]


def _sample_petals(random: Random, palette: Palette) -> list[Shape]:
    count, tip_offset = random.randint(3, 8), random.choice((0, 0, 0.3))
    half_width = random.uniform(1.2, 2) / count
    petal: Path = [
        ("M", 0, -0.1),
        ("C", half_width, -0.4, half_width + tip_offset, -0.7, tip_offset, -0.95),
        ("C", tip_offset - half_width, -0.7, -half_width, -0.4, 0, -0.1),
        ("Z",),
    ]
    return _repeat_around_center(petal, count, palette)


def _sample_pinwheel(random: Random, palette: Palette) -> list[Shape]:
    blade = build_polygon(
        [(0.08, -0.12), (random.uniform(-0.1, 0.2), -0.97), (random.uniform(0.45, 0.65), random.uniform(-0.7, -0.4))]
    )
    return _repeat_around_center(blade, random.randint(3, 6), palette)


def _sample_sun(random: Random, palette: Palette) -> list[Shape]:
    ray = random.choice(
        (
            build_polygon([(-0.12, -0.58), (0, -1), (0.12, -0.58)]),
            build_rectangle(-0.06, -0.98, 0.12, 0.38),
            build_ellipse(0, -0.8, 0.17),
        )
    )
    return [
        *_repeat_around_center(ray, random.choice((7, 8, 11, 12)), palette),
        Shape(build_ellipse(0, 0, random.uniform(0.25, 0.46)), palette[1]),
    ]


def _sample_gear(random: Random, palette: Palette) -> list[Shape]:
    tooth = build_polygon([(-0.19, -0.6), (-0.12, -0.98), (0.12, -0.98), (0.19, -0.6)])
    return [
        *_repeat_around_center(tooth, random.randint(6, 10), [palette[0]] * 3),
        Shape(build_ellipse(0, 0, 0.55), None, palette[0], 0.36),
    ]


def _sample_rings(random: Random, palette: Palette) -> list[Shape]:
    centers, line_width = (
        compute_circle_points(random.choice((2, 3, 3)), 0.36, random.choice((0, 45, 90))),
        random.uniform(0.08, 0.2),
    )
    is_filled = random.random() < 0.4
    return [
        Shape(build_ellipse(x, y, 0.53), color if is_filled else None, color, line_width)
        for (x, y), color in zip(centers, palette, strict=False)
    ]


def _sample_globe(random: Random, palette: Palette) -> list[Shape]:
    tilt, line_width = random.uniform(0, 60), random.uniform(0.06, 0.12)
    orbits = [
        transform_path(build_ellipse(0, 0, 0.92, 0.38), build_rotation_matrix(tilt + angle, (0, 0), (0, 0)))
        for angle in random.choice(((0, 90), (0, 60, 120)))
    ]
    return [
        *(Shape(orbit, None, palette[0], line_width) for orbit in orbits),
        Shape(build_ellipse(0, 0, 0.92), None, palette[1], line_width)
        if len(orbits) == 2
        else Shape(build_ellipse(0, 0, 0.16), palette[1]),
    ]


def _sample_tiles(random: Random, palette: Palette) -> list[Shape]:
    count, rounding = random.choice((2, 2, 3, 4)), random.choice((0, 0, 0.15, 0.5))
    step = 2 / count
    cells = [(column * step - 1, row * step - 1) for row in range(count) for column in range(count)]
    selected_cells = random.sample(cells, len(cells) - random.randint(0, count - 1))
    tiles = [
        Shape(
            build_rectangle(x + step * 0.07, y + step * 0.07, step * 0.86, step * 0.86, rounding * step),
            random.choice(palette),
        )
        for x, y in selected_cells
    ]
    return [transform_shape(tile, (0.5, 0.5, -0.5, 0.5, 0, 0)) for tile in tiles] if random.random() < 0.35 else tiles


def _sample_bars(random: Random, palette: Palette) -> list[Shape]:
    count, slant = random.randint(3, 5), random.choice((0, 0, -0.25))
    heights = [random.uniform(0.6, 2) for _ in range(count)]
    step = 1.6 / count
    bars = [
        build_rectangle(index * step - 0.8, 1 - height, step * 0.72, height)
        for index, height in enumerate(sorted(heights) if slant else heights)
    ]
    return [Shape(transform_path(bar, (1, 0, slant * 0.8, 1, 0, 0)), color) for bar, color in zip(bars, cycle(palette))]


def _sample_chevrons(random: Random, palette: Palette) -> list[Shape]:
    count, rotation = random.choice((2, 3)), build_rotation_matrix(random.choice((0, 0, 90)), (0, 0), (0, 0))
    step = 1.3 / count
    arrow = build_polygon(
        [(0, -0.85), (step * 0.75, -0.85), (0.7 + step * 0.75, 0), (step * 0.75, 0.85), (0, 0.85), (0.7, 0)]
    )
    return [
        Shape(transform_path(transform_path(arrow, (1, 0, 0, 1, index * step - 1, 0)), rotation), palette[index])
        for index in range(count)
    ]


def _sample_ripples(random: Random, palette: Palette) -> list[Shape]:
    amplitude, line_width = random.uniform(0.1, 0.22), random.uniform(0.14, 0.3)
    lines = [
        build_spline([(-0.95, y + amplitude), (-0.4, y - amplitude), (0.35, y + amplitude), (0.95, y - amplitude)])
        for y in (-0.55, 0, 0.55)
    ]
    return [Shape(path, None, color, line_width) for path, color in zip(lines, palette, strict=True)]


def _sample_peaks(random: Random, palette: Palette) -> list[Shape]:
    back = build_polygon([(-0.2, 0.8), (0.42, random.uniform(-0.5, -0.1)), (1, 0.8)])
    front = build_polygon([(-1, 0.8), (random.uniform(-0.4, -0.1), -0.85), (0.5, 0.8)])
    return [
        *[Shape(build_ellipse(0.6, -0.7, 0.22), palette[2])] * random.randint(0, 1),
        Shape(back, palette[1]),
        Shape(front, palette[0]),
    ]


def _sample_house(random: Random, palette: Palette) -> list[Shape]:
    roof = Shape(
        build_polyline([(-0.92, 0), (0, random.uniform(-0.85, -0.55)), (0.92, 0)]),
        None,
        palette[0],
        random.uniform(0.14, 0.26),
    )
    panes = [build_rectangle(x, y, 0.36, 0.36) for x in (-0.41, 0.05) for y in (0.05, 0.51)]
    walls = build_polygon([(-0.6, 0.9), (-0.6, 0.15), (0, -0.3), (0.6, 0.15), (0.6, 0.9)])
    return [roof, *(Shape(path, palette[1]) for path in random.choice((panes, [walls])))]


def _sample_cube(random: Random, palette: Palette) -> list[Shape]:
    gap = random.choice((0, 0.07))
    return _repeat_around_center(
        build_polygon([(0, -gap), (-0.78, -0.45 - gap), (0, -0.9 - gap), (0.78, -0.45 - gap)]), 3, palette
    )


def _sample_star(random: Random, palette: Palette) -> list[Shape]:
    count, inner_radius = random.choice((4, 5, 6, 8)), random.uniform(0.3, 0.55)
    notch = compute_circle_points(2 * count, inner_radius)[1]
    halves = [build_polygon([(0, 0), (0, -1), (side * notch[0], notch[1])]) for side in (1, -1)]
    return [
        shape
        for half, color in zip(halves, palette, strict=False)
        for shape in _repeat_around_center(half, count, [color] * 3)
    ]


def _sample_swirl(random: Random, palette: Palette) -> list[Shape]:
    inner_edge_y = random.uniform(-0.95, -0.6)
    crescent: Path = [
        ("M", -0.9, 0.1),
        ("C", -0.9, -1.15, 0.7, -1.15, 0.8, -0.3),
        ("C", 0.45, inner_edge_y + 0.1, -0.6, inner_edge_y, -0.9, 0.1),
        ("Z",),
    ]
    return [
        *_repeat_around_center(crescent, random.choice((2, 3)), palette),
        *[Shape(build_ellipse(0, 0, 0.25), palette[0])] * random.randint(0, 1),
    ]


def _sample_leaves(random: Random, palette: Palette) -> list[Shape]:
    leaf: Path = [("M", 0, 0.95), ("C", 0.6, 0.4, 0.45, -0.2, 0, -0.75), ("C", -0.45, -0.2, -0.6, 0.4, 0, 0.95), ("Z",)]
    angles = random.choice(((-25,), (-28, 25), (-33, 33, 0)))
    return [
        Shape(transform_path(leaf, build_rotation_matrix(angle, (0, 0.95), (0, 0.85))), color)
        for angle, color in zip(angles, palette, strict=False)
    ]


def _sample_network(random: Random, palette: Palette) -> list[Shape]:
    ends = compute_circle_points(random.randint(3, 6), 0.74, random.uniform(0, 90))
    spokes = [Shape(build_polyline([(0, 0), end]), None, palette[1], 0.08) for end in ends]
    return [*spokes, *(Shape(build_ellipse(x, y, random.uniform(0.15, 0.26)), palette[0]) for x, y in [(0, 0), *ends])]


_EMBLEM_SAMPLERS: tuple[Callable[[Random, Palette], list[Shape]], ...] = (
    _sample_petals,
    _sample_pinwheel,
    _sample_sun,
    _sample_gear,
    _sample_rings,
    _sample_globe,
    _sample_tiles,
    _sample_bars,
    _sample_chevrons,
    _sample_ripples,
    _sample_peaks,
    _sample_house,
    _sample_cube,
    _sample_star,
    _sample_swirl,
    _sample_leaves,
    _sample_network,
)
