"""A page as a graph: 17 features for each word, and edges to the nearest word in four directions."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import torch
from sentencepiece import SentencePieceProcessor
from torch import Tensor

from invoicegen.model import list_countries
from invoicegen.model.locales.addresses import load_streets
from invoicegen.sources import Sources
from vies.layers.spatial import PairwiseOffsets
from vies.parsing.currency_marks import parse_currency
from vies.parsing.dates import parse_date
from vies.parsing.normalization import fold_text
from vies.structures.tokens import Tokens

FEATURE_COUNT = 17
DIRECTION_COUNT = 4  # left, right, above, below
_BLOCK_PAIRS = 1 << 20  # word pairs that are compared at once; bounds the memory
# These are network inputs, so a change invalidates stored models.
_FEATURE_PATTERNS = [
    re.compile(pattern)
    for pattern in (
        r"([A-Z]{1,2}-)?\d{4,5}|[A-Z]{1,2}\d[A-Z\d]?|\d[A-Z]{2}",  # a postcode
        r"-?\d+",  # an integer
        r"[-(]?\d[\d.,']*[.,](\d\d|-)[-)]?",  # an amount
        r".*%",  # a percentage
        r"(?=.*\d)(?=.*[A-Za-z]).+",  # an alphanumeric code
        r"[^a-z]*[A-Z][^a-z]*",  # upper case
        r"[A-Z].*[a-z].*",  # a capitalized word
    )
]


class Graph(NamedTuple):
    """The N words of one or more pages."""

    subword_ids: Tensor  # [P] of all words, concatenated
    subword_counts: Tensor  # [N]
    features: Tensor  # [N, FEATURE_COUNT]
    neighbor_indices: Tensor  # [DIRECTION_COUNT, N] word indices; -1 where there is no neighbor

    def to(self, device: torch.device) -> "Graph":
        return Graph(*(tensor.to(device) for tensor in self))


def build_graph(tokens: Tokens, tokenizer: SentencePieceProcessor) -> Graph:
    """Return the graph of one page, with a node for each of `tokens`."""
    subword_ids = tokenizer.encode([normalize_subword_text(text) for text in tokens.texts], num_threads=1)
    rectangles = torch.from_numpy(tokens.rectangles).float()[None] / tokens.line_height
    distances, neighbor_indices = _find_neighbors(rectangles)
    centers = tokens.boxes[:, :2] / tokens.page_size
    proximity = 2 / (1 + distances.clamp(min=0).T.numpy())
    log_heights = np.log(tokens.boxes[:, 3] / tokens.line_height + 1e-3)
    text_features = [_compute_text_features(text) for text in tokens.texts]
    return Graph(
        torch.tensor([subword_id for word in subword_ids for subword_id in word], dtype=torch.long),
        torch.tensor([len(word) for word in subword_ids]),
        torch.from_numpy(np.column_stack([text_features, 4 * centers - 2, proximity, 3 * log_heights])).float(),
        neighbor_indices.where(distances.isfinite(), -1),
    )


def _find_neighbors(rectangles: Tensor) -> tuple[Tensor, Tensor]:
    """Return the distance to the nearest word on each side, and its index: [1, N, 4] -> [DIRECTION_COUNT, N] each."""
    word_count = rectangles.shape[1]
    mask, block_size = torch.ones(1, word_count, dtype=torch.bool), max(1, _BLOCK_PAIRS // word_count)
    distances = torch.empty(DIRECTION_COUNT, word_count)
    indices = torch.empty(DIRECTION_COUNT, word_count, dtype=torch.long)
    for start in range(0, word_count, block_size):
        block = slice(start, start + block_size)
        distances[:, block], indices[:, block] = (
            PairwiseOffsets.from_rectangles(rectangles, mask, block).compute_distances()[0].min(2)
        )
    return distances, indices


def concatenate_graphs(graphs: Sequence[Graph]) -> Graph:
    """Return the disjoint union of `graphs`."""
    subword_ids, subword_counts, features, neighbors = zip(*graphs, strict=True)
    offsets = np.cumsum([0, *map(len, subword_counts)]).tolist()
    shifted = [indices + offset * (indices >= 0) for indices, offset in zip(neighbors, offsets, strict=False)]
    return Graph(torch.cat(subword_ids), torch.cat(subword_counts), torch.cat(features), torch.cat(shifted, 1))


def normalize_subword_text(text: str) -> str:
    """Return `text` in lower case and with 0 for every digit, as BPEmb expects."""
    return re.sub(r"\d", "0", text.lower())


@lru_cache(maxsize=1 << 16)
def _compute_text_features(text: str) -> tuple[bool, ...]:
    """Return whether `text` is a date, a town and a currency, and whether it matches each of `_FEATURE_PATTERNS`."""
    is_date = len(text) > 5 and text[0].isdigit() and parse_date(text, month_first=False) is not None
    is_currency = len(text) < 5 and not text.islower() and parse_currency(text) is not None
    is_town = fold_text(text) in _load_town_names()
    return is_date, is_town, is_currency, *(bool(pattern.fullmatch(text)) for pattern in _FEATURE_PATTERNS)


@cache
def _load_town_names() -> frozenset[str]:
    return frozenset(fold_text(row["town"]) for country in list_countries() for row in load_streets(Sources(), country))
