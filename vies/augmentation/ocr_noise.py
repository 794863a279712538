"""Augmentation of words and boxes: changed page proportions, dropped words and simulated OCR errors."""

import re
import string

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from vies.features.collation import TokenPage
from vies.structures.geometry import HEIGHT, WIDTH, Floats, Y
from vies.structures.ground_truth import CLASS, GroundTruth
from vies.structures.tokens import tokenize_words
from vies.structures.words import Words

_OCR_CONFUSIONS = dict(zip("0Ol1I5SB8,.:;eéaorcit", "O01llS58B.,.:ceoanelf", strict=True))
_BAND_COUNT = 8  # horizontal bands of a page, each with a different line spacing


def augment_text_page(
    ground_truth: GroundTruth, texts: list[str], is_first: bool, is_last: bool, rng: Generator
) -> TokenPage | None:
    """Return the page as labeled tokens with noise in its words and boxes, or None if every word was dropped.

    `texts` replace the texts of `ground_truth.words`. `is_first` and `is_last` give the position in the document.
    """
    keep_mask = _sample_keep_mask(ground_truth, rng)
    if not keep_mask.any():
        return None
    ground_truth = ground_truth.replace_boxes(*_distort_layout(ground_truth.words.boxes, ground_truth.size, rng))
    words = Words(_simulate_ocr_errors(texts, rng), ground_truth.words.boxes).select_words(np.flatnonzero(keep_mask))
    tokens = tokenize_words(words, ground_truth.size, rng.uniform(0.6, 1))
    masked = rng.random(len(tokens)) < rng.uniform(0, 0.15)
    is_last = is_last or rng.random() < 0.1
    labels = ground_truth.label_tokens(tokens)
    return TokenPage(tokens, is_first, is_last, labels, masked, ground_truth.unlabeled_classes)


def _sample_keep_mask(ground_truth: GroundTruth, rng: Generator) -> NDArray[np.bool_]:
    """Return [N] False for each word to drop: single words, all words of a class, or all graphic words.

    Real pages lack fields that generated ones always have, and the text in a logo is often unreadable.
    """
    classes = ground_truth.labels[:, CLASS].clip(0)
    is_class_dropped = rng.random(classes.max() + 1) < rng.choice([0, 0, 0.1])
    is_class_dropped[0] = False
    keep_mask = (rng.random(len(classes)) > rng.choice([0, 0, 0.02])) & ~is_class_dropped[classes]
    return keep_mask & ((ground_truth.graphic == 0) | (rng.random() < 0.7))


def _distort_layout(
    boxes: Floats, page_size: tuple[float, float], rng: Generator
) -> tuple[Floats, tuple[float, float]]:
    """Return the boxes and the page size with random margins and line spacing, and a detector's box noise."""
    boxes = boxes.copy()
    spacing = rng.uniform(0.92, 1.2) * np.exp(rng.normal(0, 0.12, _BAND_COUNT).clip(-0.08))
    band_edges = np.append(0, np.cumsum(spacing)) * page_size[1] / _BAND_COUNT
    boxes[:, Y] = np.interp(boxes[:, Y], np.linspace(0, page_size[1], _BAND_COUNT + 1), band_edges)
    boxes[:, HEIGHT] *= rng.uniform(0.88, 1.1)
    noise_std = rng.choice([0, 0, 0.04])
    boxes[:, :4] += rng.normal(0, noise_std, (len(boxes), 4)) * boxes[:, [HEIGHT]] * [1.5, 0.6, 2, 0.6]
    boxes[:, WIDTH] = boxes[:, WIDTH].clip(1)
    margins = rng.uniform(-0.03, 0.1, (2, 2)) * page_size * (rng.random() < 0.6)
    boxes[:, :2] += margins[0]
    width, height = np.add(margins.sum(0), (page_size[0], band_edges[-1] * rng.choice([1, 1, 1, 1.3])))
    return boxes, (width, height)


def _simulate_ocr_errors(texts: list[str], rng: Generator) -> list[str]:
    """Return `texts` with some characters substituted or deleted. No text becomes empty."""
    if rng.random() < 0.2:  # real amounts do not always add up, so the model must not depend on their sums
        digit_table = str.maketrans("123456789", "".join(rng.permutation(list("123456789"))))
        texts = [text.translate(digit_table) if re.search(r"\d[.,]\d\d\D?$", text) else text for text in texts]
    texts = [text.upper() for text in texts] if rng.random() < 0.03 else list(texts)
    for word_index in np.flatnonzero(rng.random(len(texts)) < rng.choice([0, 0, 0.03, 0.1])):
        text = texts[word_index]
        index = int(rng.integers(len(text)))
        substitute = _OCR_CONFUSIONS.get(text[index]) or string.ascii_lowercase[rng.integers(26)]
        texts[word_index] = text[:index] + (substitute if rng.random() < 0.7 else "") + text[index + 1 :] or text
    return texts
