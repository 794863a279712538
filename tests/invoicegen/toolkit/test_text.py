"""Tests of `Text`. Cousine is monospaced at 0.6 em, so each character is 6 points wide at size 10."""

import pytest
from pytest import approx

from invoicegen.display import LabeledRange, Mark, Span
from invoicegen.errors import InputError
from invoicegen.toolkit import Style, Text

MONO_STYLE = Style("cousine", 10)


def get_word_positions(page):
    return [(word.text, round(word.x, 2), round((word.baseline - 9.3) / 12, 2)) for word in page.words]


def test_text_wraps_at_spaces_and_breaks_at_newlines(layout_page):
    page = layout_page(Text("aa bb cc\n\ndd", MONO_STYLE), 35)
    assert get_word_positions(page) == [("aa", 0, 0), ("bb", 18, 0), ("cc", 0, 1), ("dd", 0, 3)]
    assert page.height == approx(48)
    assert page.words[0].line == page.words[1].line != page.words[2].line


@pytest.mark.parametrize(("align", "x"), [("left", 5), ("center", 44), ("right", 83)])
def test_text_applies_alignment_inside_padding(layout_page, align, x):
    page = layout_page(Text("aa", MONO_STYLE.replace(align=align), (12, 5)), 100)
    assert get_word_positions(page) == [("aa", x, 1)]
    assert page.height == approx(36)


def test_text_justifies_all_lines_except_last(layout_page):
    page = layout_page(Text("aa bb cc dd", MONO_STYLE.replace(align="justify")), 36)
    assert [word.x for word in page.words] == approx([0, 24, 0, 18])


def test_text_does_not_wrap_at_no_break_spaces(layout_page):
    page = layout_page(Text("a 1\u00a0234\u202f€", MONO_STYLE), 45)
    assert get_word_positions(page) == [("a", 0, 0), ("1", 0, 1), ("234", 12, 1), ("€", 36, 1)]


def test_text_intrinsic_widths_are_longest_word_and_longest_line():
    assert Text("a bbb\ncc dd ee", MONO_STYLE, 1).get_intrinsic_widths() == approx((20, 50))


def test_text_merges_adjacent_spans_into_one_word(layout_page):
    sign, total = Mark("currency", "EUR"), Mark("total_gross", "1200")
    words = layout_page(
        Text((Span("Due:", bold=True), Span(" €", sign), Span("1 200", total), Span(".")), MONO_STYLE)
    ).words
    assert [word.text for word in words] == ["Due:", "€1", "200."]
    assert [word.parts for word in words] == [
        (),
        (LabeledRange(0, 1, sign), LabeledRange(1, 2, total)),
        (LabeledRange(0, 3, total),),
    ]
    assert [word.font for word in words] == ["cousine/bold", "cousine/regular", "cousine/regular"]


def test_text_shrinks_only_word_that_is_wider_than_box(layout_page):
    short, long = layout_page(Text("a " + "b" * 10, MONO_STYLE), 45).words
    assert (short.size, long.size, long.x + long.width) == approx((10, 7.5, 45))


def test_text_lines_do_not_overlap_when_line_height_is_small(layout_page):
    upper, lower = layout_page(Text("a\nb", MONO_STYLE.replace(line_height=0.8))).words
    assert upper.baseline + upper.descent == approx(lower.baseline - lower.ascent)


def test_text_has_zero_height_when_blank():
    assert Text(" \n ", MONO_STYLE).get_height(50) == 0


def test_text_composes_accents_and_drops_invisible_characters(layout_page):
    name = Mark("seller_name", "Café")
    (word,) = layout_page(Text((Span("Ca\u00adfe\u0301", name), Span(",")), MONO_STYLE)).words
    assert (word.text, word.parts) == ("Café,", (LabeledRange(0, 4, name),))


def test_text_uses_fallback_font_and_rejects_unsupported_character_or_family(layout_page):
    assert [word.font for word in layout_page(Text("Ω a", MONO_STYLE)).words] == [
        "dejavu-sans/regular",
        "cousine/regular",
    ]
    with pytest.raises(InputError, match=r"U\+6F22"):
        Text("漢", MONO_STYLE)
    with pytest.raises(InputError, match="unknown font 'arial'"):
        Text("a", Style("arial"))
