"""Writes display lists and scanned images as PDF files. Equal input gives identical bytes."""

import io
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from PIL import Image
from reportlab.pdfbase import pdfdoc

from invoicegen.display import Page, RasterImage
from invoicegen.render.pdf_content import ContentEncoder
from invoicegen.render.pdf_fonts import build_subset

_COLOR_SPACES = {"1": "/DeviceGray", "L": "/DeviceGray", "RGB": "/DeviceRGB"}


def to_pdf(pages: Sequence[Page]) -> bytes:
    """Return `pages` as a PDF file with embedded fonts."""
    document = pdfdoc.PDFDocument(invariant=True, pdfVersion=(1, 4))
    document.setCreator("invoicegen")
    encoder = ContentEncoder()
    streams = [zlib.compress(encoder.encode_page(page), 1) for page in pages]
    fonts = {f"F{resource_id}": _embed_font(document, *font) for font, resource_id in encoder.font_ids.items()}
    images = {f"I{resource_id}": _build_image_object(data) for data, resource_id in encoder.image_ids.items()}
    resources = pdfdoc.PDFDictionary({"Font": pdfdoc.PDFDictionary(fonts), "XObject": pdfdoc.PDFDictionary(images)})
    if encoder.has_overprints:
        resources["ExtGState"] = "<< /Overprint << /BM /Multiply >> >>"
    for page, stream in zip(pages, streams, strict=True):
        pdf_page = pdfdoc.PDFPage()
        pdf_page.MediaBox = f"[0 0 {page.width:.2f} {page.height:.2f}]"
        pdf_page.Contents, pdf_page.Resources = _build_stream(stream), resources
        document.addPage(pdf_page)
        document.signature.update(stream)
    return document.GetPDFData(None)


def wrap_images_in_pdf(images: Sequence[bytes], dpi: float) -> bytes:
    """Return a PDF without a text layer, as from a scanner, with one page per JPEG or PNG file in `images`."""
    pages = []
    for data in images:
        width, height = (pixels * 72 / dpi for pixels in Image.open(io.BytesIO(data)).size)
        pages.append(Page(width, height, [RasterImage(data, 0, 0, width, height)]))
    return to_pdf(pages)


def _build_stream(data: bytes, **entries: object) -> Any:
    """Return a stream object for `data`, which is already compressed. `entries` extend its dictionary."""
    return _PdfAStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode", "Length": len(data), **entries}), data)


class _PdfAStream(pdfdoc.PDFStream):
    """A stream with the newline before `endstream` that PDF/A requires and ReportLab omits."""

    def format(self, document: Any) -> bytes:
        return self.dictionary.format(document) + b"\nstream\n" + self.content + b"\nendstream\n"


def _embed_font(document: Any, face: str, subset_index: int) -> Any:
    subset = build_subset(face, subset_index)

    def register_object(item: Any, name: str) -> str:
        return document.Reference(item, f"{face}/{subset_index}/{name}").format(document).decode()

    program = register_object(_build_stream(subset.program, Length1=subset.program_length), "program")
    descriptor = register_object(f"<< {subset.descriptor} /FontFile2 {program} >>".encode(), "descriptor")
    to_unicode = register_object(_build_stream(subset.to_unicode), "unicode")
    return register_object(f"<< {subset.font} /FontDescriptor {descriptor} /ToUnicode {to_unicode} >>".encode(), "font")


def _build_image_object(data: bytes) -> Any:
    """Return an image XObject for the image file `data`.

    JPEG data and the pixels of opaque, non-interlaced PNGs are embedded unchanged. Other images are first composited
    onto white.
    """
    image = Image.open(io.BytesIO(data))
    depth = 1 if image.mode == "1" else 8
    is_embeddable_png = (
        image.format == "PNG" and data[24] == depth and not {"interlace", "transparency"} & set(image.info)
    )
    if image.mode not in _COLOR_SPACES or not (image.format == "JPEG" or is_embeddable_png):
        return _build_image_object(_composite_on_white(data))
    entries = {"Type": "/XObject", "Subtype": "/Image", "Width": image.width, "Height": image.height}
    entries |= {"ColorSpace": _COLOR_SPACES[image.mode], "BitsPerComponent": depth}
    if image.format == "JPEG":
        return _build_stream(data, Filter="/DCTDecode", **entries)
    decode_parameters = (
        f"<< /Predictor 15 /Colors {len(image.getbands())} /BitsPerComponent {depth} /Columns {image.width} >>"
    )
    return _build_stream(b"".join(_iter_png_data_chunks(data)), DecodeParms=decode_parameters, **entries)


@lru_cache(maxsize=16)
def _composite_on_white(data: bytes) -> bytes:
    image, file = Image.open(io.BytesIO(data)).convert("RGBA"), io.BytesIO()
    Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB").save(file, "PNG")
    return file.getvalue()


def _iter_png_data_chunks(data: bytes) -> Iterator[bytes]:
    start = 8
    while start < len(data):
        length = int.from_bytes(data[start : start + 4])
        if data[start + 4 : start + 8] == b"IDAT":
            yield data[start + 8 : start + 8 + length]
        start += length + 12
