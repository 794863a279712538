"""Finds a page's words: the verified words of its text layer, and the remaining ones by OCR."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from vies.device import use_mixed_precision
from vies.features import line_crops
from vies.features.detection_maps import find_lines
from vies.models.fast.backbone import PAGE_MULTIPLE
from vies.models.fast.ctc_decoding import CtcHypothesis, decode_ctc_greedy
from vies.models.fast.line_recognition import read_lines
from vies.models.fast.network import SpottingFeatures, Vies
from vies.models.fast.verification.minus_signs import add_minus_signs
from vies.models.fast.verification.text_layer import verify_words
from vies.models.fast.verification.undecoded_words import read_undecoded_words
from vies.structures import geometry, images
from vies.structures.geometry import Floats, Image
from vies.structures.input_page import InputPage
from vies.structures.words import NO_WORDS, TextLayer, Words

_MIN_ADDED_WORD_CONFIDENCE = 0.7  # what a text layer lacks is often a drawing, so OCR must be confident to add a word
_MAX_ADDED_WORD_COVERAGE = 0.2  # the fraction of an added word that the text layer's words may cover
_MIN_LINE_COVERAGE = 0.6
_MAX_UNCOVERED_GAP = 1.5  # line heights
_HIGH_CONFIDENCE = 0.85
_MIN_CONFIDENT_FRACTION = 0.3  # of the length of the detected lines; below it, other orientations are tried


@dataclass(frozen=True)
class SpottingResult:
    words: Words  # those from OCR come first
    ocr_confidence: Floats  # [words]; 1 for a text layer's word that the pixels confirm
    features: SpottingFeatures
    size: tuple[float, float]
    quarter_turns: int  # the counter-clockwise rotation that made the page upright
    confident_length: float = 0  # the total length of the high-confidence OCR words, in line heights
    detected_length: float = 0  # the total length of the detected lines, in line heights


def spot_text(model: Vies, page: InputPage) -> SpottingResult:
    """Return the words of `page` and their features, in the orientation in which the text is upright."""
    quarter_turns = round(geometry.estimate_skew(page.words.boxes) / (math.pi / 2)) % 4
    is_image_only = page.image is not None and not len(page.words) and not page.skip_ocr
    with use_mixed_precision(model.device):
        best = _spot_rotated_page(model, page, quarter_turns)
        if is_image_only and best.confident_length <= _MIN_CONFIDENT_FRACTION * best.detected_length + 20:
            for quarter_turns in (1, 2, 3):
                candidate = _spot_rotated_page(model, page, quarter_turns)
                if candidate.confident_length > 1.5 * best.confident_length + 10:
                    best = candidate
    return best


def _spot_rotated_page(model: Vies, page: InputPage, quarter_turns: int) -> SpottingResult:
    """Return the words of `page` after rotating it counter-clockwise by `quarter_turns`."""
    layer = page.words if isinstance(page.words, TextLayer) else None
    undecoded = NO_WORDS
    if layer:
        undecoded = replace(page, image=None, words=layer.undecoded).rotate_quarter_turns(quarter_turns).words
    page = page.rotate_quarter_turns(quarter_turns)
    known_words = page.words
    known_confidence: Floats = np.ones(len(known_words))
    if page.image is None:
        return SpottingResult(known_words, known_confidence, SpottingFeatures(), page.size, quarter_turns)
    scale = images.compute_area_scale(page.image, images.DETECTION_AREA)
    page_features, maps = model.spotter.detect_lines(
        line_crops.normalize_image(images.resize_image(page.image, scale), PAGE_MULTIPLE)[None]
    )
    if page.skip_ocr:
        features = SpottingFeatures(page_features.coarse.float(), scale)
        return SpottingResult(known_words, known_confidence, features, page.size, quarter_turns)
    if layer:
        known_words, known_confidence = _read_text_layer(model, page.image, page.words, undecoded, layer)
    line_boxes = geometry.scale_boxes(find_lines(maps[0].cpu().numpy()), 1 / scale)
    frames, hypothesis = _read_uncovered_lines(model, page.image, line_boxes, known_words)
    if len(known_words):
        known_words = add_minus_signs(page.image, known_words, hypothesis.words)
    sign_confidence = np.ones(len(known_words) - len(known_confidence))
    return SpottingResult(
        hypothesis.words + known_words,
        np.concatenate([hypothesis.confidence.clip(max=0.9999), known_confidence, sign_confidence]),
        SpottingFeatures(page_features.coarse.float(), scale, frames.float(), hypothesis),
        page.size,
        quarter_turns,
        _sum_confident_lengths(hypothesis),
        _sum_lengths(line_boxes),
    )


def _read_text_layer(
    model: Vies, image: Image, words: Words, undecoded: Words, layer: TextLayer
) -> tuple[Words, Floats]:
    """Return the words of `layer` as `image` shows them, and their confidence; no words if most are unusable."""
    verified = verify_words(model, image, words, layer) if len(words) >= len(undecoded) else None
    if verified is None:
        return NO_WORDS, np.zeros(0)
    verified_words, verified_confidence = verified
    completed_words, completed_confidence = read_undecoded_words(model, image, undecoded)
    return verified_words + completed_words, np.append(verified_confidence, completed_confidence)


def _read_uncovered_lines(
    model: Vies, image: Image, line_boxes: Floats, known_words: Words
) -> tuple[Tensor, CtcHypothesis]:
    """Return the recognizer's frames, and the words in `line_boxes` that `known_words` do not cover."""
    uncovered_boxes = line_boxes[_is_uncovered(line_boxes, known_words)]
    crops, frames, log_probabilities = read_lines(
        model.spotter, image, uncovered_boxes, use_variants=not len(known_words)
    )
    hypothesis = decode_ctc_greedy(log_probabilities, crops, model.config.alphabet)
    if len(known_words):
        coverage, _ = _measure_coverage(hypothesis.words.boxes, known_words)
        is_added = (coverage < _MAX_ADDED_WORD_COVERAGE) & (hypothesis.confidence > _MIN_ADDED_WORD_CONFIDENCE)
        hypothesis = hypothesis.select_words(np.flatnonzero(is_added))
    return frames, hypothesis


