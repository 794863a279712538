import pytest
from pytest import approx

from invoicegen.toolkit import Column, Filler, Frame, Row, Share, Spacer, Style, Text

MONO_STYLE = Style("cousine", 10)
ONE_LINE, THREE_LINES = Text("a", MONO_STYLE), Text("b\nb\nb", MONO_STYLE)


def get_line_tops(page):
    return [word.baseline - 9.3 for word in page.words]


def test_column_adds_no_gap_for_empty_child(layout_page):
    assert get_line_tops(layout_page(Column([ONE_LINE, Text(""), Spacer(5), ONE_LINE], gap=2))) == approx([0, 21])


def test_filler_pushes_content_to_bottom_when_nested(layout_page):
    assert get_line_tops(layout_page(Column([ONE_LINE, Frame(Column([Filler(), ONE_LINE]), 4)]), height=100)) == approx(
        [0, 84]
    )


def test_row_combines_fixed_natural_and_flexible_widths(layout_page):
    page = layout_page(Row([ONE_LINE, ONE_LINE, ONE_LINE, ONE_LINE], [30, None, Share(), Share(2)], gap=4), 198)
    assert [word.x for word in page.words] == approx([0, 34, 44, 98])


@pytest.mark.parametrize(("align", "xs"), [("right", [88, 94]), ("center", [44, 50]), ("spread", [0, 94])])
def test_row_applies_align_when_no_width_is_flexible(layout_page, align, xs):
    assert [word.x for word in layout_page(Row([ONE_LINE, ONE_LINE], [None, None], align=align), 100).words] == approx(
        xs
    )


@pytest.mark.parametrize(("valign", "top"), [("top", 0), ("middle", 12), ("bottom", 24)])
def test_row_positions_short_child_by_valign(layout_page, valign, top):
    assert get_line_tops(layout_page(Row([ONE_LINE, THREE_LINES], valign=valign)))[0] == approx(top)


def test_row_aligns_baselines_when_valign_is_baseline(layout_page):
    small, large = layout_page(
        Row([ONE_LINE, Frame(Text("b", MONO_STYLE.replace(size=30)), 5)], valign="baseline")
    ).words
    assert small.baseline == approx(large.baseline)


def test_row_gives_children_full_height_when_valign_is_stretch(layout_page):
    (background,) = layout_page(Row([Frame(ONE_LINE, fill=(9, 9, 9)), THREE_LINES], valign="stretch")).graphics
    assert background.path == [("R", 0, 0, 100, approx(36))]
