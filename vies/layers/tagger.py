"""Sequence labeling by BiLSTM-CRF. The LSTM runs over the page in reading order, the CRF within each segment."""

import torch
from torch import Tensor, nn

from vies.features.collation import TokenBatch
from vies.layers.base import DeclaringModule, ParameterSpec, declare_class_output
from vies.layers.crf import Crf

_CROSS_ENTROPY_WEIGHT, _SMOOTHING_WEIGHT = 0.3, 0.006


class Tagger(DeclaringModule):
    def __init__(self, width: int, class_count: int) -> None:
        super().__init__()
        self.narrow = nn.Linear(2 * width, width)
        self.lstm = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.mix = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(inplace=True))
        self.emit = nn.Linear(width, class_count)
        self.crf = Crf(class_count)

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        return declare_class_output(self.emit)

    def forward(self, fused: Tensor, mask: Tensor) -> Tensor:
        """[B, N, 2 width], [B, N] -> the token states [B, N, width]."""
        tokens = self.narrow(fused) * mask[..., None]
        with torch.autocast("cuda", enabled=False):  # autocast would select float16, where small gradients underflow
            context, _ = self.lstm(tokens.float())
        return self.mix(torch.cat([tokens, context], 2))

    def compute_loss(self, states: Tensor, batch: TokenBatch, allowed_tags: Tensor) -> Tensor:
        """Return the mean CRF loss per token. `allowed_tags` is [unpadded tokens, classes].

        A small cross-entropy term with label smoothing keeps the probabilities of the other classes meaningful.
        """
        emissions = self.emit(states).float()[batch.mask]
        with torch.autocast(states.device.type, enabled=False):
            crf_loss = self.crf.compute_loss(emissions, _find_segment_starts(batch), allowed_tags) / len(allowed_tags)
        log_probabilities = emissions.log_softmax(1)
        log_likelihood = log_probabilities.masked_fill(~allowed_tags, -1e4).logsumexp(1).mean()
        return crf_loss - _CROSS_ENTROPY_WEIGHT * log_likelihood - _SMOOTHING_WEIGHT * log_probabilities.mean()

    def compute_marginals(self, states: Tensor, batch: TokenBatch) -> Tensor:
        """Return the class probabilities, [unpadded tokens, classes]."""
        emissions = self.emit(states).float()[batch.mask]
        with torch.autocast(states.device.type, enabled=False):
            return self.crf.compute_marginals(emissions, _find_segment_starts(batch))


def _find_segment_starts(batch: TokenBatch) -> Tensor:
    """Return whether each unpadded token is the first of its segment."""
    return (batch.segment != batch.segment.roll(1, 1))[batch.mask]
