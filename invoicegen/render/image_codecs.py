"""Encodes pixel arrays as TIFF, JPEG and PNG files."""

import io
import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from zlib_ng import zlib_ng

Pixels = NDArray[Any]  # uint8: [H, W] grayscale or [H, W, 3] RGB

STRIP_ROWS = 256
_WHITE = 255


def encode_tiff(pages: Iterable[Pixels], dpi: int) -> bytes:
    """Return a lossless multi-page TIFF. zlib-ng is several times faster than zlib.

    ISA-L is faster still, but its output varies between runs.
    """
    return _write_tiff(((_iter_deflated_strips(page), page.shape, STRIP_ROWS) for page in pages), dpi, "rgb").getvalue()


def wrap_jpegs_in_tiff(pages: Sequence[bytes], dpi: int) -> bytes:
    """Return a multi-page TIFF that stores each JPEG file of `pages` unchanged, as the only strip of its page.

    `pages` must come from this module's JPEG encoder. A noisy page is ten times larger when stored losslessly.
    """
    import tifffile

    shapes = [_read_jpeg_shape(page) for page in pages]
    file = _write_tiff(
        [(iter([page]), shape, shape[0]) for page, shape in zip(pages, shapes, strict=True)], dpi, "ycbcr"
    )
    file.seek(0)
    # tifffile requires a JPEG codec even for strips that are already encoded, so the tags are set afterwards.
    with tifffile.TiffFile(file) as tiff:
        for tags in [page.aspage().tags for page in tiff.pages]:
            tags["Compression"].overwrite(tifffile.COMPRESSION.JPEG)
            if "YCbCrSubSampling" in tags:
                tags["YCbCrSubSampling"].overwrite((2, 2))
    return file.getvalue()


def _iter_deflated_strips(page: Pixels) -> Iterator[bytes]:
    for top in range(0, len(page), STRIP_ROWS):
        strip = np.ascontiguousarray(page[top : top + STRIP_ROWS])
        is_blank = strip[::16].min() == _WHITE and strip.min() == _WHITE  # every 16th row rules out most strips
        yield _compress_blank_strip(strip.size) if is_blank else zlib_ng.compress(strip.data, 1)


@lru_cache(maxsize=16)
def _compress_blank_strip(size: int) -> bytes:
    return zlib_ng.compress(bytes([_WHITE]) * size, 1)


def _read_jpeg_shape(jpeg: bytes) -> tuple[int, ...]:
    from PIL import Image

    image = Image.open(io.BytesIO(jpeg))
    return (image.height, image.width) if image.mode == "L" else (image.height, image.width, 3)


def _write_tiff(
    pages: Iterable[tuple[Iterator[bytes], tuple[int, ...], int]], dpi: int, photometric: str
) -> io.BytesIO:
    import tifffile

    file = io.BytesIO()
    with tifffile.TiffWriter(file) as tiff:
        for strips, shape, rows_per_strip in pages:
            tiff.write(
                strips,
                shape=shape,
                dtype="uint8",
                photometric=photometric if len(shape) == 3 else "minisblack",
                compression="adobe_deflate",
                rowsperstrip=rows_per_strip,
                resolution=(dpi, dpi),
                resolutionunit="inch",
                software="invoicegen",
                metadata=None,
            )
    return file


def encode_jpeg(page: Pixels, dpi: int, quality: int = 85) -> bytes:
    """Return `page` as a JPEG file that records `dpi`."""
    from PIL import Image

    file = io.BytesIO()
    Image.fromarray(page).save(
        file, "JPEG", quality=quality, subsampling="4:2:0" if page.ndim == 3 else "4:4:4", dpi=(dpi, dpi)
    )
    return file.getvalue()


def decode_jpeg(jpeg: bytes) -> Pixels:
    """Return the pixels of a JPEG file."""
    from PIL import Image

    return np.array(Image.open(io.BytesIO(jpeg)))


def encode_png(page: Pixels, dpi: int) -> bytes:
    """Return `page` as a PNG file that records `dpi`.

    Rows are left unfiltered and compressed with zlib-ng, which suits text and is much faster than Pillow's encoder.
    """
    return _write_png(page.reshape(len(page), -1), page.shape[1], 8, page.ndim == 3, dpi)


def encode_bilevel_png(page: Pixels, dpi: int) -> bytes:
    """Return `page`, whose pixels are all black or white, as a PNG file with 1 bit per pixel."""
    return _write_png(np.packbits(page[..., 0] if page.ndim == 3 else page, axis=1), page.shape[1], 1, False, dpi)


def decode_bilevel_png(png: bytes, color: bool) -> Pixels:
    """Return the pixels of a file from `encode_bilevel_png`: RGB if `color` is true, otherwise grayscale."""
    start = png.index(b"IDAT") + 4
    width, height = struct.unpack(">II", png[16:24])
    data = zlib_ng.decompress(png[start : start + int.from_bytes(png[start - 8 : start - 4])])
    page = np.unpackbits(np.frombuffer(data, np.uint8).reshape(height, -1)[:, 1:], axis=1, count=width)
    page *= _WHITE
    return np.dstack([page] * 3) if color else page


def _write_png(row_bytes: Pixels, width: int, bit_depth: int, is_rgb: bool, dpi: int) -> bytes:
    height = len(row_bytes)
    rows = np.zeros((height, row_bytes.shape[1] + 1), np.uint8)  # each row starts with its filter type, 0
    rows[:, 1:] = row_bytes
    pixels_per_meter = round(dpi / 0.0254)
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, bit_depth, 2 if is_rgb else 0, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", pixels_per_meter, pixels_per_meter, 1),
        b"IDAT" + zlib_ng.compress(rows.data, 1),
        b"IEND",
    )
    encoded_chunks = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib_ng.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(encoded_chunks)
