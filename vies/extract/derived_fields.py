"""Derives values that a document implies without printing them: its type, the amount due and VAT bases."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from invoicegen.fields import VAT_COLUMNS
from invoicegen.options import INVOICE_TYPES
from vies.extract.candidates import Candidate, CandidatesByField
from vies.extract.table_rows import CandidateRow
from vies.extract.totals import GROSS, NET, VAT

DOCUMENT_TYPE = "document_type"
_DERIVED_BASE_REASON = "worked out from the rounded VAT"
_CASH_ROUNDING_TOLERANCE = Decimal("0.051")


def derive_fields(
    fields: Mapping[str, Candidate], candidates: CandidatesByField, title_type: str | None
) -> dict[str, Candidate]:
    """Return `fields` with `document_type` and, for invoices and credit notes only, `amount_due`."""
    document_type = _derive_document_type(fields, title_type)
    amount_due = _derive_amount_due(fields, candidates) if document_type.value in INVOICE_TYPES else None
    other_fields = {name: field for name, field in fields.items() if name != "amount_due"}
    return other_fields | {DOCUMENT_TYPE: document_type} | ({"amount_due": amount_due} if amount_due else {})


def find_vat_mismatch(row: CandidateRow, line_item_count: int) -> str | None:
    """Return a review reason if rate x base differs from the VAT amount by more than rounding each item explains."""
    if not row.keys() >= VAT_COLUMNS.keys() or row["vat_base"].failed_check == _DERIVED_BASE_REASON:
        return None
    rate, base, amount = (row[name].number for name in VAT_COLUMNS)
    rounding_unit = Decimal(1).scaleb(int(amount.as_tuple().exponent))
    tolerance = rounding_unit * (2 + Decimal(line_item_count) / 2)
    if abs(abs(base * rate / 100) - abs(amount)) <= tolerance:
        return None
    return f"vat_breakdown: {rate:f}% of {base:f} is {base * rate / 100:.2f}, but vat_amount is {amount:f}"


def merge_vat_rows(rows: Sequence[CandidateRow], fields: Mapping[str, Candidate]) -> list[CandidateRow]:
    """Return one row per VAT rate. With a single rate, a missing base or amount is the total in `fields`."""
    rows_by_rate: dict[object, CandidateRow] = {}
    for index, row in enumerate(rows):
        rate = row["vat_rate"].number if "vat_rate" in row else f"row {index}"
        rows_by_rate[rate] = row | rows_by_rate.get(rate, {})
    merged_rows = [row for row in rows_by_rate.values() if "vat_rate" in row or len(row) > 1]
    if len(merged_rows) == 1:
        (row,) = merged_rows
        total_names = {"vat_base": NET, "vat_amount": VAT}
        return [
            row | {column: fields[name] for column, name in total_names.items() if name in fields and column not in row}
        ]
    return [_derive_vat_base(row) for row in merged_rows]


def _derive_document_type(fields: Mapping[str, Candidate], title_type: str | None) -> Candidate:
    if title_type and title_type not in INVOICE_TYPES:
        return Candidate(title_type, 0.9)
    if credit_note_marker := fields.get("credit_note"):
        return replace(credit_note_marker, value="credit_note")
    is_negative = GROSS in fields and fields[GROSS].number < 0
    return Candidate("credit_note", 0.8) if is_negative or title_type == "credit_note" else Candidate("invoice", 0.98)


def _derive_amount_due(fields: Mapping[str, Candidate], candidates: CandidatesByField) -> Candidate | None:
    """Return the printed amount due, checked against the payments, or else the gross total less the payments.

    A payment or a refund moves the total towards zero, whichever sign it is printed with.
    """
    gross, paid_marker, amount_paid, printed = (
        fields.get(name) for name in (GROSS, "paid", "amount_paid", "amount_due")
    )
    if gross is None:
        return printed
    payments = [payment for payment in candidates.get("amount_paid", []) if payment.confidence > 0.5]
    payments = payments or ([amount_paid] if amount_paid else [])
    if payments:
        paid_sum = Decimal(sum(abs(payment.number) for payment in payments))
    else:
        paid_sum = abs(gross.number) * (paid_marker is not None)
    balance = gross.number - paid_sum.copy_sign(gross.number) + 0  # adding 0 turns -0.00 into 0.00
    if printed and payments and printed.number == -balance:  # "Overpaid 100.00"
        return replace(printed, value=f"{balance:f}")
    if printed:
        is_consistent = abs(printed.number - balance) < _CASH_ROUNDING_TOLERANCE or not payments
        return printed if is_consistent else printed.flag_for_review(f"{GROSS} less amount_paid is {balance:f}")
    confidence = min(source.confidence for source in (gross, paid_marker, *payments) if source)
    derived = Candidate(f"{balance:f}", confidence, failed_check=gross.failed_check)
    return derived.flag_for_review("it is worked out from several payments") if len(payments) > 1 else derived


def _derive_vat_base(row: CandidateRow) -> CandidateRow:
    """Add a missing base to `row`. It is flagged, as a rounded VAT amount determines it only to within a few cents."""
    if "vat_base" in row or "vat_amount" not in row or not row["vat_rate"].number:
        return row
    base = round(100 * row["vat_amount"].number / row["vat_rate"].number, 2)
    return row | {"vat_base": Candidate(f"{base:f}", 0.5, failed_check=_DERIVED_BASE_REASON)}
