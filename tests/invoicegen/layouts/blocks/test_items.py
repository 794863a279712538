import re
from dataclasses import replace
from decimal import Decimal

from invoicegen.annotation.labels import extract_printed_values
from invoicegen.layouts import layout_invoice
from invoicegen.model import draw_invoice
from invoicegen.options import Options


def test_items_block_carries_sum_over_page_break(tmp_path):
    path = tmp_path / "carry.yaml"
    path.write_text("body: [{use: items, form: table, carry: true, header: true, groups: none, discount: column}]")
    options = Options(1, ("GB",), layouts=(str(path),))
    invoice = draw_invoice(options, 0)
    item = replace(invoice.items[0], total=Decimal("1.01"), details=(), period=None, levy=None)
    first_page, second_page, *_ = layout_invoice(replace(invoice, items=(item,) * 90), options).pages
    rows = extract_printed_values([first_page])["line_items"]
    for page in (first_page, second_page):
        assert any(str(101 * len(rows)) == re.sub(r"\D", "", word.text) for word in page.words)
