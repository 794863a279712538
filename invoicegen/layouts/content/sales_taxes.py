"""A US sales tax, split among the jurisdictions that levy it."""

from decimal import Decimal

from invoicegen.layouts.phrases import CaptionedValue
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.money import compute_percentage, sum_amounts

_MIN_COMBINED_RATE = 4
_LOCAL_RATE_WEIGHTS = {"0.25": 1, "0.5": 2, "1": 3, "1.25": 1, "1.5": 1}
_JURISDICTION_WEIGHTS: dict[tuple[str, ...], float] = {("county",): 2, ("local",): 2, ("county", "local"): 3}


def build_jurisdiction_rows(text_provider: Voice) -> list[CaptionedValue]:
    """Return a row for the state and each local tax, or nothing if the supplier prints one combined tax.

    The rows are unlabeled: none is the whole tax, and they share one base, so they are no breakdown by rate.
    """
    invoice, preferences = text_provider.invoice, text_provider.preferences
    line, *other_lines = invoice.totals.breakdown
    if (
        invoice.country != "US"
        or other_lines
        or line.tax.rate < _MIN_COMBINED_RATE
        or not preferences.sample_bool("tax by jurisdiction", 0.6)
    ):
        return []
    rates = {
        name: Decimal(preferences.sample_weighted(f"{name} tax", _LOCAL_RATE_WEIGHTS))
        for name in preferences.sample_weighted("jurisdictions", _JURISDICTION_WEIGHTS)
    }
    amounts = {name: compute_percentage(line.base, rate) for name, rate in rates.items()}
    rates = {"state": line.tax.rate - sum(rates.values()), **rates}
    amounts["state"] = line.amount - sum_amounts(amounts.values())
    return [
        CaptionedValue(
            text_provider.render_caption(f"sum_{name}_tax", percent=text_provider.format_percent(rate)),
            text_provider.format_amount(amounts[name]),
            "jurisdiction",
        )
        for name, rate in rates.items()
    ]
