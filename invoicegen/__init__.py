"""Generates realistic invoices with exact labels."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from invoicegen.corpus.exporters.export import export
    from invoicegen.corpus.gallery.page import preview
    from invoicegen.corpus.reader import Corpus
    from invoicegen.corpus.samples import Invoices, Sample
    from invoicegen.corpus.writer import generate
    from invoicegen.errors import InputError

__all__ = ["Corpus", "InputError", "Invoices", "Sample", "export", "generate", "preview"]

_MODULE_BY_NAME = {
    "Corpus": "corpus.reader",
    "InputError": "errors",
    "Invoices": "corpus.samples",
    "Sample": "corpus.samples",
    "export": "corpus.exporters.export",
    "generate": "corpus.writer",
    "preview": "corpus.gallery.page",
}


def __getattr__(name: str) -> object:
    """Import a public name on first use, so that `invoicegen --help` and light modules start quickly."""
    if name not in _MODULE_BY_NAME:
        raise AttributeError(f"module 'invoicegen' has no attribute {name!r}")
    return getattr(import_module(f"invoicegen.{_MODULE_BY_NAME[name]}"), name)
