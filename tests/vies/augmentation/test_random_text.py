import numpy as np

from vies.augmentation.random_text import render_random_text_page
from vies.config import LATIN_ALPHABET
from vies.structures.geometry import compute_bounds


def test_render_random_text_page_has_one_box_around_the_ink_of_each_string():
    image, ground_truth = render_random_text_page(LATIN_ALPHABET, ["Factuur", "学校"], np.random.default_rng(0))
    assert set("".join(ground_truth.words.texts)) <= set(LATIN_ALPHABET)
    assert {"FACTUUR", "factuur", "Factuur"} <= set(ground_truth.words.texts)
    assert not ground_truth.labels[:, 0].any()
    is_ink, is_covered = image < 200, np.zeros(image.shape, bool)
    for left, top, right, bottom in compute_bounds(ground_truth.words.boxes).round().astype(int):
        assert is_ink[top:bottom, left:right].any()
        is_covered[top:bottom, left:right] = True
    assert is_covered[is_ink].mean() > 0.98
