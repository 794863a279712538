import pytest

from invoicegen import InputError
from vies.config import PRESETS
from vies.models import registry


@pytest.mark.parametrize("preset", PRESETS)
def test_get_model_spec_returns_the_config_class_of_each_preset(preset):
    if preset == "paper":
        pytest.importorskip("torchvision")
    assert registry.get_model_spec(preset).config_class is PRESETS[preset]


def test_get_model_spec_lists_the_presets_when_the_name_is_unknown():
    with pytest.raises(InputError, match="unknown preset 'slow'; choose from fast, paper, gcn"):
        registry.get_model_spec("slow")


def test_get_model_spec_names_the_extra_when_torchvision_is_missing(monkeypatch):
    monkeypatch.setattr(registry, "find_spec", lambda _: None)
    with pytest.raises(InputError, match=r"pip install '\.\[paper\]'"):
        registry.get_model_spec("paper")
