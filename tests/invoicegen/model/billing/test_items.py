from decimal import Decimal


def test_build_item_subtracts_the_rounded_line_discount(make_item):
    item = make_item(3, "19.99", discount_percent=10)
    assert (item.discount, item.total) == (Decimal("6.00"), Decimal("53.97"))
