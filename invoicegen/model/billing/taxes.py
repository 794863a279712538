"""Determines the tax regime of an invoice and the tax rate of each kind of product."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from invoicegen.model.billing.charges import sample_billing_option
from invoicegen.model.core.billing_nodes import Tax
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.money import parse_decimal
from invoicegen.model.locales.addresses import get_local_value
from invoicegen.model.locales.country import get_country, load_country, make_country_error, resolve_value, sample_case
from invoicegen.model.parties.customers import BuyerSpec
from invoicegen.model.parties.suppliers import Supplier
from invoicegen.model.trades.trade import PARENT_VAT_KINDS

_ZERO_RATE = Decimal(0)
# These services are taxed where they are performed, also if the buyer is foreign.
_LOCALLY_TAXED_KINDS = {"restaurant", "restaurant_drinks", "hotel", "culture", "passenger_transport"}


@dataclass(frozen=True, slots=True)
class TaxTreatment:
    """The tax regime of an invoice."""

    category: str | None = None  # the EN 16931 category of all items; None if it depends on each item's VAT kind
    reason: str | None = None  # the lexicon key of the exemption clause
    is_household: bool = False  # whether the country's `household_rates` apply
    local_rate: str | None = None  # the sales tax rate at the buyer's location

    def resolve_tax(self, context: SamplingContext, vat_kind: str) -> Tax:
        """Return the rate and category for products of `vat_kind` on `context.date`."""
        if self.category:
            return Tax(_ZERO_RATE, self.category)
        country = get_country(context)
        kinds = (vat_kind, PARENT_VAT_KINDS.get(vat_kind, vat_kind))
        rate_name = next((kind for kind in kinds if kind in country.rates or kind == "exempt"), "standard")
        is_eligible = self.is_household or not any(kind in country.household_rates for kind in kinds)
        rate = _resolve_rate(context, rate_name if is_eligible else "standard")
        if rate == "exempt":
            return Tax(_ZERO_RATE, "E")
        percent = parse_decimal(self.local_rate or 0) if rate == "local" else parse_decimal(rate)
        return Tax(percent, "S" if percent else "Z")


def _resolve_rate(context: SamplingContext, name: str) -> object:
    """Return a number, "exempt" or "local" for the rate `name`, following references to other rates."""
    rates, rate = get_country(context).rates, name
    for _ in rates:
        rate = resolve_value(context, rates[rate]) if rate in rates else rate
    if isinstance(rate, str) and rate not in ("exempt", "local"):
        raise make_country_error(
            context,
            f"rates: {name} resolves to {rate!r}; expected a number, exempt, local, or the name of another rate",
        )
    return rate


def _is_eu_member(context: SamplingContext, country: str) -> bool:
    return bool(resolve_value(context, load_country(context.sources, country).eu))


def sample_tax_treatment(
    context: SamplingContext, supplier: Supplier, buyer: BuyerSpec, vat_kinds: Sequence[str]
) -> TaxTreatment:
    """Return the tax regime for a sale from `supplier` to `buyer` of products with `vat_kinds`."""
    country, trade = get_country(context), supplier.trade
    is_cross_border = buyer.country != country.code
    if country.sales_tax:
        rate = None if is_cross_border else get_local_value(context, buyer.location, "tax")
        case_name = "untaxed_goods" if trade.goods else "untaxed_services"
        is_untaxed = not parse_decimal(rate or 0) or sample_case(context, case_name)
        is_untaxed = is_untaxed or sample_billing_option(context, trade, "no_sales_tax")
        return TaxTreatment("O") if is_untaxed else TaxTreatment(is_household=True, local_rate=rate)
    if supplier.is_small_business:
        return TaxTreatment(country.small_business_category, "small_business")
    if is_cross_border and _LOCALLY_TAXED_KINDS.isdisjoint(vat_kinds):
        if not (_is_eu_member(context, country.code) and _is_eu_member(context, buyer.country)):
            return TaxTreatment("G", "export") if trade.goods else TaxTreatment("O", "outside_scope")
        if buyer.kind == "company":
            return TaxTreatment("K", "intra_community") if trade.goods else TaxTreatment("AE", "reverse_charge")
    if trade.building_work and buyer.kind == "company" and sample_case(context, "building_reverse_charge"):
        return TaxTreatment("AE", "building_reverse_charge")
    return TaxTreatment(is_household=buyer.kind == "person")
