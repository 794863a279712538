import datetime

import pytest

from invoicegen.sources import Sources

LOCALES = [("BE", "nl"), ("FR", "fr"), ("DE", "de"), ("US", "en")]


@pytest.mark.parametrize("trade_name", Sources().list_names("trades"))
def test_sample_sale_has_a_positive_sum_and_valid_products(make_sale, trade_name):
    for seed in range(24):
        country, language = LOCALES[seed % 4]
        products = make_sale(trade_name, seed, country=country, language=language).products
        assert sum(product.quantity * product.unit_price for product in products) > 0
        assert all(product.quantity and product.unit_price > 0 and product.description for product in products)
        assert all(product.quantity % 1 == 0 for product in products if product.unit_code in ("H87", "C62", "XCR"))


def test_hotel_quantity_equals_the_nights_of_the_period(make_sale):
    for seed in range(20):
        sale = make_sale("hotel", seed)
        start, end = sale.period
        assert end == datetime.date(2024, 3, 5)
        assert sum(product.quantity for product in sale.products if product.vat == "hotel") == (end - start).days


def test_metered_rows_share_one_quantity(make_sale):
    for seed in range(20):
        products = make_sale("water", seed).products
        assert len({product.quantity for product in products if product.unit_code == "MTQ"}) == 1


def test_deposits_match_the_kegs_sold_and_returns_never_exceed_them(make_sale):
    return_count = 0
    for seed in range(80):
        kegs = [product for product in make_sale("drinks_wholesaler", seed).products if product.unit_code == "XKG"]
        sold_quantity = sum(keg.quantity for keg in kegs if keg.vat != "deposit")
        assert sum(keg.quantity for keg in kegs if keg.vat == "deposit" and keg.quantity > 0) == sold_quantity
        assert all(-keg.quantity <= sold_quantity for keg in kegs)
        return_count += any(keg.quantity < 0 for keg in kegs)
    assert return_count


def test_hourly_rate_is_constant_per_supplier(make_sale):
    def collect_hourly_rates(supplier_id):
        products = (product for seed in range(8) for product in make_sale("lawyer", seed, supplier_id).products)
        return {product.unit_price for product in products if product.unit_code == "HUR"}

    assert len(collect_hourly_rates("one")) == 1
    assert collect_hourly_rates("one") != collect_hourly_rates("another")
