from decimal import Decimal

import pytest
from babel.numbers import format_currency
from hypothesis import given, settings
from hypothesis import strategies as st

from vies.parsing.numbers import infer_decimal_mark, parse_number

LOCALES = st.sampled_from(["nl_BE", "fr_BE", "de_DE", "fr_FR", "nl_NL", "en_GB", "en_US", "de_CH"])


@pytest.mark.parametrize(
    ("text", "decimal_mark", "expected"),
    [
        ("1 234,56", ",", "1234.56"),
        ("1'234.56", ".", "1234.56"),
        ("1.234.567", "", "1234567"),
        ("125,-", ",", "125"),
        ("12,50-", ",", "-12.50"),
        ("(12.50)", ".", "-12.50"),
        ("-€12.50", ".", "-12.50"),
        ("1,234", ",", "1.234"),
        ("1,234", ".", "1234"),
        ("1,100", "", "1100"),
        ("0,125", "", "0.125"),
        ("12.50", ",", "12.50"),
        ("1.234,500", ".", "1234.500"),
        ("3:30", ",", None),
        ("free", ",", None),
    ],
)
def test_parse_number_handles_separators_and_signs(text, decimal_mark, expected):
    assert parse_number(text, decimal_mark) == (expected and Decimal(expected))


@settings(derandomize=True, max_examples=300)
@given(st.decimals(-(10**7), 10**7, places=2), LOCALES)
def test_parse_number_inverts_babel_currency_format(amount, locale):
    text = " ".join(format_currency(amount, "EUR", locale=locale).split())
    assert parse_number(text, infer_decimal_mark(text.split())) == amount


@settings(derandomize=True, max_examples=100)
@given(
    st.integers(1, 10**11),
    st.sampled_from([".,", ",.", "'.", "’.", " ,", "\xa0,", "\u202f,", "\u2009."]),
    st.sampled_from([("{}", 1), ("€\xa0{}", 1), ("-{}", -1), ("−{}", -1), ("{}-", -1), ("({})", -1)]),
)
def test_parse_number_accepts_every_group_separator_and_sign_format(cents, separators, sign_format):
    text = f"{cents // 100:,}".replace(",", separators[0]) + f"{separators[1]}{cents % 100:02}"
    assert parse_number(sign_format[0].format(text)) == sign_format[1] * Decimal(cents) / 100


def test_parse_number_returns_none_for_too_many_digits():
    assert parse_number("-" + "9" * 40) is None


@settings(derandomize=True, max_examples=20)
@given(st.integers(1, 10**9), st.sampled_from([".,", ",."]))
def test_parse_number_is_negative_for_every_sign_spelling(cents, separators):
    group_separator, decimal_mark = separators
    digits = f"{cents // 100:,}".replace(",", group_separator) + f"{decimal_mark}{cents % 100:02}"
    minus_formats = ["-#", "- #", "-€#", "- € #", "€-#", "EUR -#", "#-", "# -", "# €-", "# EUR -"]
    negative_formats = [template.replace("-", sign) for template in minus_formats for sign in "-−–—‑‐‒﹣－"]
    negative_formats += ["(#)", "(€ #)", "€ (#)", "# CR", "#CR", "# Cr.", "# EUR CR"]
    for sign, templates in ((-1, negative_formats), (1, ["#", "+#", "€ #", "# EUR", "# DR", "# CRC", "# SCR"])):
        for template in templates:
            assert parse_number(template.replace("#", digits), decimal_mark) == sign * Decimal(cents) / 100, template
