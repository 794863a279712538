import math
from itertools import permutations

import pytest
import torch

from vies.models.fast.linker import compute_link_loss
from vies.structures.ground_truth import NO_INDEX

# The class, entity and row of each run: a name on two lines, two cells of row 0, one cell of row 1, and padding.
RUN_LABELS = [(1, 0, NO_INDEX), (1, 0, NO_INDEX), (2, 1, 0), (3, 2, 0), (2, 3, 1), (NO_INDEX,) * 3]
RUN_COUNT = 5


def compute_cross_entropy(logit, is_linked):
    return math.log1p(math.exp(-logit if is_linked else logit))


def test_compute_link_loss_equals_a_sum_over_all_pairs_of_runs():
    logits = torch.randn(1, 6, 6, 2, generator=torch.Generator().manual_seed(0))
    total = 0
    for i, j in permutations(range(RUN_COUNT), 2):
        (_, entity, row), (_, other_entity, other_row) = RUN_LABELS[i], RUN_LABELS[j]
        total += compute_cross_entropy(logits[0, i, j, 0], entity == other_entity)
        if NO_INDEX not in (row, other_row):
            total += compute_cross_entropy(logits[0, i, j, 1], row == other_row)
    loss = compute_link_loss(logits, torch.tensor([RUN_LABELS]))
    assert loss.item() == pytest.approx(total / (4 * RUN_COUNT + 1), rel=1e-5)


def test_compute_link_loss_raises_only_the_logits_of_true_links():
    logits = torch.zeros(1, 6, 6, 2, requires_grad=True)
    compute_link_loss(logits, torch.tensor([RUN_LABELS])).backward()
    assert (logits.grad[0] < 0).nonzero().tolist() == [[0, 1, 0], [1, 0, 0], [2, 3, 1], [3, 2, 1]]


def test_compute_link_loss_is_zero_on_a_page_without_runs():
    assert compute_link_loss(torch.ones(1, 16, 16, 2), torch.full((1, 16, 3), NO_INDEX)) == 0
