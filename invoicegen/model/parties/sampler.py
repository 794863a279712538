"""Samples the names, addresses, identifiers and contact details of sellers, buyers and third parties."""

from dataclasses import dataclass

from invoicegen.model import trades
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.party_nodes import Address, Party
from invoicegen.model.locales.addresses import Location, get_local_value, sample_address, sample_location
from invoicegen.model.locales.country import YamlMapping, get_country, resolve_value, sample_variant
from invoicegen.model.locales.document_numbers import sample_pattern_match
from invoicegen.model.locales.identifiers import sample_identifiers
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.model.locales.person_names import (
    sample_first_name,
    sample_formatted_name,
    sample_full_name,
    sample_surname,
)
from invoicegen.model.parties.bank_accounts import sample_accounts
from invoicegen.model.parties.contacts import (
    sample_domain,
    sample_email,
    sample_mail_provider,
    sample_phone_numbers,
    sample_website,
)
from invoicegen.model.parties.outlets import sample_affiliate, sample_outlet
from invoicegen.model.parties.user_companies import apply_user_row, sample_logo
from invoicegen.model.parties.vat_registrations import sample_foreign_vat_numbers, sample_one_stop_shop_number
from invoicegen.model.trades.template_renderer import capitalize_first
from invoicegen.sources import CsvRow

# By role, the lexicon entries that replace those which suggest a trade.
_ALIASES_BY_ROLE = {"seller": {"sector": "neutral_sector", "venture": "neutral_venture"}, "buyer": {}}


@dataclass(frozen=True, slots=True)
class CompanySpec:
    """The properties of a company that are fixed before its name, identifiers and address are sampled."""

    location: Location
    legal_form: YamlMapping  # an entry of the country's `forms`
    user_row: CsvRow | None = None  # its row in the user's companies.csv

    @property
    def kind(self) -> str:
        return self.legal_form.get("kind", "company")


def sample_legal_form(context: SamplingContext, is_sole_trader: bool) -> YamlMapping:
    """Return one of the country's `forms` that matches `is_sole_trader`, or any form if none does."""
    legal_forms = get_country(context).forms
    matching_forms = [form for form in legal_forms if (form.get("kind") == "sole") == is_sole_trader]
    return sample_variant(context, matching_forms) or sample_variant(context, legal_forms) or {}


def build_locale_providers(context: SamplingContext, location: Location) -> trades.LocaleProviders:
    """Return the functions that supply personal and place names to the trade templates of a company at `location`."""
    return {
        "surname": lambda: capitalize_first(sample_surname(context)),
        "first_name": lambda: sample_first_name(context),
        "town": lambda: location.row["town"],
        "place": lambda: sample_location(context).row["town"],
        "site": lambda: "{street}, {town}".format_map(sample_location(context, location).row),
    }


def sample_seller(
    context: SamplingContext, company: CompanySpec, trade: trades.Trade, omitted_identifiers: set[str]
) -> Party:
    """Return a seller in `trade`. It has none of the country's identifiers that `omitted_identifiers` names."""
    location, is_sole_trader = company.location, company.kind == "sole"
    regional_context = context.replace(language=location.language)
    owner = sample_formatted_name(regional_context)
    if is_sole_trader and context.sample_bool(0.55):
        brand = owner
    else:
        brand = _sample_neutral_brand(context, "seller") or _sample_trade_brand(
            regional_context, location, trade, "seller"
        )
    is_sampled_corporation = not is_sole_trader and not company.user_row and "form" in company.legal_form
    outlet = sample_outlet(regional_context, brand, location.row["town"], trade) if is_sampled_corporation else None
    name, legal_form = _add_legal_form(
        regional_context, outlet.operator if outlet else brand, company.legal_form, probability=1 if outlet else 0.86
    )
    if name.startswith(brand) and brand.isupper() and context.sample_bool(0.4):
        name = name.upper()
    if company.user_row:
        brand = company.user_row["brand"] or company.user_row["name"]
    court = get_local_value(context, location, "court")
    lexicon = Lexicon(context, {"town": location.row["town"], "court": court, "form": legal_form, "owner": owner})
    identifiers = sample_identifiers(lexicon, company.kind, lambda name: name not in omitted_identifiers)
    vat, company_number = identifiers.pop("vat", None), identifiers.pop("company", None)
    has_foreign_vat = vat and is_sampled_corporation and context.sample_bool(0.06)
    if not vat and is_sampled_corporation:
        vat = sample_one_stop_shop_number(context)
    mentions = [lexicon.sample_entry(key) for key in company.legal_form.get("mentions", ())]
    phone, fax = sample_phone_numbers(context, location, is_mobile=context.sample_bool(0.6 if is_sole_trader else 0.08))
    domain = sample_domain(context, brand)
    providers = build_locale_providers(context, location)
    party = Party(
        kind="company",
        name=name,
        brand=brand,
        address=_sample_company_address(context, company, is_business=not is_sole_trader),
        vat=vat,
        company_number=company_number,
        registrations=tuple(identifiers.values()),
        mentions=tuple(text for text in mentions if text and not (company_number and text == company_number.caption)),
        contact=sample_full_name(regional_context) if brand != owner and context.sample_bool(0.55) else None,
        trade_name=_sample_trade_name(context, name != brand and not company.user_row and not outlet),
        outlet_name=outlet.name if outlet else None,
        affiliate=(
            sample_affiliate(regional_context, location.row["town"])
            if is_sampled_corporation and context.sample_bool(0.3 if outlet else 0.06)
            else None
        ),
        foreign_vat_numbers=sample_foreign_vat_numbers(context) if has_foreign_vat else (),
        phone=phone if context.sample_bool(0.9) else None,
        fax=fax if not is_sole_trader and context.sample_bool(0.55 if context.date.year < 2019 else 0.2) else None,
        email=_sample_seller_email(lexicon, domain, is_sole_trader) if context.sample_bool(0.88) else None,
        website=sample_website(context, domain) if context.sample_bool(0.75) else None,
        slogan=trades.sample_slogan(context, trade, providers) if context.sample_bool(0.35) else None,
        accounts=sample_accounts(context, location, allow_multiple=not is_sole_trader),
        logo=sample_logo(context),
    )
    return apply_user_row(party, company.user_row) if company.user_row else party


