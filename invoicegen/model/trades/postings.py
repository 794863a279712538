"""Splits a stay into dated rows, as a hotel posts its charges on a folio."""

from dataclasses import replace
from decimal import Decimal

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import DAY
from invoicegen.model.core.money import round_to_cents
from invoicegen.model.trades.product import Period, Product

_MIN_VARIABLE_PRICE = 40  # room rates vary by night; parking and city tax do not


def post_by_day(context: SamplingContext, products: list[Product], period: Period) -> list[Product]:
    """Return `products` in order of date. Those that cover every night of `period` become one row per night."""
    start, night_count = period[0], (period[1] - period[0]).days
    has_variable_rate, rows = context.sample_bool(0.5), []
    for product in products:
        row = replace(product, period=None, group=None)
        if not product.period or product.quantity != night_count:
            rows.append(replace(row, date=min(context.date, start + context.sample_int(0, night_count) * DAY)))
            continue
        for night in range(night_count):
            percent = context.sample_int(85, 125) if has_variable_rate and row.unit_price > _MIN_VARIABLE_PRICE else 100
            price = round_to_cents(row.unit_price * percent / 100)
            rows.append(replace(row, date=start + night * DAY, quantity=Decimal(1), unit_price=price))
    return sorted(rows, key=lambda row: row.date or start)
