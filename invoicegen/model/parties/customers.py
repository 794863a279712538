"""Selects the buyer of an invoice."""

from dataclasses import dataclass

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.party_nodes import Party
from invoicegen.model.locales.addresses import Location, sample_location
from invoicegen.model.locales.country import get_country, load_country, sample_trading_partner
from invoicegen.model.parties.sampler import (
    CompanySpec,
    sample_business_buyer,
    sample_legal_form,
    sample_private_buyer,
    sample_public_buyer,
)
from invoicegen.model.parties.suppliers import Supplier
from invoicegen.model.parties.user_companies import get_company_country, get_company_location, load_user_companies
from invoicegen.sources import CsvRow


@dataclass(frozen=True, slots=True)
class BuyerSpec:
    """A buyer without its name and identifiers, which are sampled later because they depend on the tax treatment."""

    kind: str  # "company", "public" or "person"
    country: str
    location: Location
    user_row: CsvRow | None = None  # its row in the user's companies.csv

    def sample_party(self, context: SamplingContext, requires_vat_number: bool) -> Party:
        """Return the complete buyer. A company always has a VAT number if `requires_vat_number` is true."""
        context = context.replace(country=self.country)
        if self.kind == "person":
            return sample_private_buyer(context, self.location)
        if self.kind == "public":
            return sample_public_buyer(context, self.location)
        legal_form = sample_legal_form(context, is_sole_trader=not self.user_row and context.sample_bool(0.1))
        company = CompanySpec(self.location, legal_form, self.user_row)
        return sample_business_buyer(context, company, requires_vat_number)


def sample_buyer_spec(context: SamplingContext, supplier: Supplier) -> BuyerSpec:
    """Return one of the user's buyers if companies.csv lists any, otherwise a random buyer for the supplier's trade."""
    user_rows = [row for row in load_user_companies(context.options, "buyer") if row["name"] != supplier.party.name]
    if user_rows:
        row = context.sample_element(user_rows)
        buyer_context = context.replace(country=get_company_country(context.options, row))
        location = get_company_location(buyer_context, row) or sample_location(buyer_context)
        return BuyerSpec("company", buyer_context.country, location, row)
    kind = context.sample_weighted(supplier.trade.buyers)
    if foreign_country := _sample_foreign_country(context, supplier):
        kind = "person" if kind == "person" and context.sample_bool(0.5) else "company"
        return BuyerSpec(kind, foreign_country, sample_location(context.replace(country=foreign_country)))
    location = sample_location(context, near=supplier.location if context.sample_bool(0.6) else None)
    return BuyerSpec(kind, context.country, location)


def _sample_foreign_country(context: SamplingContext, supplier: Supplier) -> str | None:
    """Return the buyer's country for a cross-border sale, or None for a domestic one.

    Suppliers that invoice in a foreign language export more often. Countries with the invoice language are preferred.
    """
    if supplier.market and not supplier.is_small_business and context.sample_bool(supplier.market_share):
        return supplier.market
    country = get_country(context)
    probability = supplier.trade.abroad * (1 if context.language in country.languages else 5)
    if supplier.is_small_business or not context.sample_bool(min(probability, 0.7)):
        return None
    first, second = sample_trading_partner(context), sample_trading_partner(context)
    return first if first and context.language in load_country(context.sources, first).languages else second
