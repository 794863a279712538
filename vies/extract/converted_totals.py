"""Distinguishes a document's totals from their conversion to a second currency."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from vies.extract.candidates import Candidate, CandidatesByField, sort_by_confidence
from vies.extract.currency import get_printed_currencies
from vies.extract.table_rows import CandidateRow, sum_rows
from vies.extract.totals import GROSS, MAX_VAT_RATE, NET, TOTALS
from vies.parsing.currency_marks import Currencies, find_currency_mentions

_MAX_AMOUNT_COUNT = 60  # only the last amounts of a document are searched
_MAX_REPLACEMENT_CONFIDENCE = 0.9  # of a total that the model tagged only in its converted form
_VAT_RATE_TOLERANCE = Decimal("0.002")


class _TotalsTriple(NamedTuple):
    """Three printed amounts for which net + VAT = gross."""

    net: Candidate
    vat: Candidate
    gross: Candidate

    @property
    def vat_rate(self) -> Decimal:
        return self.vat.number / self.net.number

    def has_total(self, amount: Decimal) -> bool:
        return amount in (abs(self.net.number), abs(self.gross.number))


def has_several_currencies(lines: Sequence[str]) -> bool:
    """Return whether `lines` have two different currency marks. "$" and "CAD" differ, as they may be two dollars."""
    return len({currencies for line in lines for currencies in find_currency_mentions(line)}) > 1


def remove_converted_totals(
    candidates: CandidatesByField, summary_amounts: Sequence[Candidate], line_items: Sequence[CandidateRow]
) -> CandidatesByField:
    """Return new candidate lists for the totals, with each converted amount replaced by its original or removed."""
    amounts, row_sum = summary_amounts[-_MAX_AMOUNT_COUNT:], abs(sum_rows(line_items))
    originals = dict(_iter_original_totals(amounts, row_sum))
    currencies = _find_main_currencies(candidates, amounts, line_items, row_sum)

    def iter_unconverted_candidates(name: str) -> Iterator[Candidate]:
        for candidate in candidates[name]:
            original = originals.get((name, candidate.number))
            if not original and _is_in_currencies(candidate, currencies):
                yield candidate
            elif original := original or _find_original_by_caption(candidate, amounts, currencies):
                yield replace(original, confidence=min(candidate.confidence, _MAX_REPLACEMENT_CONFIDENCE))

    names = (name for name in (*TOTALS, "amount_due", "amount_paid") if name in candidates)
    return {name: sort_by_confidence(iter_unconverted_candidates(name)) for name in names}


def _iter_original_totals(
    amounts: Sequence[Candidate], row_sum: Decimal
) -> Iterator[tuple[tuple[str, Decimal], Candidate]]:
    """Yield ((field name, converted value), original) for triples of `amounts` that have the same VAT rate.

    The original is the triple that matches `row_sum`, or else the one that is printed first.
    """
    amounts_by_value = {amount.number: amount for amount in reversed(amounts) if amount.number}
    triples = [
        _TotalsTriple(net, vat, amounts_by_value[net.number + vat.number])
        for net in amounts_by_value.values()
        for vat in amounts_by_value.values()
        if net.number + vat.number in amounts_by_value and 0 < vat.number / net.number <= MAX_VAT_RATE
    ]
    triples.sort(key=lambda triple: (not triple.has_total(row_sum), amounts.index(triple.gross)))
    for converted in triples[1:]:
        if _is_conversion(triples[0], converted, row_sum):
            for name, converted_total, original_total in zip(TOTALS, converted, triples[0], strict=True):
                yield (name, converted_total.number), original_total


def _is_conversion(original: _TotalsTriple, converted: _TotalsTriple, row_sum: Decimal) -> bool:
    """Return whether the VAT rates agree, and either the currency marks differ or only `row_sum` tells them apart."""
    if abs(original.vat_rate - converted.vat_rate) >= _VAT_RATE_TOLERANCE:
        return False
    original_mark, converted_mark = get_printed_currencies(original.gross), get_printed_currencies(converted.gross)
    return original_mark != converted_mark or (not original_mark and original.has_total(row_sum))


def _find_main_currencies(
    candidates: CandidatesByField, amounts: Sequence[Candidate], line_items: Sequence[CandidateRow], row_sum: Decimal
) -> Currencies:
    """Return the currencies of the amount that equals `row_sum`, else of the rows, else of the first total."""
    row_totals = [row["total"] for row in line_items if "total" in row]
    totals = [total for name in (NET, GROSS) for total in candidates.get(name, []) if total.entity]
    totals.sort(key=lambda total: total.position)
    by_priority = [*(amount for amount in amounts if abs(amount.number) == row_sum), *row_totals, *totals]
    return next(filter(None, map(get_printed_currencies, by_priority)), ())


def _is_in_currencies(amount: Candidate, currencies: Currencies) -> bool:
    """Return False only if `amount` is marked with a currency that is not among non-empty `currencies`."""
    return not currencies or not set(currencies).isdisjoint(get_printed_currencies(amount) or currencies)


def _find_original_by_caption(
    converted: Candidate, amounts: Sequence[Candidate], currencies: Currencies
) -> Candidate | None:
    """Return the last of `amounts` in `currencies` whose caption starts with the same word as that of `converted`."""
    first_word = _get_first_caption_word(converted)
    matches = [
        amount
        for amount in amounts
        if _is_in_currencies(amount, currencies) and _get_first_caption_word(amount) == first_word
    ]
    return matches[-1] if first_word and matches else None


def _get_first_caption_word(amount: Candidate) -> str | None:
    caption = amount.entity.caption if amount.entity else ""
    return next((word for word in caption.lower().split() if word.isalpha()), None)
