"""The names around a legal entity: its hotel, shop or branch, the company that operates it, and its group."""

from dataclasses import dataclass

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.model.trades.template_renderer import capitalize_first
from invoicegen.model.trades.trade import Trade

_DEFAULT_PROBABILITY = 0.15
_PROBABILITY_BY_TRADE = {"hotel": 0.6, "restaurant": 0.45, "venue": 0.4, "fuel_station": 0.45, "web_shop": 0.35}


@dataclass(frozen=True, slots=True)
class Outlet:
    name: str  # as the letterhead shows it
    operator: str  # the name of the legal entity, without its legal form


def sample_outlet(context: SamplingContext, brand: str, town: str, trade: Trade) -> Outlet | None:
    """Return an outlet of `brand` in `town`, or None if the company invoices under its legal name.

    Half of the outlets are operated by a company whose name is unrelated to `brand`.
    """
    if not context.sample_bool(_PROBABILITY_BY_TRADE.get(trade.name, _DEFAULT_PROBABILITY)):
        return None
    lexicon = Lexicon(context, {"brand": brand, "town": town})
    entry = "shop_outlet" if trade.goods and context.sample_bool(0.3) else "outlet"
    branch_name = brand if town.casefold() in brand.casefold() else lexicon.sample_entry(entry) or brand
    if context.sample_bool(0.5):
        return Outlet(branch_name if context.sample_bool(0.75) else brand, brand)
    operator = capitalize_first(lexicon.sample_entry("operator") or brand)
    name = branch_name if context.sample_bool(0.45) else brand
    return Outlet(name, operator.upper() if context.sample_bool(0.12) else operator)


def sample_affiliate(context: SamplingContext, town: str) -> str | None:
    """Return the name of another company, without a legal form, such as a parent company or an agency."""
    name = Lexicon(context, {"town": town}).sample_entry(context.sample_element(("firm", "coined", "operator")))
    return capitalize_first(name) if name else None
