"""With `read="auto"`, OCR overrides a text layer that contradicts the pixels, and never a correct one."""

import io
import re

import pytest
import torch
from PIL import Image
from pypdf import PdfWriter
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from vies import Reader
from vies.io.loading import load_pages
from vies.models.fast.spotting import spot_text
from vies.models.fast.verification import text_layer
from vies.models.fast.verification.glyph_readings import Reading
from vies.structures.words import find_segments

LINES = [
    "Harbour Office Supplies Ltd",
    "Invoice number: INV-20417",
    "Invoice date: 17/03/2026",
    "IBAN GB18 BARC 2049 1763 0284 15",
    "Walnut desk 3 395.50 1,186.50",
    "Discount -86.50",
    "Total 1,100.00",
]


@pytest.fixture(scope="module", name="reader")
def load_reader():
    return Reader(device="cpu")


def render_lines_pdf(lines=LINES, font="VeraBd.ttf", size=9, draw_graphics=None):
    """Return a PDF of `lines`, the last in `font` and the others in Vera. `draw_graphics` receives the canvas."""
    file = io.BytesIO()
    canvas = Canvas(file, pagesize=(595, 842))
    for row, line in enumerate(lines):
        name = font if row == len(lines) - 1 else "Vera.ttf"
        if name.endswith(".ttf"):
            pdfmetrics.registerFont(TTFont(name, name))
        canvas.setFont(name, size)
        canvas.drawString(100, 700 - 20 * row, line)
    if draw_graphics:
        draw_graphics(canvas)
    canvas.save()
    return file.getvalue()


def remap_characters(pdf, mapping, font="Roman"):
    """Return `pdf` with the ToUnicode map of the fonts whose name contains `font` changed by `mapping`."""

    def replace_entry(match):
        character = chr(int(match[2], 16))
        return f"{match[1]} <{mapping.get(character, character).encode('utf-16-be').hex()}>"

    writer = PdfWriter(io.BytesIO(pdf))
    fonts = [entry.get_object() for entry in writer.pages[0]["/Resources"]["/Font"].values()]
    (stream,) = [entry["/ToUnicode"] for entry in fonts if font in entry["/BaseFont"]]
    stream.set_data(re.sub(r"(<\w\w>) <(\w{4})>", replace_entry, stream.get_data().decode()).encode())
    writer.write(file := io.BytesIO())
    return file.getvalue()


def read_lines(reader, pdf):
    (page,) = load_pages([pdf], "auto")
    with torch.inference_mode():
        words = spot_text(reader.model, page).words
    return [" ".join(words.texts[index] for index in segment) for segment in find_segments(words)]


@pytest.mark.parametrize(
    ("font", "mapping"),
    [
        ("Bold", dict(zip("0123456789", "7890123456", strict=True))),
        ("Bold", {"1": "7"}),
        ("Bold", {"1": "-1"}),
        ("Roman", {"6": "9"}),
        ("Roman", {"8": "0"}),
        ("Roman", {"3": "5", "5": "3"}),
        ("Roman", {"a": "e", "u": "n", "H": "B"}),
        ("Roman", dict(zip("0123456789", "ϬϭϮϯϰϱϲϳϴϵ", strict=True))),
        ("Roman", {"4": "\ue004"}),
        *(("Roman", {"-": text}) for text in (" ", "\0", "+", "1", "_", "\ue000", "Ā")),
    ],
    ids=ascii,
)
def test_spot_text_corrects_a_wrong_character_map(reader, font, mapping):
    pdf = remap_characters(render_lines_pdf(), mapping, font)
    (page,) = load_pages([pdf], "text-layer")
    assert page.words.texts != " ".join(LINES).split()
    assert read_lines(reader, pdf) == LINES


@pytest.mark.parametrize("text", ["\0", "", "\uf001", "\f", "Ɵ", "f", "W"], ids=ascii)
def test_spot_text_restores_an_unmapped_ligature(reader, text):
    lines = ["Société Larkspur Ofﬁce Supply Incorporated", "Certiﬁed ﬁlter", *LINES[1:]]
    expected = [line.replace("ﬁ", "fi") for line in lines]
    assert read_lines(reader, remap_characters(render_lines_pdf(lines), {"ﬁ": text})) == expected


@pytest.mark.parametrize("rotation", [90, 180])
def test_spot_text_verifies_a_rotated_page(reader, rotation):
    writer = PdfWriter(io.BytesIO(remap_characters(render_lines_pdf(), {"7": "2", "H": "\0"})))
    writer.pages[0].rotate(rotation)
    writer.write(file := io.BytesIO())
    assert read_lines(reader, file.getvalue()) == LINES


@pytest.mark.parametrize(
    ("bars", "expected"),
    [
        ([(96, 3.3)], "-45.00"),
        ([(92, 4.5)], "- 45.00"),
        ([(123.2, 3.3)], "45.00-"),
        ([(60, 39)], "45.00"),
        ([(x, 3) for x in range(61, 97, 5)], "45.00"),
    ],
    ids=["leading", "detached", "trailing", "rule", "dashed rule"],
)
def test_spot_text_adds_a_minus_sign_drawn_as_a_path(reader, bars, expected):
    def draw_graphics(canvas):
        for x, length in bars:
            canvas.rect(x, 682.3, length, 0.7, stroke=0, fill=1)

    assert read_lines(reader, render_lines_pdf([LINES[0], "45.00"], "Helvetica", draw_graphics=draw_graphics)) == [
        LINES[0],
        expected,
    ]


def test_spot_text_uses_ocr_where_an_image_covers_the_text(reader):
    caption = "Reference to quote with your payment: "
    (page,) = load_pages([render_lines_pdf([caption + "INV-4256"], "Helvetica")], "pixels")

    def draw_graphics(canvas):
        canvas.saveState()
        path = canvas.beginPath()
        path.rect(99 + pdfmetrics.stringWidth(caption, "Helvetica", 9), 690, 100, 25)
        canvas.clipPath(path, stroke=0)
        canvas.drawImage(ImageReader(Image.fromarray(page.image)), 0, 0, 595, 842)
        canvas.restoreState()

    assert read_lines(reader, render_lines_pdf([caption + "INV-7589"], "Helvetica", draw_graphics=draw_graphics)) == [
        caption + "INV-4256"
    ]


@pytest.mark.parametrize(("font", "size"), [("Helvetica", 9), ("Times-Italic", 4), ("Courier", 6), ("Vera.ttf", 9)])
def test_spot_text_keeps_a_correct_text_layer(reader, font, size):
    lines = [*LINES, "O0O0-Il1l SO5S8B Þórð ÿ ¾ ‰ ¢12 rn_m"]
    assert read_lines(reader, render_lines_pdf(lines, font, size)) == lines


def test_read_keeps_the_text_layer_and_sets_review_when_a_conflict_has_low_confidence(reader, monkeypatch):
    def read_with_low_confidence(*arguments):
        return [Reading(text, [0.8] * len(text)) for text, _ in read_words(*arguments)]

    pdf = render_lines_pdf(["Harbour Tools Ltd", "INVOICE", "Invoice date: 17/03/2026", "Total £ 1,100.00", LINES[1]])
    assert not reader.read(pdf)["fields"]["invoice_number"]["review"]
    read_words = text_layer.read_words
    monkeypatch.setattr(text_layer, "read_words", read_with_low_confidence)
    field = reader.read(remap_characters(pdf, {"4": "9"}, "Bold"))["fields"]["invoice_number"]
    assert (field["value"], field["review"]) == ("INV-20917", True)
