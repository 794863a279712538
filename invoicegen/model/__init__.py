"""The invoice tree: the content of an invoice, independent of its layout."""

from invoicegen.model.core.billing_nodes import Adjustment, CashDiscount, Item, Levy, Payment, Tax, Totals, VatLine
from invoicegen.model.core.invoice import Invoice, OpenInvoice, Shipping
from invoicegen.model.core.party_nodes import Account, Address, EInvoiceDetails, Identifier, Party
from invoicegen.model.locales.country import list_countries
from invoicegen.model.sampler import draw_invoice
from invoicegen.model.validation import check_options

__all__ = [
    "Account",
    "Address",
    "Adjustment",
    "CashDiscount",
    "EInvoiceDetails",
    "Identifier",
    "Invoice",
    "Item",
    "Levy",
    "OpenInvoice",
    "Party",
    "Payment",
    "Shipping",
    "Tax",
    "Totals",
    "VatLine",
    "check_options",
    "draw_invoice",
    "list_countries",
]
