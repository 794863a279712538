"""The Muon optimizer (Jordan et al., 2024), for matrices and convolution kernels."""

from collections import defaultdict
from collections.abc import Iterable

import torch
from torch import Tensor

from vies.device import use_mixed_precision

MOMENTUM = 0.9
WEIGHT_DECAY = 0.05
_NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.7750, 2.0315)  # of the quintic iteration of Jordan et al.


class Muon(torch.optim.Optimizer):
    """Updates each matrix with its orthogonalized Nesterov momentum. A convolution kernel is flattened to a matrix.

    `torch.optim.Muon` rejects convolution kernels, and orthogonalizes one matrix at a time.
    """

    def __init__(self, matrices: Iterable[Tensor]) -> None:
        super().__init__([{"params": matrices}], {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        if not (matrices := [matrix for matrix in group["params"] if matrix.grad is not None]):
            return
        for matrix in matrices:
            if matrix not in self.state:
                self.state[matrix]["momentum"] = torch.zeros_like(matrix)
        gradients, momenta = [matrix.grad for matrix in matrices], [self.state[m]["momentum"] for m in matrices]
        torch._foreach_lerp_(momenta, gradients, 1 - MOMENTUM)
        torch._foreach_mul_(matrices, 1 - group["lr"] * WEIGHT_DECAY)
        directions = [direction.flatten(1) for direction in torch._foreach_lerp(gradients, momenta, MOMENTUM)]
        orthogonalize = _orthogonalize_padded if matrices[0].is_cuda else _orthogonalize_by_shape
        for matrix, update in zip(matrices, orthogonalize(directions), strict=True):
            # This scale matches the RMS of AdamW's updates, so that both can use one learning rate.
            matrix.add_(update.reshape(matrix.shape), alpha=-0.2 * group["lr"] * max(update.shape) ** 0.5)


def _orthogonalize_by_shape(matrices: list[Tensor]) -> list[Tensor]:
    """Orthogonalize `matrices` in one batch per shape, which needs the least arithmetic."""
    indices_by_shape = defaultdict(list)
    for index, matrix in enumerate(matrices):
        indices_by_shape[matrix.shape].append(index)
    results: dict[int, Tensor] = {}
    for indices in indices_by_shape.values():
        results.update(zip(indices, _run_newton_schulz(torch.stack([matrices[i] for i in indices])), strict=True))
    return [results[index] for index in range(len(matrices))]


def _orthogonalize_padded(matrices: list[Tensor]) -> list[Tensor]:
    """Orthogonalize `matrices` in a single batch, which needs the fewest kernel launches.

    Zero rows and columns stay zero under the Newton-Schulz iteration, so padding does not change the result.
    """
    sizes = [sorted(matrix.shape) for matrix in matrices]
    batch = matrices[0].new_zeros(len(matrices), *map(max, zip(*sizes, strict=True)))
    views = [
        (padded.mT if matrix.shape[0] > matrix.shape[1] else padded)[: matrix.shape[0], : matrix.shape[1]]
        for padded, matrix in zip(batch, matrices, strict=True)
    ]
    torch._foreach_copy_(views, matrices)
    batch.copy_(_run_newton_schulz(batch))
    return views


def _run_newton_schulz(matrices: Tensor) -> Tensor:
    """[B, M, N] -> [B, M, N] with the same singular vectors, and singular values near 1."""
    is_tall = matrices.shape[1] > matrices.shape[2]
    x = matrices.mT if is_tall else matrices
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-9)
    a, b, c = _NEWTON_SCHULZ_COEFFICIENTS
    with use_mixed_precision(x.device):
        for iteration in range(4):
            gram = x @ x.mT
            if iteration == 0:  # a tighter bound on the largest singular value, which saves a fifth iteration
                bound = gram.norm(dim=(1, 2), keepdim=True) + 1e-9
                x, gram = x / bound.sqrt(), gram / bound
            x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x.mT if is_tall else x
