"""A PDF page's text objects, in layers that PDFium can render and extract separately."""

import ctypes
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pypdfium2
from pypdfium2 import raw

from vies.structures.geometry import Floats, Ints

Handle = Any  # a pointer to one of PDFium's structures

_MAX_LAYER_COUNT = 8  # the bits of a cell of the occupancy grids
_UNPAINTED_MODES = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_MAX_LIGATURE_LENGTH = 3


def split_text_layers(page: pypdfium2.PdfPage, to_pixels: Floats, size: tuple[float, float]) -> list[list[Handle]]:
    """Return the text objects that have a painting mode, in groups within which none overlaps another.

    Overlapping objects cannot be distinguished in one rendering, and PDFium's extraction drops a character that repeats
    an earlier one at its position, even a covered one. Objects without a painting mode are deactivated.
    """
    handles, rectangles = [], list[Floats]()
    for children, matrix in _iterate_containers(page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, to_pixels):
        painted = []
        for handle in children:
            if raw.FPDFTextObj_GetTextRenderMode(handle) in _UNPAINTED_MODES:
                raw.FPDFPageObj_SetIsActive(handle, False)
            else:
                _remove_actual_text(handle)
                painted.append(handle)
        handles += painted
        rectangles.append(transform_rectangles(_get_bounds(painted), matrix))
    if not handles:
        return []
    layers = _assign_layers(np.vstack(rectangles), size)
    return [[handles[index] for index in np.flatnonzero(layers == layer)] for layer in np.unique(layers)]


def set_objects_active(handles: Sequence[Handle], is_active: bool) -> None:
    """Activate or deactivate `handles`. PDFium neither renders nor extracts an inactive object."""
    for handle in handles:
        raw.FPDFPageObj_SetIsActive(handle, is_active)


def transform_rectangles(rectangles: Floats, matrix: Floats) -> Floats:
    """Return [N, 4] minimum x and y and maximum x and y of [N, 4] `rectangles` under the [3, 2] affine `matrix`."""
    corners = rectangles[:, [[0, 1], [2, 1], [2, 3], [0, 3]]] @ matrix[:2] + matrix[2]
    return np.nan_to_num(np.hstack([corners.min(1), corners.max(1)]))


def _iterate_containers(
    container: Handle, count_objects: Any, get_object: Any, matrix: Floats
) -> Iterator[tuple[list[Handle], Floats]]:
    """Yield the text objects of `container` and of each form XObject in it, with the matrix from them to pixels."""
    texts = []
    for index in range(count_objects(container)):
        handle = get_object(container, index)
        kind = raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            texts.append(handle)
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            form = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(handle, form)
            inner = np.array([[form.a, form.b, 0], [form.c, form.d, 0], [form.e, form.f, 1]]) @ matrix
            yield from _iterate_containers(handle, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject, inner)
    if texts:
        yield texts, matrix


def _get_bounds(handles: list[Handle]) -> Floats:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    bounds = []
    for handle in handles:
        raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
        bounds.append((left.value, bottom.value, right.value, top.value))
    return np.array(bounds).reshape(-1, 4)


def _remove_actual_text(handle: Handle) -> None:
    """Remove /ActualText, which replaces the glyphs' text and positions, unless it names one glyph or ligature."""
    for index in range(raw.FPDFPageObj_CountMarks(handle)):
        mark = raw.FPDFPageObj_GetMark(handle, index)
        if raw.FPDFPageObjMark_GetParamValueType(mark, b"ActualText") != raw.FPDF_OBJECT_STRING:
            continue
        buffer, byte_count = (ctypes.c_ubyte * 32)(), ctypes.c_ulong()
        raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", buffer, len(buffer), byte_count)
        data = bytes(buffer)[: byte_count.value]
        text = data.decode("utf-16" if data.startswith(b"\xfe\xff") else "latin-1", "replace")
        is_ligature = text.isalpha() and text[0] in "ftT" and len(text) <= _MAX_LIGATURE_LENGTH
        left, bottom, right, top = _get_bounds([handle])[0]
        is_one_glyph = right - left < 2 * (top - bottom) or not text.isalnum()
        if not ((len(text) == 1 or is_ligature) and is_one_glyph):
            raw.FPDFPageObjMark_RemoveParam(handle, mark, b"ActualText")


def _assign_layers(rectangles: Floats, size: tuple[float, float]) -> Ints:
    """Return [N], the first layer in which each of [N, 4] `rectangles` overlaps no earlier one by more than kerning."""
    extents = rectangles[:, 2:] - rectangles[:, :2]
    thickness = extents.min(1, keepdims=True)
    cores = rectangles + 0.3 * thickness * [1, 1, -1, -1]
    grid_size = np.array(size, dtype=int) + 1
    cells = np.hstack([rectangles, cores]).clip(0, np.tile(grid_size, 4)).round().astype(int)
    cells[:, 6:] = np.maximum(cells[:, 6:], cells[:, 4:6] + 1)
    occupied, occupied_by_cores = np.zeros((2, grid_size[1], grid_size[0]), np.uint8)
    layers = np.zeros(len(rectangles), dtype=int)
    # Watermarks come last, so that the text that they overlap stays in one layer.
    is_large = thickness[:, 0] > 4 * np.median(thickness)
    for index in np.argsort(is_large, kind="stable").tolist():
        left, top, right, bottom, core_left, core_top, core_right, core_bottom = cells[index].tolist()
        if not thickness[index, 0]:
            continue
        region, core_region = np.s_[top:bottom, left:right], np.s_[core_top:core_bottom, core_left:core_right]
        used_layers = int(
            np.bitwise_or.reduce(occupied[core_region], None) | np.bitwise_or.reduce(occupied_by_cores[region], None)
        )
        layers[index] = layer = min((~used_layers & (used_layers + 1)).bit_length(), _MAX_LAYER_COUNT) - 1
        occupied[region] |= 1 << layer
        occupied_by_cores[core_region] |= 1 << layer
    return layers
