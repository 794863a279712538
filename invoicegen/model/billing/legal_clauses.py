"""The legally required clauses of an invoice."""

from dataclasses import replace

from invoicegen.model.billing.taxes import TaxTreatment
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.invoice import Invoice
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.model.trades import Sale


def add_legal_clauses(context: SamplingContext, invoice: Invoice, treatment: TaxTreatment, sale: Sale) -> Invoice:
    """Return `invoice` with its `exemption` and `clauses`.

    A clause applies only if the country's lexicon has an entry for it. The wording is seeded by the supplier.
    """
    kinds_and_taxes = [(product.vat, item.tax) for product, item in zip(sale.products, invoice.items, strict=True)]
    exempt_kinds = {kind for kind, tax in kinds_and_taxes if tax.category == "E"}
    if any(
        tax.category == "E"
        for entry in invoice.adjustments
        if entry.kind == "fee" and entry.reason
        for tax, _ in entry.shares
    ):
        exempt_kinds.add("exempt")
    reason = treatment.reason or (("deposit" if exempt_kinds == {"deposit"} else "exempt") if exempt_kinds else None)
    is_business_invoice = invoice.buyer.kind != "person" and not invoice.credit_note
    conditions = {
        "credit_clause": invoice.credit_note and bool(invoice.totals.vat),
        "renovation_clause": treatment.is_household and any(kind == "renovation" for kind, _ in kinds_and_taxes),
        "business_clause": is_business_invoice,
        "no_cash_discount": is_business_invoice and not invoice.payment.cash_discount,
        "no_supply_date": not (invoice.shipping or invoice.period or invoice.credit_note),
    }
    lexicon = Lexicon(context.replace(rng=context.options.create_rng("clauses", invoice.supplier)))
    exemption = lexicon.sample_entry(reason) if reason else None
    clauses = (lexicon.sample_entry(name) for name, is_required in conditions.items() if is_required)
    return replace(invoice, exemption=exemption, clauses=tuple(filter(None, clauses)))
