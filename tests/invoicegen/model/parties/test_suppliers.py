import re
from itertools import pairwise

from invoicegen.model import draw_invoice
from invoicegen.options import Options

OPTIONS = Options(3, ("BE", "DE"), suppliers=12)


def test_recurring_supplier_keeps_its_identity():
    invoices = [draw_invoice(OPTIONS, index) for index in range(120)]
    identities = {(invoice.supplier, invoice.seller, invoice.trade, invoice.language) for invoice in invoices}
    assert len(identities) == len({invoice.supplier for invoice in invoices}) == 12
    assert len({invoice.buyer.name for invoice in invoices}) > 110


def test_recurring_supplier_has_increasing_numbers_and_dates_at_any_index():
    sequence_indices = [*range(12), 500, 501, 10**6, 10**6 + 1]
    for supplier_index in range(12):
        invoices = [draw_invoice(OPTIONS, supplier_index + 12 * index) for index in sequence_indices]
        assert len({invoice.number for invoice in invoices}) == len(sequence_indices)
        assert invoices[0].date < invoices[-1].date <= OPTIONS.reference_date
        for before, after in pairwise(invoices):
            assert before.date <= after.date
            if before.date.timetuple()[:2] == after.date.timetuple()[:2] and before.credit_note == after.credit_note:
                assert int(re.sub(r"\D", "", before.number)) < int(re.sub(r"\D", "", after.number))


def test_every_invoice_has_a_new_supplier_when_suppliers_is_unset():
    assert len({draw_invoice(Options(3), index).seller.vat.value for index in range(50)}) == 50
