"""Verifies a PDF's text layer against the page's pixels.

An error in a font's character map affects every occurrence of a glyph. The recognizer therefore reads only a sample
of words that contains every distinct glyph, then more words and crop variants for the glyphs that are not confirmed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from vies.models.fast.network import Vies
from vies.models.fast.verification.glyph_readings import (
    CROP_VARIANTS,
    LIGATURES,
    align_reading,
    find_ligature,
    fold_homoglyphs,
    read_words,
)
from vies.structures.geometry import Floats, Image
from vies.structures.words import TextLayer, Words

_CONFLICT_CONFIDENCE = 0.45  # low enough for `review`, and high enough to keep the field
_MAX_WORD_COUNT = 5  # words that are read for one suspect glyph
_MIN_PROBABILITY = 0.5  # readings below this are ignored
_CONFIDENT_PROBABILITY, _CONFIDENT_SINGLE_WORD_PROBABILITY = 0.95, 0.99
_MIN_REPLACEMENT_FRACTION, _MIN_CONFLICT_FRACTION = 0.75, 0.5  # of a glyph's readings
_MIN_PAGE_AGREEMENT = 0.5
_MIN_PAGE_GLYPH_COUNT = 15
_MIN_CONFIDENT_FRACTION = 0.75
_DISTINCTIVE_DIGITS = set("245789")
_MIN_INVALID_GLYPH_COUNT = 3  # confident contradictions that prove a font's character map invalid
_MIN_INVALID_FONT_PROBABILITY = 0.7
_DIGIT_HOMOGLYPHS = str.maketrans("OoIl|", "00111")


class Glyph(NamedTuple):
    font: int
    shape: int
    character: str  # according to the text layer


class _Observation(NamedTuple):
    word_index: int
    text: str
    probability: float


@dataclass(frozen=True)
class _Contradiction:
    text: str  # what the pixels show instead of the glyph's character
    probability: float  # the median over the readings that give `text`
    fraction: float  # of all readings of the glyph
    word_count: int


class _GlyphEvidence:
    """The readings of a page's glyphs."""

    def __init__(self, model: Vies, image: Image, words: Words, glyphs: list[list[Glyph]]) -> None:
        self.model, self.image, self.words, self.glyphs = model, image, words, glyphs
        self.observations: defaultdict[Glyph, list[_Observation]] = defaultdict(list)
        self._recognized_crops: set[tuple[int, int]] = set()
        self._latin_fonts: set[int] = set()

    def add_readings(self, word_indices: Iterable[int], variant_index: int = 0) -> None:
        """Recognize the words at `word_indices`, unless that is done, and record an observation for each glyph."""
        indices = sorted(index for index in set(word_indices) if (index, variant_index) not in self._recognized_crops)
        self._recognized_crops.update((index, variant_index) for index in indices)
        readings = read_words(self.model, self.image, self.words.boxes[indices], variant_index)
        for index, reading in zip(indices, readings, strict=True):
            matches = {match[0]: match for match in align_reading(self.words.texts[index], reading)}
            if ligature := find_ligature(self.words.texts[index], reading):
                matches[ligature[0]] = ligature
            for position, text, probability in matches.values():
                if probability > _MIN_PROBABILITY:
                    self.observations[self.glyphs[index][position]].append(_Observation(index, text, probability))

    def find_mismatches(self, glyph: Glyph) -> list[_Observation]:
        """Return the readings of `glyph` that are evidence against its character."""
        folded = fold_homoglyphs(glyph.character)
        mismatches = [
            observation for observation in self.observations[glyph] if fold_homoglyphs(observation.text) != folded
        ]
        if self.is_readable(glyph):
            return mismatches
        # A character outside the alphabet is always misread, but not as a ligature or a minus sign.
        return [observation for observation in mismatches if observation.text in LIGATURES or observation.text == "-"]

    def find_contradiction(self, glyph: Glyph) -> _Contradiction | None:
        groups = defaultdict(list)
        for observation in self.find_mismatches(glyph):
            groups[fold_homoglyphs(observation.text)].append(observation)
        group = max(groups.values(), key=len, default=[])
        if len(group) < 2 or (fraction := len(group) / len(self.observations[glyph])) <= _MIN_CONFLICT_FRACTION:
            return None
        text = Counter(observation.text for observation in group).most_common(1)[0][0]
        text = text.translate(_DIGIT_HOMOGLYPHS) if glyph.character.isdecimal() and len(text) == 1 else text
        probability = float(np.median([observation.probability for observation in group]))
        return _Contradiction(text, probability, fraction, len({observation.word_index for observation in group}))

    def is_readable(self, glyph: Glyph) -> bool:
        """Return whether the recognizer has a class for what `glyph` is expected to show."""
        return fold_homoglyphs(glyph.character) in self.model.config.alphabet or glyph.font in self._latin_fonts

    def has_confident_reading(self, glyph: Glyph) -> bool:
        return any(observation.probability > _CONFIDENT_PROBABILITY for observation in self.observations[glyph])

    def is_page_contradicted(self, glyphs: Iterable[Glyph]) -> bool:
        """Return whether most of `glyphs` are read confidently, and most of those as another character."""
        glyphs = [glyph for glyph in glyphs if self.is_readable(glyph)]
        confident = [glyph for glyph in glyphs if self.has_confident_reading(glyph)]
        agreements = [
            fold_homoglyphs(self.observations[glyph][0].text) == fold_homoglyphs(glyph.character) for glyph in confident
        ]
        is_conclusive = len(confident) > max(_MIN_PAGE_GLYPH_COUNT, _MIN_CONFIDENT_FRACTION * len(glyphs))
        return is_conclusive and sum(agreements) < _MIN_PAGE_AGREEMENT * len(confident)

    def mark_latin_fonts(self, glyphs: Iterable[Glyph]) -> None:
        """Record the fonts whose letters outside the alphabet read as digits that no script's letters resemble."""
        digits = {
            (glyph.font, observation.text)
            for glyph in glyphs
            for observation in self.observations[glyph]
            if glyph.character.isalpha()
            and not self.is_readable(glyph)
            and observation.probability > _CONFIDENT_PROBABILITY
            if observation.text in _DISTINCTIVE_DIGITS
        }
        counts = Counter(font for font, _ in digits)
        self._latin_fonts = {font for font, count in counts.items() if count >= _MIN_INVALID_GLYPH_COUNT}


