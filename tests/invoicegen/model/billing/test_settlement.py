import pytest

from invoicegen.model import draw_invoice
from invoicegen.options import Options


@pytest.fixture(scope="module")
def invoices():
    options = Options(4, ("BE", "DE", "GB", "US"), irregular=True)
    return [draw_invoice(options, index) for index in range(1200)]


def test_each_billing_option_occurs(invoices):
    reasons = {adjustment.reason for invoice in invoices for adjustment in invoice.adjustments}
    reasons |= {invoice.totals.withheld.reason for invoice in invoices if invoice.totals.withheld}
    assert reasons >= {"commission", "service_charge", "city_tax", "security_deposit", "retention", "withholding"}
    assert any(invoice.payment.tip for invoice in invoices)
    assert any(len(invoice.payment.transactions) > 1 for invoice in invoices)


def test_transactions_and_withholding_add_up_to_the_amount_due(invoices):
    for invoice in invoices:
        totals, payment = invoice.totals, invoice.payment
        paid = sum(transaction.amount for transaction in payment.transactions)
        withheld = totals.withheld.amount if totals.withheld else 0
        assert (totals.paid, totals.due) == (paid, totals.gross + totals.rounding - paid - withheld)
        assert all(transaction.date <= invoice.date for transaction in payment.transactions)
        assert payment.tendered is None or payment.tendered >= paid


def test_postings_are_in_order_of_date_within_the_stay(invoices):
    folios = [invoice for invoice in invoices if invoice.items[0].date]
    assert folios
    for invoice in folios:
        dates = [item.date for item in invoice.items]
        assert dates == sorted(dates) and invoice.period[0] <= dates[0] and dates[-1] <= invoice.period[1]


def test_english_energy_bills_have_a_levy(invoices):
    bills = [invoice for invoice in invoices if (invoice.trade, invoice.language) == ("energy", "en")]
    assert bills
    for invoice in bills:
        assert any("levy" in item.description.casefold() for item in invoice.items)
