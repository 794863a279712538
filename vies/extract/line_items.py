"""Selects the table rows that are line items, as opposed to notes, subtotals and rows of other tables."""

from collections.abc import Collection, Sequence
from decimal import Decimal
from itertools import accumulate, islice, takewhile

import numpy as np

from vies.extract.candidates import MIN_CONFIDENCE
from vies.extract.table_rows import CandidateRow, check_row_arithmetic, get_cell_entity, has_consistent_total, sum_rows
from vies.parsing.lexicon import compile_phrases
from vies.parsing.normalization import fold_text

_COLUMN_TOLERANCE = 0.04  # fraction of the page width
_MAX_SUBTOTAL_ROWS = 100  # rows on each side that a possible subtotal is compared with


def select_line_items(rows: Sequence[CandidateRow], totals: Collection[Decimal]) -> list[CandidateRow]:
    """Return the rows that are charged items, with their arithmetic checked.

    `totals` are the document's net and gross totals.
    """
    rows = _relabel_prices_as_totals(_join_split_rows(rows), totals)
    rows = _remove_other_tables(_remove_notes(rows))
    return [check_row_arithmetic(row) for index, row in enumerate(rows) if _is_line_item(rows, index, totals)]


def _join_split_rows(rows: Sequence[CandidateRow]) -> list[CandidateRow]:
    joined_rows: list[CandidateRow] = []
    for row in rows:
        if joined_rows and _is_split_row(joined_rows[-1], row):
            joined_rows[-1] = joined_rows[-1] | row
        else:
            joined_rows.append(row)
    return joined_rows


def _is_split_row(upper: CandidateRow, lower: CandidateRow) -> bool:
    """Return whether one of two consecutive rows has an item's description, and the other its amounts."""
    text_row, amount_row = (upper, lower) if "description" in upper else (lower, upper)
    common_columns = text_row.keys() & amount_row.keys() & {"description", "quantity", "unit_price", "total"}
    return "description" in text_row and "total" in amount_row and not common_columns


def _relabel_prices_as_totals(rows: list[CandidateRow], totals: Collection[Decimal]) -> list[CandidateRow]:
    """Treat the unit price of each row without a total as its total, if only then the rows sum to one of `totals`."""
    relabeled_rows = [
        {"total" if name == "unit_price" and "total" not in row else name: cell for name, cell in row.items()}
        for row in rows
    ]
    return relabeled_rows if sum_rows(rows) not in totals and sum_rows(relabeled_rows) in totals else rows


def _remove_notes(rows: list[CandidateRow]) -> list[CandidateRow]:
    """Remove rows with one cell, and rows without an amount in a table with amounts: notes, or parts of an item."""
    amount_column = next((name for name in ("total", "unit_price") if any(name in row for row in rows)), None)
    return [row for row in rows if len(row) > 1 and (amount_column is None or amount_column in row or _is_priced(row))]


def _remove_other_tables(rows: list[CandidateRow]) -> list[CandidateRow]:
    """Remove the rows of tax or allowance tables, whose amounts are outside the items' `total` column."""
    column_edges = {_get_total_edges(row) for row in rows if row.keys() >= {"quantity", "total"} and _is_named(row)}
    edges = np.array(sorted(column_edges)).reshape(-1, 2)
    return [
        row
        for row in rows
        if not column_edges
        or "total" not in row
        or has_consistent_total(row)
        or (np.abs(edges - _get_total_edges(row)) < _COLUMN_TOLERANCE).any()
    ]


def _is_priced(row: CandidateRow) -> bool:
    return {"description", "quantity", "unit_price"} <= row.keys()


def _is_named(row: CandidateRow) -> bool:
    return any(row[name].confidence > MIN_CONFIDENCE for name in ("description", "code") if name in row)


def _get_total_edges(row: CandidateRow) -> tuple[float, float]:
    left, _, right, _ = get_cell_entity(row, "total").box
    return round(left, 2), round(right, 2)


def _is_line_item(rows: Sequence[CandidateRow], index: int, totals: Collection[Decimal]) -> bool:
    """Return False if `rows[index]` is a detail of another row, a subtotal or a payment."""
    row = rows[index]
    if "total" not in row or ("unit_price" in row and row.keys() & {"description", "quantity"}):
        return True
    above = rows[max(0, index - _MAX_SUBTOTAL_ROWS) : index][::-1]  # nearest first
    below = rows[index + 1 : index + _MAX_SUBTOTAL_ROWS]
    if "description" not in row:
        return "code" in row or not any(map(_is_priced, above))
    if "quantity" in row:
        return True
    total = row["total"].number
    is_document_total = not below and abs(total) in map(abs, totals)
    if compile_phrases("subtotal").match(fold_text(row["description"].value)) or is_document_total:
        return not any(_is_prefix_sum(abs(total), group, 1 + is_document_total) for group in (above, below))
    priced_groups = (list(takewhile(lambda other: "unit_price" in other, group)) for group in (above, below))
    return not any(len(group) > 1 and sum_rows(group) == total for group in priced_groups)


def _is_prefix_sum(total: Decimal, rows: Sequence[CandidateRow], min_count: int) -> bool:
    """Return whether `total` is the absolute sum of the first `min_count` or more totals of `rows`."""
    sums = accumulate(row["total"].number for row in rows if "total" in row)
    return total in map(abs, islice(sums, min_count - 1, None))
