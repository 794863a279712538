import numpy as np
import pytest

from vies.features.detection_maps import build_detection_maps, find_lines


@pytest.mark.parametrize("angle", [0, 0.1])
def test_find_lines_inverts_build_detection_maps_for_closely_spaced_lines(angle):
    boxes = np.array([(120, 40 + 11 * row, 180, 11, angle) for row in range(4)], dtype=float)
    maps = build_detection_maps(boxes, (128, 256))
    maps[0] -= 0.5
    decoded_boxes = find_lines(maps)
    assert decoded_boxes.shape == boxes.shape
    assert (np.abs(decoded_boxes - boxes) < [1.5, 0.3, 3, 0.1, 0.005]).all()
