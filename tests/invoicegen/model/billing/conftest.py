from decimal import Decimal

import pytest

from invoicegen.model import Tax
from invoicegen.model.billing.items import build_item
from invoicegen.model.trades import Product


@pytest.fixture
def make_item():
    def make_item(quantity, price, rate=21, discount_percent=0):
        """Return an item with VAT at `rate` percent, or an exempt item if `rate` is 0."""
        product = Product("Thing", Decimal(quantity), "pc", "H87", Decimal(price), "standard")
        return build_item(product, Tax(Decimal(rate), "S" if rate else "E"), Decimal(discount_percent))

    return make_item
