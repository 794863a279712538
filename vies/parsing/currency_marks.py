"""The ISO 4217 currencies that a printed symbol, code or name can stand for."""

import re
from collections.abc import Iterator
from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_currency_name

from vies.parsing.lexicon import compile_phrases, load_lexicon
from vies.parsing.normalization import fold_text

Currencies = tuple[str, ...]  # ISO codes; several for a shared symbol such as $, with the default first

SYMBOL = "[$£¥\u058f\u09f3\u0e3f\u20a0-\u20c0\uffe5元円]"
# One possible mark: "US$", "$CA", "€", "CHF", "kr.", "S/".
CURRENCY_MARK_PATTERN = rf"(?:U\$S|[A-Za-z]{{0,3}}{SYMBOL}(?:[A-Z]{{2}}\b)?|S/\.?|[^\W\d_]{{2,8}}\.?)"
_FIRST_YEAR = 2001  # currencies that were withdrawn before it are not recognized
_NAME_LOCALES = ("en", "nl", "fr", "de")


def parse_currency_mark(mark: str) -> Currencies:
    """Return the currencies that `mark` stands for, or () if it is not a currency mark."""
    mark, table = mark.rstrip("."), _build_mark_table()
    word = load_lexicon()["currency_words"].get(mark.lower(), mark)
    return table.get(word) or table.get(word.lower()) or ()


def parse_currency(text: str) -> str | None:
    """Return the ISO code for the most specific currency mark or name in `text`."""
    marks = [
        *find_currency_names(text),
        *(parse_currency_mark(mark) for mark in re.findall(CURRENCY_MARK_PATTERN, text)),
    ]
    marks += [parse_currency_mark(text.upper().strip())]
    return min(filter(None, marks), key=len, default=(None,))[0]


def find_currency_mentions(line: str) -> Iterator[Currencies]:
    """Yield the currencies that symbols, codes and names in running text stand for."""
    yield from find_currency_names(line)
    for match in re.finditer(rf"(?<![^\W\d]){CURRENCY_MARK_PATTERN}", line):
        mark = match[0].rstrip(".")
        is_unambiguous = re.search(SYMBOL, mark) or mark.lower().startswith("euro")
        is_code = mark in _list_codes() and (
            mark not in load_lexicon()["currency_homographs"] or compile_phrases("currency").search(fold_text(line))
        )
        if (is_unambiguous or is_code) and (currencies := parse_currency_mark(mark)):
            yield currencies


def find_currency_names(text: str) -> list[Currencies]:
    """Return the currencies whose full name, such as "Canadian dollars", occurs in `text`."""
    words = re.findall(r"[^\W\d]+", fold_text(text))
    names = _build_name_table()
    phrases = (" ".join(words[start : start + size]) for size in (2, 3) for start in range(len(words) - size + 1))
    return [(names[phrase],) for phrase in phrases if phrase in names]


def get_country_currency(country: str) -> str | None:
    """Return the ISO 4217 code of the current legal tender of `country`, an ISO 3166 code, or None if it has none."""
    currencies = get_global("territory_currencies").get(country, ())
    return next((code for code, _, end, is_tender in currencies if is_tender and end is None), None)


@cache
def _list_codes() -> frozenset[str]:
    periods = (period for periods in get_global("territory_currencies").values() for period in periods)
    return frozenset(code for code, _, end, is_tender in periods if is_tender and (not end or end[0] >= _FIRST_YEAR))


@cache
def _build_mark_table() -> dict[str, Currencies]:
    """Return the currencies of each mark. Keys are in upper case for ISO codes, and in lower case for other marks."""
    codes = _list_codes()
    dollar_codes = load_lexicon()["currency_marks"]["$"]
    marks: dict[str, Currencies] = {f"{prefix}$": (code,) for code in dollar_codes for prefix in (code, code[:2])}
    for locale in map(Locale, ("fr", "en")):
        symbols = locale.currency_symbols.items()
        marks |= {symbol: (code,) for code, symbol in symbols if code in codes and re.search(SYMBOL, symbol)}
    marks |= {mark: tuple(currencies) for mark, currencies in load_lexicon()["currency_marks"].items()}
    return {mark.lower(): currencies for mark, currencies in marks.items()} | {code: (code,) for code in codes}


@cache
def _build_name_table() -> dict[str, str]:
    """Return the code for each name. A current currency wins over a withdrawn one of the same name."""
    current_codes = set(map(get_country_currency, get_global("territory_currencies")))
    return {
        " ".join(re.findall(r"[^\W\d]+", fold_text(get_currency_name(code, count, locale)))): code
        for locale in map(Locale, _NAME_LOCALES)
        for code in sorted(_list_codes(), key=lambda code: (code in current_codes, code))
        for count in (1, 2)
    }
