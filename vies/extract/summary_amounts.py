"""Finds the summary amounts: all amounts outside the line items, regardless of their tags."""

import re
from collections.abc import Iterator, Sequence

from invoicegen.fields import ITEM_PREFIX, Kind
from vies.extract.candidates import Candidate, build_candidates
from vies.extract.entities import build_entity
from vies.parsing.values import DocumentLocale
from vies.structures.tagged_page import TaggedPage

_AMOUNT_PATTERN = re.compile(r"\D{0,4}\d[\d.,'’]*[.,](\d{2,3}|-)\D{0,4}")
_DATE_PATTERN = re.compile(r"\d\d?\.\d\d?\.\d+")


def iter_summary_amounts(
    pages: Sequence[TaggedPage], classes: Sequence[str], locale: DocumentLocale
) -> Iterator[Candidate]:
    """Yield the summary amounts in reading order, as candidates for `total_gross` with a confidence of 0."""
    for page in pages:
        texts, segment = page.tokens.texts, page.tokens.segment
        for index, text in enumerate(texts):
            is_amount = (
                _AMOUNT_PATTERN.fullmatch(text)
                and not _DATE_PATTERN.fullmatch(text)
                and texts[index + 1 : index + 2] != ["%"]
            )
            if is_amount and not classes[page.best_classes[index]].startswith(ITEM_PREFIX):
                first = index
                while (
                    first
                    and segment[first - 1] == segment[index]
                    and _is_thousands_split(texts[first - 1], texts[first])
                ):
                    first -= 1
                entity = build_entity(page, "total_gross", [range(first, index + 1)], 0)
                yield from build_candidates([entity], Kind.AMOUNT, locale)


def _is_thousands_split(head: str, tail: str) -> bool:
    """Return whether `head` and `tail` are parts of one number, such as "1 234,56"."""
    return bool(re.fullmatch(r"\W?\d{1,3}", head) and re.match(r"\d{3}\b", tail))
