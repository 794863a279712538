"""Formats predictions as CSV, with one row per document."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from vies.structures.predictions import Prediction


def format_header(field_names: Sequence[str]) -> str:
    """Return the header row, without a line terminator."""
    return _format_cells(["source", *field_names, "review", "error", "pages", "reasons"])


def format_row(prediction: Prediction, field_names: Sequence[str]) -> str:
    """Return the row of `prediction`, without a line terminator.

    The `review` cell names the fields to check. It is empty if the document needs no review.
    """
    fields, reasons = prediction.get("fields", {}), prediction.get("reasons", [])
    values = (fields[name]["value"] if name in fields else "" for name in field_names)
    flagged_names = [re.split("[ :]", reason)[0] for reason in reasons]
    flagged_names += [name for name, field in fields.items() if field["review"] and reasons]
    review = " ".join(dict.fromkeys(flagged_names))
    pages = " ".join(map(str, prediction.get("pages", [])))
    return _format_cells(
        [prediction["source"] or "", *values, review, prediction.get("error", ""), pages, "; ".join(reasons)]
    )


def _format_cells(cells: Iterable[str]) -> str:
    csv.writer(line := io.StringIO()).writerow(map(_escape_formula, cells))
    return line.getvalue().removesuffix("\r\n")


def _escape_formula(cell: str) -> str:
    """Prefix `cell` with an apostrophe if a spreadsheet would evaluate it as a formula."""
    is_formula = re.match(r"\s*[=+\-@]|[\t\r]", cell) and not re.fullmatch(r"-\d+(\.\d+)?", cell)
    return f"'{cell}" if is_formula else cell
