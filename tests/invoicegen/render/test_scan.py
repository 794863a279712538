from random import Random

import numpy as np
import pytest

from invoicegen.render.scan import degrade, draw_warp, sample_level

DOT_CENTERS = [(40, 50), (560, 60), (300, 400), (50, 750), (550, 740)]


def draw_dot_image():
    image = np.full((800, 600), 255, np.uint8)
    for x, y in DOT_CENTERS:
        image[y - 3 : y + 3, x - 3 : x + 3] = 0
    return image


def compute_ink_centroid(image, estimate):
    left, top = np.round(estimate).astype(int) - 9
    window = image[top : top + 18, left : left + 18].astype(float)
    darkness = (np.median(window) * 0.7 - window).clip(0)
    ys, xs = np.mgrid[:18, :18] + 0.5
    return left + (darkness * xs).sum() / darkness.sum(), top + (darkness * ys).sum() / darkness.sum()


@pytest.mark.parametrize("level", ["light", "heavy"])
def test_warp_points_match_image_content_after_warp_and_degrade(level):
    max_displacement = 0
    for seed in range(25):
        warp = draw_warp(600, 800, level, Random(seed))
        image = degrade(warp.image(draw_dot_image()), 200, level, Random(seed), printer="laser")
        points = warp.points(DOT_CENTERS)
        assert np.abs(points - [compute_ink_centroid(image, point) for point in points]).max() < 0.6
        max_displacement = max(max_displacement, np.abs(points - DOT_CENTERS).max())
    assert max_displacement > 5


@pytest.mark.parametrize("printer", ["typewriter", "dot_matrix", "thermal"])
def test_printer_effect_does_not_shift_ink_on_average(printer):
    images = [degrade(draw_dot_image(), 200, "light", Random(seed), printer=printer) for seed in range(8)]
    errors = [np.subtract(compute_ink_centroid(image, center), center) for image in images for center in DOT_CENTERS]
    assert np.abs(np.mean(errors, axis=0)).max() < 0.25
    assert np.abs(errors).max() < 1.5


@pytest.mark.parametrize("shape", [(1, 1), (32, 900), (600, 3), (70, 50, 3)])
def test_degrade_preserves_shape_and_does_not_modify_input(shape):
    image = np.full((*shape, 2), 200, np.uint8)[..., 0]
    for seed in range(40):
        result = degrade(image, 100 + 5 * seed, "heavy", np.random.default_rng(seed))
        assert (result.shape, result.dtype) == (shape, np.uint8)
    assert (image == 200).all()


def test_sample_level_returns_both_levels_for_mixed():
    assert {sample_level("mixed", Random(seed)) for seed in range(20)} == {"light", "heavy"}
