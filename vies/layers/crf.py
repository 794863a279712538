"""A linear-chain CRF over many short chains.

Chains are concatenated without padding, and each time step is one matrix product. A page has about 100 segments and
50 classes, for which the usual padded log-sum-exp over [chains, classes, classes] costs more than the whole network.
"""

import torch
from torch import Tensor, nn

from vies.layers.base import DeclaringModule, ParameterSpec


class Crf(DeclaringModule):
    def __init__(self, class_count: int) -> None:
        super().__init__()
        self.transitions = nn.Parameter(torch.zeros(class_count, class_count))

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        return {self.transitions: ParameterSpec(class_axes=(0, 1))}

    def compute_loss(self, emissions: Tensor, is_chain_start: Tensor, allowed_tags: Tensor) -> Tensor:
        """Return the negative log-likelihood of all paths through `allowed_tags`, summed over the chains.

        `emissions` and `allowed_tags` are [T, classes], and `is_chain_start` is [T]. A partial label allows several
        tags for one token.
        """
        stacked_emissions = torch.cat([emissions, emissions.masked_fill(~allowed_tags, -1e4)])
        scores = _compute_forward_scores(stacked_emissions, is_chain_start.repeat(2), self.transitions)
        all_path_scores, allowed_path_scores = scores[is_chain_start.roll(-1).repeat(2)].logsumexp(1).chunk(2)
        return (all_path_scores - allowed_path_scores).sum()

    def compute_marginals(self, emissions: Tensor, is_chain_start: Tensor) -> Tensor:
        """Return the probability of each tag for each token, [T, classes]."""
        is_chain_end = is_chain_start.roll(-1)
        forward_scores = _compute_forward_scores(emissions, is_chain_start, self.transitions)
        backward_scores = _compute_forward_scores(emissions.flip(0), is_chain_end.flip(0), self.transitions.T).flip(0)
        return (forward_scores + backward_scores - emissions).softmax(1)


def _compute_forward_scores(emissions: Tensor, is_chain_start: Tensor, transitions: Tensor) -> Tensor:
    """Return, for each token and tag, the log-sum-exp of all paths that end there, [T, classes]."""
    starts = is_chain_start.nonzero()[:, 0]
    lengths, chain_order = starts.diff(append=starts.new_tensor([len(is_chain_start)])).sort(descending=True)
    steps = torch.arange(int(lengths[0]), device=is_chain_start.device)[:, None]
    is_active = steps < lengths
    token_order = (starts[chain_order] + steps)[is_active]
    weights = transitions.exp()
    first_emissions, *later_emissions = emissions.index_select(0, token_order).split(is_active.sum(1).tolist())
    scores = [first_emissions]
    for step_emissions in later_emissions:
        previous = scores[-1][: len(step_emissions)]
        maximum = previous.detach().amax(1, keepdim=True)
        scores.append(((previous - maximum).exp() @ weights).log() + maximum + step_emissions)
    return torch.cat(scores).index_select(0, token_order.argsort())
