"""Prices a sale: builds items, adjustments, totals and payment that are consistent with each other."""

from dataclasses import dataclass, replace
from decimal import Decimal

from invoicegen.model.billing.charges import add_trade_adjustments
from invoicegen.model.billing.items import negate_item, sample_adjustments, sample_advance_amount, sample_items
from invoicegen.model.billing.payment import (
    IMMEDIATE_PAYMENT_MODES,
    apply_cash_rounding,
    apply_payment,
    compute_cash_discount,
)
from invoicegen.model.billing.settlement import add_transactions, apply_withholding
from invoicegen.model.billing.taxes import TaxTreatment
from invoicegen.model.billing.totals import compute_totals
from invoicegen.model.core.billing_nodes import ZERO, Adjustment, Item, Payment, Totals
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import sample_earlier_date
from invoicegen.model.locales.country import get_country
from invoicegen.model.parties.suppliers import Supplier
from invoicegen.model.trades import Sale


@dataclass(frozen=True, slots=True)
class Bill:
    """The monetary part of an invoice."""

    items: tuple[Item, ...]
    adjustments: tuple[Adjustment, ...]
    totals: Totals
    payment: Payment
    prices_include_vat: bool


@dataclass(frozen=True, slots=True)
class BillBuilder:
    """Builds a Bill from a Sale. The fields are the properties of the invoice that are fixed before pricing."""

    context: SamplingContext
    supplier: Supplier
    treatment: TaxTreatment
    payment: Payment
    is_shipped: bool
    advance_number: str | None  # of an earlier invoice to deduct

    def build_credit_bill(self, sale: Sale) -> Bill:
        """Return the bill of a credit note. It has no adjustments, and negative amounts if the supplier prints them."""
        items = sample_items(self.context, self.supplier, sale.products, self.treatment)
        if self.supplier.has_negative_credit_notes:
            items = [negate_item(item) for item in items]
        includes_vat = self._is_vat_included(items)
        payment = Payment("transfer", 0, self.context.date)
        return Bill(tuple(items), (), compute_totals(items, (), includes_vat), payment, includes_vat)

    def build_invoice_bill(self, sale: Sale) -> Bill:
        """Return the bill of an invoice, which may be paid, partly paid, or eligible for a cash discount."""
        context, trade, terms, payment = self.context, self.supplier.trade, self.supplier.payment_terms, self.payment
        items = sample_items(context, self.supplier, sale.products, self.treatment)
        adjustments = sample_adjustments(context, items, self.is_shipped, self.advance_number)
        adjustments = add_trade_adjustments(context, trade, items, adjustments)
        includes_vat = self._is_vat_included(items)
        totals = compute_totals(items, adjustments, includes_vat)
        if payment.mode in IMMEDIATE_PAYMENT_MODES or context.sample_bool(0.03):
            totals, payment = self._record_full_payment(totals)
        elif totals.gross > 100 and context.sample_bool(0.02 + trade.advances / 2):
            totals = apply_payment(totals, sample_advance_amount(context, totals.gross))
        elif terms.discount_percent and totals.gross > 20 and not includes_vat:
            reduces_base = bool(totals.vat) and get_country(context).cash_discount.get("reduces_vat_base", False)
            totals = compute_totals(items, adjustments, includes_vat, terms.discount_percent if reduces_base else ZERO)
            payment = replace(payment, cash_discount=compute_cash_discount(context, terms, totals, reduces_base))
        else:
            totals = apply_withholding(context, trade, self.treatment, totals)
        start_date = min(context.date, sale.period[0]) if sale.period else context.date
        totals, payment = add_transactions(context, trade, totals, payment, start_date)
        totals = replace(totals, unused_rates=self._list_unused_rates(totals))
        return Bill(tuple(items), tuple(adjustments), totals, payment, includes_vat)

    def _list_unused_rates(self, totals: Totals) -> tuple[Decimal, ...]:
        if not totals.vat:
            return ()
        rates = {self.treatment.resolve_tax(self.context, kind).rate for kind in ("standard", "food", "exempt")}
        return tuple(sorted(rates - {line.tax.rate for line in totals.breakdown}))

    def _is_vat_included(self, items: list[Item]) -> bool:
        return self.supplier.prices_include_vat and any(item.tax.rate for item in items)

    def _record_full_payment(self, totals: Totals) -> tuple[Totals, Payment]:
        """Return the totals and payment of a paid invoice. With probability 0.1, it does not show the payment."""
        context, payment = self.context, self.payment
        if payment.mode == "cash":
            totals = apply_cash_rounding(context, totals)
        if not context.sample_bool(0.9):
            return totals, payment
        is_immediate = payment.mode in IMMEDIATE_PAYMENT_MODES
        payment_date = context.date if is_immediate else sample_earlier_date(context.rng, context.date, 2)
        return apply_payment(totals, totals.due), replace(payment, paid_on=payment_date)
