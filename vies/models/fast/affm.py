"""The adaptive feature fusion module, AFFM (VIES, eq. 9 to 11), with relative positions."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from vies.config import FastConfig
from vies.features.collation import TOKEN_WINDOW, TokenBatch
from vies.layers.spatial import RELATION_COUNT, compute_relations

_BIAS_HIDDEN_WIDTH = 32
_MASKED_LOGIT = -1e4


class AttentionBlock(nn.Module):
    """Multi-head self-attention followed by a feed-forward layer (eq. 9 and 10)."""

    def __init__(self, width: int, head_count: int) -> None:
        super().__init__()
        self.head_count = head_count
        self.split = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, 3 * width))
        self.join = nn.Linear(width, width)
        self.transform = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.ReLU(inplace=True), nn.Linear(2 * width, width)
        )

    def forward(self, x: Tensor, bias: Tensor) -> Tensor:
        """[B, N, width], [B, heads, N, N] -> [B, N, width]."""
        query, key, value = self.split(x).unflatten(2, (3, self.head_count, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, attn_mask=bias)
        x = x + self.join(attended.transpose(1, 2).flatten(2))
        return x + self.transform(x)


class RelativeBias(nn.Module):
    """Maps the relative position of two segments to an attention bias for each head of each layer."""

    def __init__(self, layer_count: int, head_count: int) -> None:
        super().__init__()
        self.head_count = head_count
        self.hidden = nn.Linear(RELATION_COUNT + 3, _BIAS_HIDDEN_WIDTH, bias=False)
        self.biases = nn.Linear(_BIAS_HIDDEN_WIDTH, layer_count * head_count, bias=False)

    def forward(self, relations: Tensor, shared_words: Tensor) -> tuple[Tensor, ...]:
        """[B, RELATION_COUNT, S, S], [B, S, S] -> [B, heads, S, S] for each layer.

        The layers are applied with `bmm` so that channels stay first, which avoids copies.
        """
        identity = torch.eye(shared_words.shape[1], device=relations.device).expand_as(shared_words)
        extra_channels = torch.stack([shared_words, identity, torch.ones_like(identity)], 1)
        pairs = torch.cat([relations, extra_channels], 1).flatten(2)
        hidden = torch.bmm(self.hidden.weight.expand(len(pairs), -1, -1), pairs).relu_()
        biases = torch.bmm(4 * self.biases.weight.expand(len(pairs), -1, -1), hidden)
        return biases.unflatten(2, shared_words.shape[1:]).split(self.head_count, 1)


class Fusion(nn.Module):
    """Segments attend to their whole page; tokens attend to their segment, within windows of `TOKEN_WINDOW` tokens."""

    def __init__(self, config: FastConfig) -> None:
        super().__init__()
        width, head_count = config.width, config.heads
        self.use_location = "no-location" not in config.ablations
        self.normalise_segments, self.normalise_tokens = nn.LayerNorm(width), nn.LayerNorm(width)
        self.neighbours = nn.Linear(4 * width, width)
        self.relative = RelativeBias(config.segment_layers, head_count)
        self.segment_layers = nn.ModuleList(AttentionBlock(width, head_count) for _ in range(config.segment_layers))
        self.token_layers = nn.ModuleList(AttentionBlock(width, head_count) for _ in range(config.token_layers))
        self.normalise = nn.LayerNorm(2 * width)

    def forward(self, segments: Tensor, tokens: Tensor, batch: TokenBatch) -> Tensor:
        """The summed features of both levels, [B, S, width] and [B, N, width] -> [B, N, 2 width]."""
        segments = self._fuse_segments(self.normalise_segments(segments.float()), batch)
        tokens = self._fuse_tokens(self.normalise_tokens(tokens.float()), batch)
        return self.normalise(torch.cat([tokens, batch.gather_segments(segments)], 2))  # eq. 11

    def _fuse_segments(self, segments: Tensor, batch: TokenBatch) -> Tensor:
        relations, nearest = compute_relations(batch.segment_rectangles, batch.segment_mask)
        if not self.use_location:
            relations, nearest = torch.zeros_like(relations), torch.zeros_like(nearest)
        biases = self.relative(relations, batch.shared_words)
        padding_bias = torch.where(batch.segment_mask, 0, _MASKED_LOGIT).to(biases[0].dtype)[:, None, None]
        # A caption is usually next to or above its value. Attention alone needs many steps to learn that.
        neighbor_features = (nearest.flatten(1, 2) @ segments).unflatten(1, (4, -1))
        segments = segments + self.neighbours(neighbor_features.transpose(1, 2).flatten(2))
        for layer, bias in zip(self.segment_layers, biases, strict=True):
            segments = layer(segments, bias + padding_bias)
        return segments

    def _fuse_tokens(self, tokens: Tensor, batch: TokenBatch) -> Tensor:
        windows, segment = tokens.reshape(-1, TOKEN_WINDOW, tokens.shape[2]), batch.segment.view(-1, 1, TOKEN_WINDOW, 1)
        for layer in self.token_layers:
            windows = layer(windows, torch.where(segment == segment.mT, 0, _MASKED_LOGIT))
        return windows.view_as(tokens)
