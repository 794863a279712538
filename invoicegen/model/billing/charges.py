"""The document-level charges and deductions that a trade's `billing` options add: commission, city tax and others."""

from collections.abc import Sequence
from decimal import Decimal

from invoicegen.model.billing.totals import allocate_amount, sum_by_tax
from invoicegen.model.core.billing_nodes import Adjustment, Item, Tax
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.money import compute_percentage, parse_decimal, sum_amounts
from invoicegen.model.trades import Trade

_EXEMPT_TAX = Tax(Decimal(0), "E")


def sample_billing_option(context: SamplingContext, trade: Trade, name: str) -> bool:
    """Return True with the probability that `trade.billing` gives for the option `name`."""
    return name in trade.billing and context.sample_bool(trade.billing[name])


def sample_percent(context: SamplingContext, name: str) -> Decimal:
    """Return one of the percentages that `billing.yaml` lists for `name`."""
    return parse_decimal(context.sample_element(context.sources.load_yaml("billing.yaml")["percents"][name]))


def add_trade_adjustments(
    context: SamplingContext, trade: Trade, items: Sequence[Item], adjustments: list[Adjustment]
) -> list[Adjustment]:
    """Return `adjustments` with the trade's own. A commission replaces any other discount."""
    if not trade.billing:
        return adjustments
    subtotals = sum_by_tax(items, ())
    if any(subtotal <= 0 for subtotal in subtotals.values()):
        return adjustments
    amount, main_tax = sum_amounts(subtotals.values()), max(subtotals, key=lambda tax: subtotals[tax])
    exempt_tax = _EXEMPT_TAX if main_tax.rate else main_tax
    deductions, charges = [], []
    if sample_billing_option(context, trade, "commission"):
        percent = sample_percent(context, "commission")
        commission = -compute_percentage(amount, percent)
        shares = allocate_amount(commission, subtotals)
        deductions.append(Adjustment("discount", commission, shares, percent, reason="commission"))
        adjustments = [adjustment for adjustment in adjustments if adjustment.kind != "discount"]
    has_exempt_item = any(tax.category == "E" for tax in subtotals)  # a city tax may already be a row
    for reason, tax in (("service_charge", main_tax), ("city_tax", exempt_tax)):
        if sample_billing_option(context, trade, reason) and not has_exempt_item:
            percent = sample_percent(context, reason)
            charge = compute_percentage(amount, percent)
            charges.append(Adjustment("fee", charge, ((tax, charge),), percent, reason=reason))
    if sample_billing_option(context, trade, "security_deposit"):
        deposit = Decimal(
            f"{context.sample_element(context.sources.load_yaml('billing.yaml')['security_deposits'])}.00"
        )
        charges.append(Adjustment("fee", deposit, ((exempt_tax, deposit),), reason="security_deposit"))
    return [*deductions, *adjustments, *charges]
