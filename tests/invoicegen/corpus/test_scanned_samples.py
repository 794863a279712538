import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from invoicegen import Invoices
from invoicegen.render import degradation


@pytest.mark.parametrize("color", [False, True])
def test_bilevel_scan_has_equal_pixels_in_pdf_tiff_and_png(monkeypatch, color):
    monkeypatch.setattr(degradation, "BILEVEL_PROBABILITY", 1)
    sample = Invoices(1, scan="light", dpi=150, color=color, layout="banner", format="pdf,tiff,png,jpg")[0]
    files, expected = sample.files(), sample.images[0]
    assert set(np.unique(expected)) == {0, 255}
    assert all(np.array_equal(Image.open(io.BytesIO(files[suffix])), expected) for suffix in (".tiff", ".png"))
    assert Image.open(io.BytesIO(files[".jpg"])).format == "JPEG"
    assert b"/BitsPerComponent 1" in sample.pdf
    with pypdfium2.PdfDocument(sample.pdf) as pdf:
        [image_object] = pdf[0].get_objects()
        assert np.array_equal(image_object.get_bitmap().to_pil().convert("RGB" if color else "L"), expected)


def test_photo_keeps_every_word_inside_image():
    for sample in Invoices(12, scan="photo", dpi=100, images=False):
        for page in sample.zones:
            corners = np.array([zone.quad for zone in page.zones])
            assert ((corners >= 0) & (corners <= (page.width, page.height))).all()
