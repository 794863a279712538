import re
from datetime import date

import pytest
from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name, get_territory_currencies

from vies.parsing.currency_marks import (
    find_currency_mentions,
    get_country_currency,
    parse_currency,
    parse_currency_mark,
)

CURRENT_CODES = sorted(
    {
        code
        for country in get_global("territory_currencies")
        for code in get_territory_currencies(country, date(2025, 1, 1))
    }
)
CFA_AND_CFP_CODES = ("XAF", "XOF", "XPF")
ENGLISH_SYMBOLS = {
    code: symbol
    for code, symbol in Locale("en").currency_symbols.items()
    if code in CURRENT_CODES and code not in CFA_AND_CFP_CODES
}


@pytest.mark.parametrize("template", ["{}", "{} 12.50", "12,50 {}", "({})"])
def test_parse_currency_returns_every_current_iso_code_unchanged(template):
    assert len(CURRENT_CODES) > 140
    assert [parse_currency(template.format(code)) for code in CURRENT_CODES] == CURRENT_CODES


def test_parse_currency_accepts_lower_case_code_without_other_text():
    assert [parse_currency(code.lower()) for code in CURRENT_CODES] == CURRENT_CODES


@pytest.mark.parametrize("template", ["{}", "{}12.50", "12,50 {}"])
def test_parse_currency_inverts_babel_english_symbols(template):
    assert len(ENGLISH_SYMBOLS) > 1
    assert {parse_currency(template.format(symbol)): symbol for symbol in ENGLISH_SYMBOLS.values()} == ENGLISH_SYMBOLS


@pytest.mark.parametrize("code", CFA_AND_CFP_CODES)
def test_parse_currency_inverts_babel_symbols_of_cfa_and_cfp_francs(code):
    assert parse_currency(Locale("en").currency_symbols[code]) == code


def test_parse_currency_prefers_current_currency_when_withdrawn_one_has_same_name():
    assert parse_currency("Belarusian rubles") == "BYN"


def test_parse_currency_inverts_babel_english_names_of_two_words():
    names = {code: get_currency_name(code, 2, "en") for code in CURRENT_CODES}
    names = {code: name for code, name in names.items() if re.fullmatch(r"\w+ \w+", name)}
    assert len(names) > 100
    assert {code: parse_currency(name) for code, name in names.items()} == {code: code for code in names}


@pytest.mark.parametrize(("mark", "default", "alternative"), [("$", "USD", "CAD"), ("kr.", "SEK", "DKK")])
def test_parse_currency_mark_lists_default_first_for_shared_symbol(mark, default, alternative):
    currencies = parse_currency_mark(mark)
    assert currencies[0] == default
    assert alternative in currencies


@pytest.mark.parametrize(("line", "expected"), [("ALL ITEMS", []), ("Currency: ALL", [("ALL",)])])
def test_find_currency_mentions_requires_caption_for_code_that_is_a_word(line, expected):
    assert list(find_currency_mentions(line)) == expected


@pytest.mark.parametrize(("country", "expected"), [("DE", "EUR"), ("GB", "GBP"), ("??", None)])
def test_get_country_currency_returns_current_legal_tender(country, expected):
    assert get_country_currency(country) == expected
