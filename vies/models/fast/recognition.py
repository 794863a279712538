"""Text recognition by CTC over packed line crops."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from vies.config import FastConfig
from vies.features.line_crops import PackedLineCrops
from vies.layers.base import DeclaringModule, ParameterSpec, declare_alphabet_output
from vies.models.fast.backbone import build_conv_block
from vies.structures.geometry import Ints

_MAX_GROUP_FRAMES = 32_768


class ResidualConvBlock(nn.Module):
    """Adds context from neighboring frames, which disambiguates case, spaces, and 0 from O."""

    def __init__(self, width: int, dilation: int) -> None:
        super().__init__()
        self.convolve = nn.Conv2d(width, width, (1, 3), padding=(0, dilation), dilation=(1, dilation), bias=False)
        self.normalise = nn.BatchNorm2d(width)

    def forward(self, frames: Tensor) -> Tensor:
        return frames + self.normalise(self.convolve(frames)).relu()


class Recognizer(DeclaringModule):
    def __init__(self, config: FastConfig) -> None:
        super().__init__()
        middle_width, deep_width = config.line_widths
        self.width = 2 * deep_width
        self.encode = nn.Sequential(
            build_conv_block(config.stem_width, middle_width, (2, 1)),
            build_conv_block(middle_width, middle_width),
            build_conv_block(middle_width, deep_width, (2, 1)),
            nn.Conv2d(deep_width, self.width, (2, 3), padding=(0, 1), bias=False),
            nn.BatchNorm2d(self.width),
            nn.ReLU(inplace=True),
            *(ResidualConvBlock(self.width, 2**layer) for layer in range(config.line_layers)),
        )
        self.classify = nn.Linear(self.width, 1 + len(config.alphabet))

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        return declare_alphabet_output(self.classify)

    def forward(self, stem_features: Tensor) -> tuple[Tensor, Tensor]:
        """[1, C, 8, T] -> the frames H [T, width], and their log-probabilities [T, blank + alphabet]."""
        frames = self.encode(stem_features).permute(0, 2, 3, 1).flatten(0, 2)
        return frames, self.classify(frames).float().log_softmax(1)


def compute_recognition_loss(log_probabilities: Tensor, crops: PackedLineCrops, targets: list[list[int]]) -> Tensor:
    """Return the CTC loss per character. `targets` has the class indices of each line of `crops`."""
    losses = compute_ctc_nll(log_probabilities, crops.starts, crops.lengths, targets, zero_infinity=True)
    return losses.sum() / max(1, sum(map(len, targets)))


def compute_ctc_nll(
    log_probabilities: Tensor, starts: Ints, lengths: Ints, targets: list[list[int]], zero_infinity: bool = False
) -> Tensor:
    """Return the negative log-likelihood of each of `targets` in the frames at `starts` with `lengths`, [L].

    Lines are processed in groups of similar length, because padding all of them to the longest is slow.
    """
    losses, device = log_probabilities.new_zeros(len(targets)), log_probabilities.device
    for group in _group_by_length(lengths):
        frame_indices = (starts[group] + np.arange(lengths[group].max())[:, None]).clip(max=len(log_probabilities) - 1)
        inputs = log_probabilities.index_select(0, torch.from_numpy(frame_indices).flatten().to(device))
        group_targets = [targets[index] for index in group]
        losses[group] = functional.ctc_loss(
            inputs.unflatten(0, frame_indices.shape),
            torch.tensor([index for target in group_targets for index in target], dtype=torch.long, device=device),
            input_lengths=torch.from_numpy(lengths[group]),
            target_lengths=torch.tensor([len(target) for target in group_targets]),
            reduction="none",
            zero_infinity=zero_infinity,
        )
    return losses


def _group_by_length(lengths: Ints) -> Iterator[Ints]:
    """Yield indices of lines of similar length. A padded group has at most `_MAX_GROUP_FRAMES` frames."""
    for group in np.array_split(lengths.argsort(), 3):
        while len(group):
            line_count = max(1, _MAX_GROUP_FRAMES // lengths[group[-1]])
            yield group[-line_count:]
            group = group[:-line_count]
