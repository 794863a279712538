"""Color modes, orientations, and TIFF subfiles and sample formats."""

import numpy as np
import pytest
import tifffile
from PIL import Image

from vies.io.image_decoding import convert_to_grayscale
from vies.io.loading import load_page_image, load_pages, read_page_size

PAGE = np.full((120, 80), 255, np.uint8)
PAGE[16:40, 8:48] = 0
# The pixels that a file stores for PAGE under each EXIF orientation.
STORED_PIXELS = {
    1: PAGE,
    2: PAGE[:, ::-1],
    3: PAGE[::-1, ::-1],
    4: PAGE[::-1],
    5: PAGE.T,
    6: np.rot90(PAGE),
    7: PAGE[::-1, ::-1].T,
    8: np.rot90(PAGE, -1),
}


@pytest.fixture(autouse=True)
def _keep_page_size(monkeypatch):
    monkeypatch.setattr("vies.io.loading.READING_AREA", PAGE.size)


def assert_images_match_page(images, page_count=1):
    assert [image.shape for image in images] == [PAGE.shape] * page_count
    assert all(np.abs(image.astype(int) - PAGE).mean() < 4 for image in images)


def assert_file_matches_page(path, page_count=1):
    """Assert that every function that opens `path` returns `PAGE`, or its size."""
    assert_images_match_page([input_page.image for input_page in load_pages([path], "auto")], page_count)
    assert_images_match_page([load_page_image([path], page) for page in range(page_count)], page_count)
    assert read_page_size(path) == (80, 120)


@pytest.mark.parametrize("orientation", STORED_PIXELS)
@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "HEIF", "AVIF"])
def test_exif_orientation_is_applied_once(tmp_path, format, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(STORED_PIXELS[orientation].copy()).save(tmp_path / "page", format, exif=exif.tobytes())
    assert_file_matches_page(tmp_path / "page")


@pytest.mark.parametrize("orientation", STORED_PIXELS)
@pytest.mark.parametrize("dtype", ["uint8", "float32", "float64"])
@pytest.mark.parametrize("compression", [None, "zlib"])
def test_tiff_orientation_is_applied_per_page(tmp_path, orientation, dtype, compression):
    with tifffile.TiffWriter(tmp_path / "a.tif") as tiff:
        for value in (orientation, 1, orientation, orientation):
            tiff.write(STORED_PIXELS[value].astype(dtype), compression=compression, extratags=[(274, "H", 1, value)])
    assert_file_matches_page(tmp_path / "a.tif", 4)
    with Image.open(tmp_path / "a.tif") if dtype != "float64" else Image.fromarray(PAGE) as image:
        assert_images_match_page([next(load_pages([image], "auto")).image])


def test_fax_aspect_ratio_is_corrected_when_rotated(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", STORED_PIXELS[6][::2], resolution=(200, 100), extratags=[(274, "H", 1, 6)])
    assert_file_matches_page(tmp_path / "a.tif")


@pytest.mark.parametrize("dtype", ["uint8", "float64"])
@pytest.mark.parametrize("frames", ["PT", "TP", "PTPT", "TPTTP"])
def test_tiff_thumbnails_are_skipped(tmp_path, frames, dtype):
    with tifffile.TiffWriter(tmp_path / "a.tif") as tiff:
        for frame in frames:
            pixels = PAGE if frame == "P" else PAGE[::4, ::4]
            tiff.write(pixels.astype(dtype), subfiletype=2 if frame == "P" else 1)
    assert_file_matches_page(tmp_path / "a.tif", frames.count("P"))


def test_tiff_frame_is_a_page_when_all_frames_are_flagged_reduced(tmp_path):
    tifffile.imwrite(tmp_path / "a.tif", PAGE, subfiletype=1)
    assert_file_matches_page(tmp_path / "a.tif")


@pytest.mark.parametrize(
    ("samples", "options"),
    [
        (PAGE.astype("float32") / 255, {}),
        (PAGE.astype("float32") * 257, {}),
        (PAGE.astype("float32") / 127.5 - 1, {}),
        (1 - PAGE.astype("float32") / 255, {"photometric": "miniswhite"}),
        (np.where(np.arange(80) == 70, np.nan, PAGE / 255).astype("float32"), {}),
        (PAGE.astype("float16") / 255, {}),
        (np.dstack([PAGE / 255] * 3).astype("float32"), {"photometric": "rgb"}),
        (np.stack([PAGE / 255] * 3), {"photometric": "rgb", "planarconfig": "separate"}),
        (np.dstack([PAGE, 0 * PAGE, 0 * PAGE]), {"photometric": "cielab"}),
        (np.dstack([PAGE, 0 * PAGE, 0 * PAGE]).astype("uint16") * 257, {"photometric": "cielab"}),
    ],
)
def test_tiff_is_decoded_with_float_or_lab_samples(tmp_path, samples, options):
    tifffile.imwrite(tmp_path / "a.tif", samples, **options)
    assert_file_matches_page(tmp_path / "a.tif")


def test_convert_to_grayscale_handles_color_modes_transparency_and_orientation():
    page = np.full((40, 30), 255, np.uint8)
    page[5:10, 5:20] = 0
    image = Image.fromarray(page)
    transparent = Image.merge("LA", (Image.new("L", image.size), Image.fromarray(255 - page)))
    rotated = image.transpose(Image.Transpose.ROTATE_90)
    rotated.getexif()[0x0112] = 6
    for variant in (
        image.convert("CMYK"),
        image.convert("1"),
        Image.fromarray(page.astype(np.uint16) * 257),
        transparent,
        rotated,
    ):
        assert (convert_to_grayscale(variant) == page).all()
