"""Completes by OCR the words of a text layer that have glyphs without a character, such as unmapped ligatures."""

import re

import numpy as np

from vies.models.fast.network import Vies
from vies.models.fast.verification.glyph_readings import Reading, fold_homoglyphs, read_words
from vies.structures.geometry import Floats, Image
from vies.structures.words import UNDECODED, Words

_MIN_PROBABILITY = 0.7  # for a word without any decoded character, which is often an icon
_SINGLE_GLYPH_TEXTS = "-+€£$¥%0123456789"  # the accepted texts of such a word if it has one glyph


def read_undecoded_words(model: Vies, image: Image, words: Words) -> tuple[Words, Floats]:
    """Return those of `words` that `image` shows as text, completed, and their confidence."""
    indices, texts, confidence = [], [], []
    for index, reading in enumerate(read_words(model, image, words.boxes)):
        text, probability = _complete_word(words.texts[index], reading)
        is_icon = words.texts[index] == UNDECODED and text not in _SINGLE_GLYPH_TEXTS
        if text and (words.texts[index].strip(UNDECODED) or (probability > _MIN_PROBABILITY and not is_icon)):
            indices.append(index)
            texts.append(text)
            confidence.append(min(probability, 0.9999))
    return Words(texts, words.select_words(indices).boxes), np.array(confidence)


def _complete_word(layer_text: str, reading: Reading) -> tuple[str, float]:
    """Return `layer_text` with its gaps filled from `reading`, and the probability of the filled characters.

    If the two do not match, return the text of `reading`.
    """
    parts = re.split(f"{UNDECODED}+", layer_text)
    if len(parts) <= 4 and any(parts):  # more gaps would cause slow backtracking
        pattern = "(.*?)".join(re.escape(fold_homoglyphs(part)) for part in parts)
        if match := re.fullmatch(pattern, fold_homoglyphs(reading.text)):
            gaps = [slice(*match.span(group)) for group in range(1, len(parts))]
            text = parts[0] + "".join(reading.text[gap] + part for gap, part in zip(gaps, parts[1:], strict=True))
            return text, min((value for gap in gaps for value in reading.probabilities[gap]), default=0.5)
    return reading.text, min(reading.probabilities, default=0.0)
