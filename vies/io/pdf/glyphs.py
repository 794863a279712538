"""The characters of a PDF text page, and which of them the rendered page shows."""

import ctypes
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray
from pypdfium2 import raw

from vies.io.pdf.glyph_shapes import hash_outline_bounds, refine_digit_shapes
from vies.io.pdf.text_objects import Handle, transform_rectangles
from vies.structures.geometry import Floats, Image, Ints
from vies.structures.words import UNDECODED

HIDDEN = ""  # the character of a glyph that the page does not show
_LINE_END_HYPHENS = {0x2: "-", 0xFFFE: "-", 0xAD: "-", 0x200B: " "}
_MIN_GLYPH_CONTRAST = 4  # gray levels; low, so that faint text keeps its decimal points
_MIN_WORD_CONTRAST = 16
_MIN_REMAINING_FOREGROUND = 0.45  # the fraction of a glyph's foreground that later text must leave
_RASTER_OFFSET = 0.7  # pixels by which rasterization can move a glyph
_THIN_EXTENT = 5  # pixels; rasterization can move a thinner glyph out of its box

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Glyphs:
    """One entry for each character index of a text page."""

    characters: list[str]
    cells: Floats  # [N, 4] left, bottom, right, top of the advance and the font's height, in the page's space
    outlines: Floats  # [N, 4] the same of the outline
    is_generated: Mask  # white space that PDFium infers from a gap
    shapes: list[int]  # equal for all occurrences of a glyph, whatever its size and character


@dataclass(frozen=True)
class Foreground:
    """The pixels of text, as absolute differences from the page rendered without any text."""

    layer: Image  # of the page with only the text that is being extracted
    page: Image  # of the complete page; `layer` itself if there is no other text


def read_glyphs(text_page: Handle) -> Glyphs:
    """Return the characters of `text_page`. One that is missing from the font's map is `UNDECODED`."""
    cell, (left, right, bottom, top) = raw.FS_RECTF(), (ctypes.c_double() for _ in range(4))
    characters, rows = [], []
    for index in range(raw.FPDFText_CountChars(text_page)):
        code = raw.FPDFText_GetUnicode(text_page, index)
        character = _LINE_END_HYPHENS.get(code) or chr(min(code, 0x10FFFF))
        if character.isspace() and raw.FPDFText_IsGenerated(text_page, index):
            rows.append((0.0,) * 8 + (1.0,))
        else:
            if code == 0x2 and not raw.FPDFText_IsHyphen(text_page, index):
                character = UNDECODED
            raw.FPDFText_GetLooseCharBox(text_page, index, cell)
            raw.FPDFText_GetCharBox(text_page, index, left, right, bottom, top)
            rows.append(
                (cell.left, cell.bottom, cell.right, cell.top, left.value, bottom.value, right.value, top.value, 0.0)
            )
        characters.append(character if character.isprintable() or character.isspace() else UNDECODED)
    table = np.nan_to_num(np.array(rows).reshape(-1, 9))
    cells, outlines = table[:, :4], table[:, 4:8]
    return Glyphs(characters, cells, outlines, table[:, 8] > 0, hash_outline_bounds(cells, outlines))


