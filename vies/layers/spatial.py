"""Features of box positions: on the page (VIES, eq. 8), and relative to one another."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

RELATION_COUNT = 14
_FREQUENCY_COUNT = 4
_MIN_ROW_OVERLAP = 0.3  # line heights


class SpatialFeatures(nn.Module):
    """Embeds a box's position and size. Sinusoidal features let one linear layer distinguish regions of the page."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.project = nn.Linear(4 * (1 + 2 * _FREQUENCY_COUNT) + 2, width)

    def forward(self, rectangles: Tensor, page_size: Tensor) -> Tensor:
        """[B, N, 4] in line heights, [B, 2] page width and height -> [B, N, width]."""
        position = rectangles / page_size.repeat(1, 2)[:, None]
        frequencies = 2 ** torch.arange(_FREQUENCY_COUNT, device=position.device)
        phases = (position[..., None] * torch.pi * frequencies).flatten(2)
        size = (rectangles[..., 2:] - rectangles[..., :2]).clamp(min=0.1).log() * position.new_tensor([0.5, 3])
        return self.project(torch.cat([2 * position - 1, phases.sin() / 2, phases.cos() / 2, size], 2))


class PairwiseOffsets(NamedTuple):
    """The position of box j relative to box i. Each field is [B, S, S], indexed by i and then j."""

    left: Tensor  # between the left edges
    right: Tensor  # between the right edges
    dx: Tensor  # between the centers
    dy: Tensor
    x_gap: Tensor  # negative where the boxes overlap
    y_gap: Tensor
    in_row: Tensor
    in_column: Tensor

    @classmethod
    def from_rectangles(cls, rectangles: Tensor, mask: Tensor, origins: slice = slice(None)) -> "PairwiseOffsets":
        """Return the offsets of `rectangles` [B, S, 4]. `origins` selects the boxes i, for blockwise computation."""
        left, top, right, bottom = rectangles.unbind(2)

        def subtract_pairs(of_j: Tensor, of_i: Tensor) -> Tensor:
            return of_j[:, None, :] - of_i[:, origins, None]

        left_offset, right_offset = subtract_pairs(left, left), subtract_pairs(right, right)
        dx, dy = (left_offset + right_offset) / 2, subtract_pairs(top + bottom, top + bottom) / 2
        x_gap = torch.maximum(subtract_pairs(left, right), -subtract_pairs(right, left))
        y_gap = torch.maximum(subtract_pairs(top, bottom), -subtract_pairs(bottom, top))
        in_row = (y_gap < -_MIN_ROW_OVERLAP) & mask[:, None]
        in_column = (x_gap < 0) & (y_gap >= -_MIN_ROW_OVERLAP) & mask[:, None]
        return cls(left_offset, right_offset, dx, dy, x_gap, y_gap, in_row, in_column)

    def compute_distances(self) -> Tensor:
        """Return the distances to the left, right, top and bottom, [B, 4, S, S]; infinite if j is not on that side."""
        in_row, in_column, dx, dy = self.in_row, self.in_column, self.dx, self.dy
        sides = [in_row & (dx < 0), in_row & (dx > 0), in_column & (dy < 0), in_column & (dy > 0)]
        gaps = torch.stack([self.x_gap, self.x_gap, self.y_gap, self.y_gap], 1)
        return (gaps + 0.01 * (self.left.abs() + dy.abs())[:, None]).masked_fill(~torch.stack(sides, 1), torch.inf)


def compute_relations(rectangles: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
    """Return the features of each pair of `rectangles`, and the nearest box on each side as a one-hot tensor.

    [B, S, 4], [B, S] -> [B, RELATION_COUNT, S, S], [B, 4, S, S].
    """
    offsets = PairwiseOffsets.from_rectangles(rectangles, mask)
    distances = offsets.compute_distances()
    nearest = (distances == distances.amin(3, keepdim=True).clamp(max=1e9)).float()
    signed_logs = [x.sign() * x.abs().log1p() / 2 for x in (offsets.dx, offsets.dy, offsets.x_gap)]
    alignments = [1 / (1 + 2 * x.abs()) for x in (offsets.left, offsets.right, offsets.dx, offsets.dy)]
    others = [offsets.dy.abs().log1p() / 2, offsets.in_row.float(), offsets.in_column.float()]
    return torch.stack([*signed_logs, *alignments, *others, *nearest.unbind(1)], 1), nearest
