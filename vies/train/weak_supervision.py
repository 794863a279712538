"""Turns a user's invoices, whose labels have values but no boxes, into training pages."""

import logging
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from invoicegen.errors import InputError
from invoicegen.fields import ITEM_PREFIX, UNDEFINED, VAT_COLUMNS, Kind
from vies.config import Config
from vies.datasets import value_alignment
from vies.datasets.label_checks import check_label_files
from vies.datasets.label_files import LabeledDocument, find_format_error, is_date, is_number, read_labels
from vies.reader import Reader
from vies.structures.ground_truth import GroundTruth

log = logging.getLogger(__name__)


def infer_new_fields(documents: Sequence[LabeledDocument], config: Config) -> dict[str, str]:
    """Return the kind of each labeled field that `config.fields` lacks, inferred from its values.

    Raises InputError if a name is reserved or probably misspelled, or if a value has the wrong format for its field.
    """
    check_label_files(documents, config.fields, is_training=True)
    values_by_field: dict[str, list[str]] = {}
    for document in documents:
        for name, value in _list_class_values(read_labels(document.label_path), document.label_path):
            kind = config.fields.get(name)
            if message := find_format_error(name, value, kind):
                raise InputError(f"{document.label_path}: {message}")
            if kind is None:
                values_by_field.setdefault(name, []).append(value)
    return {name: _infer_kind(values).value for name, values in values_by_field.items()}


def align_user_labels(documents: Sequence[LabeledDocument], reader: Reader, config: Config) -> list[list[GroundTruth]]:
    """Return the pages of each document, labeled by locating its values among the words that `reader` reads.

    An unreadable document is skipped with a warning. A value that is not found gives a warning too.
    """
    kinds = {name: Kind(kind) for name, kind in config.fields.items()}
    document_matches = []
    for files, label_path, _ in documents:
        labels = read_labels(label_path)
        try:
            pages = reader.tag_sources(files, "auto")
        except InputError as error:
            log.warning("Skipped %s: %s", files[0], error)
            continue
        document_matches.append(matches := value_alignment.find_label_values(pages, labels, kinds))
        for value, occurrences in matches.occurrences.items():
            if not occurrences:
                log.warning("%s: %s %r was not found on the page", files[0], value.name, value.text)
    is_located = [bool(occurrences) for matches in document_matches for occurrences in matches.occurrences.values()]
    log.warning(
        "Found %d of %d values in %d of your invoices.", sum(is_located), len(is_located), len(document_matches)
    )
    context_counts = value_alignment.count_context_features(document_matches)
    return [
        value_alignment.build_page_ground_truths(matches, context_counts, config.class_indices)
        for matches in document_matches
        if matches.pages
    ]


def _list_class_values(labels: Mapping[str, Any], label_path: Path) -> list[tuple[str, str]]:
    """Return `(class name, value)` for each field and each line item cell of `labels`."""
    for name in labels["fields"]:
        if name.startswith(ITEM_PREFIX) or name in VAT_COLUMNS or name == UNDEFINED:
            raise InputError(f"{label_path}: the field name {name!r} is reserved; rename the field")
    cells = ((ITEM_PREFIX + name, value) for row in labels["line_items"] for name, value in row.items())
    return [*labels["fields"].items(), *cells]


def _infer_kind(values: Sequence[str]) -> Kind:
    if all(map(is_date, values)):
        return Kind.DATE
    if all(map(is_number, values)) and any("." in value for value in values):
        return Kind.AMOUNT
    return Kind.CODE if all(re.fullmatch(r"\S*\d\S*", value) for value in values) else Kind.TEXT