def sample_business_buyer(context: SamplingContext, company: CompanySpec, requires_vat_number: bool) -> Party:
    """Return a company as a buyer. It always has a VAT number if `requires_vat_number` is true."""
    location, is_user_company = company.location, bool(company.user_row)
    regional_context = context.replace(language=location.language)
    has_personal_name = company.kind == "sole" and context.sample_bool(0.6)
    if has_personal_name:
        brand = sample_formatted_name(regional_context)
    else:
        brand = _sample_neutral_brand(regional_context, "buyer") or _sample_trade_brand(
            regional_context, location, trades.sample_trade(context), "buyer"
        )
    name = _add_legal_form(regional_context, brand, company.legal_form, probability=0.66)[0]
    has_identifier = {
        "vat": requires_vat_number or is_user_company or context.sample_bool(get_country(context).buyer_vat),
        "company": is_user_company or context.sample_bool(0.3),
    }
    lexicon = Lexicon(context, {"court": get_local_value(context, location, "court")})
    town_lexicon = Lexicon(context, {"town": location.row["town"]})
    identifiers = sample_identifiers(lexicon, company.kind, lambda name: has_identifier.get(name, False))
    party = Party(
        kind="company",
        name=name,
        brand=brand,
        address=_sample_company_address(context, company, is_business=True),
        vat=identifiers.get("vat"),
        company_number=identifiers.get("company"),
        contact=sample_full_name(regional_context) if not has_personal_name and context.sample_bool(0.58) else None,
        department=lexicon.sample_entry("department") if not has_personal_name and context.sample_bool(0.16) else None,
        premises=town_lexicon.sample_entry("building") if context.sample_bool(0.08) else None,
        trade_name=_sample_trade_name(context, name != brand and not is_user_company),
        affiliate=sample_affiliate(regional_context, location.row["town"]) if context.sample_bool(0.5) else None,
        representative=_sample_representative(regional_context),
        phone=sample_phone_numbers(context, location, is_mobile=False)[0] if context.sample_bool(0.3) else None,
        email=sample_email(lexicon, sample_domain(context, brand)) if context.sample_bool(0.35) else None,
    )
    return apply_user_row(party, company.user_row) if company.user_row else party


def sample_third_party(context: SamplingContext) -> Party:
    """Return a company in the seller's country that the invoice names but that is neither seller nor buyer."""
    location, legal_form = sample_location(context), sample_legal_form(context, is_sole_trader=False)
    lexicon = Lexicon(context, {"town": location.row["town"]})
    brand = capitalize_first(lexicon.sample_entry("firm") or location.row["town"])
    return Party(
        kind="company",
        name=_add_legal_form(context, brand, legal_form, probability=0.8)[0],
        brand=brand,
        address=sample_address(context, location, is_business=True),
        vat=sample_identifiers(lexicon, "company", lambda name: name == "vat").get("vat"),
        contact=sample_full_name(context),
        phone=sample_phone_numbers(context, location, is_mobile=False)[0],
    )


def sample_public_buyer(context: SamplingContext, location: Location) -> Party:
    """Return a public body in the town of `location`."""
    regional_context, lexicon = context.replace(language=location.language), Lexicon(context)
    town = location.row["town"]
    name = Lexicon(regional_context, {"town": town}).sample_entry("public_body") or town
    return Party(
        kind="public",
        name=name,
        brand=name,
        address=sample_address(context, location, is_business=False),
        vat=sample_identifiers(lexicon, "public", lambda key: key == "vat" and context.sample_bool(0.3)).get("vat"),
        contact=sample_full_name(regional_context) if context.sample_bool(0.35) else None,
        department=lexicon.sample_entry("department") if context.sample_bool(0.5) else None,
        representative=_sample_representative(regional_context),
    )


