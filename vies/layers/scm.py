"""The semantics coordination mechanism, SCM (VIES, eq. 3 to 7)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from vies.config import FastConfig
from vies.features.collation import INPUT_FEATURE_COUNT, TokenBatch
from vies.layers.base import DeclaringModule, ParameterRole, ParameterSpec

_ATTENTION_RADIUS = 2  # frames on either side of a character that the decoder attends to


class CharacterDecoder(DeclaringModule):
    """An attention decoder that gives a state for each character of the CTC hypothesis, in one pass (eq. 3)."""

    def __init__(self, config: FastConfig, frame_width: int) -> None:
        super().__init__()
        self.embed = nn.Embedding(1 + len(config.alphabet), config.piece_width)
        self.query = nn.Linear(2 * config.piece_width, config.piece_width)
        self.memory = nn.Linear(frame_width, config.piece_width)
        self.project = nn.Linear(config.piece_width, config.width, bias=False)
        nn.init.normal_(self.project.weight, std=0.005)  # initially, the output is the same with and without pixels

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        return {self.embed.weight: ParameterSpec(ParameterRole.OTHER)}

    def forward(self, frames: Tensor, class_indices: Tensor, frame_indices: Tensor) -> Tensor:
        """Frames [T, C], and the class and the frame of each decoded character [K] -> [K, width]."""
        characters = self.embed(class_indices)
        query = self.query(torch.cat([characters, characters.roll(1, 0)], 1))
        offsets = torch.arange(-_ATTENTION_RADIUS, _ATTENTION_RADIUS + 1, device=frame_indices.device)
        window = frame_indices[:, None] + offsets
        memory = functional.embedding(window.clamp(0, len(frames) - 1), self.memory(frames))
        attention = ((memory * query[:, None]).sum(2) / query.shape[1] ** 0.5).softmax(1)
        return self.project(torch.tanh(query + (attention[..., None] * memory).sum(1)))


class TokenSemantics(DeclaringModule):
    """Embeds a token's hashed n-grams and features. It needs no pixels, so the same model reads text layers."""

    def __init__(self, config: FastConfig) -> None:
        super().__init__()
        self.pieces = nn.EmbeddingBag(config.buckets, config.piece_width, mode="sum")
        nn.init.normal_(self.pieces.weight, std=0.1)
        self.project = nn.Linear(config.piece_width + INPUT_FEATURE_COUNT, config.width)

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        return {self.pieces.weight: ParameterSpec(ParameterRole.EMBEDDING_TABLE)}

    def forward(self, batch: TokenBatch) -> Tensor:
        """Return the embedding of each token, [B, N, width]."""
        embeddings = self.pieces(batch.ngram_ids, batch.ngram_offsets, batch.ngram_weights)
        padded = embeddings.new_zeros(*batch.mask.shape, embeddings.shape[1]).index_put((batch.mask,), embeddings)
        return self.project(torch.cat([4 * padded, batch.features], 2))


class SegmentSemantics(nn.Module):
    """Embeds each segment by 1D convolutions over its tokens and max pooling (eq. 4 to 7)."""

    def __init__(self, width: int, kernel_sizes: tuple[int, ...] = (1, 2, 3)) -> None:
        super().__init__()
        self.kernel_sizes = kernel_sizes
        self.convolutions = nn.ModuleList(nn.Linear(size * width, width // 2) for size in kernel_sizes)
        self.project = nn.Linear(len(kernel_sizes) * (width // 2), width)

    def forward(self, tokens: Tensor, batch: TokenBatch) -> Tensor:
        """[B, N, width] -> [B, S, width]. A convolution window is zero-padded past the end of its segment."""
        segment, shifts = batch.segment, range(1, max(self.kernel_sizes))
        window = [tokens, *(tokens.roll(-i, 1) * (segment.roll(-i, 1) == segment)[..., None] for i in shifts)]
        layers = zip(self.kernel_sizes, self.convolutions, strict=True)
        activations = torch.cat([convolution(torch.cat(window[:size], 2)) for size, convolution in layers], 2).float()
        segment_indices = batch.flat_segment[:, None].expand(-1, activations.shape[2])
        pooled = activations.new_zeros(batch.segment_mask.numel(), activations.shape[2])
        pooled = pooled.scatter_reduce(0, segment_indices, activations.flatten(0, 1), "amax")
        return self.project(pooled.unflatten(0, batch.segment_mask.shape))
