"""Infers properties of an external data set's fields from its labels, because the decoder has no rules for them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from invoicegen.fields import CLASSES
from vies.config import Config
from vies.datasets.external import ExternalDocument
from vies.parsing.dates import parse_date

_MIN_FRACTION = 0.9
_MAX_DOCUMENTS = 200


def infer_field_priors(config: Config, documents: Sequence[ExternalDocument], reads_invoices: bool) -> Config:
    """Return `config` with `expected` and `dates` inferred from the first 200 `documents`.

    A field is expected if 90% of the documents have it, and a date if 90% of its values parse as one. If the model
    also `reads_invoices`, no field is expected, because an invoice does not have a receipt's fields.
    """
    documents = documents[:_MAX_DOCUMENTS]
    values_by_field = defaultdict(list)
    for document in documents:
        for name, value in document.load_labels()["fields"].items():
            if name not in CLASSES:
                values_by_field[name].append(value)
    expected = (name for name, values in values_by_field.items() if len(values) >= _MIN_FRACTION * len(documents))
    dates = (
        name for name, values in values_by_field.items() if sum(map(_is_date, values)) >= _MIN_FRACTION * len(values)
    )
    return replace(
        config, expected=() if reads_invoices else tuple(expected), dates=tuple(sorted({*config.dates, *dates}))
    )


def _is_date(text: str) -> bool:
    return parse_date(text, month_first=False) is not None
