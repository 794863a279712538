"""Units of sale, and the sampling and rounding of quantities and prices."""

import math
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from random import Random

from invoicegen.model.trades.trade import Range, parse_range
from invoicegen.sources import Sources

_FIXED_COLUMNS = ("unit", "code", "quantity", "step")  # every other column is a language


@dataclass(frozen=True, slots=True)
class Unit:
    """A row of products/units.csv."""

    code: str  # UN/ECE Recommendation 20
    quantity_range: Range
    step: Decimal
    spellings: dict[str, str]  # by language; alternatives are separated by semicolons


@cache
def load_units(sources: Sources) -> dict[str, Unit]:
    """Return the units of products/units.csv by name."""
    units = {}
    for row in sources.read_table("products/units.csv"):
        try:
            step = Decimal(str(parse_range(row["step"])[0])).normalize()
            spellings = {language: cell for language, cell in row.items() if language not in _FIXED_COLUMNS}
            units[row["unit"]] = Unit(row["code"], parse_range(row["quantity"]), step, spellings)
        except ValueError as error:
            raise row.make_error(str(error)) from None
    return units


def interpolate_logarithmic(bounds: Range, position: float) -> float:
    """Return the value at `position` (0 to 1) in `bounds`, on a log scale because small values are more common."""
    low, high = bounds
    return low * (high / low) ** position


def sample_quantity(rng: Random, bounds: Range, step: Decimal) -> Decimal:
    """Return a multiple of `step`, approximately within `bounds`. Integers and round large counts are favored."""
    value = interpolate_logarithmic(bounds, rng.random() ** 1.4)
    if step < 1 and value >= 1 and rng.random() < 0.4:
        step = Decimal(1)
    if step == 1 and value > 12 and rng.random() < 0.5:
        step = Decimal(5 * 10 ** max(0, int(math.log10(value)) - 2))
    quantity = max(1, round(value / float(step))) * step
    return Decimal(int(quantity)) if quantity == int(quantity) else quantity.normalize()


def round_price(amount: float, ending: str) -> Decimal:
    """Return `amount` as a price with `ending`: "round", "cents", "mills", or a retail price's cents, such as "99"."""
    if amount < 0.5:
        decimal_places = 4 if amount < 0.03 or ending == "mills" else 3 if amount < 0.15 else 2
        return Decimal(f"{amount:.{decimal_places}f}")
    if ending == "mills" and amount < 20:
        return Decimal(f"{amount:.3f}")
    if ending in ("cents", "mills"):
        return Decimal(f"{amount:.2f}")
    if amount < 4:
        return Decimal(f"{round(amount * 20) / 20:.2f}")
    step = 50 if amount > 900 else 5 if amount > 45 else 1 if amount > 12 or ending != "round" else 0.5
    rounded_amount = Decimal(f"{round(amount / step) * step:.2f}")
    return rounded_amount if ending == "round" else rounded_amount - 1 + Decimal(f"0.{ending}")
