"""Encodes text as the class indices of a recognizer's alphabet."""

import unicodedata

_PUNCTUATION_VARIANTS = str.maketrans("‘’‚´“”„–—−‑·º", "''''\"\"\"----•°")


def encode_text(text: str, alphabet: str) -> list[int]:
    """Return the class index of each character of `text`. Index 0 is the CTC blank, so `alphabet` starts at 1.

    A character outside `alphabet` is replaced by its base letter, or dropped if that is outside `alphabet` too.
    """
    normalized = (
        character if character in alphabet else unicodedata.normalize("NFKD", character)
        for character in text.translate(_PUNCTUATION_VARIANTS)
    )
    return [alphabet.index(character) + 1 for character in "".join(normalized) if character in alphabet]
