"""Builds and transforms the paths of `display.Shape`."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from invoicegen.display import Point, Shape

Path = list[tuple[str, *tuple[float, ...]]]
Matrix = tuple[float, float, float, float, float, float]  # x' = a x + c y + e; y' = b x + d y + f

_BEZIER_HANDLE_RATIO = 0.4477  # distance from a rounded corner's vertex to its Bézier handles, per unit of radius


def build_polyline(points: Iterable[Point]) -> Path:
    """Return an open path through `points`."""
    return [("L" if index else "M", x, y) for index, (x, y) in enumerate(points)]


def build_polygon(points: Iterable[Point]) -> Path:
    """Return a closed path through `points`."""
    return [*build_polyline(points), ("Z",)]


def build_spline(points: Sequence[Point]) -> Path:
    """Return a smooth path through `points` (a Catmull-Rom spline)."""
    path = build_polyline(points[:1])
    padded = [points[0], *points, points[-1]]
    for (x0, y0), (x1, y1), (x2, y2), (x3, y3) in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        path.append(("C", x1 + (x2 - x0) / 6, y1 + (y2 - y0) / 6, x2 - (x3 - x1) / 6, y2 - (y3 - y1) / 6, x2, y2))
    return path


def compute_circle_points(count: int, radius: float, start_angle: float = 0) -> list[Point]:
    """Return `count` evenly spaced points around (0, 0), clockwise from `start_angle` degrees past the top."""
    angles = (math.radians(start_angle + 360 * index / count) for index in range(count))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]


def build_rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> Path:
    """Return a rectangular path whose corners are rounded by `radius`."""
    right, bottom = x + width, y + height
    if not radius:
        return [("R", x, y, width, height)]
    r = min(radius, width / 2, height / 2)
    h = r * _BEZIER_HANDLE_RATIO
    return [
        ("M", x + r, y),
        ("L", right - r, y),
        ("C", right - h, y, right, y + h, right, y + r),
        ("L", right, bottom - r),
        ("C", right, bottom - h, right - h, bottom, right - r, bottom),
        ("L", x + r, bottom),
        ("C", x + h, bottom, x, bottom - h, x, bottom - r),
        ("L", x, y + r),
        ("C", x, y + h, x + h, y, x + r, y),
        ("Z",),
    ]


def build_ellipse(x: float, y: float, radius_x: float, radius_y: float | None = None) -> Path:
    """Return an ellipse centered on (`x`, `y`), or a circle if `radius_y` is omitted."""
    return transform_path(build_rectangle(-1, -1, 2, 2, 1), (radius_x, 0, 0, radius_y or radius_x, x, y))


def build_rotation_matrix(angle: float, pivot: Point, target: Point) -> Matrix:
    """Return the matrix that rotates by `angle` degrees counter-clockwise about `pivot` and moves it to `target`."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return cos, -sin, sin, cos, target[0] - cos * pivot[0] - sin * pivot[1], target[1] + sin * pivot[0] - cos * pivot[1]


def transform_point(x: float, y: float, matrix: Matrix) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + c * y + e, b * x + d * y + f


def transform_path(path: Path, matrix: Matrix) -> Path:
    """Return `path` transformed by `matrix`. Rectangles become polygons."""
    a, b, c, d, e, f = matrix
    result: Path = []
    for command in path:
        coordinates = command[1:]
        if command[0] == "R":
            x, y, width, height = coordinates
            result += transform_path(
                build_polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)]), matrix
            )
            continue
        points: list[float] = []
        for index in range(0, len(coordinates), 2):
            x, y = coordinates[index], coordinates[index + 1]
            points += a * x + c * y + e, b * x + d * y + f
        result.append((command[0], *points))
    return result


def transform_shape(shape: Shape, matrix: Matrix) -> Shape:
    """Return a copy of `shape` with its path transformed by `matrix` and its line width scaled to match."""
    a, b, c, d, _, _ = matrix
    return replace(
        shape, path=transform_path(shape.path, matrix), line_width=shape.line_width * abs(a * d - b * c) ** 0.5
    )
