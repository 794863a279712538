from datetime import date

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from vies.parsing.dates import infer_date_order, parse_date

LOCALES = st.sampled_from(["nl_BE", "fr_BE", "de_DE", "fr_FR", "nl_NL", "en_GB", "en_US", "de_CH"])


@settings(derandomize=True, max_examples=300)
@given(st.dates(date(1990, 1, 1), date(2040, 1, 1)), LOCALES, st.sampled_from(["short", "medium", "long", "full"]))
def test_parse_date_inverts_babel_date_format(expected, locale, style):
    assert parse_date(format_date(expected, style, locale), month_first=locale == "en_US") == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["03/04/2026", "03/25/2026", "€ 5"], (True, True)),
        (["03/04/2026", "25/03/2026", "$ 5"], (False, True)),
        (["03/04/2026", "Austin, TX 78701"], (True, False)),
        (["03/04/2026", "£ 5"], (False, False)),
        (["03/04/2026"], (False, False)),
    ],
)
def test_infer_date_order_is_confirmed_by_dates_but_not_by_addresses(lines, expected):
    assert infer_date_order(lines) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["03/04/2026", "Tél. 01.23.45.67.89", "5 €"], (False, False)),
        (["03/04/26", "Sort code: 08-20-15", "£ 5"], (False, False)),
        (["25/03/2026", "Ref 01-13-20", "Ref 01-14-20"], (False, True)),
        (["03/04/2026", "Order 10-25-7731"], (False, False)),
    ],
)
def test_infer_date_order_ignores_codes_and_phone_numbers(lines, expected):
    assert infer_date_order(lines) == expected


@settings(derandomize=True, max_examples=100)
@given(st.dates(date(1970, 1, 1), date(2069, 1, 1)), st.sampled_from("/.-‑–\xa0"), st.sampled_from("yY"), st.booleans())
def test_parse_date_accepts_every_separator(expected, separator, year_directive, month_first):
    parts = ["%m", "%d"] if month_first else ["%d", "%m"]
    assert parse_date(separator.join(map(expected.strftime, [*parts, f"%{year_directive}"])), month_first) == expected
