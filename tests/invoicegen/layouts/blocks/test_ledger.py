from decimal import Decimal

from invoicegen.annotation.labels import extract_printed_values
from invoicegen.layouts import layout_invoice
from invoicegen.model import draw_invoice
from invoicegen.options import Options


def iter_documents(tmp_path, trade, layout, count):
    (tmp_path / "companies.csv").write_text("name,trade\n" + "".join(f"Firm {n},{trade}\n" for n in range(count)))
    options = Options(2, ("GB",), layouts=(layout,), datasources=tmp_path)
    for index in range(count):
        invoice = draw_invoice(options, index)
        yield invoice, layout_invoice(invoice, options).pages


def test_payments_in_a_folio_are_not_items(tmp_path):
    payment_row_count = 0
    for invoice, pages in iter_documents(tmp_path, "hotel", "hotel-folio", 20):
        values = extract_printed_values(pages)
        assert len(values["line_items"]) == len(invoice.items)
        assert Decimal(values["fields"]["total_gross"]) == invoice.totals.gross
        words = sorted(pages[0].words, key=lambda word: (word.baseline, word.x))
        names = [part.mark.name for word in words for part in word.parts]
        if "amount_paid" in names and "total_gross" in names:
            assert abs(Decimal(values["fields"]["amount_paid"])) == invoice.totals.paid
            payment_row_count += names.index("amount_paid") < names.index("total_gross")
    assert payment_row_count > 2


def test_till_receipt_labels_the_total_and_not_the_cash_tendered(tmp_path):
    change_count = 0
    for invoice, pages in iter_documents(tmp_path, "shop", "till-receipt", 20):
        fields = extract_printed_values(pages)["fields"]
        assert Decimal(fields["total_gross"]) == invoice.totals.gross
        assert abs(Decimal(fields.get("amount_paid", invoice.totals.paid))) == invoice.totals.paid
        change_count += any(word.text.casefold().startswith("change") for word in pages[0].words)
    assert change_count
