import pytest

from invoicegen.fields import COLUMNS, FIELDS
from vies.datasets.near_misses import find_near_miss


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("invoice date", "invoice_date"),
        ("invoicenumber", "invoice_number"),
        ("invoice-no", "invoice_number"),
        ("invocie_numbr", "invoice_number"),
        ("gross_total", "total_gross"),
        ("total", "total_gross"),
        ("total_tax", "total_vat"),
        ("vendor_name", "seller_name"),
        ("buyer_adres", "buyer_address"),
        ("ibna", "iban"),
        *((name, None) for name in ("cost_centre", "buyer_email", "offer_number", "payment_date", "iban_2", "project")),
    ],
)
def test_find_near_miss_suggests_field_only_for_similar_name(name, expected):
    assert find_near_miss(name, FIELDS) == expected


def test_find_near_miss_suggests_column_only_for_similar_name():
    names = ("qty", "price", "discription", "unitprice", "colour")
    assert [find_near_miss(name, COLUMNS) for name in names] == [
        "quantity",
        "unit_price",
        "description",
        "unit_price",
        None,
    ]
