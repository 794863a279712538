"""The paper's tokens: characters, whose boxes divide their line's box evenly."""

import re

import numpy as np

from vies.structures import geometry
from vies.structures.geometry import Ints
from vies.structures.ground_truth import NO_INDEX, GroundTruth
from vies.structures.tokens import Tokens
from vies.structures.words import Words


def build_character_tokens(lines: Words, page_size: tuple[float, float]) -> tuple[Words, Tokens, Ints]:
    """Return the words of `lines`, a token for each character except spaces, and each token's offset in its line.

    `lines` must be in reading order.
    """
    spans = [(index, *word.span()) for index, text in enumerate(lines.texts) for word in re.finditer(r"\S+", text)]
    line_indices, starts, ends = np.array(spans).T
    line_lengths = np.array([len(text) for text in lines.texts])
    lengths = line_lengths[line_indices]
    word_boxes = geometry.slice_boxes(lines.boxes[line_indices], starts / lengths, ends / lengths)
    words = Words([lines.texts[index][start:end] for index, start, end in spans], word_boxes)
    word_indices = np.repeat(np.arange(len(words)), ends - starts)
    word_offsets = np.concatenate([np.arange(length) for length in ends - starts])
    segments, line_offsets = line_indices[word_indices], starts[word_indices] + word_offsets
    lengths = line_lengths[segments]
    boxes = geometry.slice_boxes(lines.boxes[segments], line_offsets / lengths, (line_offsets + 1) / lengths)
    rectangles = geometry.deskew_boxes(boxes, geometry.estimate_skew(lines.boxes))
    tokens = Tokens(list("".join(words.texts)), boxes, rectangles, segments, word_indices, word_offsets, page_size)
    return words, tokens, line_offsets


def build_character_labels(ground_truth: GroundTruth, line_word_indices: list[list[int]]) -> Ints:
    """Return the class, entity and row of each character of the words at `line_word_indices`, [N, 3].

    Labels are assigned by character index, because evenly divided boxes do not match the printed characters.
    """
    return np.array(
        [
            ground_truth.labels[word_index] if start < (offset + 0.5) / len(text) < end else (0, NO_INDEX, NO_INDEX)
            for line in line_word_indices
            for word_index in line
            for text, (start, end) in [(ground_truth.words.texts[word_index], ground_truth.spans[word_index])]
            for offset, character in enumerate(text)
            if not character.isspace()
        ]
    )
