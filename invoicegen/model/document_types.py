"""Samples a document's type, and derives quotes, orders, delivery notes, reminders and statements from an invoice."""

from dataclasses import replace
from decimal import Decimal

from invoicegen.model.billing.settlement import clear_settlement
from invoicegen.model.core.billing_nodes import ZERO, Payment
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import DAY
from invoicegen.model.core.invoice import Invoice, OpenInvoice
from invoicegen.model.core.money import round_to_cents, sum_amounts
from invoicegen.model.locales.document_numbers import sample_invoice_numbering
from invoicegen.model.parties.suppliers import Supplier, get_supplier
from invoicegen.model.trades import Trade
from invoicegen.options import INVOICE_TYPES, Options

_TYPE_WEIGHTS = {"invoice": 94, "credit_note": 6}
_OTHER_TYPE_WEIGHT = 15
_MAX_SUPPLIER_ATTEMPTS = 20
_SUPPLIER_INDEX_STRIDE = 10**9  # above any corpus size, so that a replacement supplier occurs only once
_MAX_RETAIL_PROBABILITY = 0.7  # a trade whose prices include VAT more often than this is paid on the spot
_REMINDER_FEES = (
    ZERO,
    ZERO,
    ZERO,
    Decimal("2.50"),
    Decimal("5.00"),
    Decimal("7.50"),
    Decimal("10.00"),
    Decimal("40.00"),
)


def sample_document_type(options: Options, index: int) -> str:
    """Return the type of the document at `index`, one of `options.document_types`."""
    weights = [_TYPE_WEIGHTS.get(name, _OTHER_TYPE_WEIGHT) for name in options.document_types]
    return options.create_rng("document type", index).choices(options.document_types, weights)[0]


def select_supplier(options: Options, index: int, document_type: str) -> tuple[Supplier, int]:
    """Return the result of `get_supplier`, with another supplier if the trade does not issue `document_type`.

    A recurring supplier is never replaced.
    """
    supplier, sequence_index = get_supplier(options, index)
    for attempt in range(1, _MAX_SUPPLIER_ATTEMPTS):
        if _is_issued_by(document_type, supplier.trade):
            break
        # The stride is a multiple of the number of countries, which keeps the country.
        candidate_index = index + attempt * _SUPPLIER_INDEX_STRIDE * len(options.countries)
        candidate, candidate_sequence_index = get_supplier(options, candidate_index)
        if candidate_sequence_index:
            break
        supplier = candidate
    return supplier, sequence_index


def _is_issued_by(document_type: str, trade: Trade) -> bool:
    if document_type in INVOICE_TYPES:
        return True
    if document_type == "delivery_note":
        return trade.ships_goods > 0
    is_retail = trade.prices_include_vat > _MAX_RETAIL_PROBABILITY
    return not is_retail and (document_type in ("reminder", "statement") or trade.ships_goods + trade.advances > 0)


def convert_invoice(
    context: SamplingContext, supplier: Supplier, invoice: Invoice, sequence_index: int, counter: int
) -> Invoice:
    """Return `invoice` with the number and content of its `document_type`, which is not one of `INVOICE_TYPES`.

    `counter` is the position in the supplier's invoice numbers on the document's date.
    """
    totals, _ = clear_settlement(invoice.totals, invoice.payment)
    document = replace(
        invoice,
        number=_sample_number(context, supplier, invoice.document_type, sequence_index),
        totals=totals,
        payment=Payment("transfer", supplier.payment_terms.days, context.date, supplier.payment_terms.end_of_month),
        items=tuple(replace(item, period=None, date=None) for item in invoice.items),
        period=None,
        references=(),
        clauses=(),
    )
    if invoice.document_type in ("reminder", "statement"):
        return _add_open_invoices(context, supplier, document, counter)
    shipping = invoice.shipping and replace(invoice.shipping, delivery_note_number=None)
    if invoice.document_type == "delivery_note":
        return replace(document, shipping=shipping and replace(shipping, date=context.date), exemption=None)
    if shipping:
        shipping = replace(shipping, date=context.date + context.sample_int(2, 28) * DAY, parcel_number=None)
    if invoice.document_type == "order":
        return replace(document, shipping=shipping, order_date=None)
    valid_until = context.date + context.sample_element((7, 14, 15, 30, 30, 30, 60, 90)) * DAY
    document = replace(document, shipping=shipping, valid_until=valid_until)
    return replace(document, order_number=None, order_date=None) if invoice.document_type == "quote" else document


def _sample_number(context: SamplingContext, supplier: Supplier, document_type: str, sequence_index: int) -> str:
    """Return a number from the supplier's separate series for `document_type`."""
    series_context = context.replace(rng=context.options.create_rng("numbering", supplier.id, document_type))
    numbering = sample_invoice_numbering(series_context, "sales_order" if document_type == "order" else document_type)
    return numbering.format_number(context, numbering.sample_counter(context, sequence_index))


def _add_open_invoices(context: SamplingContext, supplier: Supplier, document: Invoice, counter: int) -> Invoice:
    """Return `document` with earlier invoices in place of its items. On a reminder, all of them are overdue."""
    is_reminder, term_days = document.document_type == "reminder", document.payment.days
    count = context.sample_element((1, 1, 1, 2, 2, 3, 5)) if is_reminder else context.sample_int(2, 12)
    date = context.date - (term_days + context.sample_int(7, 40) if is_reminder else context.sample_int(0, 9)) * DAY
    open_invoices: list[OpenInvoice] = []
    while len(open_invoices) < count and counter > 1:
        counter -= context.sample_int(1, max(1, min(30, counter // count - 1)))
        amount = round_to_cents(document.totals.gross * context.sample_int(200, 1500) / 1000)
        paid = round_to_cents(amount * context.sample_int(2, 7) / 10) if context.sample_bool(0.15) else ZERO
        number = supplier.numbering.format_number(context.replace(date=date), counter)
        open_invoices.insert(0, OpenInvoice(number, date, date + term_days * DAY, amount, paid))
        date -= context.sample_int(1, 16) * DAY
    fee = context.sample_element(_REMINDER_FEES) if is_reminder else ZERO
    balance = sum_amounts(entry.amount - entry.paid for entry in open_invoices) + fee
    return replace(
        document,
        items=(),
        adjustments=(),
        totals=replace(document.totals, items=ZERO, net=balance, breakdown=(), vat=ZERO, gross=balance, due=balance),
        payment=replace(document.payment, due_date=context.date + context.sample_element((5, 7, 8, 10, 14)) * DAY),
        open_invoices=tuple(open_invoices),
        order_number=None,
        order_date=None,
        shipping=None,
        subject=None,
        exemption=None,
    )
