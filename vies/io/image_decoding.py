"""Decodes image files to grayscale arrays, as a viewer displays them."""

import io
import struct
from collections.abc import Iterator

import numpy as np
from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from invoicegen.errors import InputError
from vies.io import tiff_pages
from vies.structures.geometry import Image

# The exceptions that Pillow raises for corrupt files.
DECODING_ERRORS = (OSError, ValueError, TypeError, SyntaxError, EOFError, LookupError, RuntimeError, struct.error)
_FORMATS = ("JPEG", "PNG", "BMP", "GIF", "PPM", "HEIF", "TIFF", "WEBP", "AVIF", "JPEG2000")  # EPS would run Ghostscript
_ORIENTATION_TAG = 0x0112
_TRANSPOSING_ORIENTATIONS = (5, 6, 7, 8)  # these swap width and height
_PHOTOMETRIC_TAG, _WHITE_IS_ZERO = 0x0106, 0

register_heif_opener()


def iter_image_pages(content: bytes | Pillow.Image) -> Iterator[Pillow.Image]:
    """Yield each page of an image file. A page is valid only until the next one is requested."""
    if isinstance(content, bytes):
        try:
            content = Pillow.open(io.BytesIO(content), formats=_FORMATS)
        except UnidentifiedImageError:
            assert isinstance(content, bytes)
            if not content.startswith(tiff_pages.SIGNATURES):
                raise InputError("neither a PDF nor an image in a supported format") from None
            yield from tiff_pages.decode_float_or_lab_pages(content)
            return
    if content.format != "TIFF":  # further frames of other formats are previews or animation
        yield content
        return
    for index in tiff_pages.list_page_frames(content):
        content.seek(index)
        yield content


def convert_to_grayscale(image: Pillow.Image) -> Image:
    """Return `image` in 8-bit gray, with its orientation applied, on a white background, and with square pixels."""
    resolution = _get_resolution(image)
    is_inverted = image.format == "TIFF" and image.getexif().get(_PHOTOMETRIC_TAG) == _WHITE_IS_ZERO
    if image.getexif().get(_ORIENTATION_TAG, 1) != 1:
        image = ImageOps.exif_transpose(image)
    if image.mode == "F":
        scaled = tiff_pages.scale_to_bytes(np.asarray(image))
        image = Pillow.fromarray(255 - scaled if is_inverted else scaled)
    if image.mode == "LAB":
        image = image.getchannel("L")
    if image.mode.startswith("I"):  # 16 bits, of which scanners may use only the lower 12
        levels = np.asarray(image)
        image = Pillow.fromarray((levels >> max(0, int(levels.max()).bit_length() - 8)).astype(np.uint8))
    if image.has_transparency_data:
        image = Pillow.alpha_composite(Pillow.new("RGBA", image.size, "white"), image.convert("RGBA"))
    if image.mode != "L":
        image = image.convert("L")
    if (size := _correct_aspect_ratio(*image.size, resolution)) != image.size:
        image = image.resize(size)
    return np.asarray(image)


def compute_display_size(image: Pillow.Image) -> tuple[int, int]:
    """Return the width and height of `convert_to_grayscale(image)`, without decoding the pixels."""
    width, height = image.size
    if _is_transposed(image) and image.format != "TIFF":  # Pillow gives a TIFF's size with its orientation applied
        width, height = height, width
    return _correct_aspect_ratio(width, height, _get_resolution(image))


def _is_transposed(image: Pillow.Image) -> bool:
    return image.getexif().get(_ORIENTATION_TAG) in _TRANSPOSING_ORIENTATIONS


def _get_resolution(image: Pillow.Image) -> tuple[float, float]:
    """Return the horizontal and vertical resolution, with the orientation applied.

    Call this before loading the pixels, which clears a TIFF's orientation tag.
    """
    x_dpi, y_dpi = (float(dpi) for dpi in image.info.get("dpi") or image.info.get("resolution") or (1, 1))
    return (y_dpi, x_dpi) if _is_transposed(image) else (x_dpi, y_dpi)


def _correct_aspect_ratio(width: int, height: int, resolution: tuple[float, float]) -> tuple[int, int]:
    """Return the size with square pixels. A fax has a lower vertical than horizontal `resolution`."""
    x_dpi, y_dpi = resolution
    if y_dpi > 0 and 1.2 < x_dpi / y_dpi < 4:
        return width, round(height * x_dpi / y_dpi)
    if x_dpi > 0 and 1.2 < y_dpi / x_dpi < 4:
        return round(width * y_dpi / x_dpi), height
    return width, height
