from contextlib import suppress
from random import Random

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from sample_files import build_blank_pdf, encode_image

from invoicegen import InputError
from vies.io import limits
from vies.io.discovery import find_documents
from vies.io.loading import load_pages


def test_load_pages_rejects_truncated_pdf_that_pdfium_opens():
    data = build_blank_pdf()
    truncated = data[: data.index(b"startxref")]
    assert len(pypdfium2.PdfDocument(truncated)) == 1
    with pytest.raises(InputError, match="the file is truncated"):
        list(load_pages([truncated], "auto"))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("format", ["PNG", "JPEG", "TIFF", "WEBP", "HEIF", "BMP", "GIF"])
def test_load_pages_raises_only_input_error_for_truncated_or_corrupt_image(format, monkeypatch):
    monkeypatch.setattr("vies.io.loading.READING_AREA", 4096)
    monkeypatch.setattr(limits, "MAX_IMAGE_PIXELS", 10**6)
    rng = Random(1)
    data = encode_image(Image.frombytes("L", (64, 64), rng.randbytes(4096)), format)
    with pytest.raises(InputError, match=r"corrupt|neither"):
        list(load_pages([data[: len(data) // 2]], "auto"))
    for _ in range(60):
        corrupt = bytearray(data)
        corrupt[rng.randrange(200)] = rng.randrange(256)
        with suppress(InputError):
            list(load_pages([bytes(corrupt)], "auto"))


@pytest.mark.parametrize(
    ("format", "mode", "stored_size", "options"),
    [
        ("JPEG", "CMYK", (80, 120), {}),
        ("WEBP", "RGB", (80, 120), {}),
        ("HEIF", "RGB", (80, 120), {}),
        ("PNG", "I;16", (80, 120), {}),
        ("TIFF", "I", (80, 120), {}),
        ("TIFF", "1", (80, 60), {"dpi": (204, 102), "compression": "group3"}),
        ("TIFF", "1", (40, 120), {"dpi": (204, 408), "compression": "group4"}),
        *((format, "L", (120, 80), {}) for format in ("JPEG", "PNG", "TIFF", "WEBP", "HEIF")),
    ],
)
def test_load_pages_detects_image_format_when_suffix_is_wrong(tmp_path, format, mode, stored_size, options):
    """Images that are stored rotated have an EXIF orientation."""
    page = np.full((120, 80), 255, np.uint8)
    page[20:40, 10:50] = 0
    image = Image.fromarray(page.astype(np.uint16) * 257 if mode.startswith("I") else page)
    if stored_size == (120, 80):
        image = image.transpose(Image.Transpose.ROTATE_90)
        image.getexif()[0x0112] = 6
        options = {"exif": image.getexif().tobytes()}
    image.resize(stored_size, Image.Resampling.NEAREST).convert(mode).save(tmp_path / "a.PDF", format, **options)
    (files,) = find_documents(tmp_path, "auto")
    (input_page,) = load_pages(files, "auto")
    assert input_page.size[0] / input_page.size[1] == pytest.approx(80 / 120, abs=0.01)
    assert np.abs(np.asarray(Image.fromarray(input_page.image).resize((80, 120)), int) - page).mean() < 4


@pytest.mark.parametrize(
    ("data", "message"), [(b"", "empty"), (b"hello", "neither"), (b"%PDF-1.4\n1 0", "corrupt PDF")]
)
def test_load_pages_names_error_for_invalid_file(data, message):
    with pytest.raises(InputError, match=message):
        list(load_pages([data], "auto"))
