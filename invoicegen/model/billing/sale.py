"""Samples the sale of one invoice, with a row count that suits the kind of document."""

from dataclasses import replace

from invoicegen.model import trades
from invoicegen.model.core.billing_nodes import ZERO
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.parties.sampler import build_locale_providers
from invoicegen.model.parties.suppliers import Supplier

_LONG_INVOICE_PROBABILITY = 0.27  # in the trades that have long invoices
_FREE_ROW_PROBABILITY = 0.08  # in the trades that ship goods
_LONG_INVOICE_ROW_THRESHOLD = 12  # a trade has long invoices if the upper bound of its `rows` is at least this


def sample_supplier_sale(context: SamplingContext, supplier: Supplier, is_credit_note: bool) -> trades.Sale:
    """Return a sale by `supplier`: usually a few rows, sometimes several pages. A credit note has no deductions."""
    trade = supplier.trade
    min_rows, max_rows = trade.rows
    if is_credit_note:
        trade = replace(trade, rows=(1, 3))
    elif max_rows >= _LONG_INVOICE_ROW_THRESHOLD:
        is_long = context.sample_bool(_LONG_INVOICE_PROBABILITY)
        trade = replace(trade, rows=(15, 70) if is_long else (min_rows, max(min_rows, min(max_rows, 10))))
    sale = trades.sample_sale(context, trade, supplier.id, build_locale_providers(context, supplier.location))
    if is_credit_note:
        return replace(sale, products=tuple(product for product in sale.products if product.quantity > 0))
    return (
        _add_free_product(context, sale) if trade.ships_goods and context.sample_bool(_FREE_ROW_PROBABILITY) else sale
    )


def _add_free_product(context: SamplingContext, sale: trades.Sale) -> trades.Sale:
    """Return `sale` with one free product after the first, unless it has deductions or the user's prices."""
    products = list(sale.products)
    if (
        len(products) < 2
        or any(product.quantity < 0 for product in products)
        or context.sources.find_user_file("products.csv")
    ):
        return sale
    index = context.sample_int(1, len(products) - 1)
    if products[index].vat == products[0].vat:
        products[index] = replace(products[index], unit_price=ZERO)
    return replace(sale, products=tuple(products))
