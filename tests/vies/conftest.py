"""Fixtures that the tests of `vies` share."""

import io

import pytest
import torch
from reportlab.pdfgen.canvas import Canvas
from small_pages import SIZE

from invoicegen import generate


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    """The directory of a corpus of 12 invoices."""
    corpus_directory = tmp_path_factory.mktemp("vies") / "corpus"
    generate(corpus_directory, 12, seed=5, dpi=150, workers=1)
    return corpus_directory


@pytest.fixture
def draw_pdf():
    """A function that returns a PDF of one 300 x 200 point page, given a function that draws on a ReportLab canvas."""

    def render_pdf(draw_content, **options):
        file = io.BytesIO()
        canvas = Canvas(file, pagesize=(300, 200), **options)
        draw_content(canvas)
        canvas.showPage()
        canvas.save()
        return file.getvalue()

    return render_pdf


@pytest.fixture
def small_pages(monkeypatch):
    """Set the reading and detection areas to those of the pages in `small_pages`, and seed torch."""
    monkeypatch.setattr("vies.io.loading.READING_AREA", SIZE[0] * SIZE[1])
    monkeypatch.setattr("vies.structures.images.DETECTION_AREA", SIZE[0] * SIZE[1])
    torch.manual_seed(0)
