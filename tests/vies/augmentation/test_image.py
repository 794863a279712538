"""The words of the test page are black rectangles, so its pixels show exactly where each box belongs."""

from itertools import product

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw
from small_pages import build_training_page

from invoicegen.annotation.zones import Zone, make_box_quad
from vies.augmentation import image as augmentation
from vies.augmentation.image import TILE_SHAPE, augment_page, jitter_boxes, sample_line_crops, sample_tile
from vies.structures import geometry
from vies.structures.geometry import HEIGHT

WORD_HEIGHT = 20
WORD_WIDTHS = {"short": 60, "long": 240}


@pytest.fixture(scope="module")
def page():
    """An A4 page at 150 dpi with twelve words."""
    image, zones = Image.new("L", (1240, 1754), 255), []
    for index, (y, x) in enumerate(product((150, 600, 1100, 1580), (120, 480, 860))):
        text, name = ("short", "total_gross") if index % 2 else ("long", "seller_name")
        right, bottom = x + WORD_WIDTHS[text], y + WORD_HEIGHT
        ImageDraw.Draw(image).rectangle((x, y, right - 1, bottom - 1), 0)
        zones.append(Zone(text, make_box_quad(x, y, right, bottom), index, name, entity=index))
    return build_training_page(image, zones)


def compute_ink_fractions(image, boxes):
    """Return the fraction of dark pixels in each box."""
    box_indices = np.zeros(image.shape, np.int32)
    for index, quad in enumerate(geometry.convert_boxes_to_quads(boxes * [1, 1, 0.95, 0.85, 1]), 1):
        cv2.fillConvexPoly(box_indices, (quad - 0.5).round().astype(np.int32), index)
    is_dark = image < 0.7 * np.median(image)
    return np.array([is_dark[box_indices == index].mean() for index in range(1, len(boxes) + 1)])


@pytest.mark.parametrize("name", list(augmentation._AUGMENTATION_WEIGHTS))
def test_augment_page_keeps_each_box_and_label_on_its_word(page, monkeypatch, name):
    monkeypatch.setattr(augmentation, "_AUGMENTATION_WEIGHTS", {name: 1})
    result, scanned_result = (
        augment_page(page.image, page.ground_truth, is_scanned, np.random.default_rng(0))
        for is_scanned in (False, True)
    )
    assert np.array_equal(result.image, scanned_result.image) == (name == "none")
    assert result.ground_truth.size == result.image.shape[::-1] != page.ground_truth.size
    assert result.ground_truth.words.texts == page.ground_truth.words.texts
    np.testing.assert_array_equal(result.ground_truth.labels, page.ground_truth.labels)
    assert compute_ink_fractions(result.image, result.ground_truth.words.boxes).min() > 0.9


def test_sample_tile_returns_detection_maps_that_lie_on_the_ink_of_the_tile(page):
    rng, core_count, ink_count, overlap_count = np.random.default_rng(0), 0, 0, 0
    for _ in range(100):
        tile, maps = sample_tile(page, rng)
        assert (tile.shape, maps.shape) == (TILE_SHAPE, (3, TILE_SHAPE[0] // 2, TILE_SHAPE[1] // 2))
        is_core = maps[0] > 0
        is_ink = np.abs(tile - np.median(tile))[::2, ::2] > 0.12  # a tile may be faded or inverted
        core_count, ink_count = core_count + is_core.sum(), ink_count + is_ink.sum()
        overlap_count += (is_core & is_ink).sum()
    assert overlap_count / core_count > 0.99
    assert core_count / ink_count == pytest.approx(0.45, abs=0.08)  # the core is 45% of a line's height


def test_sample_line_crops_pairs_each_crop_with_the_text_of_its_line(page):
    texts, crops = sample_line_crops(page, 40, np.random.default_rng(0))
    assert set(texts) == {"short", "long"}
    assert texts == ["long" if crop.shape[1] > 6 * crop.shape[0] else "short" for crop in crops]
    assert all(abs(crop[12:20, 10:-10].mean() - crop[[0, -1]].mean()) > 0.1 for crop in crops)  # word against margin


def test_jitter_boxes_changes_positions_and_sizes_by_at_most_a_fifth_of_the_line_height(page):
    boxes = np.tile(page.lines.boxes, (20, 1))
    errors = np.abs(jitter_boxes(boxes, np.random.default_rng(0)) - boxes)[:, :4] / boxes[:, [HEIGHT]]
    assert errors.min() > 0
    assert errors.max() == pytest.approx(0.2)
