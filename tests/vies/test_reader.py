"""The bundled model on an invoice that the generator did not make, in many input formats."""

import csv
import io
import json
import shutil

import pypdfium2
import pytest
from click.testing import CliRunner
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import NameObject, StreamObject
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from invoicegen import fonts
from vies import Reader
from vies.cli import main
from vies.extract.decode import decode_document
from vies.output import csv_rows

EXPECTED = {
    "invoice_number": "2026-0147",
    "invoice_date": "2026-03-25",
    "seller_name": "Verhulst Kantoor BV",
    "buyer_name": "Maes Logistiek NV",
    "iban": "BE68539007547034",
    "total_net": "1100.00",
    "total_vat": "231.00",
    "total_gross": "1331.00",
}
# Strings separated by ";" or a newline, each as "x y text".
TEXT = """\
60 780 Verhulst Kantoor BV;60 766 Kerkstraat 12;60 752 9000 Gent;60 738 Tel. 09 223 45 67;440 780 FACTUUR
340 700 Factuuradres;340 686 Maes Logistiek NV;340 672 Havenlaan 88;340 658 2030 Antwerpen
60 610 Factuurnummer:;160 610 2026-0147;60 596 Factuurdatum:;160 596 25/03/2026
60 550 Omschrijving;300 550 Aantal;370 550 Prijs;480 550 Bedrag
60 530 Bureaustoel zwart;315 530 4;370 530 200,00;480 530 800,00
60 514 Vergadertafel eiken;315 514 1;370 514 300,00;480 514 300,00
340 470 Totaal excl. btw;472 470 1.100,00;340 454 Btw 21%;480 454 231,00;340 438 Totaal incl. btw;472 438 1.331,00
60 390 Gelieve te betalen op rekening IBAN BE68 5390 0754 7034"""
LETTERHEAD, BODY = TEXT.split("\n", 1)
TEXT_WITHOUT_IBAN, IBAN_LINE = TEXT.rsplit("\n", 1)
TEXT_WITH_OCR_ERRORS = TEXT.replace("0147", "O141").replace("Verhulst", "Verhu1st").replace("1.331", "1.381")


def draw_text(canvas, text=TEXT, **options):
    canvas.setFont("Helvetica", 10)
    for entry in text.replace("\n", ";").split(";"):
        x, y, words = entry.split(" ", 2)
        canvas.drawString(int(x), int(y), words, **options)


def render_pdf(*steps, **options):
    """Return the PDF that `steps` draw. It uses neither the generator nor any of the generator's fonts."""
    canvas = Canvas(file := io.BytesIO(), pagesize=(595, 842), **options)
    for step in steps:
        step(canvas)
    canvas.save()
    return file.getvalue()


def make_text_step(text, **options):
    return lambda canvas: draw_text(canvas, text, **options)


def make_scan_step(text):
    return lambda canvas: canvas.drawImage(ImageReader(render_image(text=text).convert("L")), 0, 0, 595, 842)


def render_text_pdf(text=TEXT):
    return render_pdf(make_text_step(text))


def render_image(dpi=200, text=TEXT):
    return pypdfium2.PdfDocument(render_text_pdf(text))[0].render(dpi / 72).to_pil()


