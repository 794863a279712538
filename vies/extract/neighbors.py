"""Finds the text beside, above and below a token. Distances are in multiples of that token's height."""

import math
from collections.abc import Iterator

from vies.structures.tokens import Tokens

_MAX_LINE_PITCH = 1.6  # between the tops of two consecutive lines of one paragraph or cell
_MAX_SEGMENT_OFFSET = 24  # in reading order; enough to reach the next line of any table


def get_segment_tokens(tokens: Tokens, index: int) -> range:
    """Return the indices of all tokens in the segment that contains token `index`."""
    starts, segment = tokens.segment_starts, tokens.segment[index]
    return range(starts[segment], starts[segment + 1] if segment + 1 < len(starts) else len(tokens))


def get_segment_text(tokens: Tokens, index: int) -> str:
    """Return the text of the segment that contains token `index`."""
    return tokens.join_text(list(get_segment_tokens(tokens, index)))


def get_gap_before(tokens: Tokens, index: int) -> float:
    """Return the distance from the previous token to token `index`, or infinity if that one is on another line."""
    if not 0 < index < len(tokens):
        return math.inf
    previous, (left, top, _, bottom) = tokens.rectangles[index - 1 : index + 1].tolist()
    height = max(bottom - top, 1e-3)
    is_same_line = abs(previous[1] + previous[3] - top - bottom) < height and previous[0] <= left
    return (left - previous[2]) / height if is_same_line else math.inf


def get_caption(tokens: Tokens, index: int) -> str:
    """Return the text before token `index` on its line, back to the start of the previous segment."""
    start = get_segment_tokens(tokens, index).start
    if get_gap_before(tokens, start) < math.inf:
        start = get_segment_tokens(tokens, start - 1).start
    return tokens.join_text(list(range(start, index)))


def get_text_before(tokens: Tokens, index: int) -> str:
    """Return the caption of token `index`, preceded by the previous line of its paragraph."""
    left = tokens.segment_rectangles[tokens.segment[index], 0]
    above = iter_adjacent_line(tokens, index, -1)
    aligned = (line for line in above if abs(tokens.rectangles[line.start, 0] - left) < tokens.line_height)
    return f"{tokens.join_text(list(next(aligned, ())))} {get_caption(tokens, index)}"


def iter_adjacent_line(tokens: Tokens, index: int, direction: int) -> Iterator[range]:
    """Yield the segments on the line directly below (`direction` 1) or above (-1) token `index`."""
    _, top, _, bottom = tokens.rectangles[index].tolist()
    for offset in range(1, _MAX_SEGMENT_OFFSET):
        if 0 <= (segment := tokens.segment[index] + direction * offset) < len(tokens.segment_starts):
            distance = direction * (tokens.segment_rectangles[segment, 1] - top) / max(bottom - top, 1e-3)
            if 0.5 < distance < _MAX_LINE_PITCH:
                yield get_segment_tokens(tokens, tokens.segment_starts[segment])
