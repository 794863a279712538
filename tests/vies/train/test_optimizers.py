import pytest
import torch
from tiny_config import build_tiny_config

from vies.models.fast.network import Vies
from vies.train.optimizers import ADADELTA, ADAM, MUON, OptimizerGroup


@pytest.mark.parametrize(
    ("method", "expected_keys"),
    [
        (MUON, {"muon/tagger.narrow.weight/momentum", "muon/tagger.emit.weight/exp_avg"}),
        (ADAM, {"adam/tagger.narrow.weight/exp_avg"}),
        (ADADELTA, {"adadelta/tagger.narrow.weight/square_avg"}),
    ],
)
def test_optimizer_state_has_the_keys_of_existing_checkpoints_and_loads_again(method, expected_keys):
    model = Vies(build_tiny_config())
    for parameter in model.parameters():
        parameter.grad = torch.randn_like(parameter)
    optimizer, restored = (OptimizerGroup(model.get_parameter_groups(), method) for _ in range(2))
    optimizer.step(1e-3)
    assert expected_keys <= optimizer.state_dict().keys()
    restored.load_state_dict(optimizer.state_dict())
    torch.testing.assert_close(restored.state_dict(), optimizer.state_dict(), rtol=0, atol=0)
