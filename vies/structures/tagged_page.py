"""A page with each token's class probabilities, and its runs of tokens linked into entities and rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from vies.structures.entity_grouping import group_by_geometry
from vies.structures.geometry import Floats, Ints
from vies.structures.linking import link_runs
from vies.structures.tokens import Tokens, find_runs
from vies.structures.words import Words


@dataclass(frozen=True)
class TaggedPage:
    number: int  # from 1
    words: Words
    tokens: Tokens
    ocr_confidence: Floats  # [N] the recognizer's confidence in each token's text
    probabilities: Floats  # [N, classes]
    runs: Ints  # [R, 2] first and last token of each run of tokens with the same most probable class
    groups: Ints  # [R, 2] the entity and the row of each run, from `link_runs`
    quarter_turns: int = 0  # counter-clockwise, relative to the page as a viewer shows it

    @cached_property
    def best_classes(self) -> Ints:
        return self.probabilities.argmax(1)


def link_page_by_geometry(
    page_number: int,
    words: Words,
    tokens: Tokens,
    ocr_confidence: Floats,
    probabilities: Floats,
    classes: Sequence[str],
) -> TaggedPage:
    """Return a `TaggedPage` whose runs are grouped by geometry, for models that predict no links."""
    best_classes = probabilities.argmax(1)
    runs = find_runs(best_classes, tokens.segment)
    rectangles = np.hstack([tokens.rectangles[runs[:, 0], :2], tokens.rectangles[runs[:, 1], 2:]])
    groups = np.column_stack(group_by_geometry(rectangles, [classes[index] for index in best_classes[runs[:, 0]]]))
    linked_groups = link_runs(
        best_classes[runs[:, 0]], classes, lambda window: 1.0 * (groups[window, None] == groups[window])
    )
    return TaggedPage(page_number, words, tokens, ocr_confidence, probabilities, runs, linked_groups)
