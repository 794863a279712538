"""Rasterizes PDF pages."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from invoicegen.display import convert_points_to_pixels
from invoicegen.errors import InputError

Pixels = NDArray[np.uint8]  # [height, width] grayscale, or [height, width, 3] RGB


def rasterize(pdf: bytes, dpi: int, color: bool = False, rasterizer: str = "pdfium") -> list[Pixels]:
    """Return one pixel array per page of `pdf`: RGB if `color` is true, otherwise grayscale.

    `rasterizer` is "pdfium" or "poppler". PDFium must not be called from two threads at once.
    """
    return list(iter_page_images(pdf, dpi, color, rasterizer))


def iter_page_images(pdf: bytes, dpi: int, color: bool = False, rasterizer: str = "pdfium") -> Iterator[Pixels]:
    """Yield the pages that `rasterize` returns one at a time, so that memory use is independent of the page count."""
    if rasterizer not in RASTERIZERS:
        raise InputError(f"unknown rasterizer {rasterizer!r}; choose from {', '.join(RASTERIZERS)}")
    return RASTERIZERS[rasterizer](pdf, dpi, color)


def _rasterize_with_pdfium(pdf: bytes, dpi: int, color: bool) -> Iterator[Pixels]:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            yield _render_pdfium_page(page, dpi, color)


def _render_pdfium_page(page: Any, dpi: int, color: bool) -> Pixels:
    """Render `page` directly into an array at exactly `dpi`. `page.render` would stretch it to whole pixels."""
    from pypdfium2 import raw

    width, height = (convert_points_to_pixels(side, dpi) for side in page.get_size())
    image = np.full((height, width, 3) if color else (height, width), 255, np.uint8)
    bitmap_format, flags = (raw.FPDFBitmap_BGR, raw.FPDF_REVERSE_BYTE_ORDER) if color else (raw.FPDFBitmap_Gray, 0)
    bitmap = raw.FPDFBitmap_CreateEx(width, height, bitmap_format, image.ctypes.data, image.strides[0])
    matrix, clip = raw.FS_MATRIX(dpi / 72, 0, 0, dpi / 72, 0, 0), raw.FS_RECTF(0, 0, width, height)
    raw.FPDF_RenderPageBitmapWithMatrix(bitmap, page, matrix, clip, flags)
    raw.FPDFBitmap_Destroy(bitmap)
    page.close()
    return image


def _rasterize_with_poppler(pdf: bytes, dpi: int, color: bool) -> Iterator[Pixels]:
    from pdf2image import convert_from_bytes
    from pdf2image.exceptions import PDFInfoNotInstalledError
    from pypdfium2 import PdfDocument

    with PdfDocument(pdf) as document:
        sizes = [document.get_page_size(index) for index in range(len(document))]
    for page_number, (width, height) in enumerate(sizes, 1):
        try:
            [image] = convert_from_bytes(pdf, dpi, first_page=page_number, last_page=page_number, grayscale=not color)
        except PDFInfoNotInstalledError:
            raise InputError(
                "the poppler rasterizer needs Poppler's pdftoppm and pdfinfo, which are not installed"
            ) from None
        yield np.array(image.crop((0, 0, convert_points_to_pixels(width, dpi), convert_points_to_pixels(height, dpi))))


RASTERIZERS = {"pdfium": _rasterize_with_pdfium, "poppler": _rasterize_with_poppler}