def _sum_confident_lengths(hypothesis: CtcHypothesis) -> float:
    """Return the total length of the high-confidence words of more than three characters, in line heights."""
    is_long = np.array([len(text) > 3 for text in hypothesis.words.texts], dtype=bool)
    return _sum_lengths(hypothesis.words.boxes[is_long & (hypothesis.confidence > _HIGH_CONFIDENCE)])


def _sum_lengths(boxes: Floats) -> float:
    return float((boxes[:, geometry.WIDTH] / boxes[:, geometry.HEIGHT]).sum())


def _is_uncovered(boxes: Floats, known_words: Words) -> NDArray[np.bool_]:
    """Return whether each of `boxes` holds text that `known_words` lack.

    Spaces and loose boxes leave about a quarter of a known line uncovered, but no long gap.
    """
    coverage, gaps = _measure_coverage(boxes, known_words)
    return (coverage < _MIN_LINE_COVERAGE) | (gaps > _MAX_UNCOVERED_GAP)


def _measure_coverage(boxes: Floats, known_words: Words) -> tuple[Floats, Floats]:
    """Return the fraction of each box that `known_words` cover, and its longest uncovered gap in line heights."""
    coverage, gaps = np.zeros(len(boxes)), np.zeros(len(boxes))
    if not len(known_words):
        return coverage, gaps
    angle = geometry.estimate_skew(known_words.boxes)
    word_rectangles = geometry.deskew_boxes(known_words.boxes, angle)
    word_rectangles = word_rectangles[word_rectangles[:, 1].argsort()]
    max_bottoms = np.maximum.accumulate(word_rectangles[:, 3])
    for index, rectangle in enumerate(geometry.deskew_boxes(boxes, angle)):
        left, top, right, bottom = rectangle.tolist()
        candidates = word_rectangles[max_bottoms.searchsorted(top) : word_rectangles[:, 1].searchsorted(bottom)]
        fractions = geometry.compute_coverage(rectangle[None], candidates)[0]
        spans = np.sort(candidates[fractions > 0][:, ::2], axis=0)
        coverage[index] = fractions.sum()
        gaps[index] = (np.append(spans[:, 0], right) - np.append(left, spans[:, 1])).max() / max(bottom - top, 1)
    return coverage, gaps
