"""Exact arithmetic on amounts."""

from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal

from invoicegen.model.core.billing_nodes import ZERO


def parse_decimal(number: object) -> Decimal:
    """Return a number from a data file as a Decimal with the digits that the file has, without binary float error."""
    return Decimal(str(number))


def round_to_cents(amount: Decimal) -> Decimal:
    """Return `amount` rounded to two decimal places, half away from zero. The result is never -0.00."""
    return amount.quantize(ZERO, ROUND_HALF_UP) + ZERO


def compute_percentage(amount: Decimal, percent: Decimal) -> Decimal:
    """Return `percent` percent of `amount`, rounded to two decimal places."""
    return round_to_cents(amount * percent / 100)


def sum_amounts(amounts: Iterable[Decimal]) -> Decimal:
    """Return the sum of `amounts`, or 0.00 if there are none."""
    return sum(amounts, ZERO)
