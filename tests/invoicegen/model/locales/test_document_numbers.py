import re


def test_user_patterns_replace_the_bundled_number_formats(sample_user_invoices):
    files = {"patterns.yaml": "invoice_number: 'ZZ-{yyyy}-{n5}'\norder_number: ['Q\\d{3}']\n"}
    for invoice in sample_user_invoices(files):
        assert re.fullmatch(rf"ZZ-{invoice.date.year}-\d{{5}}", invoice.number)
        assert re.fullmatch(r"Q\d{3}", invoice.order_number or "Q000")
