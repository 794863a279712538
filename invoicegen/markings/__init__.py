"""What a recipient adds to a printed invoice: handwriting, punch holes and staples.

Markings are shapes in the display list. They have no words, so they change neither the labels nor the zones.
"""

from invoicegen.display import Document
from invoicegen.markings.binding import add_punch_holes, add_staple
from invoicegen.markings.notes import add_handwriting
from invoicegen.model.core.invoice import Invoice
from invoicegen.options import Options

__all__ = ["add_markings"]

HANDWRITING_PROBABILITY = 0.2  # of a scanned invoice
UNSCANNED_HANDWRITING_PROBABILITY = 0.08  # with `irregular`
PUNCH_HOLE_PROBABILITY = 0.15
STAPLE_PROBABILITY = 0.12


def add_markings(document: Document, invoice: Invoice, options: Options) -> None:
    """Add random markings to the pages of `document`, in place, if `options` has `scan` or `irregular`."""
    is_scanned = options.scan != "none"
    if not (is_scanned or options.irregular):
        return
    rng = options.create_rng("markings", invoice.index)
    if is_scanned and rng.random() < PUNCH_HOLE_PROBABILITY:
        add_punch_holes(document.pages, rng)
    if is_scanned and rng.random() < STAPLE_PROBABILITY:
        add_staple(document.pages, rng)
    if rng.random() < (HANDWRITING_PROBABILITY if is_scanned else UNSCANNED_HANDWRITING_PROBABILITY):
        add_handwriting(document.pages, invoice, options, rng)
