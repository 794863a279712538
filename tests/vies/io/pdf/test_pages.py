"""Only the text that a PDF page visibly renders becomes words, and each word once."""

import io

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    NumberObject,
    RectangleObject,
    StreamObject,
)
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from vies.io.loading import load_pages
from vies.structures.words import find_segments

HIDDEN_FLAG, NO_VIEW_FLAG = 2, 32


def read_text(pdf, read_mode="auto"):
    (input_page,) = load_pages([pdf], read_mode)
    return " ".join(input_page.words.texts[index] for segment in find_segments(input_page.words) for index in segment)


def measure_width(text):
    return stringWidth(text, "Helvetica", 12)


def edit_pdf(pdf, apply_edit):
    writer = PdfWriter(io.BytesIO(pdf))
    apply_edit(writer)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def build_dictionary(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def add_optional_content_group(writer, is_on):
    group = writer._add_object(build_dictionary(Type=NameObject("/OCG")))
    configuration = build_dictionary(OFF=ArrayObject([] if is_on else [group]))
    writer.root_object[NameObject("/OCProperties")] = build_dictionary(OCGs=ArrayObject([group]), D=configuration)
    return group


def fill_rectangle(canvas, x, width, color=(1, 1, 1), y=146, height=15):
    canvas.saveState()
    canvas.setFillColorRGB(*color)
    canvas.rect(x, y, width, height, stroke=0, fill=1)
    canvas.restoreState()


def clip_rectangle(canvas, *rectangle):
    path = canvas.beginPath()
    path.rect(*rectangle)
    canvas.clipPath(path, stroke=0)


def draw_cover_form(canvas, x, width):
    canvas.beginForm("cover")
    fill_rectangle(canvas, x, width)
    canvas.endForm()
    canvas.doForm("cover")


COVERS = {
    "white": fill_rectangle,
    "colored": lambda canvas, x, width: fill_rectangle(canvas, x, width, (1, 0.9, 0.4)),
    "image": lambda canvas, x, width: canvas.drawImage(ImageReader(Image.new("L", (4, 4), 235)), x, 146, width, 15),
    "form": draw_cover_form,
}


@pytest.mark.parametrize("cover", COVERS)
@pytest.mark.parametrize("new_text", ["", "900.00", "100.00", "12"])
def test_covered_part_of_a_line_is_replaced_by_the_text_on_top(draw_pdf, cover, new_text):
    def draw_content(canvas):
        canvas.drawString(20, 150, "Total 900.00")
        COVERS[cover](canvas, 19 + measure_width("Total "), 60)
        canvas.drawString(20 + measure_width("Total "), 150, new_text)

    assert read_text(draw_pdf(draw_content)) == f"Total {new_text}".strip()


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_retyped_digit_joins_its_word_in_a_scaled_form_on_a_rotated_page(draw_pdf, rotation):
    def draw_content(canvas):
        canvas.beginForm("number")
        canvas.drawString(20, 150, "INV-7589")
        fill_rectangle(canvas, 20 + measure_width("INV-7"), measure_width("5"))
        canvas.endForm()
        canvas.translate(30, -20)
        canvas.scale(0.8, 0.8)
        canvas.doForm("number")
        canvas.drawString(20 + measure_width("INV-7"), 150, "2")

    pdf = edit_pdf(draw_pdf(draw_content), lambda writer: writer.pages[0].rotate(rotation))
    assert read_text(pdf) == "INV-7289"


@pytest.mark.parametrize("subtype", ["Square", "FreeText", "Redact", "Stamp"])
@pytest.mark.parametrize(
    ("flags", "expected"), [(0, "Total"), (HIDDEN_FLAG, "Total 9.00"), (NO_VIEW_FLAG, "Total 9.00")]
)
def test_only_a_displayed_annotation_covers_text(draw_pdf, subtype, flags, expected):
    def add_annotation(writer):
        appearance = StreamObject()
        appearance.set_data(b"1 g 0 0 60 15 re f")
        appearance.update(build_dictionary(Subtype=NameObject("/Form"), BBox=RectangleObject((0, 0, 60, 15))))
        annotation = build_dictionary(
            Subtype=NameObject(f"/{subtype}"),
            Rect=RectangleObject((49, 146, 109, 161)),
            F=NumberObject(flags),
            AP=build_dictionary(N=writer._add_object(appearance)),
        )
        writer.add_annotation(0, annotation)

    pdf = draw_pdf(lambda canvas: canvas.drawString(20, 150, "Total 9.00"))
    assert read_text(edit_pdf(pdf, add_annotation)) == expected


@pytest.mark.parametrize("read_mode", ["auto", "text-layer"])
@pytest.mark.parametrize("state", ["hidden", "no view", "layer off", "layer on"])
def test_undisplayed_form_field_is_not_read(draw_pdf, state, read_mode):
    def draw_content(canvas):
        canvas.drawString(20, 150, "Number")
        canvas.acroForm.textfield(value="0147", x=150, y=145, width=100, height=20)

    def set_state(writer):
        field = writer.pages[0]["/Annots"][0].get_object()
        if state.startswith("layer"):
            field[NameObject("/OC")] = add_optional_content_group(writer, state == "layer on")
        else:
            field[NameObject("/F")] = NumberObject(HIDDEN_FLAG if state == "hidden" else NO_VIEW_FLAG)

    expected = "Number 0147" if state == "layer on" else "Number"
    assert read_text(edit_pdf(draw_pdf(draw_content), set_state), read_mode) == expected


@pytest.mark.parametrize(("is_on", "expected"), [(True, "Draft Total"), (False, "Total")])
def test_optional_content_is_read_only_when_on(draw_pdf, is_on, expected):
    def draw_content(canvas):
        canvas.addLiteral("/OC /layer BDC")
        canvas.drawString(20, 150, "Draft")
        canvas.addLiteral("EMC")
        canvas.drawString(20, 100, "Total")
        canvas.line(0, 154, 300, 154)

    def add_group(writer):
        group = add_optional_content_group(writer, is_on)
        writer.pages[0]["/Resources"][NameObject("/Properties")] = build_dictionary(layer=group)

    assert read_text(edit_pdf(draw_pdf(draw_content), add_group)) == expected


@pytest.mark.parametrize("clip", ["path", "nested", "form"])
def test_clip_truncates_word_and_keeps_next_column(draw_pdf, clip):
    right = 20 + measure_width("Safety gog")

    def draw_content(canvas):
        canvas.saveState()
        if clip == "form":
            canvas.beginForm("cell", 0, 0, right, 200)
        else:
            clip_rectangle(canvas, 0, 0, right, 200)
        if clip == "nested":
            clip_rectangle(canvas, 10, 100, 280, 80)
        canvas.drawString(20, 150, "Safety goggles with 25 spare lenses")
        if clip == "form":
            canvas.endForm()
            canvas.doForm("cell")
        canvas.restoreState()
        canvas.drawString(130, 150, "6   93.21")

    assert read_text(draw_pdf(draw_content)) == "Safety gog 6 93.21"


@pytest.mark.parametrize(("bottom", "expected"), [(151, "Total 2480"), (157, "")])
def test_line_is_read_if_a_clip_leaves_most_of_its_height(draw_pdf, bottom, expected):
    def draw_content(canvas):
        clip_rectangle(canvas, 0, bottom, 300, 40)
        canvas.drawString(20, 150, "Total 2480")

    assert read_text(draw_pdf(draw_content)) == expected


@pytest.mark.parametrize("color", [(1, 1, 1), (0.1, 0.2, 0.5), (0.88, 0.88, 0.88)])
def test_text_in_background_color_is_not_read_when_rules_and_text_overlap_it(draw_pdf, color):
    def draw_content(canvas):
        fill_rectangle(canvas, 0, 300, color)
        canvas.setFillColorRGB(*color)
        canvas.drawString(20, 150, "RE-2985 and 77.10")
        canvas.setFillGray(float(color[0] < 0.5))
        canvas.drawString(20, 150, "RE-9652")
        canvas.line(100, 100, 100, 200)

    assert read_text(draw_pdf(draw_content)) == "RE-9652"


def test_text_erased_by_a_white_copy_is_not_read(draw_pdf):
    def draw_content(canvas):
        canvas.drawString(20, 150, "Total 900.00")
        canvas.setFillGray(1)
        canvas.drawString(20 + measure_width("Total "), 150, "900.00")

    assert read_text(draw_pdf(draw_content)) == "Total"


@pytest.mark.parametrize("size", [5, 12])
@pytest.mark.parametrize(("background", "foreground"), [(1, 0.85), (0.1, 1), (0.88, 1)])
def test_low_contrast_and_inverted_text_keeps_every_character(draw_pdf, background, foreground, size):
    text = "-1.205,80 a_b@c.il 'l'"

    def draw_content(canvas):
        fill_rectangle(canvas, 0, 300, (background,) * 3)
        canvas.setFont("Times-Roman", size)
        canvas.setFillGray(foreground)
        canvas.drawString(20, 150, text)

    assert read_text(edit_pdf(draw_pdf(draw_content), enlarge_page)) == text


def test_narrow_glyph_is_read_at_every_position(draw_pdf):
    def draw_content(canvas):
        for index in range(300):
            canvas.setFont("Helvetica", 6.5 + index / 200)
            canvas.drawString(400 + 12.13 * (index % 15), 20 + 40.07 * (index // 15), "1")

    assert read_text(edit_pdf(draw_pdf(draw_content), enlarge_page)) == " ".join("1" * 300)


def enlarge_page(writer):
    writer.pages[0].mediabox = ArrayObject(map(FloatObject, (0, 0, 595.28, 841.89)))


def test_text_is_read_under_translucent_highlight_and_over_watermark(draw_pdf):
    def draw_content(canvas):
        canvas.saveState()
        canvas.rotate(30)
        canvas.setFont("Helvetica", 90)
        canvas.setFillGray(0.8)
        canvas.drawString(80, 60, "C")
        canvas.restoreState()
        canvas.drawString(20, 150, "Total amount 900.00 EUR")
        canvas.setFillColor(Color(1, 1, 0, alpha=0.5))
        canvas.rect(0, 140, 300, 30, stroke=0, fill=1)

    assert read_text(draw_pdf(draw_content)) == "Total amount 900.00 EUR"


@pytest.mark.parametrize("style", ["white", "transparent", "unpainted"])
def test_unpainted_minus_is_not_read(draw_pdf, style):
    def draw_content(canvas):
        canvas.saveState()
        canvas.setFillColor(Color(1, 1, 1) if style == "white" else Color(0, 0, 0, alpha=float(style == "unpainted")))
        canvas.drawRightString(20, 150, "-", mode=3 if style == "unpainted" else 0)
        canvas.restoreState()
        canvas.drawString(20, 150, "45.00")

    assert read_text(draw_pdf(draw_content)) == "45.00"


@pytest.mark.parametrize("read_mode", ["auto", "text-layer"])
@pytest.mark.parametrize("unit", ["glyph", "word", "line", "page"])
@pytest.mark.parametrize(
    "offsets", [[(0, 0)], [(0.3, 0)], [(0.25, 0), (0, 0.25), (0.25, 0.25)], [(0.9, -0.9)]], ids=str
)
def test_text_drawn_repeatedly_is_read_once(draw_pdf, unit, offsets, read_mode):
    lines = ["Billing 1100.00", *(f"Row {row_index} 11 11" for row_index in range(6))]

    def split_line(line):
        if unit == "glyph":
            return list(enumerate(line))
        starts = [0, *(index + 1 for index, character in enumerate(line) if character == " ")]
        return list(zip(starts, line.split(), strict=True)) if unit == "word" else [(0, line)]

    def draw_content(canvas):
        parts = [
            (20 + measure_width(line[:start]), 180 - 14 * row, text)
            for row, line in enumerate(lines)
            for start, text in split_line(line)
        ]
        for group in [parts] if unit == "page" else [[part] for part in parts]:
            for dx, dy in [(0, 0), *offsets]:
                for x, y, text in group:
                    canvas.drawString(x + dx, y + dy, text)

    assert read_text(draw_pdf(draw_content), read_mode) == " ".join(lines)


@pytest.mark.parametrize("actual_text", ["Total 999.00", "-120.00", "9", "x", ""])
def test_actual_text_does_not_replace_the_glyphs(draw_pdf, actual_text):
    def draw_content(canvas):
        canvas.addLiteral(f"/Span << /ActualText ({actual_text}) >> BDC")
        canvas.drawString(20, 150, "120.00")
        canvas.addLiteral("EMC")

    assert read_text(draw_pdf(draw_content)) == "120.00"


def test_separate_accent_is_composed_with_its_letter(draw_pdf):
    def draw_content(canvas):
        canvas.drawString(20, 150, "Gep¨")
        canvas.drawString(20 + measure_width("Gep") - 1, 150, "ack")

    assert read_text(draw_pdf(draw_content)) == "Gepäck"
