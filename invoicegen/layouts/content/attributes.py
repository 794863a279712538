"""Properties of an item other than its description and amounts, such as weight or origin. None is labeled."""

from datetime import timedelta
from decimal import Decimal
from itertools import islice

from invoicegen.display import Phrase
from invoicegen.layouts.phrases import NO_BREAK_SPACE, join_phrases, make_plain_phrase
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.billing_nodes import Item, Tax

_GOODS_ATTRIBUTE_WEIGHTS = {
    "weight": 3,
    "lot": 3,
    "origin": 2,
    "tariff": 2,
    "ordered": 3,
    "backorder": 2,
    "parcels": 3,
    "job": 1,
}
_SERVICE_ATTRIBUTE_WEIGHTS = {"staff": 2, "job": 3, "period": 4, "site": 3}
# The last code of each series is that of a zero rate.
_TAX_CODE_WEIGHTS = {
    "1 2 3 4 0": 3,
    "A B C D E": 5,
    "S R L M Z": 1,
    "SR RR LR MR ZR": 1,
    "T1 T2 T3 T4 T0": 1,
    "T F R L N": 1,
}
_ORIGINS = ("DE", "CN", "IT", "FR", "NL", "PL", "US", "ES", "CZ", "TW")
_INITIALS = "ABCDFGHJKLMPRST"
ATTRIBUTES = (*_GOODS_ATTRIBUTE_WEIGHTS, "staff", "period", "site")


def select_attributes(text_provider: Voice, purpose: str, count: int) -> list[str]:
    """Return the names of up to `count` attributes that the supplier prefers for its goods or services."""
    invoice = text_provider.invoice
    weights = _GOODS_ATTRIBUTE_WEIGHTS if invoice.shipping else _SERVICE_ATTRIBUTE_WEIGHTS
    ranked_names = text_provider.preferences.iter_weighted(
        f"attributes {purpose}", list(weights), list(weights.values())
    )
    has_period = invoice.period or any(item.period for item in invoice.items)
    return list(islice((name for name in ranked_names if name != "period" or has_period), count))


def render_attribute(text_provider: Voice, name: str, item: Item) -> Phrase:
    """Return the attribute `name` of `item`. Random values are fixed per supplier and item description."""
    uniform_sample = text_provider.preferences.sample_uniform(f"{name} of {item.description}")
    match name:
        case "weight":
            kilograms = text_provider.format_number(Decimal(1 + int(400 * uniform_sample**2)) / 10)
            return join_phrases(
                (
                    kilograms,
                    make_plain_phrase(text_provider.preferences.sample_weighted("weight unit", {"kg": 2, "": 1})),
                ),
                NO_BREAK_SPACE,
            )
        case "parcels":
            return make_plain_phrase(str(1 + int(6 * uniform_sample**2)))
        case "site":
            third_party = text_provider.invoice.third_party if uniform_sample < 0.4 else None
            return make_plain_phrase((third_party or text_provider.invoice.buyer).address.town)
        case "ordered":
            return text_provider.format_number(item.quantity)
        case "backorder":
            return text_provider.format_number(Decimal(0))
        case "period":
            return text_provider.format_period(item.period or text_provider.invoice.period)
        case "origin":
            return make_plain_phrase(_ORIGINS[int(len(_ORIGINS) * uniform_sample**2)])
        case "staff":
            return make_plain_phrase("".join(_INITIALS[int(uniform_sample * 15**exponent) % 15] for exponent in (1, 2)))
        case "tariff":
            return make_plain_phrase(str(2 * 10**7 + int(uniform_sample * 7 * 10**7)))
    pattern = text_provider.preferences.sample_weighted(
        f"shape of {name}", {"{}": 3, "L{}": 1, "A-{}": 1, "{}/1": 1, "00{}": 1}
    )
    return make_plain_phrase(pattern.format(1000 + int(uniform_sample * 90000)))


def render_tax_code(text_provider: Voice, tax: Tax) -> Phrase:
    """Return a letter or digit for the rate of `tax`. Codes are assigned from the highest rate down."""
    rates = sorted({line.tax.rate for line in text_provider.invoice.totals.breakdown}, reverse=True)
    codes = text_provider.preferences.sample_weighted("tax codes", _TAX_CODE_WEIGHTS).split()
    return make_plain_phrase(codes[rates.index(tax.rate) % len(codes) if tax.rate else -1])


def get_billed_minutes(item: Item) -> int | None:
    """Return the duration of `item` if it is billed by the hour and lasts a whole number of minutes, else None."""
    minutes = item.quantity * 60
    return int(minutes) if item.unit_code == "HUR" and minutes > 0 and minutes % 1 == 0 else None


def render_working_time(text_provider: Voice, row: int) -> Phrase:
    """Return a time-tracker entry for item `row`, such as `23.05.23 10:00 - 13:30`.

    Work of more than 9 hours gets only the date. The result is empty unless the item is billed by the hour.
    """
    invoice = text_provider.invoice
    minutes = get_billed_minutes(invoice.items[row])
    if minutes is None:
        return ()
    day = text_provider.format_date(invoice.date - timedelta(len(invoice.items) - row + 2))
    if minutes > 9 * 60:
        return day
    start_minute = text_provider.create_rng(f"start of {row}").randrange(7 * 60, 13 * 60, 15)
    start_time, end_time = (
        make_plain_phrase(f"{minute // 60:02}:{minute % 60:02}") for minute in (start_minute, start_minute + minutes)
    )
    return join_phrases(
        (
            day,
            start_time,
            make_plain_phrase("-"),
            day if text_provider.preferences.sample_bool("day twice", 0.4) else (),
            end_time,
        )
    )
