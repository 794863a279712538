"""Graph attention over a page's segments (Veličković et al., 2018), which Table 2 of VIES compares with AFFM."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from vies.features.collation import TokenBatch


class GraphAttention(nn.Module):
    """One attention layer on the complete graph of a page's segments."""

    def __init__(self, width: int, head_count: int) -> None:
        super().__init__()
        self.project = nn.Linear(width, width, bias=False)
        self.score = nn.Parameter(torch.randn(2, head_count, 1, width // head_count) * 0.1)

    def forward(self, nodes: Tensor, mask: Tensor) -> Tensor:
        """[B, S, width], [B, S] -> [B, S, width]."""
        values = self.project(nodes).unflatten(2, (self.score.shape[1], -1)).transpose(1, 2)
        query_scores, key_scores = (values[:, None] * self.score).sum(4).unbind(1)
        scores = functional.leaky_relu(query_scores[..., None] + key_scores[:, :, None], 0.2)
        weights = scores.masked_fill(~mask[:, None, None], -1e4).softmax(3)
        return nodes + functional.elu((weights @ values).transpose(1, 2).flatten(2))


class GraphFusion(nn.Module):
    """Replaces AFFM in the ablation `gat`."""

    def __init__(self, width: int, head_count: int, layer_count: int) -> None:
        super().__init__()
        self.graph_layers = nn.ModuleList(GraphAttention(width, head_count) for _ in range(layer_count))
        self.normalise_each = nn.LayerNorm(width)

    def forward(self, segments: Tensor, tokens: Tensor, batch: TokenBatch) -> Tensor:
        """[B, S, width], [B, N, width] -> [B, N, 2 width]."""
        segments = self.normalise_each(segments.float())
        for layer in self.graph_layers:
            segments = layer(segments, batch.segment_mask)
        return torch.cat([self.normalise_each(tokens.float()), batch.gather_segments(segments)], 2)
