"""Inserts and moves lines of text. Real invoices contain text that generated ones lack, and at other positions."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from vies.structures.geometry import HEIGHT, WIDTH, X, Y
from vies.structures.ground_truth import CLASS, ROW, GroundTruth
from vies.structures.words import Words, find_segments

_MAX_LINE_WORDS = 7
# The number of inserted lines and of moved lines on a page is sampled uniformly from these.
_DISTRACTOR_COUNTS = (0, 0, 1, 2, 4, 7)
_MOVE_COUNTS = (0, 0, 0, 1, 2, 4)
# These fields are identified by their caption, not by their position.
_MOVABLE_FIELDS = {
    "invoice_number", "invoice_date", "due_date", "order_number", "order_date", "customer_number",
    "delivery_note_number", "shipping_date", "payment_reference",
}  # fmt: skip


class DistractorLineInserter:
    """Inserts unlabeled lines of earlier pages, and moves some labeled values together with their captions."""

    def __init__(self, classes: list[str], rng: Random) -> None:
        self.rng = rng
        self.movable_classes = {index for index, name in enumerate(classes) if name in _MOVABLE_FIELDS}
        self.line_history: deque[GroundTruth] = deque(maxlen=2000)

    def __call__(self, page: GroundTruth) -> GroundTruth:
        """Return a copy of `page` with inserted and moved lines. Every word keeps its labels."""
        rng, segments, classes = self.rng, find_segments(page.words), page.labels[:, CLASS].tolist()
        unlabeled_segments = [
            segment
            for segment in segments
            if len(segment) <= _MAX_LINE_WORDS and not any(classes[word] for word in segment)
        ]
        for segment in rng.sample(unlabeled_segments, min(len(unlabeled_segments), 6)):
            if sum(len(page.words.texts[word]) for word in segment) > 4:
                self.line_history.append(page.select_words(segment))
        # One anchor word per class, so that a long table gets no more insertions than an address does.
        shuffled_segments = rng.sample(segments, len(segments))
        anchors = list({max(classes[word] for word in segment): segment[0] for segment in shuffled_segments}.values())
        non_table_anchors = [anchor for anchor in anchors if page.labels[anchor, ROW] < 0]
        move_count = min(rng.choice(_MOVE_COUNTS), len(non_table_anchors))
        movable_lines = list(self._find_captioned_values(page, segments)) if move_count else []
        moved_lines = rng.sample(movable_lines, min(move_count, len(movable_lines)))
        for line, anchor in zip(moved_lines, rng.sample(non_table_anchors, len(moved_lines)), strict=True):
            page = self._insert_line(page, page.select_words(line), anchor)
        for anchor in rng.sample(anchors, min(rng.choice(_DISTRACTOR_COUNTS), len(anchors), len(self.line_history))):
            page = self._insert_line(page, rng.choice(self.line_history), anchor)
        return page.select_words(np.setdiff1d(range(len(page.words)), [word for line in moved_lines for word in line]))

    def _find_captioned_values(self, page: GroundTruth, segments: list[list[int]]) -> Iterator[list[int]]:
        """Yield the word indices of each short line that starts with a caption and ends with a movable value."""
        texts, boxes, classes = page.words.texts, page.words.boxes, page.labels[:, CLASS].tolist()
        for previous, line in zip([[], *segments], segments, strict=False):
            # The caption may be a separate segment to the left of the value.
            if classes[line[0]] and previous and not any(classes[i] or texts[i][-1].isdigit() for i in previous):
                dx, dy = (boxes[line[0], [X, Y]] - boxes[previous[-1], [X, Y]]) / boxes[line[0], HEIGHT]
                line = previous + line if abs(dy) < 0.3 and dx < 14 else line
            has_caption = len(line) <= _MAX_LINE_WORDS and not classes[line[0]] and texts[line[0]][0].isupper()
            if has_caption and classes[line[-1]] and {classes[word] for word in line} <= {0, *self.movable_classes}:
                yield line

    def _insert_line(self, page: GroundTruth, line: GroundTruth, anchor: int) -> GroundTruth:
        """Return `page` with `line` above or below the word at index `anchor`. All lower words move down."""
        x, y, width, height, angle = page.words.boxes[anchor]
        is_above, line_pitch = self.rng.random() < 0.4, 1.15 * height
        line_height = height * self.rng.choice((1, 1, 0.85))
        boxes, source_boxes = page.words.boxes.copy(), line.words.boxes
        boxes[boxes[:, Y] > y + (-0.5 if is_above else 0.5) * height, Y] += line_pitch
        line_y, source_left = y if is_above else y + line_pitch, source_boxes[0, X] - source_boxes[0, WIDTH] / 2
        line_boxes = np.tile([x - width / 2, line_y, 0, line_height, angle], (len(source_boxes), 1))
        line_boxes[:, [X, WIDTH]] += (
            (source_boxes[:, [X, WIDTH]] - [source_left, 0]) * line_height / source_boxes[0, HEIGHT]
        )
        return replace(
            page,
            words=Words(page.words.texts, boxes) + Words(line.words.texts, line_boxes),
            labels=np.vstack([page.labels, line.labels]),
            spans=np.vstack([page.spans, line.spans]),
            graphic=np.append(page.graphic, line.graphic),
            size=(page.size[0], page.size[1] + line_pitch),
        )
