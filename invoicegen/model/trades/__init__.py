"""Trades: what a company is called and what it sells. `docs/trades.md` describes the files.

A supplier uses `sample_trade`, `sample_company_name` and `sample_slogan`; an invoice uses `sample_sale`.
Their `providers` argument supplies the country-specific placeholders. It maps "surname", "first_name", "town" (the
company's town), "place" (any town) and "site" (a street with its town) to a function that returns a value.
"""

from invoicegen.model.trades.company_names import sample_company_name, sample_slogan, sample_trade
from invoicegen.model.trades.product import Product, Sale
from invoicegen.model.trades.sale_sampler import sample_sale
from invoicegen.model.trades.template_renderer import LocaleProviders
from invoicegen.model.trades.trade import LEVY_KINDS, VAT_KINDS, Trade, load_trade

__all__ = [
    "LEVY_KINDS",
    "VAT_KINDS",
    "LocaleProviders",
    "Product",
    "Sale",
    "Trade",
    "load_trade",
    "sample_company_name",
    "sample_sale",
    "sample_slogan",
    "sample_trade",
]
