import re
from decimal import Decimal

import pytest
from stdnum import iso11649
from stdnum.be import ogm_vcs

from invoicegen.model.billing.payment import apply_cash_rounding, compute_cash_discount
from invoicegen.model.billing.totals import compute_totals
from invoicegen.model.parties.payment_terms import PaymentTerms


def test_sample_payment_returns_valid_structured_references(country_invoices):
    for invoice in country_invoices:
        payment = invoice.payment
        reference = re.sub(r"\W", "", payment.reference or "")
        if payment.reference_is_structured and reference.startswith("RF"):
            assert iso11649.is_valid(reference)
        elif payment.reference_is_structured and invoice.country == "BE":
            assert ogm_vcs.is_valid(reference)
        elif payment.reference_is_structured:
            assert (invoice.country, len(reference)) == ("NL", 16)


def test_belgian_cash_discount_reduces_the_vat_base_except_for_exempt_items(make_context, make_item):
    totals = compute_totals([make_item(1, "1000.00"), make_item(1, "30.00", rate=0)], (), False, Decimal(2))
    terms = PaymentTerms("transfer", 30, False, {}, "*", Decimal(2), 8)
    discount = compute_cash_discount(make_context(date="2026-03-05"), terms, totals, True)
    assert (str(totals.net), str(totals.vat), str(totals.gross)) == ("1030.00", "205.80", "1235.80")
    assert (discount.amount, discount.total_if_early) == (Decimal("20.00"), Decimal("1215.80"))


@pytest.mark.parametrize(("price", "expected_due"), [("10.02", "10.00"), ("10.03", "10.05"), ("10.08", "10.10")])
def test_apply_cash_rounding_rounds_to_five_cents_in_belgium(make_context, make_item, price, expected_due):
    totals = compute_totals([make_item(1, price, rate=0)], (), False)
    totals = apply_cash_rounding(make_context(date="2026-03-05"), totals)
    assert (str(totals.due), totals.gross + totals.rounding) == (expected_due, Decimal(expected_due))
