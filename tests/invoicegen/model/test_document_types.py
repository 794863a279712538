from decimal import Decimal

import pytest

from invoicegen import InputError, Invoices
from invoicegen.model import draw_invoice
from invoicegen.options import DOCUMENT_TYPES, Options

COUNTRIES = ("BE", "DE", "FR", "GB")
OTHER_TYPES = DOCUMENT_TYPES[2:]


@pytest.fixture(scope="module")
def samples():
    return {
        name: list(Invoices(8, seed=2, country=COUNTRIES, document_type=name, images=False)) for name in OTHER_TYPES
    }


def get_text(sample):
    return " ".join(word.text for page in sample.document.pages for word in page.words)


def test_default_types_are_invoice_and_credit_note():
    invoices = [draw_invoice(Options(1), index) for index in range(100)]
    assert {(invoice.document_type, invoice.credit_note) for invoice in invoices} == {
        ("invoice", False),
        ("credit_note", True),
    }


@pytest.mark.parametrize("document_type", OTHER_TYPES)
def test_other_type_is_labeled_and_has_no_payment_fields(samples, document_type):
    for sample in samples[document_type]:
        fields = sample.labels["fields"]
        assert sample.labels["document_type"] == document_type
        assert fields["invoice_date"] == sample.invoice.date.isoformat()
        assert not fields.keys() & {"amount_due", "amount_paid", "payment_reference", "paid", "credit_note"}
        assert ("due_date" in fields) == (document_type == "reminder")


def test_delivery_note_has_quantities_without_prices(samples):
    for sample in samples["delivery_note"]:
        assert not any(name.startswith("total") for name in sample.labels["fields"])
        for row, item in zip(sample.labels["line_items"], sample.invoice.items, strict=True):
            assert row.keys() <= {"code", "description", "quantity", "unit"}
            assert Decimal(row["quantity"]) == item.quantity


def test_quote_prints_its_validity_date(samples):
    for sample in samples["quote"]:
        assert sample.invoice.valid_until > sample.invoice.date
        assert str(sample.invoice.valid_until.day) in get_text(sample)


def test_statement_lists_open_invoices_that_add_up_to_its_total(samples):
    for sample in samples["statement"]:
        entries = sample.invoice.open_invoices
        assert all(entry.number in get_text(sample) for entry in entries)
        assert Decimal(sample.labels["fields"]["total_gross"]) == sum(entry.amount - entry.paid for entry in entries)
        assert not sample.labels["line_items"]


def test_reminder_lists_only_overdue_invoices(samples):
    for sample in samples["reminder"]:
        assert max(entry.due_date for entry in sample.invoice.open_invoices) < sample.invoice.date


def test_parties_with_one_currency_use_it():
    invoices = [draw_invoice(Options(4, ("BE", "DE")), index) for index in range(300)]
    exports = [invoice for invoice in invoices if invoice.buyer.address.country in ("FR", "NL", "LU")]
    assert exports
    assert {invoice.currency for invoice in exports} == {"EUR"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"document_type": "invoice,quote", "format": "pdf,ubl"}, "format ubl exists only .* not for quote"),
        ({"document_type": "receipt"}, "document type"),
        ({"document_type": ""}, "document type is empty"),
    ],
)
def test_invalid_document_type_raises_input_error(arguments, message):
    with pytest.raises(InputError, match=message):
        Invoices(1, **arguments)
