"""Hand-crafted features that relate a token to the rest of its page, which a small network would learn slowly."""

from collections import Counter

import numpy as np

from vies.features.numeric_features import compute_numeric_features
from vies.parsing.normalization import fold_text
from vies.structures.geometry import Floats
from vies.structures.tokens import Tokens

TOKEN_FEATURE_COUNT = 22


def compute_token_features(tokens: Tokens) -> Floats:
    """Return [N, TOKEN_FEATURE_COUNT]."""
    texts = [fold_text(text) for text in tokens.texts]
    counts = Counter(texts)
    web_addresses = " ".join(text for text in texts if "@" in text or text.startswith(("www.", "http")))
    repeats = np.array([counts[text] if len(text) > 2 else 1 for text in texts])
    is_in_web_address = [len(text) > 3 and text.isalpha() and text in web_addresses for text in texts]
    is_segment_start = np.diff(tokens.segment, prepend=-1) > 0
    position_flags = [is_segment_start, np.roll(is_segment_start, -1), tokens.start > 0]
    return np.column_stack([np.log(repeats), is_in_web_address, *position_flags, *compute_numeric_features(tokens)])


def compute_shared_words(tokens: Tokens) -> Floats:
    """Return [S, S], 1 where two segments share a token of 4 or more characters, like a name in header and footer."""
    vocabulary: dict[str, int] = {}
    columns = [vocabulary.setdefault(fold_text(text), len(vocabulary)) for text in tokens.texts]
    incidence = np.zeros((tokens.segment[-1] + 1, len(vocabulary)), dtype=np.float32)
    incidence[tokens.segment, columns] = [len(text) > 3 for text in tokens.texts]
    incidence = incidence[:, incidence.sum(0) > 1]
    return (incidence @ incidence.T).clip(max=1)
