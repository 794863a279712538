"""The relief of a photographed sheet: curl, folds and crumples, as a low-resolution height field."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]

_GRID_CELL_COUNT = 160  # along a side of a square sheet; other sheets have as many cells in total
_RELIEF_WEIGHTS = {"flat": 0.15, "curled": 0.35, "folded": 0.2, "crumpled": 0.3}


@dataclass(frozen=True)
class PaperSurface:
    """The apparent displacement and the shading of a sheet, on a regular grid that starts at its top left corner."""

    relief: str  # "flat", "curled", "folded" or "crumpled"
    cell_size: float  # pixels
    heights: Floats  # [rows, columns], in pixels
    parallax: Floats  # [2], the x and y displacement per unit of height
    shading: Floats  # [rows, columns], brightness factors of at most 1

    def flatten_points(self, points: Floats) -> Floats:
        """Return the positions on the flat sheet of the apparent positions `points`, an array [..., 2]."""
        return points + self._interpolate_grid(self.heights, points)[..., None] * self.parallax

    def displace_points(self, points: Floats) -> Floats:
        """Return the inverse of `flatten_points`. The fixed-point iteration converges fast, as slopes are small."""
        result = points
        for _ in range(5):
            result = result + points - self.flatten_points(result)
        return result

    def compute_shading(self, points: Floats) -> Floats:
        """Return the brightness factor at the apparent positions `points`, an array [..., 2]."""
        return self._interpolate_grid(self.shading, points)

    def _interpolate_grid(self, grid: Floats, points: Floats) -> Floats:
        """Return `grid` bilinearly interpolated at `points`. Its border values extend outwards."""
        row_count, column_count = grid.shape
        x = (points[..., 0] / self.cell_size).clip(0, column_count - 1.001)
        y = (points[..., 1] / self.cell_size).clip(0, row_count - 1.001)
        column, row = np.floor(x), np.floor(y)
        index, x, y = (row * column_count + column).astype(np.intp), x - column, y - row
        upper = grid.take(index) * (1 - x) + grid.take(index + 1) * x
        lower = grid.take(index + column_count) * (1 - x) + grid.take(index + column_count + 1) * x
        return np.asarray(upper * (1 - y) + lower * y)


def sample_surface(width: int, height: int, rng: np.random.Generator) -> PaperSurface:
    """Return a random surface for a sheet of `width` x `height` pixels."""
    unit, cell_size = min(width, height), math.sqrt(width * height) / _GRID_CELL_COUNT
    x = np.arange(math.ceil(width / cell_size) + 1, dtype=np.float32) * (cell_size / unit)
    y = np.arange(math.ceil(height / cell_size) + 1, dtype=np.float32)[:, None] * (cell_size / unit)
    relief = str(rng.choice(list(_RELIEF_WEIGHTS), p=list(_RELIEF_WEIGHTS.values())))
    heights = _sample_curl(x, y, rng) * (1 if relief == "curled" else 0.1 if relief == "flat" else 0.35)
    if relief == "folded":
        heights += _sample_folds(x, y, rng)
    elif relief == "crumpled":
        heights += _sample_crumples(x, y, rng)
    slope_y, slope_x = np.gradient(heights, cell_size / unit)
    light_angle, view_angle = rng.uniform(0, 2 * math.pi), rng.uniform(0.2, 0.8) * math.pi * rng.choice((-1, 1))
    brightness = (slope_x * math.cos(light_angle) + slope_y * math.sin(light_angle)) * rng.uniform(0.6, 1.1)
    shading = (1 + brightness - np.percentile(brightness[::4, ::4], 90)).clip(0.68, 1)
    parallax = np.array([math.cos(view_angle), math.sin(view_angle)], np.float32) * rng.uniform(0.3, 0.5)
    return PaperSurface(relief, cell_size, (heights - heights.mean()) * unit, parallax, shading)


def _sample_curl(x: Floats, y: Floats, rng: np.random.Generator) -> Floats:
    """Return the heights of a sheet with a wave along each axis and one raised corner, in units of its shorter side."""
    heights = np.zeros((y.size, x.size), np.float32)
    for axis, cross_axis in ((x, y), (y, x)):
        frequency = rng.uniform(2.5, 6)
        phase = axis * frequency + cross_axis * rng.uniform(-1, 1) + rng.uniform(0, 2 * math.pi)
        heights += np.sin(phase) * (rng.uniform(0.07, 0.18) / frequency)
    corner_distance = np.hypot(x - x.max() * int(rng.integers(2)), y - y.max() * int(rng.integers(2)))
    return np.asarray(heights + (1 - corner_distance / 0.5).clip(0) ** 2 * rng.uniform(0, 0.06))


def _sample_folds(x: Floats, y: Floats, rng: np.random.Generator) -> Floats:
    """Return the heights of a sheet that was folded in three or four."""
    folds = [(y, x, 1 / 3), (y, x, 2 / 3)] if rng.random() < 0.6 else [(y, x, 0.5), (x, y, 0.5)]
    heights = np.zeros((y.size, x.size), np.float32)
    for axis, cross_axis, position in folds:
        distance = axis - axis.max() * (position + rng.uniform(-0.02, 0.02)) + cross_axis * rng.uniform(-0.02, 0.02)
        slope = rng.uniform(0.06, 0.12) * rng.choice((-1, 1)) * (1 if axis is y else 0.5)
        heights += np.tanh(np.abs(distance) * 3) * float(slope / 3)
    return heights


def _sample_crumples(x: Floats, y: Floats, rng: np.random.Generator) -> Floats:
    """Return the heights of a crumpled sheet: a sum of straight ridges and valleys of limited length."""
    heights = np.zeros((y.size, x.size), np.float32)
    for _ in range(int(rng.integers(35, 80))):
        angle, radius = rng.uniform(0, math.pi), rng.uniform(0.1, 0.4)
        center_x, center_y = rng.uniform(0, float(x.max())), rng.uniform(0, float(y.max()))
        columns = slice(*np.searchsorted(x, (center_x - radius, center_x + radius)))
        rows = slice(*np.searchsorted(y[:, 0], (center_y - radius, center_y + radius)))
        dx, dy = (x[columns] - center_x) / radius, (y[rows] - center_y) / radius
        ridge = (0.35 - np.abs(dx * math.cos(angle) + dy * math.sin(angle))).clip(0) ** 2
        window = (1 - dx * dx - dy * dy).clip(0)
        heights[rows, columns] += ridge * window * float(radius * rng.uniform(0.04, 0.11) * rng.choice((-1, 1)))
    return heights
