import io
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image, ImageSequence

from invoicegen.render.image_codecs import decode_jpeg, encode_jpeg, encode_png, encode_tiff, wrap_jpegs_in_tiff


@pytest.fixture(params=[(), (3,)], ids=["gray", "color"], name="pages")
def build_pages(request):
    blocks = np.random.default_rng(0).integers(256, size=(10, 7, *request.param), dtype=np.uint8)
    page = blocks.repeat(32, axis=0).repeat(32, axis=1)
    return [page[:301, :203], page[:130, :77]]


def read_frames(data):
    return [np.array(frame) for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data)))]


def are_arrays_equal(actual, expected):
    return all(np.array_equal(a, b) for a, b in zip(actual, expected, strict=True))


def test_tiff_and_png_encoders_are_lossless_and_record_dpi(pages):
    tiff, png = encode_tiff(pages, 200), encode_png(pages[0], 200)
    assert are_arrays_equal(read_frames(tiff), pages)
    assert are_arrays_equal(read_frames(png), pages[:1])
    for data in (tiff, png):
        assert Image.open(io.BytesIO(data)).info["dpi"] == pytest.approx((200, 200), abs=0.02)


def test_jpeg_tiff_decodes_to_same_pixels_as_its_jpegs(pages):
    jpegs = [encode_jpeg(page, 200) for page in pages]
    assert are_arrays_equal(read_frames(wrap_jpegs_in_tiff(jpegs, 200)), map(decode_jpeg, jpegs))


@pytest.mark.skipif(not shutil.which("tiffcp"), reason="needs libtiff's tools")
def test_libtiff_reads_deflate_and_jpeg_tiffs_without_warning(pages, tmp_path):
    for data in (encode_tiff(pages, 200), wrap_jpegs_in_tiff([encode_jpeg(page, 200) for page in pages], 200)):
        (tmp_path / "in.tiff").write_bytes(data)
        process = subprocess.run(["tiffcp", "-c", "none", "in.tiff", "out.tiff"], cwd=tmp_path, capture_output=True)
        assert (process.returncode, process.stderr) == (0, b"")
        assert are_arrays_equal(read_frames((tmp_path / "out.tiff").read_bytes()), read_frames(data))
