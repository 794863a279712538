"""A page's words from any source, their grouping into segments, and their reading order."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from vies.structures import geometry
from vies.structures.geometry import Floats, Ints

SEGMENT_GAP = 0.75  # line heights: wider than a typewriter's space, narrower than most gaps between columns
IDEOGRAPH = "[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]"
UNDECODED = "\ufffd"  # replaces a glyph whose character is unknown
_MAX_ROW_STEP = 0.35  # line heights between the centers of consecutive boxes of a row
_MAX_CENTER_OFFSET = 0.35  # line heights between the centers of adjacent words of a segment
_MAX_HEIGHT_RATIO = 1.6  # between adjacent words of a segment
_MAX_OVERLAP = 0.5  # line heights
_SPACE_AT_IDEOGRAPH = re.compile(f"(?<={IDEOGRAPH}) | (?={IDEOGRAPH})")


@dataclass(frozen=True)
class Words:
    texts: list[str]
    boxes: Floats  # [N, 5]

    def __len__(self) -> int:
        return len(self.texts)

    def __add__(self, other: "Words") -> "Words":
        return Words(self.texts + other.texts, np.vstack([self.boxes, other.boxes]))

    def select_words(self, indices: Sequence[int] | Ints) -> "Words":
        return Words([self.texts[i] for i in indices], self.boxes[np.asarray(indices, dtype=int)])


NO_WORDS = Words([], np.zeros((0, 5)))


@dataclass(frozen=True)
class TextLayer(Words):
    """The visible words of a PDF page, with what is needed to verify them against its pixels."""

    fonts: list[int]  # of each word's first character
    shapes: list[tuple[int, ...]]  # for each character, a hash of its glyph's bounds; empty where unknown
    undecoded: Words  # visible words that contain `UNDECODED`, and are not among `texts`


def find_segments(words: Words, max_gap: float = SEGMENT_GAP) -> list[list[int]]:
    """Return the word indices of each segment, in reading order: row by row, then left to right.

    A segment is a sequence of words on one line with gaps of less than `max_gap` line heights.
    """
    rectangles = geometry.deskew_boxes(words.boxes, geometry.estimate_skew(words.boxes)).tolist()
    segments = []
    for row in _group_rows(rectangles):
        row.sort(key=lambda word: rectangles[word][0])
        row_segments: list[list[int]] = []
        for word in row:
            for segment in reversed(row_segments):
                if _is_next_in_segment(rectangles[segment[-1]], rectangles[word], max_gap):
                    segment.append(word)
                    break
            else:
                row_segments.append([word])
        segments += row_segments
    return [segments[i] for i in sort_reading_order([rectangles[segment[0]] for segment in segments])]


def merge_lines(words: Words, segments: list[list[int]]) -> Words:
    """Return one text and one box for each of `segments`."""
    boxes = geometry.merge_boxes(
        words.boxes[[segment[0] for segment in segments]], words.boxes[[segment[-1] for segment in segments]]
    )
    return Words([join_words(words.texts[i] for i in segment) for segment in segments], boxes)


def join_words(texts: Iterable[str]) -> str:
    """Return `texts` joined by spaces, except next to ideographs: Chinese is written without spaces."""
    return _SPACE_AT_IDEOGRAPH.sub("", " ".join(texts))


def _group_rows(rectangles: list[list[float]]) -> list[list[int]]:
    """Return the indices of `rectangles` in horizontal bands, split at large steps between their centers."""
    rows: list[list[int]] = []
    previous_center = -np.inf
    for index in sorted(range(len(rectangles)), key=lambda i: rectangles[i][1] + rectangles[i][3]):
        _, top, _, bottom = rectangles[index]
        if (top + bottom) / 2 - previous_center > _MAX_ROW_STEP * (bottom - top):
            rows.append([])
        rows[-1].append(index)
        previous_center = (top + bottom) / 2
    return rows


def _is_next_in_segment(a: list[float], b: list[float], max_gap: float) -> bool:
    min_height, max_height = sorted((a[3] - a[1], b[3] - b[1]))
    is_aligned = abs(a[1] + a[3] - b[1] - b[3]) < 2 * _MAX_CENTER_OFFSET * min_height
    return (
        is_aligned
        and max_height < _MAX_HEIGHT_RATIO * min_height
        and -_MAX_OVERLAP * min_height < b[0] - a[2] < max_gap * max_height
    )


def sort_reading_order(rectangles: list[list[float]]) -> list[int]:
    """Return the indices of `rectangles` in reading order.

    A row ends half a line below its first box, because a band from `_group_rows` can contain several lines where
    columns are vertically misaligned.
    """
    keys = {}
    row_center = -np.inf
    for index in sorted(range(len(rectangles)), key=lambda i: rectangles[i][1] + rectangles[i][3]):
        left, top, _, bottom = rectangles[index]
        if (top + bottom) / 2 - row_center > 0.5 * (bottom - top):
            row_center = (top + bottom) / 2
        keys[index] = (row_center, left)
    return sorted(keys, key=keys.__getitem__)
