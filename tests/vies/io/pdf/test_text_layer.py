import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import NameObject, RectangleObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from invoicegen import Corpus, InputError
from invoicegen.annotation.gedi import read_gedi
from vies.io.loading import load_pages
from vies.structures import geometry
from vies.structures.ground_truth import build_ground_truth


def load_words(pdf, read_mode="auto"):
    (input_page,) = load_pages([pdf], read_mode)
    return input_page.words


def test_text_layer_matches_gedi_words_and_boxes(corpus):
    for entry in Corpus(corpus):
        for input_page, gedi_page in zip(load_pages([entry.pdf], "text-layer"), read_gedi(entry.gedi), strict=True):
            ground_truth = build_ground_truth(gedi_page, {})
            expected = ground_truth.words.select_words(np.flatnonzero(ground_truth.graphic == 0))
            rectangles = geometry.compute_bounds(input_page.words.boxes) * gedi_page.width / input_page.size[0]
            coverage = geometry.compute_coverage(geometry.compute_bounds(expected.boxes), rectangles)
            assert [input_page.words.texts[i] for i in coverage.argmax(1)] == expected.texts
            assert np.median(coverage.max(1)) > 0.9


def test_auto_mode_omits_invisible_text(draw_pdf):
    def draw_content(canvas):
        canvas.drawString(20, 150, "visible")
        canvas.drawString(20, 150, "             recognised", mode=3)
        canvas.drawString(400, 150, "outside")
        canvas.setFillGray(1)
        canvas.drawString(20, 100, "white")

    assert load_words(draw_pdf(draw_content)).texts == ["visible"]


def draw_scan(canvas):
    noise = np.random.default_rng(0).integers(0, 255, (100, 150), np.uint8)
    canvas.drawImage(ImageReader(Image.fromarray(noise)), 0, 0, 300, 200)


@pytest.mark.parametrize("hiding_method", ["unpainted", "transparent", "under the scan"])
def test_auto_mode_omits_hidden_ocr_and_keeps_text_over_scan(draw_pdf, hiding_method):
    def draw_content(canvas):
        draw_scan(canvas)
        canvas.saveState()
        canvas.setFillAlpha(0 if hiding_method == "transparent" else 1)
        canvas.drawString(20, 150, "lnv0ice", mode=3 if hiding_method == "unpainted" else 0)
        canvas.restoreState()
        if hiding_method == "under the scan":
            draw_scan(canvas)
        canvas.drawString(20, 100, "Booked")

    assert load_words(draw_pdf(draw_content)).texts == ["Booked"]
    assert load_words(draw_pdf(draw_content), "text-layer").texts == ["lnv0ice", "Booked"]


@pytest.mark.parametrize("read_mode", ["auto", "text-layer"])
def test_text_layer_includes_form_fields_at_their_positions(draw_pdf, read_mode):
    def draw_content(canvas):
        canvas.drawString(20, 150, "Number")
        canvas.acroForm.textfield(value="2026-0147", x=150, y=140, width=100, height=20)

    writer = PdfWriter(io.BytesIO(draw_pdf(draw_content)))
    page = writer.pages[0]
    page["/Parent"][NameObject("/MediaBox")] = page.pop("/MediaBox")
    page["/Parent"][NameObject("/CropBox")] = RectangleObject((10, 100, 290, 200))
    writer.write(file := io.BytesIO())
    (input_page,) = load_pages([file.getvalue()], read_mode)
    assert input_page.words.texts == ["Number", "2026-0147"]
    assert input_page.words.boxes[1, :2] / input_page.size == pytest.approx([0.62, 0.5], abs=0.04)


def test_text_layer_normalizes_accents_ligatures_and_no_break_spaces(draw_pdf):
    def draw_content(canvas):
        pdfmetrics.registerFont(TTFont("full", "Vera.ttf"))
        canvas.setFont("full", 10)
        canvas.drawString(20, 150, "Société Ofﬁce 1\xa0234,56")

    assert load_words(draw_pdf(draw_content)).texts == ["Société", "Office", "1", "234,56"]


def test_text_layer_joins_letter_spaced_words(draw_pdf):
    assert load_words(draw_pdf(lambda c: c.drawString(20, 150, "TAX INVOICE", charSpace=4))).texts == ["TAX", "INVOICE"]


def test_word_boxes_match_pixels_with_rotation_and_crop_box(draw_pdf):
    def draw_content(canvas):
        canvas.rotate(90)
        canvas.drawString(60, -100, "Invoice")

    pdf, file = pypdfium2.PdfDocument(draw_pdf(draw_content)), io.BytesIO()
    pdf[0].set_rotation(90)
    pdf[0].set_cropbox(50, 30, 280, 190)
    pdf.save(file)
    (input_page,) = load_pages([file.getvalue()], "auto")
    rows, columns = np.nonzero(input_page.image < 128)
    left, top, right, bottom = geometry.compute_bounds(input_page.words.boxes)[0]
    assert input_page.words.texts == ["Invoice"]
    assert left < columns.min() < columns.max() < right < left + 1.2 * np.ptp(columns)
    assert top < rows.min() < rows.max() < bottom


def test_load_pages_reports_password_for_encrypted_pdf(draw_pdf):
    with pytest.raises(InputError, match="password"):
        load_words(draw_pdf(lambda c: c.drawString(20, 150, "secret"), encrypt="key"))
