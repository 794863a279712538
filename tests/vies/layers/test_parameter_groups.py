"""The branches and roles that modules declare, against the rule by name with which the stored models were trained."""

import pytest

from vies.config import FastConfig, GcnConfig, PaperConfig
from vies.layers.base import Branch, ParameterRole
from vies.models.registry import build_network

CONFIGS = {
    "fast": FastConfig(),
    "fast with gat": FastConfig(ablations=("gat",)),
    "gcn": GcnConfig(),
    "paper": PaperConfig(blocks=(1, 1, 1, 1), layers=1),
}


def infer_role_from_name(name, parameter):
    if "pieces" in name:
        return ParameterRole.EMBEDDING_TABLE
    is_matrix = parameter.dim() > 1 and min(len(parameter), parameter[0].numel()) >= 24
    is_input_or_output = any(part in name for part in ("embed", "classify", "emit", "transitions", "stem"))
    return ParameterRole.HIDDEN_MATRIX if is_matrix and not is_input_or_output else ParameterRole.OTHER


@pytest.mark.parametrize("config", CONFIGS.values(), ids=CONFIGS)
def test_get_parameter_groups_assigns_branch_and_role_of_every_parameter(config):
    if isinstance(config, PaperConfig):
        pytest.importorskip("torchvision")
    model = build_network(config)
    expected = [
        (name, Branch.SPOTTING if name.startswith("spotter.") else Branch.EXTRACTION, infer_role_from_name(name, value))
        for name, value in model.named_parameters()
    ]
    assert [(entry.name, entry.branch, entry.role) for entry in model.get_parameter_groups()] == expected


def test_parameter_groups_select_by_branch_and_role():
    model = build_network(FastConfig())
    groups = model.get_parameter_groups()
    assert list(groups.select_branch(Branch.SPOTTING).get_parameters()) == [
        name for name, _ in model.spotter.named_parameters("spotter")
    ]
    tables = groups.select_branch(Branch.EXTRACTION).get_parameters(ParameterRole.EMBEDDING_TABLE)
    assert list(tables) == ["token_semantics.pieces.weight"]
    assert tables["token_semantics.pieces.weight"] is model.token_semantics.pieces.weight
