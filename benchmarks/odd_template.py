"""Writes invoices in one unusual template, with labels that have no boxes, to measure training on a user's invoices.

usage: odd_template.py DIRECTORY     writes 20 invoices to DIRECTORY/mine, and 60 others to DIRECTORY/unseen

The captions are codes, the buyer is at the seller's usual position, and the totals come first, among other amounts.
"""

import json
import sys
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from random import Random

from reportlab.pdfgen.canvas import Canvas

from invoicegen.model import draw_invoice
from invoicegen.options import Options

SELLER = {"seller_name": "Norrland Fix Oy", "seller_vat": "FI20774740", "iban": "FI2112345600000785"}


def write_invoice(path: Path, index: int) -> None:
    """Write invoice number `index` as `path` with the suffix .pdf, and its labels with the suffix .json."""
    invoice, rng = draw_invoice(Options(99, countries=("NL", "BE")), index), Random(index)
    items = [(item.description[:44].strip(), rng.randint(1, 9), abs(item.unit_price)) for item in invoice.items[:6]]
    rows = [(name, count, round(price, 2), count * round(price, 2)) for name, count, price in items]
    net = sum(row[3] for row in rows)
    vat = round(net * Decimal("0.255"), 2)
    invoice_number, order_number, distractor_number = (str(rng.randrange(10**5, 10**6)) for _ in range(3))
    distractor_date, due_date = (invoice.date + timedelta(rng.randint(days, days + 20)) for days in (1, 25))
    lines = [
        (50, 790, invoice.buyer.name),
        *((50, 776 - 14 * i, line) for i, line in enumerate(invoice.buyer.address.lines)),
        (50, 690, f"K1 {net + vat:.2f}"),
        (190, 690, f"K2 {rng.uniform(100, 9000):.2f}"),
        (330, 690, f"K3 {vat:.2f}"),
        (450, 690, f"K4 {net:.2f}"),
        *((50, 640 - 16 * i, f"{row[3]:.2f}") for i, row in enumerate(rows)),
        *((130, 640 - 16 * i, f"{row[2]:.2f}") for i, row in enumerate(rows)),
        *((200, 640 - 16 * i, row[0]) for i, row in enumerate(rows)),
        *((520, 640 - 16 * i, str(row[1])) for i, row in enumerate(rows)),
        (50, 200, f"AJO {distractor_number}"),
        (190, 200, f"TIL {order_number}"),
        (330, 200, f"TOS {invoice_number}"),
        (50, 180, f"ERP {due_date:%d.%m.%Y}"),
        (190, 180, f"TUL {distractor_date:%d.%m.%Y}"),
        (330, 180, f"PVM {invoice.date:%d.%m.%Y}"),
        *((330, 100 - 14 * i, text) for i, text in enumerate(SELLER.values())),
    ]
    canvas = Canvas(str(path.with_suffix(".pdf")), invariant=True)
    canvas.setFont("Times-Roman", 10)
    for line in lines:
        canvas.drawString(*line)
    canvas.save()
    fields = SELLER | {
        "invoice_number": invoice_number,
        "order_number": order_number,
        "invoice_date": invoice.date,
        "due_date": due_date,
        "buyer_name": invoice.buyer.name,
        "total_net": net,
        "total_vat": vat,
        "total_gross": net + vat,
    }
    line_items = [dict(zip(("description", "quantity", "unit_price", "total"), row, strict=True)) for row in rows]
    path.with_suffix(".json").write_text(json.dumps({"fields": fields, "line_items": line_items}, default=str))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for index in range(80):
        directory = Path(sys.argv[1]) / ("mine" if index < 20 else "unseen")
        directory.mkdir(parents=True, exist_ok=True)
        write_invoice(directory / f"{index:03d}", index)
