"""How an invoice is settled: single payments, cash and change, tips, and amounts that the buyer withholds."""

import datetime
from dataclasses import replace
from decimal import ROUND_CEILING, Decimal

from invoicegen.model.billing.charges import sample_billing_option, sample_percent
from invoicegen.model.billing.items import sample_advance_amount
from invoicegen.model.billing.payment import apply_payment
from invoicegen.model.billing.taxes import TaxTreatment
from invoicegen.model.core.billing_nodes import ZERO, Payment, Totals, Transaction, Withholding
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import DAY
from invoicegen.model.core.money import compute_percentage, round_to_cents
from invoicegen.model.trades import Trade

_OVERPAYMENT_PROBABILITY = 0.2  # of invoices with a prepayment
_MIN_PREPAID_TOTAL = 20


def add_transactions(
    context: SamplingContext, trade: Trade, totals: Totals, payment: Payment, start_date: datetime.date
) -> tuple[Totals, Payment]:
    """Return `totals` and `payment` with the transactions that add up to `totals.paid`.

    A prepayment precedes `start_date`. It may exceed the total, which leaves a negative amount due.
    """
    if not totals.paid:
        return totals, payment
    data = context.sources.load_yaml("billing.yaml")
    card = context.sample_element(data["cards"]) if payment.mode == "card" else None
    early_date = start_date - context.sample_int(0, 20) * DAY
    if payment.paid_on is None:
        return totals, replace(payment, transactions=(Transaction(early_date, totals.paid, True),))
    transactions = [Transaction(payment.paid_on, totals.paid)]
    if totals.paid > _MIN_PREPAID_TOTAL and not totals.rounding and sample_billing_option(context, trade, "prepayment"):
        if context.sample_bool(_OVERPAYMENT_PROBABILITY):
            totals = apply_payment(totals, _round_up(totals.paid + 1, context.sample_element((10, 50, 100))))
            transactions = [Transaction(early_date, totals.paid, True)]
            return totals, replace(payment, transactions=tuple(transactions), card_brand=card, paid_on=early_date)
        advance = sample_advance_amount(context, totals.paid)
        transactions = [Transaction(early_date, advance, True), Transaction(payment.paid_on, totals.paid - advance)]
    payment = replace(payment, transactions=tuple(transactions), card_brand=card)
    if len(transactions) > 1:
        return totals, payment
    if payment.mode == "cash":
        return totals, replace(payment, tendered=_round_up(totals.paid, context.sample_element(data["banknotes"])))
    if card and sample_billing_option(context, trade, "tip"):
        tip = compute_percentage(totals.gross, sample_percent(context, "tip"))
        payment = replace(payment, tip=_round_up(tip, 1) if context.sample_bool(0.6) else tip)
    return totals, payment


def apply_withholding(context: SamplingContext, trade: Trade, treatment: TaxTreatment, totals: Totals) -> Totals:
    """Return `totals`, possibly with a retention or a withholding tax that a business buyer deducts from its payment.

    On regular invoices, tax is withheld only under a reverse charge or outside the scope of VAT.
    """
    is_taxable_at_source = context.options.irregular or treatment.category in ("AE", "O")
    for reason, base, is_allowed in (
        ("retention", totals.gross, True),
        ("withholding", totals.net, is_taxable_at_source),
    ):
        if is_allowed and base > 20 and not treatment.is_household and sample_billing_option(context, trade, reason):
            percent = sample_percent(context, reason)
            amount = compute_percentage(base, percent)
            return replace(totals, withheld=Withholding(reason, percent, amount), due=totals.due - amount)
    return totals


def clear_settlement(totals: Totals, payment: Payment) -> tuple[Totals, Payment]:
    """Return `totals` and `payment` as they are before anything is paid, rounded or withheld."""
    return (
        replace(totals, paid=ZERO, rounding=ZERO, withheld=None, due=totals.gross),
        replace(payment, paid_on=None, transactions=(), tendered=None, tip=None),
    )


def _round_up(amount: Decimal, step: int) -> Decimal:
    return round_to_cents((amount / step).to_integral_value(ROUND_CEILING) * step)
