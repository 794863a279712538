"""Renders a PDF's pages with PDFium, and extracts the visible words of their text layers."""

import math
from collections.abc import Iterator

import cv2
import numpy as np
import pypdfium2
from pypdfium2 import raw

from invoicegen.errors import InputError
from vies.io import limits
from vies.io.pdf.annotations import AnnotationFilter
from vies.io.pdf.glyphs import Foreground
from vies.io.pdf.text_fragments import TextFragment
from vies.io.pdf.text_layer import build_text_layer, compute_pixel_matrix, extract_fragments
from vies.io.pdf.text_objects import set_objects_active, split_text_layers
from vies.structures.geometry import Image
from vies.structures.words import NO_WORDS, Words

RenderedPage = tuple[tuple[float, float], Image | None, Words]  # size, pixels and words


def render_pdf_pages(data: bytes, read_mode: str, area: float) -> Iterator[RenderedPage]:
    """Yield each page of the PDF `data` at a size of `area` pixels, with the image and words that `read_mode` needs.

    PDFium runs in this process. `client.load_pdf_pages` isolates the caller from its hangs and crashes.
    """
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            pdf.init_forms()
            _check_not_truncated(pdf, data)
            limits.check_page_count(len(pdf))
            annotations = AnnotationFilter(data)
            for page_index in range(len(pdf)):
                page = _load_flattened_page(pdf, page_index, annotations)
                yield _render_page(page, read_mode, area)
                page.close()
    except pypdfium2.PdfiumError as error:
        is_encrypted = error.err_code == raw.FPDF_ERR_PASSWORD
        raise InputError("the PDF needs a password" if is_encrypted else f"corrupt PDF: {error}") from None


def _check_not_truncated(pdf: pypdfium2.PdfDocument, data: bytes) -> None:
    """Raise InputError if `data` is truncated. PDFium opens a part of some truncated files without an error."""
    if not raw.FPDF_DocumentHasValidCrossReferenceTable(pdf) and b"%%EOF" not in data.rstrip(b"\0")[-1024:]:
        raise InputError("corrupt PDF: the file is truncated")


def _load_flattened_page(
    pdf: pypdfium2.PdfDocument, page_index: int, annotations: AnnotationFilter
) -> pypdfium2.PdfPage:
    """Return the page at `page_index`, with the displayed values of its form fields merged into its text layer."""
    page = pdf[page_index]
    annotations.hide_undisplayed_annotations(page, page_index)
    if pdf.formenv:
        visible_box = page.get_bbox()  # flattening discards the boxes that a page inherits
        page.set_mediabox(*visible_box)
        page.set_cropbox(*visible_box)
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        page.close()
        return pdf[page_index]
    return page


def _render_page(page: pypdfium2.PdfPage, read_mode: str, area: float) -> RenderedPage:
    width, height = page.get_size()
    limits.check_aspect_ratio(width, height)
    scale = math.sqrt(area / (width * height))
    size = (width * scale, height * scale)
    if read_mode not in ("auto", "text-layer"):
        return size, _rasterize_page(page, scale), NO_WORDS
    to_pixels = compute_pixel_matrix(page, size)
    if read_mode == "text-layer":
        return size, None, build_text_layer(extract_fragments(page, to_pixels), to_pixels, size)
    image = _rasterize_page(page, scale)
    return size, image, build_text_layer(_extract_visible_fragments(page, image, scale), to_pixels, size)


def _rasterize_page(page: pypdfium2.PdfPage, scale: float) -> Image:
    return page.render(scale, grayscale=True).to_numpy().copy()


def _extract_visible_fragments(page: pypdfium2.PdfPage, image: Image, scale: float) -> list[TextFragment]:
    """Return the text that changes the pixels of `image`, the rendering of `page`. Deactivates the page's text."""
    size = image.shape[1], image.shape[0]  # PDFium rounds the page's size to integer pixels
    to_pixels = compute_pixel_matrix(page, size)
    layers = split_text_layers(page, to_pixels, size)
    if not layers:
        return []
    for handles in layers:
        set_objects_active(handles, False)
    background = _rasterize_page(page, scale)
    page_foreground = _subtract_images(image, background)
    fragments = []
    for layer, handles in enumerate(layers):
        set_objects_active(handles, True)
        layer_foreground = (
            page_foreground if len(layers) == 1 else _subtract_images(_rasterize_page(page, scale), background)
        )
        fragments += extract_fragments(page, to_pixels, Foreground(layer_foreground, page_foreground), layer)
        set_objects_active(handles, False)
    return fragments


def _subtract_images(a: Image, b: Image) -> Image:
    return np.asarray(cv2.absdiff(a, b), np.uint8)
