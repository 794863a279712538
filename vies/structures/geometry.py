"""Operations on rotated boxes and axis-aligned rectangles.

A box is (center x, center y, width, height, angle), in pixels with y downwards and in radians clockwise. A rectangle is
(left, top, right, bottom).
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Image = NDArray[np.uint8]
X, Y, WIDTH, HEIGHT, ANGLE = range(5)
_MAX_BLOCK_PAIRS = 1 << 20  # pairs of rectangles that are compared at once


def convert_quads_to_boxes(quads: Floats) -> Floats:
    """Convert [N, 4, 2] corners, clockwise from the text's top left, to [N, 5] boxes."""
    width_vectors = (quads[:, 1] + quads[:, 2] - quads[:, 0] - quads[:, 3]) / 2
    height_vectors = (quads[:, 2] + quads[:, 3] - quads[:, 0] - quads[:, 1]) / 2
    angle = np.arctan2(width_vectors[:, 1] - height_vectors[:, 0], width_vectors[:, 0] + height_vectors[:, 1])
    return np.column_stack([quads.mean(1), np.hypot(*width_vectors.T), np.hypot(*height_vectors.T), angle])


def convert_boxes_to_quads(boxes: Floats) -> Floats:
    """Convert [N, 5] boxes to [N, 4, 2] corners, clockwise from the text's top left."""
    corners = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]) * boxes[:, None, WIDTH:ANGLE]
    return boxes[:, None, :WIDTH] + _rotate_points(corners, boxes[:, None, ANGLE])


def scale_boxes(boxes: Floats, factor: float) -> Floats:
    return boxes * [factor, factor, factor, factor, 1]


def compute_bounds(boxes: Floats) -> Floats:
    """Return the [N, 4] bounding rectangles of [N, 5] `boxes`."""
    quads = convert_boxes_to_quads(boxes)
    return np.hstack([quads.min(1), quads.max(1)])


def estimate_skew(boxes: Floats) -> float:
    """Return the median angle of `boxes`, weighted by width, or 0 if there are none."""
    if not len(boxes):
        return 0.0
    order = np.argsort(boxes[:, ANGLE])
    cumulative_widths = np.cumsum(boxes[order, WIDTH])
    return float(boxes[order[np.searchsorted(cumulative_widths, cumulative_widths[-1] / 2)], ANGLE])


def is_aligned_with_page(boxes: Floats) -> NDArray[np.bool_]:
    """Return [N] whether each box is within 8 degrees of the page's skew, unlike stamps, watermarks and margin text."""
    return np.cos(boxes[:, ANGLE] - estimate_skew(boxes)) > np.cos(np.radians(8))


def deskew_boxes(boxes: Floats, angle: float) -> Floats:
    """Return the [N, 4] rectangles of [N, 5] `boxes` after rotating the page by `-angle`."""
    centers, half_sizes = _rotate_points(boxes[:, :WIDTH], np.array(-angle)), boxes[:, WIDTH:ANGLE] / 2
    return np.hstack([centers - half_sizes, centers + half_sizes])


def slice_boxes(boxes: Floats, start: Floats, end: Floats) -> Floats:
    """Return the part of each box between the fractions `start` and `end` of its width."""
    shift = ((start + end) / 2 - 0.5) * boxes[:, WIDTH]
    x, y = boxes[:, X] + shift * np.cos(boxes[:, ANGLE]), boxes[:, Y] + shift * np.sin(boxes[:, ANGLE])
    return np.column_stack([x, y, (end - start) * boxes[:, WIDTH], boxes[:, HEIGHT:]])


def merge_boxes(first: Floats, last: Floats) -> Floats:
    """Return the boxes that extend from the left side of each `first` to the right side of each `last`."""
    left, right = convert_boxes_to_quads(first), convert_boxes_to_quads(last)
    return convert_quads_to_boxes(np.stack([left[:, 0], right[:, 1], right[:, 2], left[:, 3]], 1))


def compute_unions(rectangles: Floats, starts: Ints) -> Floats:
    """Return the bounding rectangle of each slice of [N, 4] `rectangles`, which begin at the indices `starts`."""
    return np.hstack([np.minimum.reduceat(rectangles[:, :2], starts), np.maximum.reduceat(rectangles[:, 2:], starts)])


def compute_coverage(rectangles: Floats, others: Floats) -> Floats:
    """Return [N, M], the fraction of each of [N, 4] `rectangles` that each of [M, 4] `others` covers."""
    a, b = rectangles.T[:, :, None], others.T[:, None]
    width = (np.minimum(a[2], b[2]) - np.maximum(a[0], b[0])).clip(0)
    height = (np.minimum(a[3], b[3]) - np.maximum(a[1], b[1])).clip(0)
    return width * height / ((a[2] - a[0]) * (a[3] - a[1])).clip(1e-6)


def sum_coverage(rectangles: Floats, others: Floats) -> Floats:
    """Return [N] `compute_coverage(rectangles, others).sum(1)`, in memory that is linear in N and M."""
    totals = np.zeros(len(rectangles))
    for block, _, coverage in _iterate_coverage(rectangles, others):
        totals[block] = coverage.sum(1)
    return totals


def find_max_coverage_indices(rectangles: Floats, others: Floats) -> Ints:
    """Return [N] `compute_coverage(rectangles, others).argmax(1)`, in memory that is linear in N and M."""
    indices = np.zeros(len(rectangles), dtype=int)
    for block, candidates, coverage in _iterate_coverage(rectangles, others):
        indices[block] = np.where(coverage.any(1), candidates[coverage.argmax(1)], 0)
    return indices


def _iterate_coverage(rectangles: Floats, others: Floats) -> Iterator[tuple[Ints, Ints, Floats]]:
    """Yield the indices of a block of `rectangles`, those of the `others` in its vertical range, and their coverage."""
    order, block_size = np.argsort(rectangles[:, 1]), max(1, _MAX_BLOCK_PAIRS // max(1, len(others)))
    for start in range(0, len(order), block_size):
        block = order[start : start + block_size]
        top, bottom = rectangles[block, 1].min(), rectangles[block, 3].max()
        if len(candidates := np.flatnonzero((others[:, 3] > top) & (others[:, 1] < bottom))):
            yield block, candidates, compute_coverage(rectangles[block], others[candidates])


def _rotate_points(points: Floats, angle: Floats) -> Floats:
    cos, sin = np.cos(angle), np.sin(angle)
    x, y = points[..., 0], points[..., 1]
    return np.stack([x * cos - y * sin, x * sin + y * cos], -1)
