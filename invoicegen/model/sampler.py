"""Samples the root of the invoice tree."""

import datetime
from dataclasses import replace

from invoicegen.model.billing.bill import Bill, BillBuilder
from invoicegen.model.billing.currencies import sample_irregular_currency
from invoicegen.model.billing.legal_clauses import add_legal_clauses
from invoicegen.model.billing.payment import sample_payment
from invoicegen.model.billing.sale import sample_supplier_sale
from invoicegen.model.billing.shipping import sample_shipping
from invoicegen.model.billing.taxes import TaxTreatment, sample_tax_treatment
from invoicegen.model.billing.totals import is_vat_consistent
from invoicegen.model.core.billing_nodes import ZERO
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import DAY, sample_earlier_date
from invoicegen.model.core.invoice import Invoice
from invoicegen.model.document_types import convert_invoice, sample_document_type, select_supplier
from invoicegen.model.locales.country import get_country, load_country
from invoicegen.model.locales.document_numbers import sample_number_series
from invoicegen.model.parties.bank_accounts import sample_accounts
from invoicegen.model.parties.customers import BuyerSpec, sample_buyer_spec
from invoicegen.model.parties.sampler import sample_third_party
from invoicegen.model.parties.suppliers import Supplier
from invoicegen.model.trades import Sale
from invoicegen.options import INVOICE_TYPES, Options

_MAX_SALE_ATTEMPTS = 12


def draw_invoice(options: Options, index: int) -> Invoice:
    """Return the invoice at `index`. The result depends only on `options` and `index`."""
    document_type = sample_document_type(options, index)
    supplier, sequence_index = select_supplier(options, index, document_type)
    if document_type not in INVOICE_TYPES:  # a cash discount would lower the VAT base without being printed
        supplier = replace(supplier, payment_terms=replace(supplier.payment_terms, discount_percent=ZERO))
    rng = options.create_rng("invoice", index)
    date = supplier.schedule.sample_date(sequence_index, rng)
    context = SamplingContext(options, rng, supplier.country, supplier.language, date)
    context = context.replace(currency=get_country(context).currency)
    is_credit_note = document_type == "credit_note"
    counter = supplier.numbering.sample_counter(context, sequence_index)
    number = supplier.numbering.format_number(context, counter, is_credit_note)
    buyer_spec = sample_buyer_spec(context, supplier)
    sale, builder, bill = _sample_bill(context, supplier, buyer_spec, number, counter, document_type)
    buyer = buyer_spec.sample_party(context, requires_vat_number=builder.treatment.category in ("AE", "K"))
    if bill.payment.mandate and not buyer.accounts:
        buyer_context = context.replace(country=buyer_spec.country)
        buyer = replace(buyer, accounts=sample_accounts(buyer_context, buyer_spec.location, allow_multiple=False))
    card_digits = f"{options.create_rng('card', index).randrange(10000):04}" if bill.payment.mode == "card" else None
    invoice = Invoice(
        index=index,
        supplier=supplier.id,
        country=supplier.country,
        language=supplier.language,
        trade=supplier.trade.name,
        currency=sample_irregular_currency(context, _sample_currency(context, buyer_spec, builder.treatment)),
        number=number,
        date=context.date,
        seller=supplier.party,
        buyer=buyer,
        items=bill.items,
        totals=bill.totals,
        payment=replace(bill.payment, card_digits=card_digits),
        adjustments=bill.adjustments,
        prices_include_vat=bill.prices_include_vat,
        tax_name=supplier.tax_name,
        credit_note=is_credit_note,
        document_type=document_type,
        corrects=_sample_earlier_invoice(context, supplier, counter) if is_credit_note else None,
        customer_number=supplier.customer_series.sample_number(context) if supplier.customer_series else None,
        shipping=sample_shipping(context, supplier, buyer_spec, buyer) if builder.is_shipped else None,
        period=sale.period,
        subject=sale.subject,
        references=sale.references,
        third_party=sample_third_party(context) if buyer.kind != "person" and context.sample_bool(0.45) else None,
    )
    invoice = add_legal_clauses(context, _add_order_reference(context, supplier, invoice), builder.treatment, sale)
    if document_type in INVOICE_TYPES:
        return invoice
    return convert_invoice(context, supplier, invoice, sequence_index, counter)


