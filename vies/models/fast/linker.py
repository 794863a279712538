"""A pairwise head that predicts which runs of tagged tokens belong to one entity, and which to one table row."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from vies.features.collation import TokenBatch, pad_arrays
from vies.layers.spatial import RELATION_COUNT, compute_relations
from vies.structures.geometry import Ints
from vies.structures.ground_truth import NO_INDEX

_HIDDEN_WIDTH = 32
_SAME_LINE_TOLERANCE = 0.15  # in the log scale of `compute_relations`


def pad_runs(runs: Sequence[Ints]) -> Tensor:
    """Return the arrays of B pages as one tensor [B, R, ...], padded with `NO_INDEX` to a multiple of 16 runs."""
    return pad_arrays(runs, (max(map(len, runs)) // 16 + 1) * 16, fill=NO_INDEX)


class Linker(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.ends = nn.Linear(2 * width, 2 * _HIDDEN_WIDTH)
        self.relate = nn.Linear(RELATION_COUNT + 1, _HIDDEN_WIDTH)
        self.score = nn.Sequential(
            nn.ReLU(inplace=True),
            nn.Linear(_HIDDEN_WIDTH, _HIDDEN_WIDTH),
            nn.ReLU(inplace=True),
            nn.Linear(_HIDDEN_WIDTH, 2),
        )

    def forward(self, states: Tensor, batch: TokenBatch, runs: Tensor, classes: Tensor) -> Tensor:
        """[B, N, width], [B, R, 2], [B, R] -> [B, R, R, 2] logits for "same entity" and "same row"."""
        page_indices = torch.arange(len(runs), device=runs.device)[:, None, None]
        return self.score_pairs(states[page_indices, runs], batch.rectangles[page_indices, runs], classes)

    def score_pairs(self, end_states: Tensor, end_rectangles: Tensor, classes: Tensor) -> Tensor:
        """Like `forward`, from states [B, R, 2, width] and rectangles [B, R, 2, 4] of each run's two end tokens."""
        rectangles = torch.cat([end_rectangles[:, :, 0, :2], end_rectangles[:, :, 1, 2:]], 2)
        relations, _ = compute_relations(rectangles, classes > 0)
        # If another run of j's class is closer to i on the same side, j probably belongs to another row.
        dy = relations[:, 1]
        has_closer_run = _compute_min_class_distances(dy, classes).abs() < dy.abs() - 0.05
        source, target = self.ends(end_states.flatten(2)).chunk(2, 2)
        pairs = self.relate(torch.cat([relations, has_closer_run[:, None]], 1).permute(0, 2, 3, 1))
        logits = self.score(pairs + source[:, :, None] + target[:, None]).float()
        return logits + logits.transpose(1, 2)


def _compute_min_class_distances(dy: Tensor, classes: Tensor) -> Tensor:
    """Return the vertical distance from i to the closest run of j's class on j's side or on i's line, [B, R, R]."""
    class_indices = (classes + 1)[:, None].expand_as(dy)
    initial = dy.new_full((*dy.shape[:2], int(classes.max()) + 2), torch.inf)
    below, above = (
        initial.scatter_reduce(2, class_indices, dy.masked_fill(is_other_side, torch.inf).abs(), "amin")
        for is_other_side in (dy < -_SAME_LINE_TOLERANCE, dy > _SAME_LINE_TOLERANCE)
    )
    return torch.where(dy > 0, below.gather(2, class_indices), above.gather(2, class_indices))


def compute_link_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Return the loss per run of `logits` [B, R, R, 2]. `labels` [B, R, 3] has each run's class, entity and row."""
    classes, entity, row = labels.unbind(2)
    is_valid = classes > 0
    off_diagonal = ~torch.eye(labels.shape[1], dtype=torch.bool, device=labels.device)
    both_in_rows = (row[:, :, None] != NO_INDEX) & (row[:, None] != NO_INDEX)
    mask = torch.stack([is_valid[:, :, None] & is_valid[:, None] & off_diagonal, both_in_rows & off_diagonal], 3)
    targets = torch.stack([entity[:, :, None] == entity[:, None], row[:, :, None] == row[:, None]], 3)
    total_loss = functional.binary_cross_entropy_with_logits(logits, targets.float(), mask.float(), reduction="sum")
    return total_loss / (4 * is_valid.sum() + 1)
