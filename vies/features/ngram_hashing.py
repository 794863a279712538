"""Hashes the n-grams of a token's characters, and of its shape, to rows of an embedding table."""

import re
import zlib
from functools import lru_cache

from vies.parsing.normalization import fold_text

SHAPE_BUCKETS = 2048


@lru_cache(maxsize=1 << 17)
def hash_ngrams(text: str, bucket_count: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Return the embedding rows for the shape of `text`, and those for its characters; all are below `bucket_count`.

    Character 3-grams and 4-grams let "Rechnungsendbetrag" share rows with "Rechnungsbetrag", and a misread word with
    the correct one. Every digit counts as 0.
    """
    shape = "".join("0" if c.isdigit() else "A" if c.isupper() else "a" if c.isalpha() else c for c in text)
    collapsed_shape = re.sub(r"(.)\1+", r"\1", shape)
    shape_ngrams = [
        f"={shape[:24]}",
        f"~{collapsed_shape[:10]}",
        f"<{shape[:3]}",
        f">{shape[-3:]}",
        f"#{min(len(text), 30)}",
    ]
    normalized = re.sub(r"\d", "0", fold_text(text[:40]))
    character_ngrams = [f"={normalized}"]
    for word in re.findall(r"[^\W\d]+", normalized):
        delimited = f"<{word}>"
        character_ngrams += [delimited, *(delimited[i : i + n] for n in (3, 4) for i in range(len(delimited) - n + 1))]
    if len(text) <= 2 or re.fullmatch(r"(19|20)\d\d|0[.,]00", text):
        character_ngrams.append(f"!{text[:2]}")
    return (
        tuple(zlib.crc32(ngram.encode()) % SHAPE_BUCKETS for ngram in shape_ngrams),
        tuple(
            SHAPE_BUCKETS + zlib.crc32(ngram.encode()) % (bucket_count - SHAPE_BUCKETS) for ngram in character_ngrams
        ),
    )