def _sample_bill(
    context: SamplingContext, supplier: Supplier, buyer_spec: BuyerSpec, number: str, counter: int, document_type: str
) -> tuple[Sale, BillBuilder, Bill]:
    """Return a sale, the builder that priced it, and its bill.

    The sale is resampled while its total is invalid, or while its VAT differs from base times rate. The latter can
    happen, by one cent, if the prices include VAT.
    """
    trade, is_credit_note = supplier.trade, document_type == "credit_note"
    payment = sample_payment(context, supplier.payment_terms, trade, number, counter)
    has_advance = document_type in INVOICE_TYPES and context.sample_bool(trade.advances / 2)
    advance_number = _sample_earlier_invoice(context, supplier, counter)[0] if has_advance else None
    has_delivery = document_type == "delivery_note" or (not is_credit_note and context.sample_bool(trade.ships_goods))
    for _ in range(_MAX_SALE_ATTEMPTS):
        sale = sample_supplier_sale(context, supplier, is_credit_note)
        treatment = sample_tax_treatment(context, supplier, buyer_spec, [product.vat for product in sale.products])
        is_shipped = has_delivery or treatment.category == "K"
        builder = BillBuilder(context, supplier, treatment, payment, is_shipped, advance_number)
        bill = builder.build_credit_bill(sale) if is_credit_note else builder.build_invoice_bill(sale)
        if is_vat_consistent(bill.totals) and bill.totals.gross and (is_credit_note or bill.totals.gross > 0):
            break
    return sale, builder, bill


def _sample_earlier_invoice(context: SamplingContext, supplier: Supplier, counter: int) -> tuple[str, datetime.date]:
    """Return the number and date of an invoice that `supplier` issued before the one with `counter`."""
    date = sample_earlier_date(context.rng, context.date - 3 * DAY, 60)
    earlier_counter = context.sample_int(max(1, counter - 60), counter - 1)
    return supplier.numbering.format_number(context.replace(date=date), earlier_counter), date


def _sample_currency(context: SamplingContext, buyer_spec: BuyerSpec, treatment: TaxTreatment) -> str:
    """Return the invoice currency.

    VAT must be in the seller's currency, so only an untaxed sale to a country with another currency uses another.
    """
    if buyer_spec.country == context.country or not treatment.category:
        return context.currency
    buyer_currency = load_country(context.sources, buyer_spec.country).currency
    if buyer_currency == context.currency:
        return context.currency
    third_currency = context.sample_element(("USD", "USD", "EUR", "CHF"))
    return context.sample_element((buyer_currency, buyer_currency, buyer_currency, context.currency, third_currency))


def _add_order_reference(context: SamplingContext, supplier: Supplier, invoice: Invoice) -> Invoice:
    """Return `invoice`, possibly with an order number and an order date.

    The order precedes the delivery, the payment and the invoice. A private buyer's order has the supplier's number
    format; any other buyer uses a format of its own.
    """
    shipping, kind = invoice.shipping, invoice.buyer.kind
    if not context.sample_bool(0.75 if shipping or kind == "public" else 0.45 if kind == "company" else 0.25):
        return invoice
    event_dates = (
        shipping.date if shipping else None,
        invoice.payment.paid_on,
        invoice.corrects[1] if invoice.corrects else None,
    )
    first_event_date = min([invoice.date, *filter(None, event_dates)])
    date = sample_earlier_date(context.rng, first_event_date, 8 if kind == "person" else 35)
    series = supplier.order_series if kind == "person" else sample_number_series(context, "order")
    number = series.sample_number(context.replace(date=date))
    return replace(invoice, order_number=number, order_date=date if context.sample_bool(0.6) else None)
