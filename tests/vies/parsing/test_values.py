import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from invoicegen.fields import Kind
from vies.parsing.currency_marks import find_currency_mentions
from vies.parsing.identifiers import (
    IDENTIFIER_PATTERNS,
    correct_ocr_confusions,
    find_printed_identifiers,
)
from vies.parsing.values import DocumentLocale, parse_value


@settings(derandomize=True, max_examples=400)
@given(st.text("0123456789.,'-/ ():€²mai", max_size=40) | st.text(max_size=12), st.sampled_from(Kind))
def test_parse_value_returns_value_or_none_for_arbitrary_text(text, kind):
    value = parse_value(text, kind, DocumentLocale.from_lines([text]))
    assert value is None or value.strip()


@settings(derandomize=True, max_examples=50)
@given(st.from_regex(r"[A-Z0-9]{1,4}([-/.][A-Z0-9]{1,4})?", fullmatch=True), st.sampled_from(["()", "[]"]))
def test_parse_value_removes_only_enclosing_and_unpaired_brackets_of_code(code, brackets):
    def parse_code(template):
        return parse_value(template.format(code, *brackets), Kind.CODE, DocumentLocale.from_lines([]))

    for template in ("{1}{0}{2}", "{1}{0}", "{0}{2}", "{1}#{0}{2}.", "{1} {0} {2}"):
        assert parse_code(template) == code, template
    for template in ("{0}{1}A{2}", "{1}A{2}{0}", "{1}A{2}{0}{1}B{2}"):
        assert parse_code(template) == template.format(code, *brackets), template


def run_all_parsers(text):
    locale = DocumentLocale.from_lines([text])
    for kind in Kind:
        parse_value(text, kind, locale)
    for name in (*IDENTIFIER_PATTERNS, "payment_reference"):
        correct_ocr_confusions(name, text)
    list(find_currency_mentions(text))
    list(find_printed_identifiers(text))


FRAGMENTS = [*"0179.,'-−/ ()[]:+*€$²٣\n", "2026", "123", "+++", "RF18", "BE", "GB", "IBAN", "EUR", "KWD", "CR", "mar"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=20).map("".join) | st.text(max_size=30))
def test_parsers_do_not_raise_for_arbitrary_text(text):
    run_all_parsers(text)


@pytest.mark.parametrize("unit", ["1", "1.", "1,000", "1 ", "1/", " ", "-", "+", "(", "$", "a", "A1 ", "BE1", "may 1 "])
def test_parsers_finish_quickly_for_long_repetitive_text(unit):
    run_all_parsers("€ 1 may 2026")  # builds the cached tables
    start = time.process_time()
    run_all_parsers(unit * (1000 // len(unit)) + "!")
    assert time.process_time() - start < 1
