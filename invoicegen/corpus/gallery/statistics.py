"""Computes the statistics of a corpus in one pass and in constant memory."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from invoicegen.annotation.gedi import read_gedi
from invoicegen.common.files import read_json
from invoicegen.corpus.reader import Corpus


@dataclass
class CorpusStatistics:
    """Each counter maps a value to the number of invoices that have it."""

    invoice_count: int = 0
    size_bytes: int = 0
    document_types: Counter[str] = field(default_factory=Counter)
    countries: Counter[str] = field(default_factory=Counter)
    languages: Counter[str] = field(default_factory=Counter)
    layouts: Counter[str] = field(default_factory=Counter)
    currencies: Counter[str] = field(default_factory=Counter)
    fields: Counter[str] = field(default_factory=Counter)
    page_counts: Counter[int] = field(default_factory=Counter)
    item_counts: Counter[int] = field(default_factory=Counter)
    word_counts: Counter[int] = field(default_factory=Counter)  # on the first page


def get_document_type(labels: dict[str, Any]) -> str:
    """Return the type in a label file. Files of earlier releases have none, and are invoices or credit notes."""
    return labels.get("document_type") or ("credit_note" if "credit_note" in labels["fields"] else "invoice")


def compute_statistics(corpus: Corpus) -> CorpusStatistics:
    statistics = CorpusStatistics()
    for entry in corpus:
        labels = read_json(entry.labels)
        statistics.invoice_count += 1
        statistics.size_bytes += entry.size + entry.gedi.stat().st_size + entry.labels.stat().st_size
        statistics.document_types[get_document_type(labels)] += 1
        statistics.countries[entry.country] += 1
        statistics.languages[entry.language] += 1
        statistics.layouts[entry.layout] += 1
        statistics.currencies[labels["fields"].get("currency", "not printed")] += 1
        statistics.fields.update(labels["fields"].keys())
        statistics.page_counts[entry.pages] += 1
        statistics.item_counts[len(labels["line_items"])] += 1
        statistics.word_counts[len(read_gedi(entry.gedi)[0].zones)] += 1
    return statistics


def compute_percentile(counts: Counter[int], percent: int) -> int:
    """Return the smallest value that at least `percent` percent of the counted invoices do not exceed."""
    cumulative_count = 0
    for value in sorted(counts):
        cumulative_count += counts[value]
        if 100 * cumulative_count >= percent * counts.total():
            return value
    raise ValueError("counts is empty")
