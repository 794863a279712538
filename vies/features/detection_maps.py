"""Converts line boxes to the detector's target maps, and predicted maps to line boxes.

The maps have half the image's size. Their channels are each line's core (a band along its center line, so that adjacent
lines stay separate), the vertical offset to the center line, and the logarithm of the line height.
"""

import cv2
import numpy as np

from vies.structures import geometry
from vies.structures.geometry import ANGLE, Floats

STRIDE = 2
_CORE_HEIGHT = 0.45
_CORE_INSET = 0.05  # line heights, at each end
_REFERENCE_HEIGHT = 16.0


def build_detection_maps(boxes: Floats, shape: tuple[int, ...]) -> Floats:
    """Return the [3, H / 2, W / 2] maps for [L, 5] line `boxes` in an image of `shape`."""
    line_labels = np.zeros((shape[0] // STRIDE, shape[1] // STRIDE), dtype=np.int32)
    quads = geometry.convert_boxes_to_quads(boxes * [1, 1, 1, 0.7, 1]) / STRIDE - 0.5
    for label, quad in enumerate(quads.round().astype(np.int32), 1):
        cv2.fillConvexPoly(line_labels, quad, label)
    rows, columns = np.nonzero(line_labels)
    x, y, width, height, angle = boxes[line_labels[rows, columns] - 1].T
    dx = (columns + 0.5) * STRIDE - x
    dy = y + dx * np.tan(angle) - (rows + 0.5) * STRIDE
    is_core = (np.abs(dy) < _CORE_HEIGHT * height / 2) & (np.abs(dx) < np.maximum(width / 2 - _CORE_INSET * height, 2))
    maps = np.zeros((3, *line_labels.shape), dtype=np.float32)
    maps[:, rows, columns] = is_core, dy / height, np.log(height / _REFERENCE_HEIGHT)
    return maps


def find_lines(maps: Floats) -> Floats:
    """Return [L, 5] boxes from [3, H / 2, W / 2] `maps` with the core as logits, by a linear fit to each core."""
    _, line_labels, stats, _ = cv2.connectedComponentsWithStats((maps[0] > 0).view(np.uint8), connectivity=4)
    rows, columns = np.nonzero(line_labels)
    line_indices, area = line_labels[rows, columns] - 1, stats[1:, cv2.CC_STAT_AREA]

    def average_by_line(values: Floats) -> Floats:
        return np.bincount(line_indices, values, len(area)) / area

    height = _REFERENCE_HEIGHT * np.exp(average_by_line(maps[2, rows, columns]).clip(-2, 3))
    x, y = (columns + 0.5) * STRIDE, (rows + 0.5) * STRIDE + maps[1, rows, columns] * height[line_indices]
    mean_x, mean_y = average_by_line(x), average_by_line(y)
    variance, covariance = average_by_line(x * x) - mean_x**2, average_by_line(x * y) - mean_x * mean_y
    span = stats[1:, cv2.CC_STAT_WIDTH] * STRIDE
    center_x = stats[1:, cv2.CC_STAT_LEFT] * STRIDE + span / 2
    boxes = np.column_stack([center_x, mean_y, span, height, np.arctan(covariance / variance.clip(1))])
    # The angle of a short line is unreliable, so it is regularized towards the page's skew.
    prior = (3 * height) ** 2
    slope = (covariance + prior * np.tan(geometry.estimate_skew(boxes))) / (variance + prior)
    boxes[:, ANGLE] = np.arctan(slope)
    boxes[:, geometry.Y] += slope * (center_x - mean_x)
    boxes[:, geometry.WIDTH] = span / np.cos(boxes[:, ANGLE]) + 2 * _CORE_INSET * height
    return boxes[area * STRIDE**2 > 0.04 * height**2]
