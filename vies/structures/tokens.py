"""Tokens: words, split where a caption or a symbol is attached to a value."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from vies.structures import geometry
from vies.structures.geometry import Floats, Ints
from vies.structures.words import IDEOGRAPH, SEGMENT_GAP, Words, find_segments

_CURRENCY_CODES = "EUR|USD|GBP|CHF"
_SPLIT_POINTS = re.compile(
    rf"""
      (?<=[^\d:]:)(?=[^/]) | (?<=[#°º№|=])(?=.) | (?<=.)(?=[|%])    # Date:1/2/26  #12  N°12  21%
    | (?<=[^\W\d]{{2}}\.)(?=\d) | (?<=\D)(?=:)                      # Nr.12  Total:
    | (?<=[€$£])(?=.) | (?<=[\d-])(?=[€$£])                         # €12  12€
    | (?<=^(?:{_CURRENCY_CODES}))(?=-?\d+[.,]) | (?<=\d)(?=(?:{_CURRENCY_CODES})$)
    | (?<=\d)(?=[.:]$) | (?<=.)(?=[,;]$)                            # a sentence's punctuation
    | (?<={IDEOGRAPH}) | (?={IDEOGRAPH})
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Tokens:
    """A page's tokens in reading order."""

    texts: list[str]
    boxes: Floats  # [N, 5] in the page's pixels
    rectangles: Floats  # [N, 4] deskewed
    segment: Ints  # [N] segment index, non-decreasing
    word: Ints  # [N] index of the word that contains each token
    start: Ints  # [N] character offset of each token in its word
    page_size: tuple[float, float]

    def __len__(self) -> int:
        return len(self.texts)

    @cached_property
    def line_height(self) -> float:
        """The median height of the tokens."""
        return max(float(np.median(self.rectangles[:, 3] - self.rectangles[:, 1])), 1e-3)

    @cached_property
    def segment_starts(self) -> Ints:
        return np.flatnonzero(np.diff(self.segment, prepend=-1))

    @cached_property
    def segment_rectangles(self) -> Floats:
        return geometry.compute_unions(self.rectangles, self.segment_starts)

    @cached_property
    def segment_texts(self) -> list[str]:
        """The text of each segment."""
        return [self.join_text(list(range(*ends))) for ends in pairwise([*self.segment_starts, len(self)])]

    def join_text(self, indices: list[int]) -> str:
        """Return the text of the tokens at `indices` as it is printed, with a space between words."""
        return "".join(self.texts[i] if self.start[i] else f" {self.texts[i]}" for i in indices).strip()


@lru_cache(maxsize=1 << 16)
def split_word(word: str) -> tuple[tuple[int, int], ...]:
    """Return the start and end offsets of each token of `word`."""
    offsets = {0, len(word), *(match.start() for match in _SPLIT_POINTS.finditer(word))}
    return tuple(pairwise(sorted(offsets)))


def tokenize_words(words: Words, page_size: tuple[float, float], max_gap: float = SEGMENT_GAP) -> Tokens:
    """Return the tokens of `words` in reading order. `max_gap` is the widest gap within a segment, in line heights."""
    token_spans = [
        (segment_index, word, start, end, len(words.texts[word]))
        for segment_index, word_indices in enumerate(find_segments(words, max_gap))
        for word in word_indices
        for start, end in split_word(words.texts[word])
    ]
    segment, word, start, end, length = np.array(token_spans, dtype=int).reshape(-1, 5).T
    boxes = geometry.slice_boxes(words.boxes[word], start / length, end / length)
    rectangles = geometry.deskew_boxes(boxes, geometry.estimate_skew(words.boxes))
    texts = [words.texts[word][start:end] for _, word, start, end, _ in token_spans]
    return Tokens(texts, boxes, rectangles, segment, word, start, page_size)


def find_runs(keys: Ints, segment: Ints) -> Ints:
    """Return [R, 2], the first and last token of each run: consecutive tokens of a segment with one key above 0."""
    starts = np.flatnonzero((np.diff(keys, prepend=-1) != 0) | (np.diff(segment, prepend=-1) != 0))
    runs = np.column_stack([starts, np.append(starts[1:], len(keys)) - 1])
    return runs[keys[starts] > 0]
