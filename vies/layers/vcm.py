"""The vision coordination mechanism, VCM (VIES, eq. 2)."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from vies.structures import geometry
from vies.structures.tokens import Tokens

_BINS = (2, 4)  # rows and columns
_SAMPLES_PER_BIN = (3, 8)  # for RoIPool: covers every feature cell of a word, and most cells of a line


def roi_align(features: Tensor, rectangles: Tensor, bins: tuple[int, int] = _BINS) -> Tensor:
    """[1, C, H, W], [N, 4] in feature coordinates -> [N, C, *bins], with one bilinear sample per bin."""
    return sample_features(features, compute_bin_centers(rectangles, bins)).unflatten(2, bins)


def roi_pool(features: Tensor, rectangles: Tensor) -> Tensor:
    """Like `roi_align`, but round each rectangle outward to feature cells, and return the maximum of each bin."""
    rounded = torch.cat([rectangles[:, :2].floor(), rectangles[:, 2:].ceil()], 1)
    grid_size = (_BINS[0] * _SAMPLES_PER_BIN[0], _BINS[1] * _SAMPLES_PER_BIN[1])
    samples = sample_features(features, compute_bin_centers(rounded, grid_size), "nearest")
    return functional.max_pool2d(samples.unflatten(2, grid_size), _SAMPLES_PER_BIN)


def compute_bin_centers(rectangles: Tensor, bins: tuple[int, int]) -> Tensor:
    """Return x and y of the center of each bin: [N, 4] -> [N, rows x columns, 2]."""
    rows, columns = ((torch.arange(count, device=rectangles.device) + 0.5) / count for count in bins)
    fractions = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), -1).flatten(0, 1)
    return torch.lerp(rectangles[:, None, :2], rectangles[:, None, 2:], fractions)


def sample_features(features: Tensor, points: Tensor, mode: str = "bilinear") -> Tensor:
    """Interpolate `features` [1, C, H, W] at `points` [N, P, 2], x and y in feature coordinates -> [N, C, P]."""
    grid = 2 * points / points.new_tensor([features.shape[3], features.shape[2]]) - 1
    return functional.grid_sample(features.float(), grid[None], mode, align_corners=False)[0].transpose(0, 1)


class VisionCoordination(nn.Module):
    """Passes each box's visual features to the extraction branch, and that branch's gradients to the backbone."""

    def __init__(self, channel_count: int, width: int, stride: int, use_roi_pool: bool) -> None:
        super().__init__()
        self.stride, self.pool = stride, roi_pool if use_roi_pool else roi_align
        self.convolve = nn.Conv2d(channel_count, channel_count, 2)
        self.project = nn.Linear(channel_count, width, bias=False)
        nn.init.normal_(self.project.weight, std=0.005)  # initially, the output is the same with and without pixels

    def forward(self, features: Tensor, rectangles: Tensor) -> Tensor:
        """[1, C, H / stride, W / stride], [N, 4] in image pixels -> [N, width]."""
        return self.project(self.convolve(self.pool(features, rectangles / self.stride)).relu().mean((2, 3)))

    def pool_roi_features(self, features: Tensor, tokens: Tokens, scale: float) -> tuple[Tensor, ...]:
        """Return the visual features of `tokens` [N, width] and of their segments [S, width].

        `scale` converts the tokens' coordinates to pixels of the backbone's input image.
        """
        token_rectangles = geometry.compute_bounds(tokens.boxes) * scale
        rectangles = np.vstack([token_rectangles, geometry.compute_unions(token_rectangles, tokens.segment_starts)])
        roi_features = self(features, torch.from_numpy(rectangles).float().to(features.device))
        return roi_features.split([len(tokens), len(rectangles) - len(tokens)])
