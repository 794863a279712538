"""Parses an entity's text as a typed value, with the conventions of its document."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from babel.numbers import get_currency_precision

from invoicegen.fields import Kind
from vies.parsing.currency_marks import CURRENCY_MARK_PATTERN, parse_currency, parse_currency_mark
from vies.parsing.dates import DateOrder, infer_date_order, parse_date
from vies.parsing.identifiers import parse_identifier
from vies.parsing.numbers import infer_decimal_mark, parse_number

_BRACKETS = (("(", ")"), ("[", "]"))


@dataclass(frozen=True)
class DocumentLocale:
    """The decimal mark and the order of day and month, which are constant within a document."""

    decimal_mark: str
    date_order: DateOrder

    @classmethod
    def from_lines(cls, lines: Sequence[str]) -> "DocumentLocale":
        """Infer the conventions from the text `lines` of a document."""
        words = [word for line in lines for word in line.split()]
        decimal_mark = infer_decimal_mark(words)
        if not decimal_mark and _has_three_decimal_currency(words):
            decimal_mark = infer_decimal_mark((re.sub(r"^\D+", "", word) for word in words), 3)
        return cls(decimal_mark, infer_date_order(lines))


def parse_value(text: str, kind: Kind, locale: DocumentLocale) -> str | None:
    """Return the canonical string for the value of type `kind` in `text`, or None if `text` has no such value."""
    text = unicodedata.normalize("NFKC", text) if re.search("[ﬀ-ﬆ]", text) else text
    match kind:
        case Kind.DATE:
            parsed_date = parse_date(text, locale.date_order.month_first)
            return parsed_date.isoformat() if parsed_date else None
        case Kind.AMOUNT | Kind.NUMBER:
            number = parse_number(text, locale.decimal_mark)
            return None if number is None else f"{number:f}"
        case Kind.CURRENCY:
            return parse_currency(text)
        case Kind.FLAG:
            return "true"
        case Kind.IDENTIFIER:
            return parse_identifier(text) or None
        case Kind.CODE:
            value = _remove_outer_brackets(text.replace(" ", "").strip("#:.,;"))
        case Kind.TEXT:
            value = text.strip(" ,;:|•·-–")
    return value if re.search(r"\w", value) else None


def _has_three_decimal_currency(words: Sequence[str]) -> bool:
    marks = (mark for word in set(words) for mark in re.findall(CURRENCY_MARK_PATTERN, word) if mark.isupper())
    return any(get_currency_precision(code) == 3 for mark in marks for code in parse_currency_mark(mark))


def _remove_outer_brackets(code: str) -> str:
    """Return `code` without enclosing brackets and unpaired ones at its ends. Those of "417(A)" are kept."""
    for opening, closing in _BRACKETS:
        if code.count(opening) != code.count(closing):
            code = code.lstrip(opening) if code.count(opening) > code.count(closing) else code.removesuffix(closing)
        elif code.startswith(opening) and code.find(closing) == len(code) - 1:
            code = code[1:-1]
    return code.strip("#:.,;")
