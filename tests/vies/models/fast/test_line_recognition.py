import numpy as np
import pytest
import torch
from small_pages import PAGES, render_small_page

from vies import Reader
from vies.features.line_crops import FRAME_WIDTH
from vies.models.fast.ctc_decoding import decode_ctc_greedy
from vies.models.fast.line_recognition import read_lines

ALPHABET = "O0"


class StubSpotter:
    """Recognizes `O` or `0` in each crop. Each argument lists the crops' probabilities of `O` for one call."""

    def __init__(self, *probabilities):
        self.probabilities = list(probabilities)

    def recognize_lines(self, crops):
        scores = torch.tensor([1, 1e-6, 1e-6]).repeat(crops.pixels.shape[1] // FRAME_WIDTH, 1)
        for start, probability in zip(crops.starts, self.probabilities.pop(0), strict=True):
            scores[start + 3] = torch.tensor([1e-6, probability, 1 - probability])
        return torch.zeros(len(scores), 1), scores.log()


def read_two_lines(spotter, **options):
    boxes = np.array([[50.0, 20, 60, 20, 0], [50, 60, 60, 20, 0]])
    crops, frames, scores = read_lines(spotter, np.full((100, 100), 255, np.uint8), boxes, **options)
    assert len(frames) == len(scores)
    words = decode_ctc_greedy(scores, crops, ALPHABET).words
    assert words.boxes[:, 1] == pytest.approx([20, 60])
    return words.texts


def test_read_lines_lets_variants_overrule_only_a_low_confidence_line():
    assert read_two_lines(StubSpotter([0.01, 0.3], [0.95, 0.35])) == ["0", "O"]


def test_read_lines_keeps_the_majority_when_one_variant_disagrees():
    assert read_two_lines(StubSpotter([0.01, 0.3], [0.8, 0.1])) == ["0", "0"]


def test_read_lines_keeps_the_hypothesis_when_variants_agree():
    assert read_two_lines(StubSpotter([0.7, 0.3], [0.8, 0.9, 0.2, 0.1])) == ["O", "0"]


def test_read_lines_recognizes_once_without_variants():
    assert read_two_lines(StubSpotter([0.01, 0.3]), use_variants=False) == ["0", "0"]


@torch.inference_mode()
def test_read_lines_with_bundled_model_returns_the_text_of_any_number_of_boxes():
    model, page = Reader(device="cpu").model, render_small_page(PAGES[0])
    for boxes, expected in ((page.lines.boxes, page.ground_truth.words.texts), (np.zeros((0, 5)), [])):
        crops, _, scores = read_lines(model.spotter, page.image, boxes)
        assert "".join(decode_ctc_greedy(scores, crops, model.config.alphabet).words.texts) == "".join(expected)
