"""Builds table rows from linked entities, and checks the arithmetic within a row."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from invoicegen.fields import Kind
from vies.extract.candidates import Candidate, build_candidates
from vies.extract.entities import Entity
from vies.parsing.values import DocumentLocale

CandidateRow = dict[str, Candidate]  # the cell of each column

_ARITHMETIC_COLUMNS = ("quantity", "unit_price", "total")


def build_rows(
    entities: Sequence[Entity], column_kinds: Mapping[str, Kind], class_prefix: str, locale: DocumentLocale
) -> list[CandidateRow]:
    """Return the rows in page order. A cell is an entity whose class is `class_prefix` and a key of `column_kinds`."""
    rows: dict[tuple[int, int], CandidateRow] = {}
    for entity in entities:
        column = entity.name.removeprefix(class_prefix)
        if entity.row is not None and entity.name.startswith(class_prefix) and column in column_kinds:
            for cell in build_candidates([entity], column_kinds[column], locale):
                rows.setdefault((entity.page, entity.row), {})[column] = cell
    return [{name: row[name] for name in column_kinds if name in row} for _, row in sorted(rows.items())]


def get_cell_entity(row: CandidateRow, column: str = "description") -> Entity:
    """Return the entity of a cell, which must be printed rather than derived."""
    entity = row[column].entity
    assert entity is not None
    return entity


def get_row_position(row: CandidateRow) -> tuple[int, int]:
    """Return the page number and the token index at which `row` ends."""
    return max(cell.position for cell in row.values())


def sum_rows(rows: Sequence[CandidateRow]) -> Decimal:
    """Return the sum of the `total` column."""
    return sum((row["total"].number for row in rows if "total" in row), Decimal(0))


def check_row_arithmetic(row: CandidateRow) -> CandidateRow:
    """Return `row` with its quantity, price and total boosted if they are consistent, and flagged if not."""
    if not row.keys() >= set(_ARITHMETIC_COLUMNS):
        return row
    is_consistent, reason = has_consistent_total(row), "quantity x price is not the total"
    return row | {
        name: row[name].boost_confidence() if is_consistent else row[name].flag_for_review(reason)
        for name in _ARITHMETIC_COLUMNS
    }


def has_consistent_total(row: CandidateRow) -> bool:
    """Return whether quantity x price equals the total, with or without the row's discount and VAT."""
    if not row.keys() >= set(_ARITHMETIC_COLUMNS):
        return False
    quantity, price, total = (abs(row[name].number) for name in _ARITHMETIC_COLUMNS)
    discount, rate = (abs(row[name].number) / 100 if name in row else Decimal(0) for name in ("discount", "vat_rate"))
    factors = [
        discount_factor * vat_factor
        for discount_factor in (1, 1 - discount)
        for vat_factor in (1, 1 + rate, 1 / (1 + rate))
    ]
    return any(abs(quantity * price * factor - total) <= Decimal("0.006") * (quantity + 2) for factor in factors)
