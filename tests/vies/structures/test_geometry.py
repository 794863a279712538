import numpy as np
import pytest

from vies.structures import geometry


def test_blockwise_coverage_equals_the_full_matrix():
    corners = np.random.default_rng(0).uniform(0, 1000, (2, 1500, 2))
    rectangles, others = np.concatenate([corners, corners + np.array([40, 10])], 2)
    expected = geometry.compute_coverage(rectangles, others)
    assert geometry.sum_coverage(rectangles, others) == pytest.approx(expected.sum(1))
    assert geometry.find_max_coverage_indices(rectangles, others).tolist() == expected.argmax(1).tolist()
