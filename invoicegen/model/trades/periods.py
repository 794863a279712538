"""Billing periods, and the template variables that are derived from them."""

import datetime

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import DAY
from invoicegen.model.trades.product import Period
from invoicegen.model.trades.template_renderer import TemplateRenderer

# The length in months, and the offset in periods from the one that contains the invoice date.
_CALENDAR_PERIODS = {
    "last_month": (1, -1),
    "this_month": (1, 0),
    "last_quarter": (3, -1),
    "this_quarter": (3, 0),
    "last_year": (12, -1),
}


def sample_period(context: SamplingContext, kind: str) -> Period:
    """Return the first and last day of a period of `kind`, one of `PERIOD_KINDS`, relative to `context.date`."""
    date = context.date
    if kind in _CALENDAR_PERIODS:
        month_count, offset = _CALENDAR_PERIODS[kind]
        first_month = ((date.year * 12 + date.month - 1) // month_count + offset) * month_count
        return _get_month_start(first_month), _get_month_start(first_month + month_count) - DAY
    if kind == "next_year":
        start = date.replace(day=min(date.day, 28))
        return start, start.replace(year=start.year + 1) - DAY
    if kind == "stay":
        return date - context.sample_element((1, 1, 1, 2, 2, 3, 4, 7)) * DAY, date
    end = date - context.sample_int(0, 6) * DAY
    return end - context.sample_int(2, 27) * DAY, end


def build_period_variables(renderer: TemplateRenderer, period: Period) -> dict[str, str]:
    """Return the values of the placeholders that describe `period`, such as {from}, {to} and {month}."""
    start, end = period
    return {
        "from": renderer.format_date(start),
        "to": renderer.format_date(end),
        "month": renderer.resolve_placeholder("months").split()[start.month - 1],
        "mm": f"{start.month:02}",
        "quarter": str((start.month + 2) // 3),
        "week": str(start.isocalendar().week),
        "year": str(start.year),
        "last_year": str(renderer.context.date.year - 1),
    }


def sample_date_text(renderer: TemplateRenderer, period: Period) -> str:
    """Return a formatted date within `period` that is not after the invoice date."""
    start, end = period
    max_offset_days = max(0, (min(end, renderer.context.date) - start).days)
    return renderer.format_date(start + renderer.context.sample_int(0, max_offset_days) * DAY)


def _get_month_start(month_index: int) -> datetime.date:
    """Return the first day of the month that is `month_index` months after January of year 0."""
    return datetime.date(month_index // 12, month_index % 12 + 1, 1)
