import numpy as np
import pytest

from vies.structures import geometry
from vies.structures.words import Words, find_segments, merge_lines


def build_skewed_words(degrees=0):
    positions = {
        "Total": (10, 40, 30),
        "due": (44, 40, 20),
        "12,50": (200, 41, 30),
        "ACME": (10, 10, 40),
        "NV": (54, 10, 20),
    }
    boxes = np.array([(left + width / 2, y, width, 12, 0) for left, y, width in positions.values()], dtype=float)
    angle = np.radians(degrees)
    rotation = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    return Words(list(positions), geometry.convert_quads_to_boxes(geometry.convert_boxes_to_quads(boxes) @ rotation))


@pytest.mark.parametrize("degrees", [0, -9, 9])
def test_find_segments_groups_words_in_reading_order_at_any_skew(degrees):
    words = build_skewed_words(degrees)
    assert merge_lines(words, find_segments(words)).texts == ["ACME NV", "Total due", "12,50"]
