"""Builds small PDFs and image files in memory."""

import io

import pypdfium2


def build_blank_pdf(page_count=1, size=(300, 200)):
    pdf = pypdfium2.PdfDocument.new()
    for _ in range(page_count):
        pdf.new_page(*size)
    pdf.save(file := io.BytesIO())
    return file.getvalue()


def encode_image(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()
