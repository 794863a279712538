"""Checks the sum of the line items against the document's totals."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import combinations, product

from vies.extract.candidates import Candidate
from vies.extract.table_rows import CandidateRow, get_row_position, sum_rows
from vies.extract.totals import GROSS, NET, TOTALS

_MAX_APPLIED_ADJUSTMENTS = 3  # discounts, shipping costs and fees that one document applies to its rows
_MAX_ADJUSTMENT_CANDIDATES = 10


def is_row_sum_consistent(
    rows: Sequence[CandidateRow], fields: Mapping[str, Candidate], summary_amounts: Iterable[Candidate]
) -> bool:
    """Return whether `rows` sum to the net or gross total, directly or with discounts and charges printed below them.

    Absolute values are compared, because a credit note may sign its rows and its totals differently.
    """
    row_sum = abs(sum_rows(rows))
    tolerance = Decimal("0.011") + Decimal("0.005") * min(len(rows), 10)  # each row is rounded
    differences = [total - row_sum for total in _get_absolute_amounts(fields, (NET, GROSS))]
    if any(abs(difference) < tolerance for difference in differences):
        return True
    tagged_adjustments = _get_absolute_amounts(fields, ("total_discount", "total_shipping"))
    excluded = {0, row_sum, *_get_absolute_amounts(fields, (*TOTALS, "amount_due")), *tagged_adjustments}
    last_position = max(map(get_row_position, rows))
    amounts_below = [abs(amount.number) for amount in summary_amounts if amount.position > last_position]
    adjustments = [*tagged_adjustments, *(amount for amount in amounts_below if amount not in excluded)]
    return any(
        abs(sum(sign * amount for sign, amount in zip(signs, subset, strict=True)) - difference) < Decimal("0.021")
        for size in range(1, _MAX_APPLIED_ADJUSTMENTS + 1)
        for subset in combinations(adjustments[:_MAX_ADJUSTMENT_CANDIDATES], size)
        for signs in product((1, -1), repeat=size)
        for difference in differences
    )


def remove_attachment_rows(
    rows: Sequence[CandidateRow], fields: Mapping[str, Candidate], summary_amounts: Sequence[Candidate]
) -> list[CandidateRow]:
    """Return `rows` without those on pages after the totals, if the remaining rows sum to a total."""
    last_page = max((total.entity.page for name in TOTALS if (total := fields.get(name)) and total.entity), default=0)
    invoice_rows = [row for row in rows if get_row_position(row)[0] <= last_page]
    invoice_amounts = [amount for amount in summary_amounts if amount.entity and amount.entity.page <= last_page]
    has_attachment = 0 < len(invoice_rows) < len(rows) and is_row_sum_consistent(invoice_rows, fields, invoice_amounts)
    return invoice_rows if has_attachment else list(rows)


def _get_absolute_amounts(fields: Mapping[str, Candidate], names: Iterable[str]) -> list[Decimal]:
    return [abs(fields[name].number) for name in names if name in fields]
