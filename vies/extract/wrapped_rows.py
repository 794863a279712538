"""Joins the description of a row that wraps over several lines or onto the next page."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median

from invoicegen.fields import ITEM_PREFIX
from vies.extract.candidates import Candidate
from vies.extract.entities import build_entity
from vies.extract.neighbors import get_gap_before, get_segment_tokens, iter_adjacent_line
from vies.extract.table_rows import CandidateRow, get_cell_entity
from vies.structures.tagged_page import TaggedPage

PagesByNumber = Mapping[int, TaggedPage]

_DESCRIPTION_CLASS = ITEM_PREFIX + "description"
_MIN_CONTINUATION_PROBABILITY = 0.1  # of the description class, for lines above a page's first row
_UNTAGGED_CONFIDENCE = 0.6
_MAX_LINE_GAP = 3  # line heights, between such lines
_MAX_INDENT = 2  # line heights


def join_wrapped_rows(rows: Sequence[CandidateRow], pages: PagesByNumber, classes: Sequence[str]) -> list[CandidateRow]:
    """Return `rows` with each row that has only a description merged into the row that it continues."""
    rows = [
        _add_untagged_lines(row, pages) if "description" in row else row for row in _relink_descriptions(rows, pages)
    ]
    priced_rows = [row for row in rows if "description" in row and "total" in row]
    is_top_aligned = 2 * sum(_is_aligned_with_total(row, pages) for row in priced_rows) >= len(priced_rows)
    median_line_count = median(len(get_cell_entity(row).lines) for row in priced_rows) if priced_rows else 1
    priced_pages = {get_cell_entity(row).page for row in priced_rows}
    joined_rows: list[CandidateRow] = []
    for row in rows:
        if joined_rows and "description" in (previous := joined_rows[-1]) and "description" in row:
            page = get_cell_entity(row).page
            if is_top_aligned and "total" in previous and page != get_cell_entity(previous).page:
                if "total" in row:
                    is_short = len(get_cell_entity(previous).lines) < median_line_count
                    continuation, row = _split_off_leading_lines(
                        row, pages, classes.index(_DESCRIPTION_CLASS), is_short
                    )
                    joined_rows[-1] = _append_description(previous, continuation) if continuation else previous
                elif len(row) == 1:  # on a page with rows, the first one collects all lines above it
                    is_continuation = page not in priced_pages and page == get_cell_entity(previous).page + 1
                    joined_rows[-1] = _append_description(previous, row["description"]) if is_continuation else previous
                    continue
            elif _is_continuation(previous, row, pages, is_top_aligned):
                joined_rows[-1] = _append_description(row | previous, row["description"])
                continue
        joined_rows.append(row)
    return joined_rows


def _relink_descriptions(rows: Sequence[CandidateRow], pages: PagesByNumber) -> list[CandidateRow]:
    """Where a row was linked to text above it, replace that by the unlinked description on the line of its total."""
    rows = list(rows)
    for index in range(len(rows) - 1):
        row, next_row = rows[index : index + 2]
        if {"description", "total"} <= row.keys() and next_row.keys() == {"description"}:
            is_same_page = get_cell_entity(row).page == get_cell_entity(next_row).page
            is_displaced = is_same_page and not _is_aligned_with_total(row, pages)
            if is_displaced and _is_aligned_with_total(row | next_row, pages):
                rows[index : index + 2] = {"description": row["description"]}, row | next_row
    return rows


def _add_untagged_lines(row: CandidateRow, pages: PagesByNumber) -> CandidateRow:
    """Append untagged lines directly below the description that have its size, a lower-case start and no colon."""
    page = pages[get_cell_entity(row).page]
    tokens = page.tokens
    while True:
        last = get_cell_entity(row).lines[-1]
        left, top, _, bottom = tokens.rectangles[last.start]
        lines = (
            line
            for line in iter_adjacent_line(tokens, last.start, 1)
            if abs(tokens.rectangles[line.start, 0] - left) < 0.5 * tokens.line_height
            and tokens.rectangles[line.start, 3] - tokens.rectangles[line.start, 1] > 0.95 * (bottom - top)
            and re.fullmatch(r"[^\W\d]+( [^:]*)?", tokens.join_text(list(line)))
            and tokens.texts[line.start].islower()
            and not page.best_classes[line].any()
        )
        if not (line := next(lines, None)):
            return row
        entity = build_entity(page, _DESCRIPTION_CLASS, [line], _UNTAGGED_CONFIDENCE)
        row = _append_description(row, Candidate(entity.text, entity.confidence, entity))


def _is_continuation(upper: CandidateRow, lower: CandidateRow, pages: PagesByNumber, is_top_aligned: bool) -> bool:
    """Return whether one of two consecutive rows has only a description, which adjoins the description of the other."""
    if not (len(lower) == 1 if is_top_aligned else "total" not in upper and len(upper.keys() & lower.keys()) == 1):
        return False
    above, below = get_cell_entity(upper), get_cell_entity(lower)
    segments = iter_adjacent_line(pages[above.page].tokens, above.lines[-1].start, 1)
    return above.page != below.page or any(below.lines[0].start in segment for segment in segments)


def _split_off_leading_lines(
    row: CandidateRow, pages: PagesByNumber, class_index: int, is_continuation_expected: bool
) -> tuple[Candidate | None, CandidateRow]:
    """Return the text above `row`, the first on its page, that continues the previous row, and `row` without it."""
    entity = get_cell_entity(row)
    page, total = pages[entity.page], get_cell_entity(row, "total")
    row_lines = [line for line in entity.lines if _get_vertical_offset(page, total.lines[0].start, line.start) > -0.5]
    lines, has_header = _find_lines_above(page, row_lines[0].start) if row_lines else ([], False)
    if not lines:
        return None, row
    probability = float(page.probabilities[[index for line in lines for index in line], class_index].mean())
    if probability < _MIN_CONTINUATION_PROBABILITY and not (has_header and is_continuation_expected):
        return None, row
    continuation, row_entity = (
        build_entity(page, _DESCRIPTION_CLASS, lines, probability),
        build_entity(page, _DESCRIPTION_CLASS, row_lines, 1),
    )
    description = replace(row["description"], value=row_entity.text, entity=replace(row_entity, row=entity.row))
    return Candidate(continuation.text, continuation.confidence, continuation), row | {"description": description}


def _find_lines_above(page: TaggedPage, index: int) -> tuple[list[range], bool]:
    """Return the single-segment lines above token `index` in its column, and whether a table header precedes them."""
    tokens = page.tokens
    lines: list[range] = []
    left, start = tokens.rectangles[index, 0], index
    while start and get_gap_before(tokens, start) < math.inf:
        start -= 1
    while start:
        segment = get_segment_tokens(tokens, start - 1)
        if get_gap_before(tokens, segment.start) < math.inf:
            return lines, True
        indent = (tokens.rectangles[segment.start, 0] - left) / tokens.line_height
        if not -0.5 < indent < _MAX_INDENT or _get_vertical_offset(page, segment.start, start) > _MAX_LINE_GAP:
            break
        lines, start = [segment, *lines], segment.start
    return lines, False


def _is_aligned_with_total(row: CandidateRow, pages: PagesByNumber) -> bool:
    description, total = get_cell_entity(row), get_cell_entity(row, "total")
    offset = _get_vertical_offset(pages[total.page], description.lines[0].start, total.lines[0].start)
    return abs(offset) < 0.5


def _get_vertical_offset(page: TaggedPage, upper: int, lower: int) -> float:
    """Return how far token `lower` lies below token `upper`, in line heights."""
    return float(page.tokens.rectangles[lower, 1] - page.tokens.rectangles[upper, 1]) / page.tokens.line_height


def _append_description(row: CandidateRow, second: Candidate) -> CandidateRow:
    """Return `row` with `second` appended to its description. The box covers only the part on the first page."""
    first = row["description"]
    assert first.entity and second.entity
    entity = replace(first.entity, text=f"{first.entity.text} {second.entity.text}")
    if first.entity.page == second.entity.page:
        edges = list(zip(first.entity.box, second.entity.box, strict=True))
        box = (*map(min, edges[:2]), *map(max, edges[2:]))
        entity = replace(entity, box=box, lines=entity.lines + second.entity.lines)
    confidence = min(first.confidence, second.confidence)
    return row | {"description": Candidate(f"{first.value} {second.value}", confidence, entity)}
