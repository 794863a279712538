"""Fragments of a PDF's text, and their merging where a page draws text more than once or in several layers."""

import math
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

_MAX_COPY_OFFSET = 0.3  # ems between a text and its shadow or emboldening copy
_MAX_JOINED_GAP = 0.15  # ems
_CELL_SIZE = 3  # ems
# TeX draws a spacing accent, and then moves back to draw its letter.
COMBINING_ACCENTS = dict(zip("`´ˆ˜¨˚ˇ¸", "\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", strict=True))


class TextFragment(NamedTuple):
    """Consecutive characters, measured along their baseline in the page's coordinate space."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    angle: float
    has_leading_space: bool  # a space character precedes it, rather than one inferred from the gap
    font: int
    shapes: tuple[int, ...]  # of each character's glyph
    layer: int

    def append_fragment(self, other: "TextFragment") -> "TextFragment":
        """Return a copy that is extended by `other`."""
        return self._replace(text=self.text + other.text, right=other.right, shapes=self.shapes + other.shapes)


class _FragmentGrid:
    """A spatial index of fragments, with cells in proportion to the font size, for look-ups in constant time."""

    def __init__(self) -> None:
        self._cells: defaultdict[tuple[int, int, int], list[int]] = defaultdict(list)

    def add_fragment(self, index: int, fragment: TextFragment) -> None:
        level = round(math.log2(fragment.size))
        for key in _iterate_cells(fragment, level, fragment.left, fragment.right, 0):
            self._cells[key].append(index)

    def find_nearby_fragments(self, fragment: TextFragment) -> list[int]:
        """Return the indices of the fragments of similar size that may touch the start of `fragment`."""
        levels = {round(math.log2(fragment.size * factor)) for factor in (0.75, 1.33)}
        margin = _MAX_COPY_OFFSET * fragment.size
        keys = (
            key for level in levels for key in _iterate_cells(fragment, level, fragment.left, fragment.left, margin)
        )
        return sorted({index for key in keys for index in self._cells.get(key, ())})


def remove_copies(fragments: list[TextFragment]) -> list[TextFragment]:
    """Return `fragments` without those that repeat another, or a part of another, at nearly the same position."""
    grid, kept_indices = _FragmentGrid(), []
    for index in sorted(range(len(fragments)), key=lambda index: -len(fragments[index].text)):
        if not any(
            _is_copy(fragments[index], fragments[other]) for other in grid.find_nearby_fragments(fragments[index])
        ):
            grid.add_fragment(index, fragments[index])
            kept_indices.append(index)
    return [fragments[index] for index in sorted(kept_indices)]


def join_fragments(fragments: list[TextFragment]) -> list[TextFragment]:
    """Return `fragments` with split words joined: those split at an accent, or between layers by partial retyping."""
    if not any(fragment.layer or fragment.text[-1] in COMBINING_ACCENTS for fragment in fragments):
        return fragments
    grid, words = _FragmentGrid(), dict[int, TextFragment]()
    for index in sorted(range(len(fragments)), key=lambda index: fragments[index].left):
        fragment = fragments[index]
        start = next(
            (other for other in grid.find_nearby_fragments(fragment) if _is_continued(words[other], fragment)), index
        )
        words[start] = fragment if start == index else _join_pair(words[start], fragment)
        grid.add_fragment(start, fragment)
    return [words[index] for index in sorted(words)]


def _iterate_cells(
    fragment: TextFragment, level: int, left: float, right: float, margin: float
) -> Iterator[tuple[int, int, int]]:
    cell_size = _CELL_SIZE * 2.0**level
    first_column = int((left - margin) // cell_size)
    last_column = min(int((right + margin) // cell_size), first_column + len(fragment.text) + 1)
    rows = range(int((fragment.baseline - margin) // cell_size), int((fragment.baseline + margin) // cell_size) + 1)
    return product([level], range(first_column, last_column + 1), rows)


def _is_on_same_line(a: TextFragment, b: TextFragment) -> bool:
    return abs(a.baseline - b.baseline) < _MAX_COPY_OFFSET * a.size and math.cos(a.angle - b.angle) > 0.99


def _is_copy(fragment: TextFragment, original: TextFragment) -> bool:
    if fragment.text not in original.text or not _is_on_same_line(fragment, original):
        return False
    margin = min(_MAX_COPY_OFFSET * fragment.size, 0.6 * (fragment.right - fragment.left))
    return original.left - margin <= fragment.left and fragment.right <= original.right + margin


def _is_continued(a: TextFragment, b: TextFragment) -> bool:
    is_touching = a.layer != b.layer and abs(b.left - a.right) < _MAX_JOINED_GAP * a.size
    return _is_on_same_line(a, b) and (is_touching or _is_under_accent(a, b))


def _is_under_accent(a: TextFragment, b: TextFragment) -> bool:
    return (
        a.text[-1] in COMBINING_ACCENTS and b.text[0].isalpha() and _MAX_JOINED_GAP < (a.right - b.left) / a.size < 0.8
    )


def _join_pair(a: TextFragment, b: TextFragment) -> TextFragment:
    if _is_under_accent(a, b):
        letter = unicodedata.normalize("NFC", b.text[0].replace("\u0131", "i") + COMBINING_ACCENTS[a.text[-1]])
        a, b = a._replace(text=a.text[:-1], shapes=a.shapes[:-1]), b._replace(text=letter + b.text[1:])
    return a.append_fragment(b)._replace(layer=b.layer)
