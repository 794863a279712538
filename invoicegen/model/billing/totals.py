"""The totals of an invoice, by the rules of EN 16931."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from invoicegen.model.core.billing_nodes import ZERO, Adjustment, Item, Tax, Totals, VatLine
from invoicegen.model.core.money import compute_percentage, round_to_cents, sum_amounts


def sum_by_tax(items: Sequence[Item], adjustments: Sequence[Adjustment]) -> dict[Tax, Decimal]:
    """Return the subtotal of `items` and `adjustments` for each tax, in ascending order of rate."""
    subtotals: dict[Tax, Decimal] = {}
    allocations = [allocation for adjustment in adjustments for allocation in adjustment.shares]
    for tax, amount in [*((item.tax, item.total) for item in items), *allocations]:
        subtotals[tax] = subtotals.get(tax, ZERO) + amount
    return dict(sorted(subtotals.items(), key=lambda pair: (pair[0].rate, pair[0].category)))


def allocate_amount(amount: Decimal, subtotals: Mapping[Tax, Decimal]) -> tuple[tuple[Tax, Decimal], ...]:
    """Split `amount` in proportion to `subtotals`. The largest subtotal gets the rounding remainder."""
    grand_total = sum_amounts(subtotals.values())
    allocations = {tax: round_to_cents(amount * subtotal / grand_total) for tax, subtotal in subtotals.items()}
    allocations[max(subtotals, key=lambda tax: subtotals[tax])] += amount - sum_amounts(allocations.values())
    return tuple(allocations.items())


def compute_totals(
    items: Sequence[Item],
    adjustments: Sequence[Adjustment],
    prices_include_vat: bool,
    base_discount_percent: Decimal = ZERO,
) -> Totals:
    """Return the totals before any payment. VAT is rounded once per rate.

    If `prices_include_vat`, each rate's subtotal is split into base and VAT, so the gross total is the sum of the rows.
    `base_discount_percent` is a cash discount that reduces the taxed bases but not the net total.
    """
    lines, net = [], ZERO
    for tax, amount in sum_by_tax(items, adjustments).items():
        if prices_include_vat:
            base = round_to_cents(amount * 100 / (100 + tax.rate))
            lines.append(VatLine(tax, base, amount - base))
        else:
            base = amount - compute_percentage(amount, base_discount_percent) if tax.category == "S" else amount
            lines.append(VatLine(tax, base, compute_percentage(base, tax.rate)))
        net += base if prices_include_vat else amount
    vat = sum_amounts(line.amount for line in lines)
    return Totals(sum_amounts(item.total for item in items), net, tuple(lines), vat, net + vat, ZERO, ZERO, net + vat)


def is_vat_consistent(totals: Totals) -> bool:
    """Return whether each VAT amount equals base times rate. Some gross amounts have no such base: 0.03 at 21%."""
    return all(line.amount == compute_percentage(line.base, line.tax.rate) for line in totals.breakdown)
