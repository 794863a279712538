"""Small icons that replace captions such as "Phone"."""

from invoicegen.display import BLACK, Color, Shape
from invoicegen.toolkit.box import Box
from invoicegen.toolkit.images import Drawing
from invoicegen.toolkit.paths import Path, build_ellipse, build_polygon, build_polyline, build_rectangle

# The filled path and the stroked path of each icon, within a 10 x 10 square.
_PATHS: dict[str, tuple[Path, Path]] = {
    "phone": (
        [
            *build_polyline([(0.8, 1.8), (2.6, 0.6), (4.2, 3.1), (3.1, 4.1)]),
            ("C", 3.7, 5.3, 4.7, 6.3, 5.9, 6.9),
            ("L", 6.9, 5.8),
            ("L", 9.4, 7.4),
            ("L", 8.2, 9.2),
            ("C", 4.5, 9.6, 0.4, 5.5, 0.8, 1.8),
        ],
        [],
    ),
    "mobile": (build_rectangle(2.6, 7.6, 4.8, 1.6), build_rectangle(2.6, 0.6, 4.8, 8.8, 0.8)),
    "fax": (build_rectangle(0.5, 3.6, 9, 3.4, 0.8), build_rectangle(2.6, 0.9, 4.8, 8.2)),
    "mail": ([], [*build_rectangle(0.6, 2, 8.8, 6.2), *build_polyline([(0.6, 2), (5, 5.6), (9.4, 2)])]),
    "pin": (
        build_ellipse(5, 3.8, 1.2),
        [("M", 5, 9.2), ("C", -2.6, 0.9, 4.2, 0.7, 5, 0.7), ("C", 5.8, 0.7, 12.6, 0.9, 5, 9.2)],
    ),
    "web": ([], [*build_ellipse(5, 5, 4.3), *build_ellipse(5, 5, 1.9, 4.3), *build_polyline([(0.7, 5), (9.3, 5)])]),
    "bank": (
        [
            *build_polygon([(0.4, 3.2), (5, 0.5), (9.6, 3.2)]),
            *(command for x in (1.5, 4.3, 7.1) for command in build_rectangle(x, 3.9, 1.4, 3.9)),
            *build_rectangle(0.4, 8.3, 9.2, 1.2),
        ],
        [],
    ),
}
ICONS = tuple(_PATHS)


def icon(name: str, size: float = 8, color: Color = BLACK) -> Box:
    """Return the icon `name`, one of `ICONS`, as a square of side `size`."""
    filled, stroked = _PATHS[name]
    shapes = [Shape(filled, color), Shape(stroked, None, color, 0.9)]
    return Drawing(size, size, [shape for shape in shapes if shape.path], size / 10)
