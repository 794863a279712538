"""Greedy CTC decoding of the recognizer's output into class indices, characters, and words with boxes."""

import re
from dataclasses import dataclass

import numpy as np
from torch import Tensor

from vies.features.line_crops import CROP_HEIGHT, FRAME_WIDTH, PackedLineCrops
from vies.structures import geometry
from vies.structures.geometry import Floats, Ints
from vies.structures.words import Words

_MARGIN_FRAMES = 1.5  # at each end of a crop
_HALF_SPACE_FRAMES = 0.7
_MIN_LINE_CONFIDENCE = 0.6
_WORD_PATTERN = re.compile(r"\S+")


@dataclass(frozen=True)
class CtcHypothesis:
    """The recognized words, and the C characters of all lines as one sequence."""

    words: Words
    confidence: Floats  # [words] the lowest character probability of each word
    word_starts: Ints  # [words] the index of each word's first character
    class_indices: Ints  # [C]
    frame_indices: Ints  # [C] the first frame of each character in the packed crops

    def select_words(self, indices: Ints) -> "CtcHypothesis":
        """Return a hypothesis with only the words at `indices`. The character sequence is unchanged."""
        words, confidence = self.words.select_words(indices), self.confidence[indices]
        return CtcHypothesis(words, confidence, self.word_starts[indices], self.class_indices, self.frame_indices)


def decode_class_indices(log_probabilities: Tensor, crops: PackedLineCrops) -> list[list[int]]:
    """Return the class indices of the characters of each line of `crops`."""
    class_indices, frame_indices, _ = _collapse_best_path(log_probabilities, crops)
    return [class_indices[start:end].tolist() for start, end in _find_line_spans(frame_indices, crops)]


def decode_characters(
    log_probabilities: Tensor, crops: PackedLineCrops, alphabet: str
) -> list[tuple[str, list[float]]]:
    """Return the text of each line of `crops` without its spaces, and the probability of each character."""
    class_indices, frame_indices, probabilities = _collapse_best_path(log_probabilities, crops)
    is_visible = np.array([alphabet[index - 1] != " " for index in class_indices.tolist()], dtype=bool)
    text = "".join(alphabet[index - 1] for index in class_indices[is_visible].tolist())
    values = probabilities[is_visible].tolist()
    return [(text[start:end], values[start:end]) for start, end in _find_line_spans(frame_indices[is_visible], crops)]


def decode_ctc_greedy(log_probabilities: Tensor, crops: PackedLineCrops, alphabet: str) -> CtcHypothesis:
    """Return the words of `crops` with their boxes. Low-confidence lines, such as parts of pictures, are omitted."""
    class_indices, frame_indices, probabilities = _collapse_best_path(log_probabilities, crops)
    text = "".join(alphabet[index - 1] for index in class_indices.tolist())
    lines = zip(crops.starts.tolist(), crops.lengths.tolist(), _find_line_spans(frame_indices, crops), strict=True)
    texts, rows = [], []
    for line_index, (first_frame, frame_count, (line_start, line_end)) in enumerate(lines):
        if line_start == line_end or probabilities[line_start:line_end].mean() < _MIN_LINE_CONFIDENCE:
            continue
        for word in _WORD_PATTERN.finditer(text, line_start, line_end):
            start, end = word.span()
            left, right = _MARGIN_FRAMES, frame_count - _MARGIN_FRAMES
            if start > line_start:
                left = frame_indices[start - 1] - first_frame + 0.5 + _HALF_SPACE_FRAMES
            if end < line_end:
                right = frame_indices[end] - first_frame + 0.5 - _HALF_SPACE_FRAMES
            texts.append(word[0])
            fractions = left / frame_count, max(right, left + 1) / frame_count
            rows.append((line_index, start, *fractions, probabilities[start:end].min()))
    line_indices, word_starts, lefts, rights, confidence = np.array(rows, dtype=float).reshape(-1, 5).T
    boxes = geometry.slice_boxes(crops.boxes[line_indices.astype(int)], lefts, rights)
    boxes[:, geometry.HEIGHT] /= CROP_HEIGHT
    return CtcHypothesis(Words(texts, boxes), confidence, word_starts.astype(int), class_indices, frame_indices)


def _collapse_best_path(log_probabilities: Tensor, crops: PackedLineCrops) -> tuple[Ints, Ints, Floats]:
    """Merge repeats and drop blanks. Return each character's class index, first frame and highest probability."""
    best_path = log_probabilities.detach().max(1)
    class_indices, probabilities = best_path.indices.cpu().numpy(), best_path.values.exp().cpu().numpy()
    class_indices[crops.pixels[0, ::FRAME_WIDTH] < 0] = 0  # no loss trains the frames between lines to be blank
    run_starts = np.flatnonzero(np.diff(class_indices, prepend=-1))
    is_character = class_indices[run_starts] > 0
    frame_indices = run_starts[is_character]
    return class_indices[frame_indices], frame_indices, np.maximum.reduceat(probabilities, run_starts)[is_character]


def _find_line_spans(frame_indices: Ints, crops: PackedLineCrops) -> list[list[int]]:
    """Return the start and the end of each line of `crops` in the characters at the sorted `frame_indices`."""
    return np.searchsorted(frame_indices, np.column_stack([crops.starts, crops.starts + crops.lengths])).tolist()
