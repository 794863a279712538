"""Builds the label file of an invoice from the values that are printed on its pages."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from invoicegen.display import Document, Mark, Page
from invoicegen.fields import COLUMNS, FIELDS, ITEM_PREFIX, VAT_COLUMNS, Kind
from invoicegen.model.core.invoice import Invoice


def build_labels(invoice: Invoice, document: Document, file_name: str) -> dict[str, Any]:
    """Return the content of the label file for `file_name`, as described by `schemas/labels.schema.json`."""
    metadata = {"file": file_name, "language": invoice.language, "country": invoice.country, "layout": document.layout}
    return {
        **metadata,
        "document_type": invoice.document_type,
        "complete": True,
        **extract_printed_values(document.pages),
    }


def extract_printed_values(pages: Sequence[Page]) -> dict[str, Any]:
    """Return `fields`, `line_items` and `vat_breakdown`, using only the marks on `pages`."""
    marks = _collect_marks(pages)
    return {
        "fields": _select_values(marks, FIELDS),
        "line_items": _build_table_rows(marks, COLUMNS, ITEM_PREFIX),
        "vat_breakdown": _build_table_rows(marks, VAT_COLUMNS),
    }


def _collect_marks(pages: Sequence[Page]) -> list[Mark]:
    """Return each distinct mark once, in reading order: by page, then top to bottom, then left to right."""
    labeled_words_by_page = (
        sorted((word for word in page.words if word.parts), key=lambda word: (word.baseline, word.x)) for page in pages
    )
    return list(dict.fromkeys(part.mark for words in labeled_words_by_page for word in words for part in word.parts))


def _build_table_rows(marks: Iterable[Mark], columns: Mapping[str, Kind], prefix: str = "") -> list[dict[str, str]]:
    """Return the values of each table row in order. The class of a column is `prefix` plus its name."""
    class_names = {prefix + column for column in columns}
    marks_by_row: dict[int, list[Mark]] = {}
    for mark in marks:
        if mark.name in class_names:
            marks_by_row.setdefault(mark.row or 0, []).append(mark)
    return [_select_values(marks_by_row[row_index], columns, prefix) for row_index in sorted(marks_by_row)]


def _select_values(marks: Iterable[Mark], kinds: Mapping[str, Kind], prefix: str = "") -> dict[str, str]:
    """Return one value for each name in `kinds` that has a mark.

    For text, the most complete occurrence is chosen, such as a legal name instead of a logo. For other kinds it is the
    first.
    """
    values_by_name: dict[str, list[str]] = {}
    for mark in marks:
        values_by_name.setdefault(mark.name, []).append(mark.value)
    return {
        name: max(values, key=_score_completeness) if kind is Kind.TEXT else values[0]
        for name, kind in kinds.items()
        if (values := values_by_name.get(prefix + name))
    }


def _score_completeness(text: str) -> tuple[int, int]:
    """Return a sort key that prefers more letters and digits, then fewer separators.

    An address block thus ranks above the same address written on one footer line.
    """
    return sum(map(str.isalnum, text)), -len(text)
