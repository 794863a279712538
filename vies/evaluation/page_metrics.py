"""The papers' page-level metrics: line detection, text recognition and word classification."""

from collections import Counter
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein

from vies.evaluation.field_metrics import add_counts, compute_f1, compute_ratio
from vies.structures import geometry
from vies.structures.geometry import Floats
from vies.structures.ground_truth import CLASS, GroundTruth
from vies.structures.tagged_page import TaggedPage
from vies.structures.words import NO_WORDS, Words, find_segments, merge_lines

_IOU_THRESHOLDS = (0.5, 0.6, 0.7, 0.8)
_MIN_CLASS_COVERAGE = 0.3  # fraction of a labeled value's box that the tokens of its predicted class must cover


class PageMetrics:
    """Accumulates the page-level metrics of many pages."""

    def __init__(self) -> None:
        self._detection_counts = {threshold: Counter[str]() for threshold in _IOU_THRESHOLDS}
        self._recognition_counts = Counter[str]()
        self._word_counts = Counter[str]()

    def add_page(self, ground_truth: GroundTruth, page: TaggedPage | None) -> None:
        """Add one page to the counts. `page` is None if the reader found no text on it."""
        if page:
            size = page.tokens.page_size
            boxes = geometry.scale_boxes(ground_truth.words.boxes, size[0] / ground_truth.size[0])
            ground_truth = ground_truth.replace_boxes(boxes, size)
        labeled_lines, predicted_lines = (
            merge_lines(words, find_segments(words)) for words in (ground_truth.words, page.words if page else NO_WORDS)
        )
        self._add_lines(labeled_lines, predicted_lines)
        self._add_words(ground_truth, page)

    def summarize_metrics(self) -> dict[str, Any]:
        """Return the page metrics under the keys that `vies eval` prints, or {} if no annotated line was added."""
        if not (recognition := self._recognition_counts):
            return {}
        return {
            **{f"detection_f1_iou_{iou}": compute_f1(counts) for iou, counts in self._detection_counts.items()},
            "accurate_rate": compute_ratio(recognition["characters"] - recognition["edits"], recognition["characters"]),
            "line_accuracy": compute_ratio(recognition["correct_lines"], recognition["lines"]),
            "word_f1": compute_f1(self._word_counts),
        }

    def _add_lines(self, labeled: Words, predicted: Words) -> None:
        """Match each labeled line to its best IoU. From an IoU of 0.5, no line can match two disjoint lines."""
        iou_matrix = _compute_iou(labeled, predicted)
        best_ious = iou_matrix.max(1, initial=0)
        for threshold, counts in self._detection_counts.items():
            add_counts(counts, len(labeled), len(predicted), int((best_ious >= threshold).sum()))
        for text, ious, best_iou in zip(labeled.texts, iou_matrix, best_ious, strict=True):
            predicted_text = predicted.texts[ious.argmax()] if best_iou >= _IOU_THRESHOLDS[0] else ""
            edits = Levenshtein.distance(text, predicted_text)
            self._recognition_counts.update(lines=1, correct_lines=int(not edits), characters=len(text), edits=edits)

    def _add_words(self, ground_truth: GroundTruth, page: TaggedPage | None) -> None:
        """Give each labeled word the predicted class that covers most of its value.

        A predicted word with a class at a position that has no label is a false positive.
        """
        word_indices = np.flatnonzero(ground_truth.labels[:, CLASS] > 0)
        add_counts(self._word_counts, label_count=len(word_indices))
        if not (page and len(word_indices)):
            return
        tags, angle = page.best_classes, geometry.estimate_skew(ground_truth.words.boxes)
        boxes = geometry.slice_boxes(ground_truth.words.boxes[word_indices], *ground_truth.spans[word_indices].T)
        coverage = geometry.compute_coverage(
            geometry.deskew_boxes(boxes, angle), geometry.deskew_boxes(page.tokens.boxes, angle)
        )
        class_coverage = coverage @ np.eye(page.probabilities.shape[1])[tags]  # [labeled words, classes]
        predicted_classes = class_coverage.argmax(1) * (class_coverage.max(1) > _MIN_CLASS_COVERAGE)
        token_labels = ground_truth.label_tokens(page.tokens)[:, CLASS]
        spurious_words = np.unique(page.tokens.word[(tags > 0) & (token_labels == 0)])
        add_counts(
            self._word_counts,
            predicted_count=int((predicted_classes > 0).sum()) + len(spurious_words),
            true_positives=int((predicted_classes == ground_truth.labels[word_indices, CLASS]).sum()),
        )


def _compute_iou(labeled: Words, predicted: Words) -> Floats:
    """Return the [labeled, predicted] intersection over union of the deskewed boxes."""
    angle = geometry.estimate_skew(labeled.boxes)
    labeled_areas, predicted_areas = (
        words.boxes[:, geometry.WIDTH] * words.boxes[:, geometry.HEIGHT] for words in (labeled, predicted)
    )
    intersections = labeled_areas[:, None] * geometry.compute_coverage(
        geometry.deskew_boxes(labeled.boxes, angle), geometry.deskew_boxes(predicted.boxes, angle)
    )
    return intersections / (labeled_areas[:, None] + predicted_areas - intersections).clip(1e-6)
