"""A supplier's standard payment terms."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from invoicegen.model.core.billing_nodes import ZERO
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.money import parse_decimal
from invoicegen.model.locales.country import YamlMapping, get_country, sample_case, sample_variant
from invoicegen.model.locales.document_numbers import sample_pattern
from invoicegen.model.trades import Trade


@dataclass(frozen=True, slots=True)
class PaymentTerms:
    """The defaults for the payment of a supplier's invoices."""

    mode: Any
    days: int
    end_of_month: bool
    reference_rule: YamlMapping  # an entry of the country's `payment.references`
    reference_mask: str
    discount_percent: Decimal  # for early payment; 0 if there is no discount
    discount_days: int
    free_reference_pattern: str = "{number}"  # for references that are not structured


def sample_payment_terms(context: SamplingContext, trade: Trade) -> PaymentTerms:
    """Return terms from the country's `payment` and `cash_discount` rules. A cash discount implies a 30-day term."""
    country = get_country(context)
    rules, discount_rules = country.payment, country.cash_discount
    reference_rule = sample_variant(context, rules.get("references", ())) or {}
    has_discount = bool(discount_rules) and sample_case(context, "cash_discount")
    days = 30 if has_discount else context.sample_weighted(rules["days"])
    return PaymentTerms(
        mode=sample_payment_mode(context, trade),
        days=days,
        end_of_month=days >= 30 and context.sample_bool(rules.get("end_of_month", 0.08)),
        reference_rule=reference_rule,
        reference_mask=context.sample_option(reference_rule.get("masks", ["*"])),
        free_reference_pattern=sample_pattern(context, "free_reference"),
        discount_percent=parse_decimal(context.sample_element(discount_rules["percents"])) if has_discount else ZERO,
        discount_days=context.sample_element(discount_rules["days"]) if has_discount else 0,
    )


def sample_payment_mode(context: SamplingContext, trade: Trade) -> Any:
    """Return a payment mode of `trade`.

    A mode that the country lacks is resampled from the country's modes, and so is "transfer" with probability 0.6.
    """
    country_modes = get_country(context).payment["modes"]
    mode = context.sample_weighted(trade.payment_modes)
    if mode not in country_modes or (mode == "transfer" and context.sample_bool(0.6)):
        return context.sample_weighted(country_modes)
    return mode
