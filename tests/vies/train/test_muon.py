import math

import pytest
import torch
from torch import nn

from vies.train.muon import MOMENTUM, WEIGHT_DECAY, Muon, _orthogonalize_by_shape, _orthogonalize_padded

LEARNING_RATE = 0.01


@pytest.fixture(autouse=True)
def seed_torch():
    torch.manual_seed(0)


def compute_polar_factor(matrix):
    """Return U V^T of the singular value decomposition: the orthogonal matrix that is nearest to `matrix`."""
    left, _, right = torch.linalg.svd(matrix, full_matrices=False)
    return left @ right


def compute_cosine_similarity(first, second):
    return torch.cosine_similarity(first.flatten(), second.flatten(), 0).item()


def build_muon(parameters):
    optimizer = Muon(parameters)
    optimizer.param_groups[0]["lr"] = LEARNING_RATE
    return optimizer


def apply_gradient(optimizer, gradient):
    """Step the only parameter of `optimizer` with `gradient`, and return its change."""
    (parameter,) = optimizer.param_groups[0]["params"]
    previous, parameter.grad = parameter.detach().clone(), gradient.clone()
    optimizer.step()
    return parameter.detach() - previous


@pytest.mark.parametrize("shape", [(24, 90), (70, 32), (32, 8, 3, 3)], ids=["wide", "tall", "convolution"])
def test_muon_update_is_the_scaled_polar_factor_of_the_gradient(shape):
    gradient = torch.randn(shape)
    change = apply_gradient(build_muon([nn.Parameter(torch.zeros(shape))]), gradient).flatten(1)
    update = change / (-0.2 * LEARNING_RATE * math.sqrt(max(change.shape)))
    assert compute_cosine_similarity(update, compute_polar_factor(gradient.flatten(1))) > 0.97
    singular_values = torch.linalg.svdvals(update)
    assert 0.65 < singular_values.min() <= singular_values.max() < 1.25


def test_muon_second_update_follows_the_nesterov_momentum():
    first_gradient, second_gradient = torch.randn(2, 24, 90)
    optimizer = build_muon([nn.Parameter(torch.zeros(24, 90))])
    apply_gradient(optimizer, first_gradient)
    update = -apply_gradient(optimizer, second_gradient)
    momentum = MOMENTUM * first_gradient + second_gradient
    nesterov, classical, no_momentum = (
        compute_cosine_similarity(update, compute_polar_factor(direction))
        for direction in (second_gradient + MOMENTUM * momentum, momentum, second_gradient)
    )
    assert nesterov > 0.97 > max(classical, no_momentum)


def test_muon_matches_torch_muon_over_several_steps():
    gradients = torch.randn(5, 48, 96)
    options = {"weight_decay": WEIGHT_DECAY, "momentum": MOMENTUM, "adjust_lr_fn": "match_rms_adamw"}
    reference = torch.optim.Muon([nn.Parameter(torch.zeros(48, 96))], LEARNING_RATE, **options)
    actual, expected = (
        sum(apply_gradient(optimizer, gradient) for gradient in gradients)
        for optimizer in (build_muon([nn.Parameter(torch.zeros(48, 96))]), reference)
    )
    assert compute_cosine_similarity(actual, expected) > 0.97
    assert actual.norm().item() == pytest.approx(expected.norm().item(), rel=0.1)


def test_muon_decays_only_the_parameters_that_have_a_gradient():
    used, unused = nn.Parameter(torch.ones(24, 24)), nn.Parameter(torch.ones(24, 24))
    used.grad = torch.zeros(24, 24)
    build_muon([used, unused]).step()
    torch.testing.assert_close(used.detach(), torch.full((24, 24), 1 - LEARNING_RATE * WEIGHT_DECAY))
    assert unused.eq(1).all()


def test_orthogonalizing_one_padded_batch_equals_batching_by_shape():
    matrices = [torch.randn(shape) for shape in [(24, 90), (70, 32), (24, 90), (40, 40)]]
    padded, by_shape = _orthogonalize_padded(matrices), _orthogonalize_by_shape(matrices)
    torch.testing.assert_close(padded, by_shape, atol=0.02, rtol=0, check_dtype=False)
    assert compute_cosine_similarity(padded[1], compute_polar_factor(matrices[1])) > 0.97
