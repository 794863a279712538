"""Finds minus signs that a page paints next to a number, but that its text layer lacks."""

import re

import cv2
import numpy as np

from vies.structures import geometry
from vies.structures.geometry import Image
from vies.structures.words import Words

_AMOUNT_PATTERN = re.compile(r"\d|^\W?[€$£¥]|^[A-Z]{3}$")
_MIN_CONTRAST = 40  # gray levels
# All lengths are in line heights.
_WINDOW_WIDTH, _WINDOW_HALF_HEIGHT = 1.8, 0.35
_MAX_GAP, _MAX_ATTACHED_GAP = 0.7, 0.2
_MIN_LENGTH, _MAX_LENGTH, _MAX_THICKNESS = 0.16, 0.9, 0.17
_MIN_OFFSET, _MAX_OFFSET = -0.14, 0.18  # of a minus sign below the center of its line


def add_minus_signs(image: Image, words: Words, other_words: Words) -> Words:
    """Return `words` with the minus signs in `image` that lie outside the boxes of `words` and `other_words`.

    A sign that touches its number becomes part of that word. A detached sign is appended as a new word.
    """
    is_covered = np.zeros(image.shape, dtype=bool)
    for left, top, right, bottom in (
        geometry.compute_bounds((words + other_words).boxes).round().clip(0).astype(int).tolist()
    ):
        is_covered[top:bottom, left:right] = True
    texts, boxes, detached = list(words.texts), words.boxes.copy(), []
    amount_indices = [index for index, text in enumerate(texts) if _AMOUNT_PATTERN.search(text)]
    for direction in (-1, 1):
        for index in amount_indices:
            x, y, width, height, angle = boxes[index].tolist()
            edge = x + direction * width / 2
            bar = _find_bar(image, is_covered, round(edge), round(y), height, direction)
            if bar is None:
                continue
            gap, length = bar
            center = edge + direction * (gap + length / 2)
            columns = slice(max(0, int(center - length / 2 - 1)), int(center + length / 2 + 2))
            is_covered[max(0, int(y - height / 2)) : int(y + height / 2), columns] = True
            if gap < _MAX_ATTACHED_GAP * height:
                texts[index] = f"-{texts[index]}" if direction < 0 else f"{texts[index]}-"
                boxes[index] = x + direction * (gap + length) / 2, y, width + gap + length, height, angle
            else:
                detached.append((center, y, length, height, angle))
    signs = np.array(detached).reshape(-1, 5)
    return Words(texts, boxes) + Words(["-"] * len(signs), signs)


def _find_bar(
    image: Image, is_covered: np.ndarray, x: int, y: int, height: float, direction: int
) -> tuple[int, int] | None:
    """Return the distance from `x` and the length of a single short horizontal bar on the side `direction` of `x`."""
    half_height, width = round(_WINDOW_HALF_HEIGHT * height), round(_WINDOW_WIDTH * height)
    start, end = sorted((max(0, x), max(0, x + direction * width)))
    window = np.s_[max(0, y - half_height) : y + half_height + 1, start:end]
    pixels, is_uncovered = image[window][:, ::direction], ~is_covered[window][:, ::direction]
    uncovered_pixels = pixels[is_uncovered]
    if not uncovered_pixels.size or uncovered_pixels.max() - uncovered_pixels.min() < _MIN_CONTRAST:
        return None
    contrast = np.abs(pixels - np.median(uncovered_pixels)) * is_uncovered
    is_foreground = contrast > max(_MIN_CONTRAST, 0.4 * contrast.max())
    components = sorted(cv2.connectedComponentsWithStats(is_foreground.astype(np.uint8))[2][1:, :4].tolist())
    bars = [
        (left, length)
        for left, top, length, thickness in components
        if thickness <= min(_MAX_THICKNESS * height, length / 2)
        and _MIN_OFFSET < (top + thickness / 2 - half_height - 0.5) / height < _MAX_OFFSET
    ]
    if len(bars) != 1:  # several bars are a dashed line
        return None
    gap, length = bars[0]
    is_first = all(left >= gap or size <= 2 for left, _, size, _ in components)  # not counting a glyph's overhang
    is_gap_uncovered = is_uncovered[len(pixels) // 2, 1:gap].all()
    is_sign = gap < _MAX_GAP * height and _MIN_LENGTH < length / height < _MAX_LENGTH
    return (gap, length) if is_sign and is_first and is_gap_uncovered else None
