"""Compares predicted values with labels. A wrong value lowers precision and recall, a missing one only recall."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal, InvalidOperation
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from invoicegen.fields import COLUMNS, FIELDS, MAIN_FIELDS, Kind
from vies.datasets.label_files import is_number
from vies.parsing.normalization import normalize_alphanumeric
from vies.structures.predictions import FieldPrediction, Labels, Prediction

MAIN_COLUMNS = ("description", "quantity", "unit_price", "total")

# The keys of the counters that `compute_f1` takes.
TRUE_POSITIVES = "true_positives"
LABEL_COUNT = "label_count"
PREDICTED_COUNT = "predicted_count"


class FieldError(NamedTuple):
    name: str
    label: str | None
    predicted_value: str | None


class FieldMetrics:
    """Accumulates the field and line item metrics of many documents."""

    def __init__(self) -> None:
        self.documents = 0
        self.fields: dict[str, Counter[str]] = defaultdict(Counter)  # the counts of each field
        self._cell_counts = Counter[str]()
        self._unreviewed_counts = Counter[str]()
        self._exact_counts = Counter[str]()
        self._space_insensitive_counts = Counter[str]()
        self._confidence_bins: dict[int, Counter[str]] = defaultdict(Counter)  # ten of equal width

    def add_document(self, labels: Labels, prediction: Prediction) -> list[FieldError]:
        """Add one document to the counts, and return its wrong and missing fields."""
        self.documents += 1
        predicted_fields, errors = prediction.get("fields", {}), []
        for name in {**labels["fields"], **predicted_fields}:
            label, field = labels["fields"].get(name), predicted_fields.get(name)
            is_scored = label is not None or (field is not None and _is_spurious(name, field, labels))
            if is_scored and not self._add_field(name, label, field):
                errors.append(FieldError(name, label, field["value"] if field else None))
        if labels.get("line_items"):
            self._cell_counts += _count_cell_matches(labels["line_items"], prediction.get("line_items", []))
        return errors

    def summarize_metrics(self) -> dict[str, Any]:
        """Return the field metrics under the keys that `vies eval` prints."""
        main_counts = sum((self.fields.get(name, Counter()) for name in MAIN_FIELDS), Counter())
        all_counts, unreviewed = sum(self.fields.values(), Counter()), self._unreviewed_counts
        calibration_gap = sum(
            abs(counts[TRUE_POSITIVES] - counts["confidence_per_mille"] / 1000)
            for counts in self._confidence_bins.values()
        )
        return {
            "documents": self.documents,
            "fields_f1": compute_f1(main_counts or all_counts),
            "all_fields_f1": compute_f1(all_counts),
            "line_items_f1": compute_f1(self._cell_counts),
            "unreviewed_right": compute_ratio(unreviewed[TRUE_POSITIVES], unreviewed[PREDICTED_COUNT]),
            "unreviewed_coverage": compute_ratio(unreviewed[TRUE_POSITIVES], main_counts[LABEL_COUNT]),
            "calibration_error": compute_ratio(calibration_gap, main_counts[PREDICTED_COUNT]),
            "entity_f1": compute_f1(self._exact_counts),
            "entity_f1_ignoring_spaces": compute_f1(self._space_insensitive_counts),
        }

    def _add_field(self, name: str, label: str | None, field: FieldPrediction | None) -> bool:
        """Add one field to the counts, and return whether it is correct."""
        is_correct = is_exact = is_exact_without_spaces = False
        if label is not None and field is not None:
            value = field["value"]
            is_correct, is_exact = values_match(name, str(label), value), label == value
            is_exact_without_spaces = label.replace(" ", "") == value.replace(" ", "")
        for counts, is_match in (
            (self.fields[name], is_correct),
            (self._exact_counts, is_exact),
            (self._space_insensitive_counts, is_exact_without_spaces),
        ):
            add_counts(counts, label_count=label is not None, predicted_count=bool(field), true_positives=is_match)
        if field and name in MAIN_FIELDS:
            self._add_confidence(field, is_correct)
        return is_correct

    def _add_confidence(self, field: FieldPrediction, is_correct: bool) -> None:
        per_mille = round(1000 * field["confidence"])
        bin_counts = self._confidence_bins[min(9, per_mille // 100)]
        bin_counts.update({TRUE_POSITIVES: int(is_correct), "confidence_per_mille": per_mille})
        if not field["review"]:
            add_counts(self._unreviewed_counts, predicted_count=1, true_positives=is_correct)


def add_counts(counts: Counter[str], label_count: int = 0, predicted_count: int = 0, true_positives: int = 0) -> None:
    counts[LABEL_COUNT] += label_count
    counts[PREDICTED_COUNT] += predicted_count
    counts[TRUE_POSITIVES] += true_positives


def compute_ratio(numerator: float, denominator: int) -> float:
    """Return the ratio, rounded to four decimal places. A `denominator` of 0 counts as 1."""
    return round(numerator / max(1, denominator), 4)


def compute_f1(counts: Counter[str]) -> float:
    """Return the F1 score of `counts`, which `add_counts` fills."""
    return compute_ratio(2 * counts[TRUE_POSITIVES], counts[LABEL_COUNT] + counts[PREDICTED_COUNT])


def values_match(name: str, label: str, value: str) -> bool:
    """Return whether `value` is correct for the field or column `name`.

    Numbers are compared by value, and everything else by its letters and digits. Free text may differ slightly,
    because its boundaries are ambiguous.
    """
    kind = FIELDS.get(name) or COLUMNS.get(name)
    if kind in (Kind.AMOUNT, Kind.NUMBER):
        try:
            return Decimal(label) == Decimal(value)
        except InvalidOperation:
            return False
    if kind is None and is_number(label) and is_number(value) and "." in label + value:
        return Decimal(label) == Decimal(value)
    label, value = normalize_alphanumeric(label), normalize_alphanumeric(value)
    min_similarity = 0.8 if name in COLUMNS else 0.9
    return label == value or (kind is Kind.TEXT and SequenceMatcher(None, label, value).ratio() >= min_similarity)


def _is_spurious(name: str, field: FieldPrediction, labels: Labels) -> bool:
    """Return whether `labels` say that the unlabeled field `name` does not exist.

    A derived value is not printed, so `complete` does not rule it out.
    """
    return name in labels.get("absent", ()) or bool(labels.get("complete") and field["text"])


def _count_cell_matches(
    labeled_rows: Sequence[Mapping[str, str]], predicted_rows: Sequence[Mapping[str, FieldPrediction]]
) -> Counter[str]:
    """Return the counts of `MAIN_COLUMNS`, greedily matching each labeled row to the best unmatched predicted row.

    The cells of predicted rows that remain unmatched are false positives.
    """
    counts = Counter[str]()
    unmatched_rows = list(predicted_rows)
    for labeled_row in labeled_rows:
        labels = {name: str(labeled_row[name]) for name in MAIN_COLUMNS if name in labeled_row}
        add_counts(counts, label_count=len(labels))
        row_index, match_count = _find_best_row(labels, unmatched_rows)
        if match_count:
            predicted_count = len(labels.keys() & unmatched_rows.pop(row_index).keys())
            add_counts(counts, predicted_count=predicted_count, true_positives=match_count)
    labeled_columns = {name for row in labeled_rows for name in row if name in MAIN_COLUMNS}
    add_counts(counts, predicted_count=sum(len(labeled_columns & row.keys()) for row in unmatched_rows))
    return counts


def _find_best_row(labels: Mapping[str, str], rows: Sequence[Mapping[str, FieldPrediction]]) -> tuple[int, int]:
    """Return the index of the first of `rows` that matches the most cells of `labels`, and the number of matches."""
    best_index, best_count = 0, 0
    for index, row in enumerate(rows):
        count = sum(name in row and values_match(name, label, row[name]["value"]) for name, label in labels.items())
        if count > best_count:
            best_index, best_count = index, count
        if best_count == len(labels):
            break
    return best_index, best_count
