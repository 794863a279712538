"""Recognizes the words of a text layer, and aligns the recognized characters with their glyphs."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from vies.features import line_crops
from vies.models.fast.ctc_decoding import decode_characters
from vies.models.fast.network import Vies
from vies.structures.geometry import HEIGHT, Floats, Image

LIGATURES = ("ff", "fi", "fl", "ffi", "ffl", "ft", "fj", "ti", "tt", "tf", "tti")
CROP_VARIANTS = ((1.0, 1.0), (1.15, 0.9), (0.9, 1.1))  # factors for a crop's width and its box's height
_BATCH_SIZE = 256  # words; bounds the recognizer's memory
# Characters that differ only by size, position or typeface, so that pixels cannot overrule a text layer.
_HOMOGLYPH_GROUPS = ("o0ø°º", "li1|!/ıłj[]", "-–—−‑‐‒―", ".·•", ":;", "'`´¨‘’‚\"“”„", "x×", "uµ")
_HOMOGLYPHS = {character: group[0] for group in _HOMOGLYPH_GROUPS for character in group}


class Reading(NamedTuple):
    """The recognizer's output for one word."""

    text: str
    probabilities: list[float]  # of each character


def read_words(model: Vies, image: Image, boxes: Floats, variant_index: int = 0) -> list[Reading]:
    """Return the reading of each of `boxes`, cropped with `CROP_VARIANTS[variant_index]`."""
    width_factor, height_factor = CROP_VARIANTS[variant_index]
    boxes = line_crops.add_margins(boxes) * np.where(np.arange(5) == HEIGHT, height_factor, 1)
    readings = []
    for start in range(0, len(boxes), _BATCH_SIZE):
        batch = boxes[start : start + _BATCH_SIZE]
        crop_images = [line_crops.crop_line(image, box, width_factor * height_factor) for box in batch]
        crops = line_crops.pack_line_crops(crop_images, batch)
        _, log_probabilities = model.spotter.recognize_lines(crops)
        readings += decode_characters(log_probabilities, crops, model.config.alphabet)
    return [Reading(*reading) for reading in readings]


def fold_homoglyphs(text: str) -> str:
    """Return `text` without case and accents, and with one character for each group of homoglyphs."""
    return "".join(map(_fold_character, text))


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    decomposed = unicodedata.normalize("NFKD", character)
    is_one_letter = all(map(unicodedata.combining, decomposed[1:])) and character not in _HOMOGLYPHS
    base = (decomposed if is_one_letter else character).lower()[0]
    return _HOMOGLYPHS.get(base, base)


def align_reading(layer_text: str, reading: Reading) -> Iterator[tuple[int, str, float]]:
    """Yield the index, the reading and the probability of each character of `layer_text` with an unambiguous match."""
    text, probabilities = reading
    if len(text) == len(layer_text):
        yield from zip(range(len(text)), text, probabilities, strict=True)
        return
    folded_layer_text, folded_text = fold_homoglyphs(layer_text), fold_homoglyphs(text)
    for block in Levenshtein.opcodes(folded_layer_text, folded_text):
        if block.tag == "equal" and abs(len(text) - len(layer_text)) < 0.5 * len(layer_text):
            for offset in range(block.src_end - block.src_start):
                yield (
                    block.src_start + offset,
                    text[block.dest_start + offset],
                    probabilities[block.dest_start + offset],
                )


def find_ligature(layer_text: str, reading: Reading) -> tuple[int, str, float] | None:
    """Return the index, the reading and the probability of a ligature that `layer_text` has as one character."""
    length = len(reading.text) - len(layer_text) + 1
    if length not in (2, 3):
        return None
    folded_layer_text, folded_text = fold_homoglyphs(layer_text), fold_homoglyphs(reading.text)
    for index in range(len(layer_text)):
        letters = reading.text[index : index + length]
        is_match = (
            folded_layer_text[:index] + folded_layer_text[index + 1 :]
            == folded_text[:index] + folded_text[index + length :]
        )
        if letters in LIGATURES and is_match:
            return index, letters, min(reading.probabilities[index : index + length])
    return None
