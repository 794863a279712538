import cv2
import numpy as np
import pytest

from invoicegen.render.degradation import Degradation

DOT_CENTERS = [(40, 50), (560, 60), (300, 400), (50, 750), (550, 740)]


def draw_dot_image():
    image = np.full((800, 600), 255, np.uint8)
    for x, y in DOT_CENTERS:
        image[y - 3 : y + 3, x - 3 : x + 3] = 0
    return image


@pytest.mark.parametrize(
    "effect",
    [{"resolution": 100}, {"blur": 0.3}, {"shadow": 0.3}, {"folds": 0.2}, {"show_through": 0.15}, {"noise": 5}],
    ids=str,
)
def test_apply_effects_changes_image_only_when_effect_is_enabled(effect):
    assert np.array_equal(Degradation().apply_effects(draw_dot_image(), 300), draw_dot_image())
    assert cv2.absdiff(Degradation(**effect).apply_effects(draw_dot_image(), 300), draw_dot_image()).max() > 8


@pytest.mark.parametrize(("text_level", "background_level"), [(170, 255), (0, 170), (255, 60)])
def test_fax_effect_binarizes_and_keeps_pale_and_shaded_text(text_level, background_level):
    image = np.full((60, 60), background_level, np.uint8)
    image[10:50, 29:32] = text_level
    fax = Degradation(fax=True).apply_effects(image, 200)
    assert set(np.unique(fax)) == {0, 255}
    assert abs(fax[10:50, 30].mean() - fax[10:50, 26].mean()) > 230


@pytest.mark.parametrize(("text_level", "background_level"), [(150, 255), (0, 190), (255, 60), (255, 150)])
def test_bilevel_scan_keeps_pale_shaded_and_white_text(text_level, background_level):
    image = np.full((60, 200), background_level, np.uint8)
    for left in range(20, 180, 12):
        image[22:38, left : left + 3] = text_level
    scan = Degradation(bilevel=True).apply_effects(image, 200)
    assert set(np.unique(scan)) == {0, 255}
    assert abs(scan[22:38, 21:180:12].mean() - scan[22:38, 27:180:12].mean()) > 200


@pytest.mark.parametrize("effect", [{"vignette": 0.3}, {"cast_shadow": 0.3}, {"motion_blur": 1}, {"color_cast": 0.2}])
def test_photo_effect_changes_color_image(effect):
    image = np.dstack([draw_dot_image()] * 3)
    assert cv2.absdiff(Degradation(**effect).apply_effects(image, 300), image).max() > 30
