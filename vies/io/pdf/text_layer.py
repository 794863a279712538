"""The words of a PDF page's text layer."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from functools import reduce
from itertools import groupby

import numpy as np
import pypdfium2
from pypdfium2 import raw

from invoicegen.fonts import ASCENT, DESCENT
from vies.io import limits
from vies.io.pdf.glyphs import HIDDEN, Foreground, Glyphs, mask_hidden_glyphs, read_glyphs
from vies.io.pdf.text_fragments import COMBINING_ACCENTS, TextFragment, join_fragments, remove_copies
from vies.structures import geometry
from vies.structures.geometry import Floats
from vies.structures.words import UNDECODED, TextLayer, Words

_MIN_WORD_GAP = 0.22  # ems
_MAX_OVERLAP = 0.4  # ems; a larger overlap is not kerning but overprinted text
_MAX_ACCENT_OVERLAP = 0.15
_MAX_LETTER_GAP = 0.45  # ems; the widest letter-spacing that is removed
# An accented letter attached to an amount is a currency sign in another encoding.
_MISENCODED_CURRENCY = re.compile(r"^[À-ÿ¤](?=\d+[.,]\d)|(?<=[.,]\d\d)[À-ÿ¤]$")


def extract_fragments(
    page: pypdfium2.PdfPage, to_pixels: Floats, foreground: Foreground | None = None, layer: int = 0
) -> list[TextFragment]:
    """Return the text of the active objects of `page`; with `foreground`, only that of the visible glyphs."""
    with closing(page.get_textpage()) as text_page:
        limits.check_word_count(len(text_page.get_text_range().split()))  # before any work for each glyph
        glyphs = read_glyphs(text_page.raw)
        if foreground is None:
            return list(_join_spaced_letters(list(_split_into_fragments(text_page.raw, glyphs, layer))))
        fragments = _join_spaced_letters(
            list(_split_into_fragments(text_page.raw, mask_hidden_glyphs(glyphs, foreground, to_pixels), layer))
        )
        return [fragment._replace(text=_MISENCODED_CURRENCY.sub(UNDECODED, fragment.text)) for fragment in fragments]


def build_text_layer(fragments: list[TextFragment], to_pixels: Floats, size: tuple[float, float]) -> TextLayer:
    """Return each word that is aligned with the page once, in the pixel coordinates of an image of `size`."""
    fragments = join_fragments(remove_copies([fragment for fragment in fragments if math.isfinite(sum(fragment[1:6]))]))
    left, right, baseline, em, angle = np.array([fragment[1:6] for fragment in fragments]).reshape(-1, 5).T
    corner_xs = np.column_stack([left, right, right, left])
    corner_ys = baseline[:, None] + em[:, None] * [ASCENT, ASCENT, -DESCENT, -DESCENT]
    cos, sin = np.cos(angle)[:, None], np.sin(angle)[:, None]
    corners = np.stack(
        [corner_xs * cos - corner_ys * sin, corner_xs * sin + corner_ys * cos, np.ones_like(corner_ys)], 2
    )
    boxes = geometry.convert_quads_to_boxes(corners @ to_pixels)
    is_on_page = ((boxes[:, :2] > 0) & (boxes[:, :2] < size)).all(1) & (boxes[:, geometry.HEIGHT] > 0)
    words = Words([unicodedata.normalize("NFC", fragment.text) for fragment in fragments], boxes)
    is_kept = is_on_page & geometry.is_aligned_with_page(boxes)
    is_decoded = np.array([UNDECODED not in text for text in words.texts], dtype=bool)
    indices = np.flatnonzero(is_kept & is_decoded).tolist()
    decoded, undecoded = words.select_words(indices), words.select_words(np.flatnonzero(is_kept & ~is_decoded))
    shapes = [fragments[i].shapes if len(fragments[i].shapes) == len(words.texts[i]) else () for i in indices]
    return TextLayer(decoded.texts, decoded.boxes, [fragments[i].font for i in indices], shapes, undecoded)


def _split_into_fragments(text_page: object, glyphs: Glyphs, layer: int) -> Iterator[TextFragment]:
    """Yield fragments, split at white space, at hidden glyphs, and wherever a character is not adjacent to the last."""
    text, has_leading_space, shapes = "", False, list[int]()
    font, left, right, baseline, size, angle, cos, sin, last_center = 0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0

    def build_fragment() -> TextFragment:
        return TextFragment(text, left, right, baseline, size, angle, has_leading_space, font, tuple(shapes), layer)

    for index, (character, box) in enumerate(zip(glyphs.characters, glyphs.cells.tolist(), strict=True)):
        if character == HIDDEN or character.isspace():
            if text:
                yield build_fragment()
                text, has_leading_space = "", False
            has_leading_space = has_leading_space or not glyphs.is_generated[index]
            continue
        x, y, width, height = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, box[2] - box[0], box[3] - box[1]
        if text:
            half_width = (abs(cos) * width + abs(sin) * height) / 2
            center = x * cos + y * sin
            is_on_line = -0.4 * size < y * cos - x * sin - baseline < size
            if is_on_line and character == text[-1] and 0 < abs(center - last_center) < 0.8 * half_width:
                continue  # the previous glyph again, for a bold effect
            gap = (
                0 if center + half_width == right else center - half_width - right
            )  # a ligature's letters share one box
            max_overlap = _MAX_ACCENT_OVERLAP if text[-1] in COMBINING_ACCENTS else _MAX_OVERLAP
            if is_on_line and -max_overlap * size < gap < _MIN_WORD_GAP * size:
                text, right, last_center = text + character, max(right, center + half_width), center
                shapes.append(glyphs.shapes[index])
                continue
            yield build_fragment()
            has_leading_space = False
        left, baseline, size, angle = _get_character_placement(text_page, index, box)
        text, shapes, cos, sin = character, [glyphs.shapes[index]], math.cos(angle), math.sin(angle)
        font, last_center = _get_font_address(text_page, index), x * cos + y * sin
        right = last_center + (abs(cos) * width + abs(sin) * height) / 2
    if text:
        yield build_fragment()


def _get_font_address(text_page: object, index: int) -> int:
    font = raw.FPDFTextObj_GetFont(raw.FPDFText_GetTextObject(text_page, index))
    return ctypes.addressof(font.contents) if font else 0


def _get_character_placement(text_page: object, index: int, box: list[float]) -> tuple[float, float, float, float]:
    """Return the left edge, baseline, font size and angle of the character at `index`."""
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(text_page, index, matrix)
    raw.FPDFText_GetCharOrigin(text_page, index, x, y)
    nominal_size = raw.FPDFText_GetFontSize(text_page, index)
    angle = math.atan2(matrix.b * nominal_size, matrix.a * nominal_size)
    cos, sin = math.cos(angle), math.sin(angle)
    size = abs(nominal_size * (matrix.d * cos - matrix.c * sin))
    height = abs(cos) * (box[3] - box[1]) + abs(sin) * (box[2] - box[0])
    if not 0.3 * height < size < 20 * height:  # bitmap fonts state sizes in arbitrary units
        size = max(height, 1) / 0.75
    return x.value * cos + y.value * sin, y.value * cos - x.value * sin, size, angle


def _join_spaced_letters(fragments: list[TextFragment]) -> Iterator[TextFragment]:
    """Yield `fragments` with letter-spaced words such as "I N V O I C E" joined."""
    group_ids = np.cumsum(
        [not _is_next_letter(a, b) for a, b in zip(fragments[:1] + fragments, fragments, strict=False)]
    )
    for _, group in groupby(zip(group_ids, fragments, strict=True), key=lambda pair: pair[0]):
        letters = [fragment for _, fragment in group]
        if len(letters) >= 3:
            yield reduce(TextFragment.append_fragment, letters)
        else:
            yield from letters


def _is_next_letter(a: TextFragment, b: TextFragment) -> bool:
    is_close = 0 < b.left - a.right < _MAX_LETTER_GAP * a.size and abs(a.baseline - b.baseline) < 0.1 * a.size
    return len(a.text) == len(b.text) == 1 and is_close and not b.has_leading_space


def compute_pixel_matrix(page: pypdfium2.PdfPage, size: tuple[float, float]) -> Floats:
    """Return the [3, 2] matrix from (x, y, 1) in the page's space to pixels, including its rotation and crop box."""
    corners = []
    for column, row in ((0, 0), (1000, 0), (0, 1000)):
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDF_DeviceToPage(page.raw, 0, 0, 1000, 1000, 0, column, row, x, y)
        corners.append((x.value, y.value, 1))
    return np.linalg.solve(corners, [(0, 0), (size[0], 0), (0, size[1])])
