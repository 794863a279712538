"""Suppliers: the properties that all invoices of one seller share."""

from dataclasses import dataclass, replace
from functools import lru_cache

from invoicegen.model import trades
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import InvoiceSchedule, sample_schedule
from invoicegen.model.core.party_nodes import Party
from invoicegen.model.locales.addresses import Location, sample_location
from invoicegen.model.locales.country import get_country, load_country, sample_case, sample_partner_country
from invoicegen.model.locales.document_numbers import (
    InvoiceNumbering,
    NumberSeries,
    sample_invoice_numbering,
    sample_number_series,
)
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.model.parties.einvoice_details import sample_einvoice_details
from invoicegen.model.parties.payment_terms import PaymentTerms, sample_payment_terms
from invoicegen.model.parties.sampler import CompanySpec, sample_legal_form, sample_seller
from invoicegen.model.parties.user_companies import get_company_country, get_company_location, load_user_companies
from invoicegen.options import Options
from invoicegen.sources import CsvRow, Sources

_PARTNER_SELLER_PROBABILITY = 0.14  # with irregular options
_ONE_STOP_SHOP_MARKETS = ("DE", "DE", "FR", "NL", "BE", "AT", "IE", "ES", "IT")


@dataclass(frozen=True, slots=True)
class Supplier:
    """A seller with its trade, number formats and billing conventions."""

    id: str
    country: str
    language: str
    location: Location
    party: Party
    trade: trades.Trade
    schedule: InvoiceSchedule
    numbering: InvoiceNumbering
    order_series: NumberSeries
    customer_series: NumberSeries | None
    delivery_note_series: NumberSeries
    payment_terms: PaymentTerms
    tax_name: str
    is_small_business: bool
    prices_include_vat: bool
    line_discount_probability: float
    has_negative_credit_notes: bool
    market: str | None = None  # the country of most buyers, if it is not `country`
    market_share: float = 0  # the fraction of buyers in `market`


def get_supplier(options: Options, invoice_index: int) -> tuple[Supplier, int]:
    """Return the supplier of an invoice, and how many earlier invoices of the corpus it issued (the sequence index).

    Invoices are assigned to suppliers round-robin. Without a supplier count, each invoice has a new supplier.
    """
    supplier_count = options.suppliers or len(load_user_companies(options, "seller"))
    if not supplier_count:
        return _sample_supplier(options, invoice_index, is_recurring=False), 0
    sequence_index, supplier_index = divmod(invoice_index, supplier_count)
    return _get_recurring_supplier(options, supplier_index), sequence_index


@lru_cache(maxsize=2048)
def _get_recurring_supplier(options: Options, index: int) -> Supplier:
    return _sample_supplier(options, index, is_recurring=True)


def _sample_supplier(options: Options, index: int, is_recurring: bool) -> Supplier:
    user_row = next(iter(load_user_companies(options, "seller")[index : index + 1]), None)
    rng = options.create_rng("supplier", index)
    schedule = sample_schedule(rng, options.reference_date, is_recurring)
    code = get_company_country(options, user_row) if user_row else options.countries[index % len(options.countries)]
    country = load_country(Sources(options.datasources), code)
    context = SamplingContext(options, rng, code, "", schedule.start, country.currency)
    location = get_company_location(context, user_row) if user_row else None
    context = context.replace(language=_choose_language(context, user_row, location))
    market, market_share = None, 0.65
    if options.irregular and not user_row and context.sample_bool(_PARTNER_SELLER_PROBABILITY):
        context = _move_to_partner_country(context)
        market = code if context.country != code else None
        code, country = context.country, get_country(context)
    trade = _choose_trade(context, user_row)
    location = location or sample_location(context)
    legal_form = sample_legal_form(context, is_sole_trader=not user_row and context.sample_bool(trade.small))
    company = CompanySpec(location, legal_form, user_row)
    is_small_business = company.kind == "sole" and not user_row and sample_case(context, "small_business")
    terms = sample_payment_terms(context, trade)
    omits = {"vat": is_small_business and not country.small_business_has_vat, "creditor": terms.mode != "direct_debit"}
    seller = sample_seller(context, company, trade, {name for name, is_omitted in omits.items() if is_omitted})
    if seller.vat and seller.vat.value.startswith("EU"):
        market, market_share = context.sample_element(_ONE_STOP_SHOP_MARKETS), 1
    details = sample_einvoice_details(context.replace(rng=options.create_rng("e-invoice", index)), location, seller)
    customer_number_probability = 0.4 if company.kind == "sole" else 0.7
    discount_weights = {0: 76, 0.3: 14, 0.9: 10} if trade.goods else {0: 92, 0.3: 6, 0.9: 2}
    lexicon = Lexicon(context)
    return Supplier(
        id=f"{code}-{index:06}",
        country=code,
        language=context.language,
        location=location,
        party=replace(seller, einvoice_details=details),
        trade=trade,
        schedule=schedule,
        numbering=sample_invoice_numbering(context),
        order_series=sample_number_series(context, "order"),
        customer_series=(
            sample_number_series(context, "customer") if context.sample_bool(customer_number_probability) else None
        ),
        delivery_note_series=sample_number_series(context, "delivery_note"),
        payment_terms=terms,
        tax_name=lexicon.sample_entry(f"{trade.name}_tax_name") or lexicon.sample_entry("tax_name") or "VAT",
        is_small_business=is_small_business,
        prices_include_vat=not country.sales_tax and context.sample_bool(trade.prices_include_vat),
        line_discount_probability=context.sample_weighted(discount_weights),
        has_negative_credit_notes=context.sample_bool(0.45),
        market=market,
        market_share=market_share,
    )


def _move_to_partner_country(context: SamplingContext) -> SamplingContext:
    """Return the context of a seller in a partner country that invoices in a language of `context.country`."""
    partner = load_country(context.sources, sample_partner_country(context))
    weights = get_country(context).get_language_weights(context.options.languages)
    total = sum(weights.values())
    language = context.sample_weighted(
        {name: weight / total + 2 * (name in partner.languages) for name, weight in weights.items()}
    )
    return context.replace(country=partner.code, language=language, currency=partner.currency)


def _choose_language(context: SamplingContext, user_row: CsvRow | None, location: Location | None) -> str:
    """Return the language of `user_row`, else that of `location`, else a sample, among those that the options allow."""
    weights = get_country(context).get_language_weights(context.options.languages)
    for language in (user_row["language"].lower() if user_row else None, location.language if location else None):
        if language and language in weights:
            return language
    return context.sample_weighted(weights)


def _choose_trade(context: SamplingContext, user_row: CsvRow | None) -> trades.Trade:
    if user_row and user_row["trade"]:
        return trades.load_trade(context.sources, user_row["trade"].lower())
    return trades.sample_trade(context)