def mask_hidden_glyphs(glyphs: Glyphs, foreground: Foreground, to_pixels: Floats) -> Glyphs:
    """Return `glyphs` with `HIDDEN` for those that are covered, clipped, or in the color of their background.

    White space that paints pixels, and a single glyph that is mapped to several characters with a digit among them,
    become `UNDECODED`.
    """
    rectangles = transform_rectangles(glyphs.outlines, to_pixels)
    is_thin = np.tile(rectangles[:, 2:] - rectangles[:, :2] < _THIN_EXTENT, 2)
    boxes = rectangles + np.where(is_thin, -1, 1) * [1, 1, -1, -1]
    is_space = np.array([character.isspace() for character in glyphs.characters], dtype=bool)

    has_foreground, is_complete = _measure_coverage(foreground.layer, boxes, is_thin)
    if foreground.page is not foreground.layer:
        remaining = _sum_boxes(_integrate_image(np.minimum(foreground.layer, foreground.page)), boxes)
        has_foreground &= remaining >= _MIN_REMAINING_FOREGROUND * _sum_boxes(_integrate_image(foreground.layer), boxes)
    is_complete = has_foreground & (is_complete | _find_nominal_outlines(glyphs))
    word_indices = np.cumsum(is_space)
    has_complete_glyph = np.bincount(word_indices, is_complete & ~is_space)[word_indices] > 0
    is_clipped = _find_neighbors(~has_foreground & ~is_space) | ~has_complete_glyph
    is_visible = is_complete | (has_foreground & ~is_clipped)
    is_visible |= _find_unrenderable_glyphs(glyphs.characters, is_visible & ~is_space, is_space)

    is_distinct = _sum_boxes(_integrate_mask(foreground.layer, _MIN_WORD_CONTRAST), boxes) > 0
    is_visible &= np.bincount(word_indices, is_distinct & ~is_space)[word_indices] > 0

    characters = list(glyphs.characters)
    for index in _find_expanded_digits(glyphs, is_space):
        characters[index] = UNDECODED
    for index in np.flatnonzero(~is_visible & ~is_space).tolist():
        characters[index] = HIDDEN
    has_outline = (rectangles[:, 2:] - rectangles[:, :2]).min(1) > 0.5
    for index in np.flatnonzero(is_space & is_complete & has_outline).tolist():
        characters[index] = UNDECODED
    shapes = refine_digit_shapes(glyphs.shapes, characters, foreground.layer, rectangles)
    return replace(glyphs, characters=characters, shapes=shapes)


def _measure_coverage(foreground: Image, boxes: Floats, is_thin: Mask) -> tuple[Mask, Mask]:
    """Return which boxes contain any foreground, and which contain foreground in each of their four halves."""
    integral = _integrate_mask(foreground, _MIN_GLYPH_CONTRAST)
    centers = np.tile((boxes[:, :2] + boxes[:, 2:]) / 2, 2) + np.array([-1, -1, 1, 1]) * _RASTER_OFFSET
    halves = (np.where((np.arange(4) == side) & ~is_thin, centers, boxes) for side in range(4))
    return _sum_boxes(integral, boxes) > 0, np.all([_sum_boxes(integral, half) > 0 for half in halves], 0)


def _integrate_mask(foreground: Image, min_contrast: int) -> Ints:
    return _integrate_image((foreground >= min_contrast).view(np.uint8))


def _integrate_image(image: NDArray[np.integer]) -> Ints:
    return np.asarray(cv2.integral(image), np.int32)


def _sum_boxes(integral: Ints, boxes: Floats) -> Ints:
    limits = np.array(integral.shape[::-1]) - 1
    left, top = np.floor(boxes[:, :2]).clip(0, limits).astype(int).T
    right, bottom = np.ceil(boxes[:, 2:]).clip(0, limits).astype(int).T
    return integral[bottom, right] - integral[top, right] - integral[bottom, left] + integral[top, left]


def _find_neighbors(mask: Mask) -> Mask:
    padded = np.pad(mask, 1)
    return padded[:-2] | padded[2:]


def _find_nominal_outlines(glyphs: Glyphs) -> Mask:
    """Return which glyphs have nominal bounds: some Type 3 fonts declare the same oversized ones for all glyphs."""
    character_counts = Counter(shape for shape, _ in set(zip(glyphs.shapes, glyphs.characters, strict=True)))
    return np.array([character_counts[shape] > 5 for shape in glyphs.shapes], dtype=bool)


def _find_unrenderable_glyphs(characters: list[str], is_visible: Mask, is_space: Mask) -> Mask:
    """Return which glyphs of visible words are an underscore on an underline, or a letter that PDFium's font lacks."""
    is_candidate = [text == "_" or (text > "\x7f" and unicodedata.category(text)[0] in "LM") for text in characters]
    mask = np.array(is_candidate, dtype=bool)
    return mask & _find_neighbors(is_visible) & ~_find_neighbors(~is_visible & ~is_space & ~mask)


def _find_expanded_digits(glyphs: Glyphs, is_space: Mask) -> list[int]:
    """Return the indices of adjacent characters that share one outline and include a digit.

    The letters of a ligature share an outline too, but no ligature contains a digit.
    """
    is_shared = (glyphs.outlines[1:] == glyphs.outlines[:-1]).all(1) & ~is_space[1:] & ~is_space[:-1]
    pairs = ((index, index + 1) for index in np.flatnonzero(is_shared).tolist())
    return [index for pair in pairs if any(glyphs.characters[i].isdecimal() for i in pair) for index in pair]
