"""The labeled words of a page, and the transfer of their labels to tokens from any source."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from invoicegen.annotation.zones import ZonePage
from invoicegen.fields import CLASSES
from vies.structures import geometry
from vies.structures.geometry import Floats, Ints
from vies.structures.tokens import Tokens
from vies.structures.words import Words

NO_INDEX = -1
AMBIGUOUS_CLASS = "?"  # the class name of a word that may belong to any class
CLASS, ENTITY, ROW = range(3)


@dataclass(frozen=True)
class GroundTruth:
    """The N words of a page with their labels. `size` is the page's width and height in pixels."""

    words: Words
    labels: Ints  # [N, 3] class (0 is undefined, `NO_INDEX` is any), entity and row (`NO_INDEX` if none)
    spans: Floats  # [N, 2] start and end of the value in each word, as fractions of its length
    graphic: Ints  # [N] 1 where a text layer would not contain the word
    size: tuple[float, float]
    unlabeled_classes: NDArray[np.bool_]  # [classes] true for classes that the labels do not cover

    def replace_boxes(self, boxes: Floats, size: tuple[float, float]) -> "GroundTruth":
        return replace(self, words=Words(self.words.texts, boxes), size=size)

    def select_words(self, word_indices: Sequence[int] | Ints) -> "GroundTruth":
        indices = np.asarray(word_indices, dtype=int)
        return GroundTruth(
            self.words.select_words(word_indices),
            self.labels[indices],
            self.spans[indices],
            self.graphic[indices],
            self.size,
            self.unlabeled_classes,
        )

    def label_tokens(self, tokens: Tokens) -> Ints:
        """Return [T, 3], the labels of the value that covers most of each token."""
        labels = np.tile([0, NO_INDEX, NO_INDEX], (len(tokens), 1))
        value_indices = np.flatnonzero(self.labels[:, CLASS])
        if len(value_indices) and len(tokens):
            angle = geometry.estimate_skew(self.words.boxes)
            token_rectangles = geometry.deskew_boxes(tokens.boxes, angle)
            boxes = geometry.slice_boxes(self.words.boxes[value_indices], *self.spans[value_indices].T)
            value_rectangles = geometry.deskew_boxes(boxes, angle)
            token_indices = np.flatnonzero(geometry.sum_coverage(token_rectangles, value_rectangles) > 0.3)
            # Lines of external data sets overlap, so a token may intersect a value and still belong to another word.
            word_indices = geometry.find_max_coverage_indices(
                token_rectangles[token_indices], geometry.deskew_boxes(self.words.boxes, angle)
            )
            token_indices = token_indices[self.labels[word_indices, CLASS] != 0]
            labels[token_indices] = self.labels[
                value_indices[geometry.find_max_coverage_indices(token_rectangles[token_indices], value_rectangles)]
            ]
        return labels


def build_ground_truth(
    page: ZonePage, class_indices: dict[str, int], annotated_classes: Container[str] = CLASSES
) -> GroundTruth:
    """Return the ground truth of `page`, without stamps, watermarks and rotated text, which the reader ignores.

    A word without a class may belong to any class that is not in `annotated_classes`.
    """
    zones = [zone for zone in page.zones if zone.text and not zone.overprint]
    boxes = geometry.convert_quads_to_boxes(np.array([zone.quad for zone in zones], dtype=float).reshape(-1, 4, 2))
    is_aligned = geometry.is_aligned_with_page(boxes)
    zones = [zone for zone, is_kept in zip(zones, is_aligned, strict=True) if is_kept]
    labels = [
        (
            NO_INDEX if zone.name == AMBIGUOUS_CLASS else class_indices.get(zone.name, 0),
            NO_INDEX if zone.entity is None else zone.entity,
            NO_INDEX if zone.row is None else zone.row,
        )
        for zone in zones
    ]
    spans = [(zone.span[0] / len(zone.text), zone.span[1] / len(zone.text)) if zone.span else (0, 1) for zone in zones]
    return GroundTruth(
        Words([zone.text for zone in zones], boxes[is_aligned]),
        np.array(labels, dtype=int).reshape(-1, 3),
        np.array(spans, dtype=float).reshape(-1, 2),
        np.array([zone.graphic for zone in zones], dtype=int),
        (page.width, page.height),
        np.array([name not in annotated_classes for name in class_indices], dtype=bool),
    )
