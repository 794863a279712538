import struct
import zlib

import pytest
from PIL import Image
from sample_files import build_blank_pdf, encode_image

from invoicegen import InputError
from vies.io import limits
from vies.io.loading import load_pages


def build_png_with_declared_size(width, height):
    data, header = (
        encode_image(Image.new("L", (1, 1)), "PNG"),
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0),
    )
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("build_file", "message"),
    [
        (lambda: build_blank_pdf(1001), "1000 pages"),
        (lambda: build_blank_pdf(size=(14400, 3)), "100 times as long"),
        (lambda: encode_image(Image.new("L", (1, 9000)), "PNG"), "100 times as long"),
        (lambda: build_png_with_declared_size(13000, 12000), "150 million pixels"),
        (lambda: build_png_with_declared_size(90000, 90000), "150 million pixels"),
        (lambda: b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n%%EndComments\n", "neither"),
    ],
)
def test_load_pages_rejects_file_before_first_page_when_limit_is_exceeded(build_file, message):
    with pytest.raises(InputError, match=message):
        next(load_pages([build_file()], "auto"))


def test_load_pages_enforces_tiff_page_count_and_file_size(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PAGES", 2)
    page = Image.new("1", (8, 8))
    with pytest.raises(InputError, match="2 pages"):
        next(load_pages([encode_image(page, "TIFF", save_all=True, append_images=[page] * 2)], "auto"))
    with (tmp_path / "a.pdf").open("wb") as sparse_file:
        sparse_file.truncate(500_000_001)
    with pytest.raises(InputError, match="500 MB"):
        next(load_pages([tmp_path / "a.pdf"], "auto"))
