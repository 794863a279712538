"""Collections of invoices: writing, resuming, reading, previewing and exporting a corpus, and in-memory sequences."""

from invoicegen.corpus.reader import Corpus, Entry

__all__ = ["Corpus", "Entry"]