def sample_private_buyer(context: SamplingContext, location: Location) -> Party:
    """Return a private person who lives at `location`."""
    regional_context = context.replace(language=location.language)
    name = sample_formatted_name(regional_context)
    if context.sample_bool(0.07):
        name = f"{sample_first_name(regional_context)} & {sample_full_name(regional_context)}"
    email = sample_email(Lexicon(context, {"mailbox": name, "person": name}), sample_mail_provider(context))
    return Party(
        kind="person",
        name=name,
        brand=name,
        address=sample_address(context, location, is_business=False),
        phone=sample_phone_numbers(context, location, is_mobile=True)[0] if context.sample_bool(0.15) else None,
        email=email if context.sample_bool(0.2) else None,
    )


def _sample_seller_email(lexicon: Lexicon, domain: str, is_sole_trader: bool) -> str:
    """Return an address at `domain`. With irregular options, some sole traders use a mail provider instead."""
    context = lexicon.context
    if context.options.irregular and is_sole_trader and context.sample_bool(0.4):
        return f"{domain.partition('.')[0]}@{sample_mail_provider(context)}"
    return sample_email(lexicon, domain)


def _sample_representative(context: SamplingContext) -> str:
    """Return a person's name, in one of the formats of booking and ordering systems."""
    first_name, surname = sample_first_name(context), sample_surname(context)
    name = context.sample_weighted(
        {f"{first_name} {surname}": 6, f"{surname}, {first_name}": 3, f"{surname}/{first_name}": 1}
    )
    return name.upper() if context.sample_bool(0.2) else name


def _sample_company_address(context: SamplingContext, company: CompanySpec, is_business: bool) -> Address:
    """Return the company's address. An address from companies.csv keeps its house number and gets no premises line."""
    if company.user_row and company.user_row["street"]:
        return sample_address(context, company.location, is_business=False, house_number=company.user_row["number"])
    return sample_address(context, company.location, is_business)


def _sample_trade_brand(context: SamplingContext, location: Location, trade: trades.Trade, role: str) -> str:
    """Return a name from the templates of `trade`, or from the lexicon. `role` is "seller" or "buyer"."""
    is_generic = context.sample_bool(0.12 if role == "seller" else 0.5)
    lexicon = Lexicon(context, {"town": location.row["town"]}, _ALIASES_BY_ROLE[role])
    name = lexicon.sample_entry("firm") if is_generic else None
    name = name or trades.sample_company_name(context, trade, build_locale_providers(context, location))
    brand = capitalize_first(name)
    return brand.upper() if context.sample_bool(0.1) else brand


def _sample_neutral_brand(context: SamplingContext, role: str) -> str | None:
    """Return None in most cases, otherwise a name that indicates neither a trade nor a family.

    Such a name consists of common words, is very long, or is spelled like a domain.
    """
    placeholder_weight = 7 * context.options.irregular
    kind_weights = {"": 62, "plain_firm": 22, "generic_firm": placeholder_weight, "long_firm": 4, "coined": 5}
    if context.options.irregular and f"national_{role}" in get_country(context).words:
        kind_weights[f"national_{role}"] = 12
    kind = context.sample_weighted(kind_weights)
    if not kind:
        return None
    variables = {"town": sample_location(context).row["town"], "role": Lexicon(context).sample_entry(f"{role}_role")}
    name = Lexicon(context, variables, _ALIASES_BY_ROLE[role]).sample_entry(kind)
    if not name:
        return None
    name = capitalize_first(name)
    if len(name) < 16 and name.replace(" ", "").isalpha() and context.sample_bool(0.16):
        stem = context.sample_element((name, name.lower())).replace(" ", "")
        return stem + sample_pattern_match(context, "brand_ending")
    return context.sample_weighted({name: 80} | {name.lower(): 8} | {name.upper(): 12})


def _sample_trade_name(context: SamplingContext, has_legal_form: bool) -> str | None:
    """Return an alternative name with probability 0.1, but only if a legal form distinguishes the official name."""
    if has_legal_form and context.sample_bool(0.1):
        return Lexicon(context, aliases=_ALIASES_BY_ROLE["seller"]).sample_entry(
            context.sample_element(("coined", "plain_firm"))
        )
    return None


def _add_legal_form(
    context: SamplingContext, brand: str, legal_form: YamlMapping, probability: float
) -> tuple[str, str | None]:
    """Return the printed name, which includes the legal form with `probability`, and the text of the legal form."""
    form_text = resolve_value(context, legal_form.get("form"))
    if not form_text or not context.sample_bool(probability):
        return brand, form_text
    if context.options.irregular and context.sample_bool(0.07):
        irregular_text = context.sample_element((form_text.lower(), sample_pattern_match(context, "foreign_form")))
        return f"{brand} {irregular_text}", form_text
    if context.sample_bool(resolve_value(context, get_country(context).form_first) or 0):
        return f"{form_text} {brand}", form_text
    return brand + context.sample_element(legal_form.get("separators", [" "])) + form_text, form_text
