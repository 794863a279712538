"""The payment of one invoice: due date, reference, cash discount and amount paid."""

from dataclasses import replace
from decimal import Decimal

from invoicegen.model.core.billing_nodes import CashDiscount, Payment, Totals
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import DAY, compute_due_date
from invoicegen.model.core.money import compute_percentage, parse_decimal, round_to_cents, sum_amounts
from invoicegen.model.locales.country import get_country, resolve_value
from invoicegen.model.locales.document_numbers import render_number, sample_pattern_match
from invoicegen.model.locales.identifiers import apply_mask, sample_identifier_value
from invoicegen.model.parties.payment_terms import PaymentTerms, sample_payment_mode
from invoicegen.model.trades import Trade

IMMEDIATE_PAYMENT_MODES = ("card", "cash", "online")


def sample_payment(
    context: SamplingContext, terms: PaymentTerms, trade: Trade, invoice_number: str, counter: int
) -> Payment:
    """Return a payment under the supplier's `terms`. A reference is derived from `invoice_number` or its `counter`."""
    mode = terms.mode if context.sample_bool(0.85) else sample_payment_mode(context, trade)
    if mode in IMMEDIATE_PAYMENT_MODES:
        return Payment(mode, 0, context.date)
    due_date = compute_due_date(context.date, terms.days, terms.end_of_month)
    payment, rule = Payment(mode, terms.days, due_date, terms.end_of_month), terms.reference_rule
    if mode == "direct_debit":
        return replace(payment, mandate=sample_pattern_match(context, "mandate"))
    if "pattern" in rule:
        prefix = context.sample_element((str(context.date.year), context.sample_regex(r"\d{4}")))
        variables = {"digits10": f"{prefix}{counter % 10**6:06}"}
        value = sample_identifier_value(context, rule["pattern"], variables, rule.get("valid"))
        return replace(payment, reference=apply_mask(value, terms.reference_mask), reference_is_structured=True)
    if "quote" not in rule:
        return payment
    reference = render_number(context.sample_regex(terms.free_reference_pattern), context.date, counter, "")
    return replace(payment, reference=reference.replace("{number}", invoice_number))


def compute_cash_discount(
    context: SamplingContext, terms: PaymentTerms, totals: Totals, reduces_vat_base: bool
) -> CashDiscount:
    """Return the discount for early payment.

    Its amount is the reduction of the VAT bases in `totals` if `reduces_vat_base`, otherwise a percentage of the gross.
    """
    percent, days = terms.discount_percent, terms.discount_days
    base_reduction = totals.net - sum_amounts(line.base for line in totals.breakdown)
    amount = base_reduction if reduces_vat_base else compute_percentage(totals.gross, percent)
    return CashDiscount(percent, days, context.date + days * DAY, amount, totals.gross - amount, reduces_vat_base)


def apply_payment(totals: Totals, paid: Decimal) -> Totals:
    """Return `totals` with the amount `paid` recorded and the amount due recomputed."""
    return replace(totals, paid=paid, due=totals.gross + totals.rounding - paid)


def apply_cash_rounding(context: SamplingContext, totals: Totals) -> Totals:
    """Return `totals` with the amount due rounded to the country's smallest coin."""
    step = parse_decimal(resolve_value(context, get_country(context).cash_rounding))
    payable = round_to_cents(round_to_cents(totals.gross / step / 100) * 100 * step)
    return replace(totals, rounding=payable - totals.gross, due=payable)
