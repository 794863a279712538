import io
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from invoicegen.render.pdf import to_pdf, wrap_images_in_pdf
from invoicegen.render.raster import rasterize
from invoicegen.toolkit import Column, Frame, Sheet, Style, Text, Turned, load_families, paginate

EDGE_CASE_TEXT = "1 2 3 a b - i l\n€\u00a01\u202f234,50 (x) <b>&amp; a\\b Łódź Œuvre Ωμέγα № 7 “q” –"


def layout_text(text=EDGE_CASE_TEXT, **style):
    return paginate(Text(text, Style(**style)), Sheet(300, None, 10))


def extract_poppler_words(render_pdf):
    process = subprocess.run(["pdftotext", "-bbox", "-", "-"], input=render_pdf, capture_output=True, check=True)
    assert not process.stderr
    words = ElementTree.fromstring(process.stdout).iterfind(".//{*}word")
    return [(word.text, [float(word.get(side)) for side in ("xMin", "yMin", "xMax", "yMax")]) for word in words]


@pytest.fixture(scope="module", name="all_fonts_page")
def layout_all_fonts():
    styles = [
        Style(name, 7 + index % 5, bold=index % 2 == 1, line_height=1.1) for index, name in enumerate(load_families())
    ]
    return paginate(Column([Text(EDGE_CASE_TEXT, style) for style in styles]), Sheet(500, None))[0]


@pytest.mark.requires_poppler
def test_to_pdf_words_and_boxes_match_poppler_in_every_font(all_fonts_page):
    extracted_words = sorted(
        extract_poppler_words(to_pdf([all_fonts_page])), key=lambda word: (round(word[1][3], 1), word[1][0])
    )
    assert [text for text, _ in extracted_words] == [word.text for word in all_fonts_page.words]
    for (_, box), expected in zip(extracted_words, all_fonts_page.words, strict=True):
        assert box == pytest.approx(
            [
                expected.x,
                expected.baseline - expected.ascent,
                expected.x + expected.width,
                expected.baseline + expected.descent,
            ],
            abs=0.05,
        )


def test_to_pdf_word_breaks_match_pdfium_in_every_font(all_fonts_page):
    text = pypdfium2.PdfDocument(to_pdf([all_fonts_page]))[0].get_textpage().get_text_range()
    assert text.split() == [word.text for word in all_fonts_page.words]


def test_to_pdf_draws_outlined_words_with_same_pixels_and_no_text_layer():
    def render_pdf(outlined):
        text = Text("Bäcker & Söhne", Style("tinos", 30, tracking=1, outlined=outlined))
        return to_pdf(paginate(Turned(text, 20), Sheet(300, None, 10)))

    plain, outlined = (rasterize(render_pdf(outlined), 300)[0] < 128 for outlined in (False, True))
    assert (plain & outlined).sum() > 0.9 * (plain | outlined).sum()
    assert not pypdfium2.PdfDocument(render_pdf(True))[0].get_textpage().count_chars()


@pytest.mark.parametrize("rasterizer", ["pdfium", pytest.param("poppler", marks=pytest.mark.requires_poppler)])
def test_to_pdf_pale_overprint_darkens_white_and_does_not_lighten_fill(rasterizer):
    watermark = Text("COPY", Style(size=40, color=(200, 200, 200), outlined=True, overprint=True))
    page = paginate(Column([watermark, Frame(watermark, fill=(50, 50, 50))]), Sheet(144, None, 0))
    (image,) = rasterize(to_pdf(page), 72, rasterizer=rasterizer)
    assert (image[:46].min(), image[50:94].max()) == pytest.approx((200, 50), abs=2)


def test_to_pdf_bytes_are_independent_of_earlier_calls():
    to_pdf(layout_text("Ğž other letters first"))
    script = (
        "import sys; from invoicegen.toolkit import *; from invoicegen.render.pdf import to_pdf;"
        "sys.stdout.buffer.write(to_pdf(paginate(Text('Łódź', Style()), Sheet(300, None, 10))))"
    )
    assert (
        to_pdf(layout_text("Łódź"))
        == subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    )


@pytest.mark.parametrize(
    ("mode", "image_format"),
    [("L", "JPEG"), ("RGB", "JPEG"), ("1", "PNG"), ("RGB", "PNG"), ("P", "PNG"), ("RGBA", "PNG")],
)
def test_image_pdf_rasterizes_to_original_image(mode, image_format):
    image, file = Image.new("RGB", (100, 150), "white"), io.BytesIO()
    image.paste("black", (16, 32, 48, 96))
    image.convert(mode).save(file, image_format)
    first, second = rasterize(wrap_images_in_pdf([file.getvalue()] * 2, 100), 100)
    assert np.array_equal(first < 128, np.array(image.convert("L")) < 128)
    assert np.array_equal(first, second)
