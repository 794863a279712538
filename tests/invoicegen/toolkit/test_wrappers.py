from pytest import approx

from invoicegen.toolkit import Column, Fitted, Frame, Image, Pen, Placed, Sized, Spacer, Style, Text, Turned

WORD = Text("abcde", Style("cousine", 10))  # 30 x 12 points


def test_frame_draws_border_only_on_selected_sides(layout_page):
    page = layout_page(Frame(WORD, 4, border=Pen(), sides="bl"), 100)
    assert [shape.path for shape in page.graphics] == [[("M", 0, 20), ("L", 100, 20)], [("M", 0, 0), ("L", 0, 20)]]


def test_sized_aligns_narrow_child(layout_page):
    (word,) = layout_page(Sized(WORD, fraction=0.4, align="right", height=50, valign="bottom"), 100).words
    assert (word.x, word.baseline) == approx((60, 47.3))


def test_turned_starts_text_at_bottom_when_angle_is_90(layout_page):
    page = layout_page(Turned(WORD, 90))
    (word,) = page.words
    assert (page.height, word.x, word.baseline, word.angle) == approx((30, 9.3, 30, 90))
    assert word.graphic


def test_fitted_scales_words_and_images_equally(layout_page):
    page = layout_page(Fitted(Column([WORD, Image(30, 8, b"")]), width=15))
    (word,), (image,) = page.words, page.graphics
    assert (word.size, word.width, page.height) == approx((5, 15, 10))
    assert (image.x, image.y, image.width, image.height) == approx((0, 6, 15, 4))


def test_placed_occupies_no_height(layout_page):
    page = layout_page(Column([Spacer(20), Placed(WORD, 50, 3), Placed(WORD, 50, 3, relative=True), WORD]))
    assert [(word.x, round(word.baseline - 9.3)) for word in page.words] == [(50, 3), (50, 23), (0, 20)]


def test_placed_keeps_position_inside_unscaled_fitted(layout_page):
    word, _ = layout_page(Frame(Fitted(Column([Placed(WORD, 50, 3), WORD])), 20)).words
    assert (word.x, word.baseline) == approx((50, 12.3))
