from itertools import product

import pytest
import torch
from torchcrf import CRF

from vies.layers.crf import Crf

CHAIN_LENGTHS = [3, 1, 5, 2]
IS_CHAIN_START = torch.tensor([index == 0 for length in CHAIN_LENGTHS for index in range(length)])


@pytest.fixture(name="crf")
def build_crf():
    torch.manual_seed(0)
    crf = Crf(3)
    torch.nn.init.normal_(crf.transitions)
    return crf


def test_compute_loss_equals_pytorch_crf_for_complete_labels(crf):
    emissions, tags = 3 * torch.randn(len(IS_CHAIN_START), 3), torch.randint(3, (len(IS_CHAIN_START),))
    reference = CRF(3)
    reference.load_state_dict(
        {"transitions": crf.transitions, "start_transitions": torch.zeros(3), "end_transitions": torch.zeros(3)}
    )
    chains = zip(emissions.split(CHAIN_LENGTHS), tags.split(CHAIN_LENGTHS), strict=True)
    expected = -sum(reference(chain[:, None], path[:, None], path[:, None] >= 0) for chain, path in chains)
    torch.testing.assert_close(
        crf.compute_loss(emissions, IS_CHAIN_START, torch.eye(3, dtype=torch.bool)[tags]), expected
    )


def test_compute_marginals_equals_enumeration_of_all_paths(crf):
    emissions = torch.randn(len(IS_CHAIN_START), 3)
    for chain, actual in zip(
        emissions.split(CHAIN_LENGTHS),
        crf.compute_marginals(emissions, IS_CHAIN_START).split(CHAIN_LENGTHS),
        strict=True,
    ):
        paths = torch.tensor(list(product(range(3), repeat=len(chain))))
        scores = chain[range(len(chain)), paths].sum(1) + crf.transitions[paths[:, :-1], paths[:, 1:]].sum(1)
        expected = (scores.softmax(0)[:, None, None] * torch.nn.functional.one_hot(paths, 3)).sum(0)
        torch.testing.assert_close(actual, expected)
