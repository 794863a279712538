"""Lays an invoice out on pages, with a fixed template or the generic layout.

Each of these imports only from those above it:

- `phrases`: text with labels
- `text`: wordings, placeholders, and number and date formats
- `voice`: the text provider of one invoice
- `content`: the text of each block
- `templates`: loads, validates and samples templates
- `style`: fonts, colors and frames
- `blocks`: converts content to toolkit boxes
- `compose`: arranges the boxes on pages
"""

from invoicegen.display import Document
from invoicegen.layouts.compose.document import compose_pages
from invoicegen.layouts.templates.catalog import check_layouts, list_template_names, select_template
from invoicegen.model.core.invoice import Invoice
from invoicegen.options import Options

__all__ = ["check_layouts", "layout_invoice", "list_template_names"]


def layout_invoice(invoice: Invoice, options: Options) -> Document:
    """Return the pages of `invoice`, laid out with its supplier's template."""
    template = select_template(invoice, options)
    return Document(template.name, compose_pages(invoice, template, options))
