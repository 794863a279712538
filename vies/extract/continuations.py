"""Extends an identifier that continues in brackets or on an adjacent line."""

import math
import re
from collections.abc import Iterator

from vies.extract.neighbors import get_gap_before, get_segment_tokens, iter_adjacent_line
from vies.parsing.identifiers import IDENTIFIER_PATTERNS, parse_identifier, verify_check_digits
from vies.structures.tokens import Tokens

TokenLines = list[list[int]]  # the token indices of an entity, one list per line

_CONTINUATION_REASON = "it may continue on another line"
_SEPARATORS = tuple("-‐‑–/_")
_ALIGNMENT_TOLERANCE = 0.6  # line heights


def extend_identifier(
    tokens: Tokens, name: str, lines: TokenLines, is_available: list[bool]
) -> tuple[TokenLines, str | None]:
    """Return `lines` with the untagged parts of the identifier, and a reason for review if a part is uncertain.

    `is_available` marks the tokens that belong to no other field.
    """
    if name in IDENTIFIER_PATTERNS:
        return _complete_invalid_identifier(tokens, name, lines), None
    lines, reason = [*lines[:-1], _append_bracketed_suffix(tokens, lines[-1], is_available)], None
    while part := _find_part_above(tokens, lines[0], is_available):
        lines = [part, *lines]
    while part := next(_iter_parts_below(tokens, lines[-1]), None):
        text = tokens.join_text(part)
        if not (all(is_available[index] for index in part) and re.fullmatch(r"[-/_.+]*(\d|[A-Z])[\w./+-]*", text)):
            break
        if not (tokens.texts[lines[-1][-1]].endswith(_SEPARATORS) or text.startswith(_SEPARATORS)):
            if not re.search(r"\d", text) or _has_separate_caption(tokens, part[0], lines[0][0]):
                break
            return lines, _CONTINUATION_REASON
        lines = [*lines, part]
    if tokens.texts[lines[-1][-1]].endswith(_SEPARATORS[:-2]):
        reason = _CONTINUATION_REASON
    return lines, reason


def _append_bracketed_suffix(tokens: Tokens, line: list[int], is_available: list[bool]) -> list[int]:
    """Return `line` with the next token if that is a suffix such as "(A)" or "[2]", or closes an open bracket."""
    next_index = line[-1] + 1
    if next_index not in get_segment_tokens(tokens, line[-1]) or not is_available[next_index]:
        return line
    text, suffix = tokens.join_text(line), tokens.texts[next_index]
    is_open = re.search(r".[(\[][^)\]]*$", text) and re.fullmatch(r"\w*[)\]]", suffix)
    return [*line, next_index] if is_open or re.fullmatch(r"[(\[][A-Z\d]{1,2}[)\]]", suffix) else line


def _complete_invalid_identifier(tokens: Tokens, name: str, lines: TokenLines) -> TokenLines:
    """Return `lines` with the first tokens of a segment on the next line, if only then its check digits are valid."""
    value = parse_identifier(tokens.join_text([index for line in lines for index in line]))
    if verify_check_digits(name, value) is not False or not _is_at_segment_end(tokens, lines[-1]):
        return lines
    for segment in iter_adjacent_line(tokens, lines[-1][-1], 1):
        for stop in segment[:9]:
            part = list(range(segment.start, stop + 1))
            if verify_check_digits(name, value + parse_identifier(tokens.join_text(part))):
                return [*lines, part]
    return lines


def _iter_parts_below(tokens: Tokens, line: list[int]) -> Iterator[list[int]]:
    """Yield the first word of each segment on the next line that is aligned with `line` or with its paragraph."""
    if _is_at_segment_end(tokens, line):
        for segment in iter_adjacent_line(tokens, line[-1], 1):
            word = [index for index in segment if tokens.word[index] == tokens.word[segment.start]]
            is_wrapped = len(word) == len(segment) or tokens.texts[line[-1]].endswith(_SEPARATORS)
            if is_wrapped and _is_aligned(tokens, line, segment):
                yield word[:-1] if word[1:] and tokens.texts[word[-1]] in ".,;" else word


def _find_part_above(tokens: Tokens, line: list[int], is_available: list[bool]) -> list[int] | None:
    """Return the token on the previous line that starts the identifier in `line` and ends in a separator, if any."""
    segment = get_segment_tokens(tokens, line[0])
    for above in iter_adjacent_line(tokens, line[0], -1) if line[0] == segment.start else ():
        text = tokens.texts[above[-1]]
        is_part = is_available[above[-1]] and text.endswith(_SEPARATORS) and re.search(r"\d|[A-Z]{2}", text)
        if is_part and _is_aligned(tokens, [above[-1]], segment):
            return [above[-1]]
    return None


def _is_at_segment_end(tokens: Tokens, line: list[int]) -> bool:
    return line[-1] == get_segment_tokens(tokens, line[-1])[-1]


def _is_aligned(tokens: Tokens, line: list[int], segment: range) -> bool:
    """Return whether `segment` is left-aligned, right-aligned or centered with `line`, or starts at its margin."""
    rectangles = tokens.rectangles
    left, right = rectangles[line[0], 0], rectangles[line[-1], 2]
    other_left, other_right = rectangles[segment.start, 0], rectangles[segment[-1], 2]
    paragraph_left = rectangles[get_segment_tokens(tokens, line[0]).start, 0]
    offsets = (other_left - left, other_right - right, (other_left + other_right - left - right) / 2)
    return bool(min(map(abs, (*offsets, other_left - paragraph_left))) < _ALIGNMENT_TOLERANCE * tokens.line_height)


def _has_separate_caption(tokens: Tokens, index: int, value_start: int) -> bool:
    """Return whether token `index` has text to its left in the column of the caption before `value_start`."""
    if math.inf in (get_gap_before(tokens, index), get_gap_before(tokens, value_start)):
        return False
    return bool(tokens.rectangles[index - 1, 2] > tokens.segment_rectangles[tokens.segment[value_start - 1], 0])