def encode_image(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def render_fax():
    page = render_image().convert("L")
    page = page.resize((page.width, page.height // 2), Image.Resampling.BOX).point(lambda level: 255 * (level > 160))
    return encode_image(page.convert("1"), "TIFF", dpi=(200, 100), compression="group3")


def render_cropped_pdf():
    pdf = pypdfium2.PdfDocument(render_text_pdf())
    pdf[0].set_cropbox(30, 100, 570, 820)
    pdf.save(file := io.BytesIO())
    return file.getvalue()


def render_form_pdf():
    def draw_fields(canvas):
        for y, value in ((610, "2026-0147"), (596, "25/03/2026")):
            canvas.acroForm.textfield(value=value, x=160, y=y - 4, width=90, height=14, fontSize=10, borderWidth=0)

    return render_pdf(
        make_text_step(TEXT.replace(";160 610 2026-0147", "").replace(";160 596 25/03/2026", "")), draw_fields
    )


def render_outlined_pdf():
    """Return a PDF in which each letter is a filled path."""

    def draw_outlines(canvas):
        for entry in TEXT.replace("\n", ";").split(";"):
            x, y, words = entry.split(" ", 2)
            path = canvas.beginPath()
            pen, left = CanvasPathPen(glyphs, path), 0
            for glyph in (glyphs[font.getBestCmap()[ord(letter)]] for letter in words):
                glyph.draw(TransformPen(pen, (scale, 0, 0, scale, int(x) + left, int(y))))
                left += glyph.width * scale
            canvas.drawPath(path, stroke=0, fill=1, fillMode=1)

    font = TTFont(fonts.FONT_DIRECTORY / f"{fonts.resolve_face_name('arimo')}.ttf")
    glyphs, scale = font.getGlyphSet(), 10 / font["head"].unitsPerEm
    return render_pdf(draw_outlines)


class CanvasPathPen(BasePen):
    def __init__(self, glyphs, path):
        super().__init__(glyphs)
        self._moveTo, self._lineTo = (lambda point: path.moveTo(*point)), (lambda point: path.lineTo(*point))
        self._curveToOne, self._closePath = (lambda a, b, c: path.curveTo(*a, *b, *c)), path.close


def render_rotated_pdf():
    pdf = pypdfium2.PdfDocument(render_text_pdf())
    pdf[0].set_rotation(90)
    pdf.save(file := io.BytesIO())
    return file.getvalue()


def render_mismapped_pdf():
    """Return a PDF whose character map does not match its glyphs."""
    writer = PdfWriter(io.BytesIO(render_text_pdf()))
    character_map = StreamObject()
    character_map.set_data(
        b"1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange <21> <7A> <0024> endbfrange"
    )
    writer.pages[0]["/Resources"]["/Font"]["/F1"][NameObject("/ToUnicode")] = writer._add_object(character_map)
    writer.write(file := io.BytesIO())
    return file.getvalue()


@pytest.fixture(scope="module", name="reader")
def load_reader():
    return Reader(device="cpu")


def get_values(prediction):
    return {name: prediction["fields"].get(name, {}).get("value") for name in EXPECTED}


@pytest.mark.parametrize("read", ["auto", "pixels", "text-layer"])
def test_read_returns_fields_and_line_items_in_each_read_mode(reader, read):
    prediction = reader.read(render_text_pdf(), read)
    assert get_values(prediction) == EXPECTED
    rows = [[row[name]["value"] for name in ("description", "quantity", "total")] for row in prediction["line_items"]]
    assert rows == [["Bureaustoel zwart", "4", "800.00"], ["Vergadertafel eiken", "1", "300.00"]]


INPUT_VARIANTS = {
    "75 dpi": lambda: render_image(75),
    "600 dpi": lambda: render_image(600),
    "skewed left": lambda: render_image().rotate(10, Image.Resampling.BICUBIC, expand=True, fillcolor="white"),
    "skewed right": lambda: render_image().rotate(-10, Image.Resampling.BICUBIC, expand=True, fillcolor="white"),
    "rotated by 90": lambda: render_image().rotate(90, expand=True),
    "rotated by 180": lambda: render_image().rotate(180),
    "rotated by 270": lambda: render_image().rotate(270, expand=True),
    "1-bit": lambda: render_image().convert("1"),
    "fax": render_fax,
    "two-page TIFF": lambda: encode_image(
        render_image(text=TEXT_WITHOUT_IBAN), "TIFF", save_all=True, append_images=[render_image(text=IBAN_LINE)]
    ),
    "/Rotate": render_rotated_pdf,
    "crop box": render_cropped_pdf,
    "owner password": lambda: render_pdf(draw_text, encrypt=StandardEncryption("", "owner", canCopy=0)),
    "form fields": render_form_pdf,
    "outlines": render_outlined_pdf,
    "broken character map": render_mismapped_pdf,
    "poor invisible OCR": lambda: render_pdf(make_scan_step(TEXT), make_text_step(TEXT_WITH_OCR_ERRORS, mode=3)),
    "poor OCR under the scan": lambda: render_pdf(make_text_step(TEXT_WITH_OCR_ERRORS), make_scan_step(TEXT)),
    "image letterhead": lambda: render_pdf(make_scan_step(LETTERHEAD), make_text_step(BODY)),
    "scanned, then digital": lambda: render_pdf(
        make_scan_step(TEXT_WITHOUT_IBAN), Canvas.showPage, make_text_step(IBAN_LINE)
    ),
    "digital, then scanned": lambda: render_pdf(
        make_text_step(TEXT_WITHOUT_IBAN), Canvas.showPage, make_scan_step(IBAN_LINE)
    ),
}


@pytest.mark.parametrize("variant", INPUT_VARIANTS)
def test_read_returns_the_same_fields_for_each_input_variant(reader, variant):
    assert get_values(reader.read(INPUT_VARIANTS[variant]())) == EXPECTED


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
def test_predict_with_read_tesseract_ignores_the_text_layer_and_the_recognizer(tmp_path, monkeypatch):
    (path := tmp_path / "invoice.pdf").write_bytes(
        render_pdf(make_scan_step(TEXT), make_text_step(TEXT_WITH_OCR_ERRORS, mode=3))
    )
    monkeypatch.delattr("vies.models.fast.network.Spotter.recognize_lines")
    result = CliRunner().invoke(main, ["predict", str(path), "--read", "tesseract", "--device", "cpu"])
    assert result.exit_code == 0
    assert get_values(json.loads(result.stdout)) == EXPECTED


def test_read_finds_totals_on_page_60(reader):
    first_page, last_page = TEXT.split("\n340 470", 1)
    middle_pages = [make_text_step("60 780 Vervolg"), Canvas.showPage] * 58
    prediction = reader.read(
        render_pdf(make_text_step(first_page), Canvas.showPage, *middle_pages, make_text_step(f"340 470{last_page}")),
        "text-layer",
    )
    assert (get_values(prediction), prediction["fields"]["total_gross"]["page"]) == (EXPECTED, 60)


@pytest.mark.parametrize("read", ["auto", "pixels"])
def test_tag_sources_reads_the_last_line_of_a_page_with_2000_words(reader, read):
    def draw_small_print(canvas):
        canvas.setFont("Helvetica", 6)
        for line in range(52):
            canvas.drawString(15, 400 - 7 * line, "wij gaan er van uit dat u de zaak op tijd en in orde " * 3)

    pdf = render_pdf(
        make_text_step(TEXT_WITHOUT_IBAN), draw_small_print, make_text_step(IBAN_LINE.replace("60 390", "60 20"))
    )
    pages = reader.tag_sources([pdf], read)
    assert len(pages[0].words) > 2000
    assert get_values(decode_document(pages, reader.model.config)) == EXPECTED


@pytest.mark.parametrize(
    ("substitutions", "expected_changes"),
    [
        ({"1.100": "1\xa0100", "1.331": "1\xa0331"}, {}),
        ({"1.100": "1'100", "1.331": "1'331", ",00": ".00"}, {}),
        ({",00": ",-"}, {"total_net": "1100", "total_vat": "231", "total_gross": "1331"}),
        (
            {",00": ",00-"},
            NEGATIVE_TOTALS := {"total_net": "-1100.00", "total_vat": "-231.00", "total_gross": "-1331.00"},
        ),
        ({"1.100,00": "(1,100.00)", "231,00": "(231.00)", "1.331,00": "(1,331.00)", ",00": ".00"}, NEGATIVE_TOTALS),
        ({"2026-0147": (LONG_NUMBER := "INV-2026-BE-000147-0000000012345678-A")}, {"invoice_number": LONG_NUMBER}),
        ({"Maes": "Hélène Müßig"}, {"buyer_name": "Hélène Müßig Logistiek NV"}),
    ],
    ids=lambda case: " ".join(case.values()),
)
def test_read_normalizes_values_in_other_formats(reader, substitutions, expected_changes):
    text = TEXT
    for old, new in substitutions.items():
        text = text.replace(old, new)
    assert get_values(reader.read(render_text_pdf(text), "text-layer")) == EXPECTED | expected_changes


def test_read_sets_review_when_date_order_is_ambiguous(reader):
    ambiguous_text = TEXT_WITHOUT_IBAN.replace("25/03", "04/03").replace(" BV", "").replace("9000 Gent", "Gent")
    dates = [
        reader.read(render_text_pdf(text), "text-layer")["fields"]["invoice_date"]
        for text in (ambiguous_text, TEXT_WITHOUT_IBAN)
    ]
    assert ["order of day and month" in date.get("reason", "") for date in dates] == [True, False]
    assert dates[0]["review"]


def test_read_returns_boxes_in_the_displayed_page_orientation(reader):
    left, top, right, bottom = reader.read(render_text_pdf())["fields"]["total_gross"]["box"]
    assert (595 * left, 842 * (1 - bottom)) == pytest.approx((472, 436), abs=2)
    rotated_box = reader.read(render_rotated_pdf())["fields"]["total_gross"]["box"]
    assert rotated_box == pytest.approx([1 - bottom, left, 1 - top, right], abs=0.002)


def test_read_returns_no_fields_for_a_letter_or_a_blank_page(reader):
    letter = TEXT.split("\n")[0].removesuffix(";440 780 FACTUUR") + (
        ";60 600 Gent, 25 maart 2026;60 560 Geachte mevrouw,;60 530 Wij nodigen u graag uit op onze opendeurdag."
    )
    assert reader.read(render_text_pdf(letter))["fields"] == {}
    assert reader.read(Image.new("L", (800, 1100), 255))["fields"] == {}


def test_cli_writes_csv_overlays_and_an_escaped_html_report(tmp_path):
    (pdf := tmp_path / "a <b> & é.pdf").write_bytes(render_text_pdf())
    pdf.with_suffix(".json").write_text(json.dumps({"fields": EXPECTED | {"seller_name": "<script>x</script>"}}))
    result = CliRunner().invoke(
        main, ["predict", str(pdf), str(pdf), "--format", "csv", "--overlay", str(tmp_path / "overlay")]
    )
    assert result.exit_code == 0
    first, _ = csv.DictReader(io.StringIO(result.stdout))
    assert {name: first[name] for name in EXPECTED} == EXPECTED
    assert len(list((tmp_path / "overlay").glob("*.png"))) == 2
    (tmp_path / "overlay").rename(tmp_path / ".overlay")
    result = CliRunner().invoke(main, ["eval", "--data", str(tmp_path), "--report", str(tmp_path / "report.html")])
    assert result.exit_code == 0
    html = (tmp_path / "report.html").read_text("utf-8")
    assert "&lt;script&gt;" in html and "data:image/jpeg" in html
    assert "<script>" not in html and "<b>" not in html


def test_format_row_escapes_formulas_but_not_negative_amounts():
    fields = {"seller_name": {"value": "=1+1", "review": True}, "total_gross": {"value": "-12.50", "review": False}}
    prediction = {"source": "@a,b.pdf", "pages": [1, 2], "reasons": ["invoice_date is missing"], "fields": fields}
    expected = "\"'@a,b.pdf\",'=1+1,-12.50,invoice_date seller_name,,1 2,invoice_date is missing"
    assert csv_rows.format_row(prediction, list(fields)) == expected
