"""The totals repeated in a second currency. Neither those amounts nor their currency are labeled."""

from decimal import Decimal

from invoicegen.layouts.phrases import CaptionedValue, make_plain_phrase
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.money import round_to_cents
from invoicegen.sources import Sources

_INFORMATIVE_CURRENCIES = ("EUR", "EUR", "USD", "GBP", "CHF")
_TOTAL_NAME_WEIGHTS: dict[tuple[str, ...], float] = {
    ("gross",): 4,
    ("net", "vat", "gross"): 4,
    ("vat",): 1,
    ("vat", "gross"): 1,
}


def build_conversion_rows(text_provider: Voice) -> list[CaptionedValue]:
    """Return the exchange rate and some totals in the seller's tax currency, or in another one for information."""
    invoice, preferences, formatter = text_provider.invoice, text_provider.preferences, text_provider.number_formatter
    data = Sources().load_yaml("billing.yaml")
    rates, currency = data["exchange_rates"], data["tax_currencies"].get(invoice.country, "EUR")
    is_foreign = currency != invoice.currency
    probability = (1 if invoice.totals.vat else 0.3) * 0.6 if is_foreign else 0.035 if text_provider.irregular else 0.01
    if (
        invoice.currency not in rates
        or formatter.currency_scope == "nowhere"
        or not preferences.sample_bool("second currency", probability)
    ):
        return []
    rng = text_provider.create_rng("exchange rate")
    if not is_foreign:
        currency = rng.choice([code for code in _INFORMATIVE_CURRENCIES if code != currency])
    rate = Decimal(f"{rates[currency] / rates[invoice.currency] * rng.uniform(0.94, 1.06):.4f}")
    names = preferences.sample_weighted("converted totals", _TOTAL_NAME_WEIGHTS) if invoice.totals.vat else ("gross",)
    code = make_plain_phrase(currency)
    rows = [
        CaptionedValue(
            text_provider.render_caption(f"sum_converted_{name}", code=code),
            formatter.format_foreign_amount(round_to_cents(getattr(invoice.totals, name) * rate), currency),
            "conversion",
        )
        for name in names
    ]
    caption = text_provider.render_caption("sum_exchange_rate", code=code)
    rate_row = CaptionedValue(caption, formatter.format_exchange_rate(rate), "conversion")
    return [rate_row, *rows] if preferences.sample_bool("exchange rate first", 0.7) else [*rows, rate_row]
