"""Converts products to priced and taxed items, and samples document-level adjustments."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from invoicegen.model.billing.taxes import TaxTreatment
from invoicegen.model.billing.totals import allocate_amount, sum_by_tax
from invoicegen.model.core.billing_nodes import ZERO, Adjustment, Item, Levy, Tax
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.money import compute_percentage, parse_decimal, round_to_cents, sum_amounts
from invoicegen.model.locales.country import get_country, resolve_value
from invoicegen.model.parties.suppliers import Supplier
from invoicegen.model.trades import Product

_DISCOUNT_WEIGHTS: dict[float, int] = {5: 20, 10: 30, 15: 12, 20: 11, 25: 6, 30: 5}  # by percentage
_DISCOUNT_WEIGHTS |= {3: 4, 2: 3, 7.5: 2, 12: 2, 12.5: 1, 35: 2, 40: 2, 50: 2}
_SHIPPING_AMOUNTS = (
    *("3.95", "4.95", "4.99", "5.90", "6.50", "6.95", "7.50", "8.90", "9.95"),
    *("12.00", "15.00", "25.00", "45.00"),
)
_FEE_AMOUNTS = ("1.50", "2.50", "3.00", "4.50", "5.00", "7.50", "10.00", "12.50")
_LEVY_AMOUNTS = {
    "appliance": ("0.05", "0.10", "0.12", "0.25", "0.42", "0.50", "1.00", "1.67", "4.00", "8.33", "10.00"),
    "battery": ("0.05", "0.057", "0.075"),
    "furniture": ("0.20", "0.50", "1.20", "2.50", "4.00", "7.50"),
}


def sample_items(
    context: SamplingContext, supplier: Supplier, products: Sequence[Product], treatment: TaxTreatment
) -> list[Item]:
    """Return one item per product, with its tax and a sampled line discount and levy."""
    usual_percent = context.sample_weighted(_DISCOUNT_WEIGHTS)
    taxes = {kind: treatment.resolve_tax(context, kind) for kind in dict.fromkeys(product.vat for product in products)}
    items = []
    for product in products:
        percent = ZERO
        is_discountable = product.vat != "deposit" and product.quantity > 0
        if is_discountable and context.sample_bool(supplier.line_discount_probability):
            is_usual = context.sample_bool(0.7)
            percent = parse_decimal(usual_percent if is_usual else context.sample_weighted(_DISCOUNT_WEIGHTS))
        items.append(build_item(product, taxes[product.vat], percent, _sample_levy(context, product)))
    return items


def build_item(product: Product, tax: Tax, discount_percent: Decimal = ZERO, levy: Levy | None = None) -> Item:
    """Return the item for `product`.

    The discount is dropped if the item's total would depend on whether it is rounded before or after the subtraction.
    """
    amount = product.quantity * product.unit_price
    discount = compute_percentage(round_to_cents(amount), discount_percent)
    if not discount or round_to_cents(amount) - discount != compute_percentage(amount, 100 - discount_percent):
        discount_percent = discount = ZERO
    return Item(
        description=product.description,
        quantity=product.quantity,
        unit=product.unit,
        unit_code=product.unit_code,
        unit_price=product.unit_price,
        tax=tax,
        total=round_to_cents(amount) - discount,
        code=product.code,
        details=product.details,
        period=product.period,
        group=product.group,
        discount_percent=discount_percent,
        discount=discount,
        levy=levy,
        date=product.date,
        columns=product.columns,
    )


def _sample_levy(context: SamplingContext, product: Product) -> Levy | None:
    """Return a levy of at most 4% of the unit price, or None if the country has none for this product."""
    name = resolve_value(context, get_country(context).levies.get(product.levy or ""))
    if not name or not product.levy:
        return None
    amounts = [amount for amount in map(Decimal, _LEVY_AMOUNTS[product.levy]) if amount * 25 <= product.unit_price]
    if not amounts:
        return None
    unit_amount = context.sample_element(amounts[-4:])
    return Levy(name, unit_amount, round_to_cents(unit_amount * product.quantity))


def negate_item(item: Item) -> Item:
    """Return `item` with its quantity and amounts negated. Unit prices keep their sign."""
    levy = item.levy and replace(item.levy, amount=-item.levy.amount)
    return replace(item, quantity=-item.quantity, total=-item.total, discount=-item.discount, levy=levy)


def sample_adjustments(
    context: SamplingContext, items: Sequence[Item], is_shipped: bool, advance_number: str | None
) -> list[Adjustment]:
    """Return the invoice's discount, shipping charge, fee and deducted advance, each of which may be absent.

    `advance_number` identifies an earlier invoice to deduct. Charges get the tax that has the largest subtotal.
    """
    subtotals = sum_by_tax(items, ())
    amount, main_tax = sum_amounts(subtotals.values()), max(subtotals, key=lambda tax: subtotals[tax])
    is_allocatable = amount >= 20 and all(subtotal > 0 for subtotal in subtotals.values())
    adjustments = []
    if is_allocatable and context.sample_bool(0.07):
        percent = None
        if context.sample_bool(0.7):
            percent = parse_decimal(context.sample_element((2, 3, 5, 5, 10, 10, 15, 20)))
            discount = compute_percentage(amount, percent)
        else:  # round the amount down
            discount = amount % (10 if amount < 500 else 50) or Decimal("5.00")
        adjustments.append(Adjustment("discount", -discount, allocate_amount(-discount, subtotals), percent))
    if is_shipped and context.sample_bool(0.35):
        charge = Decimal(context.sample_element(_SHIPPING_AMOUNTS))
        adjustments.append(Adjustment("shipping", charge, ((main_tax, charge),)))
    if context.sample_bool(0.025):
        charge = Decimal(context.sample_element(_FEE_AMOUNTS))
        adjustments.append(Adjustment("fee", charge, ((main_tax, charge),)))
    if is_allocatable and advance_number:
        deduction = -sample_advance_amount(context, amount)
        allocation = allocate_amount(deduction, subtotals)
        adjustments.append(Adjustment("advance", deduction, allocation, reference=advance_number))
    return adjustments


def sample_advance_amount(context: SamplingContext, amount: Decimal) -> Decimal:
    """Return a prepayment of 10% to 50% of `amount`. Above 100, it may be rounded down to a multiple of 50."""
    advance = compute_percentage(amount, Decimal(context.sample_element((10, 20, 25, 30, 30, 40, 50))))
    return advance - advance % 50 if advance > 100 and context.sample_bool(0.6) else advance
