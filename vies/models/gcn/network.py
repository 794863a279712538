"""Chebyshev graph convolutions that classify each word (Blanchard et al., section III)."""

from functools import cached_property
from itertools import pairwise

import torch
from sentencepiece import SentencePieceProcessor
from torch import Tensor, nn
from torch.nn import functional

from vies.config import GcnConfig
from vies.layers.base import Network, ParameterRole, ParameterSpec, declare_class_output
from vies.models.gcn.graph import DIRECTION_COUNT, FEATURE_COUNT, Graph


class ChebyshevConvolution(nn.Module):
    """Filters by the first K Chebyshev polynomials of a graph's shift operator (Defferrard et al., 2016).

    Each direction has a separate operator, because a shared one could not distinguish a caption on the left from one
    below.
    """

    def __init__(self, in_features: int, out_features: int, order: int) -> None:
        super().__init__()
        self.term_shape = (order - 1, DIRECTION_COUNT, out_features)
        self.own = nn.Linear(in_features, out_features)  # the term of order 0
        self.shifted = nn.Linear(in_features, (order - 1) * DIRECTION_COUNT * out_features, bias=False)

    def forward(self, words: Tensor, neighbors: Tensor) -> Tensor:
        """[N, in_features], [DIRECTION_COUNT, N] -> [N, out_features], by Clenshaw's recurrence after projection."""
        terms = self.shifted(words).unflatten(1, self.term_shape).permute(1, 2, 0, 3)
        current, previous = terms[-1], torch.zeros_like(terms[-1])
        for term in terms[:-1].flip(0):
            current, previous = term + 2 * _gather_neighbors(current, neighbors) - previous, current
        return self.own(words) + (_gather_neighbors(current, neighbors) - previous).sum(0)


def _gather_neighbors(values: Tensor, neighbors: Tensor) -> Tensor:
    """Return `values` [DIRECTION_COUNT, N, C] of each word's neighbor in each direction; zeros if it has none."""
    offsets = neighbors.shape[1] * torch.arange(DIRECTION_COUNT, device=neighbors.device)[:, None]
    return functional.embedding(neighbors.clamp(min=0) + offsets, values.flatten(0, 1)) * (neighbors >= 0)[..., None]


class GcnNetwork(Network):
    config: GcnConfig
    splitter_file: Tensor  # the bytes of the SentencePiece model

    def __init__(self, config: GcnConfig) -> None:
        super().__init__()
        self.config = config
        self.register_buffer("splitter_file", torch.zeros(config.splitter_size, dtype=torch.uint8))
        self.pieces = nn.EmbeddingBag(config.pieces, config.piece_width)
        nn.init.normal_(self.pieces.weight, std=0.3)
        widths = [config.piece_width + FEATURE_COUNT, *config.widths]
        self.layers = nn.ModuleList(ChebyshevConvolution(*pair, config.order) for pair in pairwise(widths))
        self.shortcuts = nn.Linear(widths[0], sum(config.widths), bias=False)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for width in config.widths)
        self.emit = nn.Linear(config.widths[-1], len(config.classes))

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        return {self.pieces.weight: ParameterSpec(ParameterRole.EMBEDDING_TABLE), **declare_class_output(self.emit)}

    @cached_property
    def tokenizer(self) -> SentencePieceProcessor:
        return SentencePieceProcessor(model_proto=self.splitter_file.cpu().numpy().tobytes())

    def forward(self, graph: Graph) -> Tensor:
        """Return the log-probabilities [N, classes].

        Each layer has a skip connection from the input, because the first layer's 16 channels cannot encode a word.
        """
        offsets = graph.subword_counts.cumsum(0) - graph.subword_counts
        words = torch.cat([self.pieces(graph.subword_ids, offsets), graph.features], 1)
        shortcuts = self.shortcuts(words).split(self.config.widths, 1)
        for layer, shortcut, norm in zip(self.layers, shortcuts, self.norms, strict=True):
            words = norm(layer(words, graph.neighbor_indices) + shortcut).relu()
        return self.emit(words).float().log_softmax(1)
