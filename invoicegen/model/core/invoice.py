"""The root of the invoice tree. Text is in the invoice's language."""

import datetime
from dataclasses import dataclass
from decimal import Decimal

from invoicegen.model.core.billing_nodes import Adjustment, Item, Payment, Totals
from invoicegen.model.core.party_nodes import Address, Party


@dataclass(frozen=True, slots=True)
class Shipping:
    name: str
    address: Address
    date: datetime.date
    mode: str
    parcel_number: str | None = None
    delivery_note_number: str | None = None


@dataclass(frozen=True, slots=True)
class OpenInvoice:
    """An earlier invoice that a reminder or a statement lists."""

    number: str
    date: datetime.date
    due_date: datetime.date
    amount: Decimal
    paid: Decimal


@dataclass(frozen=True, slots=True)
class Invoice:
    """A document of any type. On a reminder or a statement, `items` is empty and `totals.gross` is the balance."""

    index: int
    supplier: str  # the same on all invoices of one company; seeds the layout's style
    country: str
    language: str
    trade: str
    currency: str
    number: str
    date: datetime.date
    seller: Party
    buyer: Party
    items: tuple[Item, ...]
    totals: Totals
    payment: Payment
    adjustments: tuple[Adjustment, ...] = ()
    prices_include_vat: bool = False
    tax_name: str = "VAT"  # in running text: btw, TVA, MwSt., sales tax
    credit_note: bool = False  # its quantities and amounts carry the sign that is printed
    document_type: str = "invoice"  # one of `options.DOCUMENT_TYPES`
    valid_until: datetime.date | None = None  # of a quote or a pro forma
    open_invoices: tuple[OpenInvoice, ...] = ()
    corrects: tuple[str, datetime.date] | None = None
    order_number: str | None = None
    order_date: datetime.date | None = None
    customer_number: str | None = None
    shipping: Shipping | None = None
    period: tuple[datetime.date, datetime.date] | None = None
    subject: str | None = None  # project, site, case...
    references: tuple[tuple[str, str], ...] = ()  # captions and values of the trade: number plate, room, meter...
    third_party: Party | None = None  # an agent, a factor, an end customer...
    exemption: str | None = None  # the clause that states why no VAT is charged
    clauses: tuple[str, ...] = ()  # the other legally required statements
