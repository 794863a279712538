import numpy as np
import pytest
from small_pages import PAGES, SIZE, render_small_page
from tiny_config import build_tiny_config

from vies.evaluation.page_metrics import PageMetrics
from vies.structures.ground_truth import CLASS
from vies.structures.tagged_page import link_page_by_geometry
from vies.structures.tokens import tokenize_words
from vies.structures.words import Words


def test_page_metrics_match_hand_computed_values():
    """Of six lines, "Total" is not detected, "1042" has a wrong digit, and "Acme" has a box of 0.65 of its height."""
    ground_truth, classes = render_small_page(PAGES[0]).ground_truth, build_tiny_config().classes
    boxes = ground_truth.words.boxes.copy()
    boxes[1, 3] *= 0.65
    words = Words(["From", "Acme", "No", "1842", "12.50"], boxes[[0, 1, 2, 3, 5]])
    tokens = tokenize_words(words, SIZE)
    tags = ground_truth.label_tokens(tokens)[:, CLASS]
    tags[0] = classes.index("buyer_name")
    metrics = PageMetrics()
    metrics.add_page(
        ground_truth, link_page_by_geometry(1, words, tokens, np.ones(5), np.eye(len(classes))[tags], classes)
    )
    assert metrics.summarize_metrics() == pytest.approx(
        {
            "detection_f1_iou_0.5": 2 * 5 / 11,
            "detection_f1_iou_0.6": 2 * 5 / 11,
            "detection_f1_iou_0.7": 2 * 4 / 11,
            "detection_f1_iou_0.8": 2 * 4 / 11,
            "accurate_rate": (24 - 6) / 24,
            "line_accuracy": 4 / 6,
            "word_f1": 2 * 3 / (3 + 4),
        },
        abs=1e-4,
    )
