from itertools import groupby

import cv2
import pytest

from invoicegen.errors import InputError
from invoicegen.render.pdf import to_pdf
from invoicegen.render.raster import rasterize
from invoicegen.toolkit.art import barcode, qr_code


def test_qr_code_decodes_to_payload(layout_page):
    payload = "BCD\n002\n1\nSCT\n\nCafé Zoë\nBE71096123456769\nEUR1205.80\n\n\n+++090/9337/55493+++"
    (image,) = rasterize(to_pdf([layout_page(qr_code(payload, 70))]), 300)
    assert cv2.QRCodeDetector().detectAndDecode(image)[0] == payload


def test_barcode_bar_widths_match_code_128(layout_page):
    """Start B, "A" (33), "B" (34), the check value (104 + 33 + 2 x 34) mod 103 = 102, and Stop."""
    (image,) = rasterize(to_pdf([layout_page(barcode("AB", 77, 10), 77)]), 720)
    runs = [round(len(list(run)) / 10) for _, run in groupby(image[50] < 128)]
    assert runs == [10, *map(int, "211214" + "111323" + "131123" + "411131" + "2331112"), 10]


def test_barcode_raises_input_error_for_non_ascii_text():
    with pytest.raises(InputError, match="ASCII"):
        barcode("N°1", 100, 20)
