from decimal import Decimal

import cv2
import pytest

from invoicegen.layouts import layout_invoice
from invoicegen.layouts.blocks.payment import build_epc_payload
from invoicegen.model import draw_invoice
from invoicegen.options import Options
from invoicegen.render.pdf import to_pdf
from invoicegen.render.raster import rasterize


@pytest.mark.parametrize("country", ["BE", "DE", "NL"])
def test_qr_block_decodes_to_invoice_payment_data(country, tmp_path):
    path = tmp_path / "qr.yaml"
    path.write_text("look: {watermark: false}\nbody: [{use: qr, size: 80}]")
    options = Options(3, (country,), layouts=(str(path),))
    invoice = next(
        candidate for candidate in (draw_invoice(options, index) for index in range(50)) if build_epc_payload(candidate)
    )
    image = rasterize(to_pdf(layout_invoice(invoice, options).pages[:1]), 200)[0]
    lines = cv2.QRCodeDetectorAruco().detectAndDecode(image)[0].split("\n")
    assert lines[:4] == ["BCD", "002", "1", "SCT"]
    assert lines[5] == invoice.seller.name
    assert lines[6] == invoice.seller.accounts[0].iban.value
    assert (lines[7][:3], Decimal(lines[7][3:])) == ("EUR", invoice.totals.due)
    assert lines[-1].replace(" ", "") == (invoice.payment.reference or invoice.number).replace(" ", "")


def test_build_epc_payload_returns_none_when_invoice_is_not_payable_in_euros():
    options = Options(3, ("BE", "US"))
    invoices = [draw_invoice(options, index) for index in range(80)]
    unpayable = [
        candidate
        for candidate in invoices
        if candidate.currency != "EUR" or candidate.credit_note or not candidate.totals.due
    ]
    assert unpayable and not any(map(build_epc_payload, unpayable))
