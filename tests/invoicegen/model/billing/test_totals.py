from decimal import Decimal

from invoicegen.model import Adjustment
from invoicegen.model.billing.items import negate_item
from invoicegen.model.billing.totals import allocate_amount, compute_totals, is_vat_consistent, sum_by_tax


def format_totals(totals):
    return str(totals.net), str(totals.vat), str(totals.gross)


def test_compute_totals_rounds_vat_once_per_rate(make_item):
    assert format_totals(compute_totals([make_item(1, "0.07")] * 3, (), False)) == ("0.21", "0.04", "0.25")


def test_compute_totals_rounds_half_away_from_zero_for_either_sign(make_item):
    item = make_item(1, "0.50")
    assert format_totals(compute_totals([item], (), False)) == ("0.50", "0.11", "0.61")
    assert format_totals(compute_totals([negate_item(item)], (), False)) == ("-0.50", "-0.11", "-0.61")


def test_compute_totals_allocates_discount_and_shipping_over_two_rates(make_item):
    items = [make_item(2, "100.00"), make_item(1, "100.00", rate=6)]
    discount = Adjustment("discount", Decimal(-10), allocate_amount(Decimal(-10), sum_by_tax(items, ())))
    shipping = Adjustment("shipping", Decimal(5), ((items[0].tax, Decimal(5)),))
    totals = compute_totals(items, [discount, shipping], False)
    assert [(str(line.base), str(line.amount)) for line in totals.breakdown] == [("96.67", "5.80"), ("198.33", "41.65")]
    assert format_totals(totals) == ("295.00", "47.45", "342.45")


def test_gross_total_is_the_sum_of_the_rows_when_prices_include_vat(make_item):
    totals = compute_totals([make_item(1, "49.95"), make_item(2, "5.30", rate=6)], (), True)
    assert format_totals(totals) == ("51.28", "9.27", "60.55")
    assert is_vat_consistent(totals)
    assert not is_vat_consistent(compute_totals([make_item(1, "0.03")], (), True))
