"""Detects the total rows that a spreadsheet adds to a table. The vocabulary is `datasources/total_rows.yaml`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

_WORD = re.compile(r"[^\W\d_]+")
_DOTTED_LETTER = re.compile(r"\b([^\W\d_])\.")  # T.T.C.
_AMOUNT = re.compile(r"(?P<integer>\d[\d '.,]*?)(?:[.,](?P<fraction>\d{1,4}))?")


class TotalRowDetector:
    """Classifies the rows of one file. Call `is_total_row` once per row, in file order."""

    def __init__(self, vocabulary: Mapping[str, Mapping[str, Sequence[str]]]) -> None:
        self._keywords = _split_words(word for entry in vocabulary.values() for word in entry["keywords"])
        self._qualifiers = _split_words(word for entry in vocabulary.values() for word in entry["qualifiers"])
        self._prices: list[Decimal] = []
        self._group_start = 0  # index in `_prices` of the first row after the previous total row

    def is_total_row(self, row: Mapping[str, str]) -> bool:
        """True if the row's text is only a total caption, or has a total keyword and the sum of the prices above."""
        description, price = _split_words([row.get("description", "")]), _parse_amount(row.get("price", ""))
        if (
            self._is_caption(description)
            or self._is_caption(_split_words(row.values()))
            or (description & self._keywords and self._is_sum(price))
        ):
            self._group_start = len(self._prices)
            return True
        if price is not None:
            self._prices.append(price)
        return False

    def _is_caption(self, words: set[str]) -> bool:
        return bool(words & self._keywords) and words <= self._keywords | self._qualifiers

    def _is_sum(self, price: Decimal | None) -> bool:
        groups = (self._prices, self._prices[self._group_start :])
        return any(len(prices) > 1 and sum(prices) == price for prices in groups)


def _split_words(texts: Iterable[str]) -> set[str]:
    """Return the words of `texts` in lower case, without accents, digits or punctuation."""
    text = unicodedata.normalize("NFKD", " ".join(texts).casefold())
    text = "".join(character for character in text if not unicodedata.combining(character))
    return set(_WORD.findall(_DOTTED_LETTER.sub(r"\1", text)))


def _parse_amount(text: str) -> Decimal | None:
    match = _AMOUNT.fullmatch(text)
    return Decimal(re.sub(r"\D", "", match["integer"]) + "." + (match["fraction"] or "0")) if match else None
