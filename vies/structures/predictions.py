"""The JSON objects of predictions and of label files."""

from typing import NotRequired, TypedDict


class FieldPrediction(TypedDict):
    """The predicted value of one field or table cell. `text`, `page` and `box` are None for a derived value."""

    value: str  # normalized, such as "2026-03-05" or "1205.80"
    text: str | None  # as printed
    confidence: float
    page: int | None  # from 1
    box: list[float] | None  # left, top, right, bottom as fractions of the page size
    review: bool
    reason: NotRequired[str]  # present if `review` is true


class Prediction(TypedDict, total=False):
    """The result for one document, which `vies predict` prints as one line.

    A document that was read has every key except `error`; `decode_document` leaves `source` and `pages` to its
    caller. A file that could not be read has only `source` and `error`.
    """

    source: str | None  # None for bytes and PIL images
    pages: list[int]  # the document's page numbers in its file, from 1
    review: bool
    reasons: list[str]
    fields: dict[str, FieldPrediction]
    line_items: list[dict[str, FieldPrediction]]
    vat_breakdown: list[dict[str, FieldPrediction]]
    error: str


class Labels(TypedDict):
    """The expected values of one document, with lower-case names and string values."""

    fields: dict[str, str]
    line_items: list[dict[str, str]]
    absent: list[str]  # fields that the document is known not to have
    complete: bool  # whether every field that is not in `fields` is absent
    other_keys: NotRequired[list[str]]  # the label file's other top-level keys
