import datetime
import os
import random
import subprocess
import sys

import pytest

from invoicegen.model import draw_invoice, list_countries
from invoicegen.options import Options

ALL_COUNTRIES_OPTIONS = Options(5, list_countries())


@pytest.fixture(scope="module")
def invoices():
    return [draw_invoice(ALL_COUNTRIES_OPTIONS, index) for index in range(1400)]


def get_tax_categories(invoice):
    return {line.tax.category for line in invoice.totals.breakdown}


def test_draw_invoice_orders_dates_chronologically(invoices):
    for invoice in invoices:
        delivery_date = invoice.shipping.date if invoice.shipping else invoice.date
        assert (invoice.order_date or delivery_date) <= delivery_date <= invoice.date <= invoice.payment.due_date
        assert datetime.date(2010, 1, 1) <= invoice.date <= ALL_COUNTRIES_OPTIONS.reference_date
        assert (invoice.payment.paid_on or invoice.date) <= invoice.date
        if discount := invoice.payment.cash_discount:
            assert invoice.date < discount.deadline < invoice.payment.due_date
        if invoice.corrects:
            assert invoice.corrects[1] < invoice.date
            assert invoice.corrects[0] != invoice.number


def test_draw_invoice_produces_consistent_totals(invoices):
    for invoice in invoices:
        totals = invoice.totals
        charged_amount = sum(item.total for item in invoice.items)
        charged_amount += sum(adjustment.amount for adjustment in invoice.adjustments)
        assert charged_amount == (totals.gross if invoice.prices_include_vat else totals.net)
        withheld = totals.withheld.amount if totals.withheld else 0
        assert totals.net + totals.vat == totals.gross == totals.due + totals.paid - totals.rounding + withheld
        assert totals.gross > 0 or invoice.credit_note
        for line in totals.breakdown:
            assert abs(line.base * line.tax.rate - line.amount * 100) * 2 <= 1


def test_untaxed_invoice_has_an_exemption_clause_and_the_required_vat_numbers(invoices):
    for invoice in invoices:
        if get_tax_categories(invoice) & {"E", "AE", "K", "G"}:
            assert invoice.exemption
        if get_tax_categories(invoice) & {"AE", "K"}:
            assert invoice.seller.vat and invoice.buyer.vat and not invoice.totals.vat
        if "K" in get_tax_categories(invoice):
            assert invoice.shipping.address.country == invoice.buyer.address.country != invoice.country
        assert "{" not in "".join((invoice.number, invoice.exemption or "", *invoice.clauses, *invoice.seller.mentions))


CASES = {
    "several rates": lambda invoice: len(invoice.totals.breakdown) > 1,
    "prices with VAT": lambda invoice: invoice.prices_include_vat,
    "line discount": lambda invoice: any(item.discount for item in invoice.items),
    "document discount": lambda invoice: any(adjustment.kind == "discount" for adjustment in invoice.adjustments),
    "shipping": lambda invoice: any(adjustment.kind == "shipping" for adjustment in invoice.adjustments),
    "advance invoice": lambda invoice: any(adjustment.kind == "advance" for adjustment in invoice.adjustments),
    "cash discount": lambda invoice: invoice.payment.cash_discount,
    "levy": lambda invoice: any(item.levy for item in invoice.items),
    "partly paid": lambda invoice: invoice.totals.paid and invoice.totals.due,
    "paid": lambda invoice: invoice.payment.paid_on,
    "reverse charge": lambda invoice: "AE" in get_tax_categories(invoice),
    "intra-community": lambda invoice: "K" in get_tax_categories(invoice),
    "export": lambda invoice: "G" in get_tax_categories(invoice),
    "all exempt": lambda invoice: get_tax_categories(invoice) == {"E"},
    "partly exempt": lambda invoice: get_tax_categories(invoice) > {"E"},
    "positive credit note": lambda invoice: invoice.credit_note and invoice.totals.gross > 0,
    "negative credit note": lambda invoice: invoice.credit_note and invoice.totals.gross < 0,
    "other currency": lambda invoice: invoice.currency != {"GB": "GBP", "US": "USD"}.get(invoice.country, "EUR"),
    "15 rows or more": lambda invoice: len(invoice.items) >= 15,
}


@pytest.mark.parametrize("name", CASES)
def test_draw_invoice_produces_every_case_in_a_minority_of_invoices(invoices, name):
    assert 3 <= sum(bool(CASES[name](invoice)) for invoice in invoices) < len(invoices) / 2


def test_invoice_date_respects_a_reference_date_before_2010():
    options = Options(1, list_countries(), reference_date=datetime.date(2005, 6, 1))
    assert all(draw_invoice(options, index).date <= options.reference_date for index in range(50))


def test_draw_invoice_leaves_the_global_random_state_unchanged():
    state = random.getstate()
    draw_invoice(ALL_COUNTRIES_OPTIONS, 0)
    assert random.getstate() == state


def test_draw_invoice_is_deterministic_across_processes_and_call_orders(invoices):
    script = (
        "from invoicegen.model import draw_invoice\nfrom invoicegen.options import Options\n"
        f"options = Options(5, {ALL_COUNTRIES_OPTIONS.countries!r})\n"
        "print(ascii([draw_invoice(options, index) for index in range(59, -1, -1)]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    process = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True
    )
    assert process.stdout.strip() == ascii(invoices[59::-1])
