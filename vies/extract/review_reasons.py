"""Builds a prediction's `reasons`, which say why a person should review the document.

Each reason starts with the name of a field or with another key of the prediction.
"""

from collections.abc import Iterator, Mapping, Sequence

from invoicegen.fields import MAIN_FIELDS
from invoicegen.options import INVOICE_TYPES
from vies.config import Config
from vies.extract.candidates import Candidate
from vies.extract.derived_fields import DOCUMENT_TYPE, find_vat_mismatch
from vies.extract.row_sums import is_row_sum_consistent
from vies.extract.table_rows import CandidateRow, sum_rows
from vies.extract.totals import GROSS, NET

_REQUIRED_FIELDS = ("invoice_number", "invoice_date", "seller_name", GROSS)


def iter_field_reasons(fields: Mapping[str, Candidate], config: Config) -> Iterator[str]:
    """Yield a reason for each required field that is missing, and for each main field that needs review.

    For a model without invoice fields, all of its fields are main fields.
    """
    required_names = [name for name in (*_REQUIRED_FIELDS, *config.expected) if name in config.fields]
    yield from (f"{name} is missing" for name in required_names if name not in fields)
    if (document_type := fields.get(DOCUMENT_TYPE)) and document_type.value not in INVOICE_TYPES:
        yield f"{DOCUMENT_TYPE} is {document_type.value}, not an invoice or a credit note"
    main_names = [name for name in MAIN_FIELDS if name in config.fields] or list(config.fields)
    for name in (DOCUMENT_TYPE, *main_names):
        if name in fields and (reason := fields[name].review_reason):
            yield f"{name}: {reason}"
    amount_due, gross = fields.get("amount_due"), fields.get(GROSS)
    # A derived amount due inherits the failed check of the gross total, which is reported once.
    if amount_due and amount_due.failed_check and not (gross and gross.failed_check == amount_due.failed_check):
        yield f"amount_due: {amount_due.failed_check}"


def iter_sum_reasons(
    fields: Mapping[str, Candidate],
    line_items: Sequence[CandidateRow],
    vat_rows: Sequence[CandidateRow],
    summary_amounts: Sequence[Candidate],
) -> Iterator[str]:
    """Yield a reason if `line_items` do not sum to a total, and one for each of `vat_rows` that misses its rate."""
    total_name = next((name for name in (NET, GROSS) if name in fields), None)
    has_row_totals = any("total" in row for row in line_items)
    if total_name and has_row_totals and not is_row_sum_consistent(line_items, fields, summary_amounts):
        yield f"line_items add up to {sum_rows(line_items):f}, but {total_name} is {fields[total_name].value}"
    yield from filter(None, (find_vat_mismatch(row, len(line_items)) for row in vat_rows))
