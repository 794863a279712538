"""VAT numbers that a seller has outside its own country."""

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.party_nodes import Identifier
from invoicegen.model.locales.country import get_country, sample_trading_partner
from invoicegen.model.locales.identifiers import apply_mask, sample_identifiers
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.model.parties.user_companies import load_user_companies

# "EU", the ISO 3166 number of the member state of identification, and a serial number.
_ONE_STOP_SHOP_PATTERN = r"EU(372|372|372|528|276|442)0\d{5}"


def sample_foreign_vat_numbers(context: SamplingContext) -> tuple[Identifier, ...]:
    """Return VAT numbers of up to three of the country's trading partners."""
    codes = dict.fromkeys(sample_trading_partner(context) for _ in range(context.sample_int(1, 3)))
    lexicons = (Lexicon(context.replace(country=code)) for code in codes if code)
    numbers = (sample_identifiers(lexicon, "company", lambda name: name == "vat").get("vat") for lexicon in lexicons)
    return tuple(filter(None, numbers))


def sample_one_stop_shop_number(context: SamplingContext) -> Identifier | None:
    """Return an `EU` number for some sellers in a country without VAT, only if the options are irregular.

    EN 16931 rejects the prefix `EU` (BR-CO-09). Such a seller therefore has only foreign buyers: those sales are
    outside the scope of VAT, so their XML has no VAT number.
    """
    is_eligible = context.options.irregular and get_country(context).sales_tax
    if not is_eligible or load_user_companies(context.options, "buyer") or not context.sample_bool(0.3):
        return None
    value = context.sample_regex(_ONE_STOP_SHOP_PATTERN)
    return Identifier(value, apply_mask(value, context.sample_element(("*", "*", "*", "## *"))), "EU VAT", "vat")
