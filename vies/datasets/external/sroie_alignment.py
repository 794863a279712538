"""Finds the four values of a SROIE receipt in its annotated lines."""

import re
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from itertools import count
from typing import NamedTuple

from vies.datasets.external.base import Tag
from vies.structures.ground_truth import AMBIGUOUS_CLASS

_TOTAL_CAPTION_PATTERN = re.compile(r"T[O0]?TA?L|AMOUNT|AMT|DUE|NETT?\b|ROUND|JUMLAH|PAYABLE", re.IGNORECASE)
_OTHER_AMOUNT_CAPTION_PATTERN = re.compile(r"SUB|EXCL|BEFORE|PAID|TENDER|RECEIVED|SUPPLIES", re.IGNORECASE)
_MIN_SIMILARITY = 0.7  # one address in seven differs from the text of the lines
_WINDOW_MARGIN = 12  # characters by which an approximate match may exceed the value, at each end

Occurrence = list[tuple[int, int]]  # the line index and the character index of each character


class SroieLine(NamedTuple):
    corners: list[int]
    text: str


def tag_characters(lines: Sequence[SroieLine], values: Mapping[str, str]) -> list[list[Tag]]:
    """Return one tag per character of each line.

    Each occurrence of a value is an entity, except that one that may be a coincidence gets `AMBIGUOUS_CLASS`.
    """
    tags, entity_indices = [[Tag()] * len(line.text) for line in lines], count()
    for name, value in values.items():
        occurrences = _find_occurrences(lines, value)
        confident = _select_confident_occurrences(name, occurrences, lines)
        for occurrence in occurrences:
            tag = Tag(name, next(entity_indices)) if occurrence in confident else Tag(AMBIGUOUS_CLASS)
            for line_index, index in occurrence:
                if occurrence in confident or tags[line_index][index] == Tag():
                    tags[line_index][index] = tag
    return tags


def _select_confident_occurrences(
    name: str, occurrences: list[Occurrence], lines: Sequence[SroieLine]
) -> list[Occurrence]:
    """Return every date, the first company or address, and the totals with the best caption.

    A company name recurs in web addresses, and the total's amount may also be a price, a subtotal or the cash paid.
    """
    if name != "total":
        return occurrences if name == "date" else occurrences[:1]
    rows = [(occurrence, _get_row_text(lines, occurrence[0][0])) for occurrence in occurrences]
    captioned = [(occurrence, text) for occurrence, text in rows if _TOTAL_CAPTION_PATTERN.search(text)]
    unambiguous = [
        (occurrence, text) for occurrence, text in captioned if not _OTHER_AMOUNT_CAPTION_PATTERN.search(text)
    ]
    shortest = sorted(rows, key=lambda row: len(row[1]))[:1]
    return [occurrence for occurrence, _ in unambiguous or captioned or shortest]


def _get_row_text(lines: Sequence[SroieLine], line_index: int) -> str:
    """Return the text of all lines whose vertical center is within `lines[line_index]`."""
    y_values = lines[line_index].corners[1::2]
    return " ".join(line.text for line in lines if min(y_values) < sum(line.corners[1::2]) / 4 < max(y_values))


def _find_occurrences(lines: Sequence[SroieLine], value: str) -> list[Occurrence]:
    """Return the matches of `value`, ignoring spaces and case, or else the most similar run of words."""
    text = "\n".join(line.text for line in lines)
    positions = [(line_index, index) for line_index, line in enumerate(lines) for index in range(len(line.text) + 1)]
    spans = [match.span() for match in _compile_value_pattern(value).finditer(text)]
    spans = spans or _find_approximate_span(text.upper(), value.upper())
    return [[positions[offset] for offset in range(*span) if not text[offset].isspace()] for span in spans]


def _compile_value_pattern(value: str) -> re.Pattern[str]:
    """Return a pattern for `value`. An amount may have extra thousands separators, but no adjacent digits."""
    characters = [re.escape(character) for character in value if not character.isspace()]
    if re.fullmatch(r"\D{0,3}[\d,]*\.\d\d", value):
        return re.compile(r"(?<!\d)(?<!\d[.,])" + "[ ,]?".join(characters) + r"(?!\d)", re.IGNORECASE)
    return re.compile(r"\s*".join(characters), re.IGNORECASE)


def _find_approximate_span(text: str, value: str) -> list[tuple[int, int]]:
    """Return the span of complete words in `text` that is most similar to `value`, or [] if none is similar enough."""
    text = text.replace("\n", " ")
    longest_match = SequenceMatcher(None, text, value, autojunk=False).find_longest_match()
    window_start = max(0, longest_match.a - longest_match.b - _WINDOW_MARGIN)
    window = text[window_start : window_start + len(value) + 2 * _WINDOW_MARGIN]
    matcher = SequenceMatcher(None, window, value, autojunk=False)
    blocks = [block for block in matcher.get_matching_blocks() if block.size > 2]
    if len(value) <= 8 or sum(block.size for block in blocks) < _MIN_SIMILARITY * len(value):
        return []
    start = window_start + blocks[0].a - blocks[0].b
    end = window_start + blocks[-1].a - blocks[-1].b + len(value)
    words = list(re.finditer(r"\S+", text))
    first_word = min(words, key=lambda word: abs(word.start() - start))
    last_word = min(words, key=lambda word: abs(word.end() - end))
    return [(first_word.start(), last_word.end())]