def verify_words(model: Vies, image: Image, words: Words, layer: TextLayer) -> tuple[Words, Floats] | None:
    """Return `words` as `image` shows them, and their confidence; None if `image` contradicts most of the text.

    `words` are those of `layer`, in the orientation of `image`. A confirmed word has a confidence of 1.
    """
    glyphs = [
        [Glyph(font, shape, character) for shape, character in zip(shapes, text, strict=False)]
        for text, font, shapes in zip(words.texts, layer.fonts, layer.shapes, strict=True)
    ]
    occurrences = _index_occurrences(glyphs)
    evidence = _GlyphEvidence(model, image, words, glyphs)
    evidence.add_readings(_select_sample(glyphs, occurrences))
    evidence.mark_latin_fonts(occurrences)
    if evidence.is_page_contradicted(occurrences):
        return None
    unconfirmed = [
        glyph
        for glyph in occurrences
        if evidence.find_mismatches(glyph) or (glyph.character.isalnum() and not evidence.observations[glyph])
    ]
    evidence.add_readings(index for glyph in unconfirmed for index in occurrences[glyph][:2])
    suspects = [
        glyph
        for glyph in occurrences
        if 2 * len(evidence.find_mismatches(glyph)) >= max(1, len(evidence.observations[glyph]))
    ]
    evidence.add_readings(index for glyph in suspects for index in occurrences[glyph][:_MAX_WORD_COUNT])
    for variant_index in range(1, len(CROP_VARIANTS)):
        evidence.add_readings(
            (observation.word_index for glyph in suspects for observation in evidence.find_mismatches(glyph)[:2]),
            variant_index,
        )
    contradictions = {
        glyph: contradiction for glyph in suspects if (contradiction := evidence.find_contradiction(glyph))
    }
    return _apply_contradictions(evidence, contradictions)


def _index_occurrences(glyphs: list[list[Glyph]]) -> dict[Glyph, list[int]]:
    """Return the indices of the words that hold each glyph. Words of medium length, which read best, come first."""
    occurrences = defaultdict(list)
    for index in sorted(range(len(glyphs)), key=lambda index: abs(len(glyphs[index]) - 6)):
        for glyph in dict.fromkeys(glyphs[index]):
            occurrences[glyph].append(index)
    return dict(occurrences)


def _select_sample(glyphs: list[list[Glyph]], occurrences: dict[Glyph, list[int]]) -> list[int]:
    """Return the indices of few words that together hold every glyph: a greedy set cover, rarest glyph first."""
    sample, covered = [], set[Glyph]()
    for glyph in sorted(occurrences, key=lambda glyph: len(occurrences[glyph])):
        if glyph not in covered:
            candidates = occurrences[glyph][:20]
            sample.append(max(candidates, key=lambda i: len(set(glyphs[i]) - covered) / (len(glyphs[i]) + 2)))
            covered.update(glyphs[sample[-1]])
    return sample


def _select_replacements(contradictions: dict[Glyph, _Contradiction]) -> tuple[dict[Glyph, _Contradiction], set[int]]:
    """Return the contradictions that overrule the text layer, and the fonts whose character map is proven invalid."""
    consistent = {
        glyph: contradiction
        for glyph, contradiction in contradictions.items()
        if contradiction.fraction >= _MIN_REPLACEMENT_FRACTION
    }
    confident = {
        glyph: contradiction
        for glyph, contradiction in consistent.items()
        if contradiction.probability
        > (_CONFIDENT_PROBABILITY if contradiction.word_count > 1 else _CONFIDENT_SINGLE_WORD_PROBABILITY)
    }
    counts = Counter(font for font, _ in {(glyph.font, glyph.character) for glyph in confident})
    invalid_fonts = {font for font, count in counts.items() if count >= _MIN_INVALID_GLYPH_COUNT}
    probable = {
        glyph: contradiction
        for glyph, contradiction in consistent.items()
        if glyph.font in invalid_fonts and contradiction.probability > _MIN_INVALID_FONT_PROBABILITY
    }
    return confident | probable, invalid_fonts


def _apply_contradictions(
    evidence: _GlyphEvidence, contradictions: dict[Glyph, _Contradiction]
) -> tuple[Words, Floats]:
    """Return the words with their glyphs replaced, and their confidence, which is low for an unresolved conflict."""
    replacements, invalid_fonts = _select_replacements(contradictions)
    texts, confidence = list(evidence.words.texts), np.ones(len(evidence.words))
    for index, word in enumerate(evidence.glyphs):
        for glyph in word:
            if glyph in replacements:
                confidence[index] = min(confidence[index], replacements[glyph].probability, 0.9999)
            elif glyph in contradictions or (glyph.font in invalid_fonts and not evidence.observations[glyph]):
                confidence[index] = _CONFLICT_CONFIDENCE
        if confidence[index] < 1:
            texts[index] = "".join(
                replacements[glyph].text if glyph in replacements else glyph.character for glyph in word
            )
    return Words(texts, evidence.words.boxes), confidence
