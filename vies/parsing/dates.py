"""Parses printed dates, and infers a document's order of day and month."""

import re
from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from babel.dates import get_month_names

from vies.parsing.lexicon import load_lexicon
from vies.parsing.normalization import fold_text

_LANGUAGES = ("en", "nl", "fr", "de", "de_AT", "es", "it", "pt")
_NUMERIC_DATE = re.compile(r"(?<!\d)(\d{1,4}) ?([-/. ]) ?(\d{1,2}) ?[-/. ] ?(\d{4}|\d{1,2})(?!\d)")
_STRICT_NUMERIC_DATE = re.compile(r"(?<!\d)(?<!\d[-/.])(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?((?:19|20)?\d\d)(?![-/.]?\d)")
_SORT_CODE = re.compile(r"(?i)sort.?code\W*\d\d-\d\d-\d\d")
_COMPACT_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)(\d\d)(\d\d)(?!\d)|(?<!\d)(\d\d)(\d\d)((?:19|20)\d\d)(?!\d)")
_US_ADDRESS = re.compile(r"[a-zA-Z],? (?!DE|FR)[A-Z]{2},? \d{5}(?:-\d{4})?\b")
_MAX_SHORT_YEAR = 69  # '69 is 2069, and '70 is 1970


class DateOrder(NamedTuple):
    month_first: bool
    is_settled: bool  # whether the document's dates or the seller's country confirm `month_first`


def infer_date_order(lines: Sequence[str]) -> DateOrder:
    """Return the order of day and month in `lines`.

    Dates with a day above 12 confirm the order. Without them, addresses and currencies give an unconfirmed estimate.
    """
    text = "\n".join(lines)
    dates = _STRICT_NUMERIC_DATE.findall(_SORT_CODE.sub("", text))
    for year_digits in (4, 2):  # codes and phone numbers can look like dates with short years
        pairs = [(int(first), int(second)) for first, _, second, year in dates if len(year) == year_digits]
        if votes := sum((0 < a <= 12 < b <= 31) - (0 < b <= 12 < a <= 31) for a, b in pairs):
            return DateOrder(votes > 0, True)
    is_american, is_european = bool(_US_ADDRESS.search(text)), bool(re.search(r"[€£]|\b(EUR|GBP|CHF|IBAN)\b", text))
    if is_american != is_european:
        return DateOrder(is_american, False)
    return DateOrder(not is_european and ("$" in text or "USD" in text), False)


def resolve_date_order(order: DateOrder, seller_countries: Sequence[str]) -> DateOrder:
    """Return `order` if it is confirmed, otherwise the order of the first of `seller_countries`.

    The result is unconfirmed if the countries disagree, or if one of them uses both orders.
    """
    if order.is_settled or not seller_countries:
        return order
    lexicon = load_lexicon()
    month_first = [country in lexicon["month_first_countries"] for country in seller_countries]
    is_mixed = not set(seller_countries).isdisjoint(lexicon["mixed_date_order_countries"])
    return DateOrder(month_first[0], len(set(month_first)) == 1 and not is_mixed)


def parse_date(text: str, month_first: bool = False) -> date | None:
    """Return the first date in `text`, or None. `month_first` applies to numeric dates that fit both orders."""
    text = re.sub(r"\s", " ", re.sub("[‐‑–−]", "-", fold_text(text)))
    numbers = re.findall(r"\d+", text)
    months = [month for word in re.findall(r"[a-z]{3,}", text) if (month := _build_month_table().get(word))]
    if months and len(numbers) >= 2:
        day, year = numbers[1::-1] if len(numbers[0]) == 4 else numbers[:2]
        return _build_date(year, months[-1], day)  # the last, as "mar." is also a French Tuesday
    if match := _NUMERIC_DATE.search(text):
        first, _, second, third = match.groups()
        if len(first) == 4:
            return _build_date(first, second, third)
        candidates = (_build_date(third, second, first), _build_date(third, first, second))
        return candidates[month_first] or candidates[not month_first]
    if match := _COMPACT_DATE.search(text):
        return _build_date(match[1], match[2], match[3]) if match[1] else _build_date(match[6], match[5], match[4])
    return None


def _build_date(year: str, month: str | int, day: str) -> date | None:
    """Return the date, or None if it is invalid or outside the years 1900 to 2099."""
    if len(year) not in (2, 4) or len(day) > 2:
        return None
    century = 0 if len(year) == 4 else 2000 if int(year) <= _MAX_SHORT_YEAR else 1900
    try:
        return date(century + int(year), int(month), int(day)) if 1900 <= century + int(year) < 2100 else None
    except ValueError:
        return None


@cache
def _build_month_table() -> dict[str, int]:
    """Return the month number of each month name, and of each unambiguous prefix of at least three letters."""
    months_by_prefix: dict[str, set[int]] = {"mrz": {3}}
    for language in _LANGUAGES:
        for names in (get_month_names("wide", locale=language), get_month_names("abbreviated", locale=language)):
            for month, name in names.items():
                word = fold_text(name).rstrip(".")
                for length in range(3, len(word) + 1):
                    months_by_prefix.setdefault(word[:length], set()).add(month)
    return {word: months.pop() for word, months in months_by_prefix.items() if len(months) == 1}
