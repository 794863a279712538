"""The options that, together with an index, determine an invoice and its files."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path
from random import Random

INVOICE_TYPES = ("invoice", "credit_note")  # the types that have an amount due and an e-invoice form
DOCUMENT_TYPES = (*INVOICE_TYPES, "pro_forma", "quote", "order", "delivery_note", "reminder", "statement")


@dataclass(frozen=True)
class Options:
    """Validated generator options. The field names are stored in `corpus.json`."""

    seed: int
    countries: tuple[str, ...] = ("BE",)
    languages: tuple[str, ...] = ()  # empty: all languages of the countries
    layouts: tuple[str, ...] = ()  # "generic", template names or YAML paths; empty: a mix of all bundled layouts
    suppliers: int | None = None  # None: a new supplier for every invoice
    wording: str = "all"  # "all", or the split "train" or "validation"
    irregular: bool = False  # whether a few invoices have missing or unusual values, as real ones do
    reference_date: date = date(2026, 12, 31)  # the latest invoice date
    datasources: Path | None = None
    formats: tuple[str, ...] = ("pdf", "tiff")
    dpi: int = 300
    color: bool = False
    scan: str = "none"
    rasterizer: str = "pdfium"
    document_types: tuple[str, ...] = INVOICE_TYPES

    def create_rng(self, *stream_key: object) -> Random:
        """Return a random number generator seeded with `seed` and `stream_key`.

        Each pipeline stage uses a separate key, so that sampling in one stage never changes the values of another.
        """
        return Random("/".join(map(str, (self.seed, *stream_key))))
