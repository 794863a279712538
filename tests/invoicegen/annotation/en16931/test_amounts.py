from dataclasses import replace
from decimal import Decimal

import pytest
from lxml import etree

from invoicegen.annotation.ubl import ubl

CENT = Decimal("0.01")


def find_text(xml, *names):
    """Return the text of the first of the elements `names` that `xml` has."""
    root = etree.fromstring(xml)
    return next(text for name in names if (text := root.findtext(f".//{{*}}{name}")))


def find_decimal(element, name):
    return Decimal(element.findtext(f".//{{*}}{name}") or 0)


@pytest.mark.parametrize(
    ("total", "rule"), [("net", "BR-CO-13"), ("vat", "BR-CO-14"), ("gross", "BR-CO-15"), ("due", "BR-CO-16")]
)
def test_validation_fails_when_a_total_is_off_by_one_cent(
    find_invoice_for_case, list_validation_errors, serialize_invoice, total, rule
):
    invoice = find_invoice_for_case("several rates")
    totals = replace(invoice.totals, **{total: getattr(invoice.totals, total) + CENT})
    errors = list_validation_errors(serialize_invoice(replace(invoice, totals=totals)))
    assert any(rule in message for message in errors)


def test_xml_totals_equal_the_absolute_printed_totals(covering_invoices, serialize_invoice):
    for invoice in covering_invoices:
        xml = serialize_invoice(invoice)
        assert Decimal(find_text(xml, "TaxInclusiveAmount", "GrandTotalAmount")) == abs(invoice.totals.gross)
        expected_due = abs(invoice.totals.due) if invoice.credit_note else invoice.totals.due
        assert Decimal(find_text(xml, "PayableAmount", "DuePayableAmount")) == expected_due
        assert (find_text(xml, "InvoiceTypeCode", "CreditNoteTypeCode", "TypeCode") == "381") == invoice.credit_note


def test_line_and_vat_amounts_are_within_half_a_cent(covering_invoices):
    """The official rules have a much wider tolerance."""
    for root in (etree.fromstring(ubl(invoice)) for invoice in covering_invoices):
        for line in root.iter("{*}InvoiceLine", "{*}CreditNoteLine"):
            quantity = find_decimal(line, "InvoicedQuantity") + find_decimal(line, "CreditedQuantity")
            expected_amount = quantity * find_decimal(line, "PriceAmount") - find_decimal(line, "Amount")
            assert abs(expected_amount - find_decimal(line, "LineExtensionAmount")) <= CENT / 2
        for subtotal in root.iter("{*}TaxSubtotal"):
            expected_vat = find_decimal(subtotal, "TaxableAmount") * find_decimal(subtotal, "Percent") / 100
            assert abs(expected_vat - find_decimal(subtotal, "TaxAmount")) <= CENT / 2
