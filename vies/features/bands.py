"""Overlapping horizontal bands of a dense page, as attention needs memory for every pair of segments."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from vies.features.collation import TokenPage
from vies.features.token_features import compute_token_features
from vies.structures.tokens import Tokens

MAX_BAND_SEGMENTS = 640  # a full page of an invoice has about 200
_HEADER_SEGMENTS = 96  # from the top of the page, where the captions of a table's columns are
_OVERLAP_SEGMENTS = 64  # above and below the core


@dataclass(frozen=True)
class Band:
    """A part of a page: the core segments, with the page's header and the adjacent segments as context."""

    page: TokenPage
    is_core: NDArray[np.bool_]  # [tokens of the band] false for those that are only context


def split_into_bands(page: TokenPage) -> Iterator[Band]:
    """Yield bands of at most `MAX_BAND_SEGMENTS` segments, whose cores contain each token once, in reading order."""
    tokens = page.tokens
    segment_count = len(tokens.segment_starts)
    if segment_count <= MAX_BAND_SEGMENTS:
        yield Band(page, np.ones(len(tokens), dtype=bool))
        return
    page_features = compute_token_features(tokens)
    core_size = MAX_BAND_SEGMENTS - _HEADER_SEGMENTS - 2 * _OVERLAP_SEGMENTS
    for start in range(0, segment_count, core_size):
        offset = tokens.segment - start
        is_near = (offset >= -_OVERLAP_SEGMENTS) & (offset < core_size + _OVERLAP_SEGMENTS)
        indices = np.flatnonzero(is_near | (tokens.segment < _HEADER_SEGMENTS))
        band_page = replace(page, tokens=_select_tokens(tokens, indices), page_features=page_features[indices])
        yield Band(band_page, (offset[indices] >= 0) & (offset[indices] < core_size))


def _select_tokens(tokens: Tokens, indices: NDArray[np.intp]) -> Tokens:
    """Return the tokens at `indices`, with their segments renumbered from 0. `word` still indexes the page's words."""
    return replace(
        tokens,
        texts=[tokens.texts[index] for index in indices],
        boxes=tokens.boxes[indices],
        rectangles=tokens.rectangles[indices],
        segment=np.unique(tokens.segment[indices], return_inverse=True)[1],
        word=tokens.word[indices],
        start=tokens.start[indices],
    )
