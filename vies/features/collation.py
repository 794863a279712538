"""Collates tokenized pages into padded tensors for the extraction branch."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from itertools import chain

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from vies.features import ngram_hashing, token_features
from vies.structures.geometry import Floats, Ints
from vies.structures.ground_truth import CLASS
from vies.structures.tokens import Tokens

INPUT_FEATURE_COUNT = token_features.TOKEN_FEATURE_COUNT + 2
TOKEN_WINDOW = 32  # pages are padded to a multiple of this many tokens


@dataclass(frozen=True)
class TokenPage:
    tokens: Tokens  # at least one
    is_first: bool  # of its document
    is_last: bool
    labels: Ints | None = None  # [N, 3], in training
    masked: NDArray[np.bool_] | None = None  # [N] tokens whose character n-grams are dropped; their shape is kept
    unlabeled_classes: NDArray[np.bool_] | None = None  # [classes] also allowed for tokens labeled as undefined
    page_features: Floats | None = None  # [N, TOKEN_FEATURE_COUNT] from the full page, if `tokens` is a band of it

    def build_allowed_tags(self, class_count: int) -> NDArray[np.bool_]:
        """Return [N, class_count], the tags that are consistent with each token's label."""
        assert self.labels is not None
        # The class NO_INDEX (-1) selects the last row, which allows every tag.
        table = np.vstack([np.eye(class_count, dtype=bool), np.ones(class_count, dtype=bool)])
        if self.unlabeled_classes is not None:
            table[0] |= self.unlabeled_classes
        return table[self.labels[:, CLASS]]


@dataclass(frozen=True)
class TokenBatch:
    """B pages of N tokens in S segments. Rectangles are in units of their page's median line height."""

    ngram_ids: Tensor  # [P] rows of the embedding table
    ngram_weights: Tensor  # [P]
    ngram_offsets: Tensor  # [tokens without padding]
    features: Tensor  # [B, N, INPUT_FEATURE_COUNT]
    rectangles: Tensor  # [B, N, 4]
    mask: Tensor  # [B, N]
    segment: Tensor  # [B, N]; padding tokens belong to the last segment, which is always padding
    segment_rectangles: Tensor  # [B, S, 4]
    segment_mask: Tensor  # [B, S]
    shared_words: Tensor  # [B, S, S]
    page_size: Tensor  # [B, 2]

    @property
    def flat_segment(self) -> Tensor:
        """[B * N] the index of each token's segment among all B * S segments."""
        page_count, segment_count = self.segment_mask.shape
        return (self.segment + segment_count * torch.arange(page_count, device=self.segment.device)[:, None]).flatten()

    def gather_segments(self, values: Tensor) -> Tensor:
        """Return [B, N, C], the row of [B, S, C] `values` for each token's segment."""
        return values.flatten(0, 1).index_select(0, self.flat_segment).unflatten(0, self.mask.shape)

    def to(self, device: torch.device) -> "TokenBatch":
        return replace(self, **{field.name: getattr(self, field.name).to(device) for field in fields(self)})


def collate_pages(pages: Sequence[TokenPage], bucket_count: int = 2 * ngram_hashing.SHAPE_BUCKETS) -> TokenBatch:
    """Return `pages` as one padded batch. `bucket_count` is the number of rows of the n-gram embedding table."""
    # Few distinct shapes let the CPU's matrix kernels be reused.
    token_count = _compute_padded_size(max(len(page.tokens) for page in pages), TOKEN_WINDOW)
    segment_count = _compute_padded_size(max(page.tokens.segment[-1] + 1 for page in pages), 16)
    line_heights = [page.tokens.line_height for page in pages]
    rectangles = [page.tokens.rectangles / line_height for page, line_height in zip(pages, line_heights, strict=True)]
    segment_rectangles = [
        page.tokens.segment_rectangles / line_height for page, line_height in zip(pages, line_heights, strict=True)
    ]
    return TokenBatch(
        *_build_embedding_bags(pages, bucket_count),
        features=pad_arrays([_build_input_features(page) for page in pages], token_count).float(),
        rectangles=pad_arrays(rectangles, token_count).float(),
        mask=pad_arrays([np.ones(len(array), dtype=bool) for array in rectangles], token_count),
        segment=pad_arrays([page.tokens.segment for page in pages], token_count, fill=segment_count - 1),
        segment_rectangles=pad_arrays(segment_rectangles, segment_count).float(),
        segment_mask=pad_arrays([np.ones(len(array), dtype=bool) for array in segment_rectangles], segment_count),
        shared_words=pad_arrays(
            [token_features.compute_shared_words(page.tokens) for page in pages], segment_count, segment_count
        ),
        page_size=torch.tensor([page.tokens.page_size for page in pages]).float() / torch.tensor(line_heights)[:, None],
    )


def pad_arrays(arrays: Sequence[NDArray[np.generic]], *sizes: int, fill: int = 0) -> Tensor:
    """Return `arrays` stacked, with their leading axes padded to `sizes` with `fill`."""
    stacked = np.full((len(arrays), *sizes, *arrays[0].shape[len(sizes) :]), fill, dtype=arrays[0].dtype)
    for target, array in zip(stacked, arrays, strict=True):
        target[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(stacked)


def _compute_padded_size(size: int, step: int) -> int:
    """Return the smallest multiple of `step` that is greater than `size`."""
    return int(size // step + 1) * step


def _build_input_features(page: TokenPage) -> Floats:
    features = token_features.compute_token_features(page.tokens) if page.page_features is None else page.page_features
    return np.hstack([features, np.tile([page.is_first, page.is_last], (len(page.tokens), 1))])


def _build_embedding_bags(pages: Sequence[TokenPage], bucket_count: int) -> tuple[Tensor, Tensor, Tensor]:
    """Return the ids, weights and offsets for `nn.EmbeddingBag`, with one bag per token.

    A token's shape n-grams and its character n-grams have equal total weight, whatever their counts.
    """
    bags: list[tuple[int, ...]] = []
    for page in pages:
        masked = [False] * len(page.tokens) if page.masked is None else page.masked.tolist()
        for text, is_masked in zip(page.tokens.texts, masked, strict=True):
            shape_ids, character_ids = ngram_hashing.hash_ngrams(text, bucket_count)
            bags += shape_ids, () if is_masked else character_ids
    sizes = np.fromiter(map(len, bags), dtype=np.int64)
    weights = np.repeat(sizes.clip(1) ** -0.5, sizes).astype(np.float32)
    offsets = (np.cumsum(sizes) - sizes)[::2].copy()
    ngram_ids = np.fromiter(chain.from_iterable(bags), dtype=np.int64)
    return torch.from_numpy(ngram_ids), torch.from_numpy(weights), torch.from_numpy(offsets)
