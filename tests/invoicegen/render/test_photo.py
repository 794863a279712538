from random import Random

import cv2
import numpy as np
import pytest

from invoicegen.annotation.zones import make_box_quad
from invoicegen.render.scan import degrade, draw_warp

DOT_CENTERS = [(40, 50), (560, 60), (300, 400), (150, 530), (50, 750), (550, 740)]
PAGE_CORNERS = [(0, 0), (600, 0), (600, 800), (0, 800)]


def is_inside_image(points):
    return bool(((points >= 0) & (points <= (600, 800))).all())


@pytest.mark.parametrize("scale", [1, 0.75])
def test_photo_points_match_ink(scale):
    image, reliefs = np.full((800, 600), 255, np.uint8), set()
    for x, y in DOT_CENTERS:
        image[y - 3 : y + 3, x - 3 : x + 3] = 0
    for seed in range(16):
        warp = draw_warp(600, 800, "photo", Random(seed))
        photo = degrade(warp.image(image, (int(600 * scale), int(800 * scale))), 200, "photo", Random(seed))
        for point in warp.points(DOT_CENTERS) * scale:
            left, top = point.round().astype(int) - 8
            window = photo[top : top + 16, left : left + 16]
            moments = cv2.moments((np.median(window) * 0.8 - window).clip(0))
            centroid = np.array([moments["m10"], moments["m01"]]) / moments["m00"] + (left + 0.5, top + 0.5)
            assert np.abs(centroid - point).max() < 0.6
        reliefs.add(warp.surface.relief)
    assert reliefs == {"flat", "curled", "folded", "crumpled"}


def test_photo_crops_sheet_only_with_content_and_never_crops_content():
    content, cropped_count = [make_box_quad(30, 60, 90, 72), make_box_quad(500, 700, 580, 712)], 0
    for seed in range(40):
        assert is_inside_image(draw_warp(600, 800, "photo", Random(seed)).points(PAGE_CORNERS))
        warp = draw_warp(600, 800, "photo", Random(seed), content=content)
        assert is_inside_image(warp.transform_quads(content))
        cropped_count += not is_inside_image(warp.points(PAGE_CORNERS))
    assert 8 < cropped_count < 30


def test_photo_keeps_long_word_apart_from_word_on_next_line():
    content = [make_box_quad(20, 300, 580, 320), make_box_quad(280, 320, 320, 340), make_box_quad(280, 280, 320, 300)]
    for seed in range(20):
        rule, *words = np.float32(draw_warp(600, 800, "photo", Random(seed), content=content).transform_quads(content))
        assert max(cv2.intersectConvexConvex(rule, word)[0] for word in words) < 12
        assert np.linalg.norm(rule[3] - rule[0]) > 10


@pytest.mark.parametrize("shape", [(1, 1), (32, 900), (600, 3), (70, 50, 3)])
@pytest.mark.parametrize("fit", [True, False])
def test_photo_is_deterministic_and_preserves_shape(shape, fit):
    def render_photo(seed):
        rng = np.random.default_rng(seed)
        warp = draw_warp(shape[1], shape[0], "photo", rng, fit)
        return degrade(warp.image(np.full(shape, 200, np.uint8)), 150, "photo", rng)

    for seed in range(3):
        assert render_photo(seed).shape == shape
        assert np.array_equal(render_photo(seed), render_photo(seed))
