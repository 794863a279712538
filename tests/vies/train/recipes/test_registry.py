import pytest

from invoicegen import InputError
from vies.config import PRESETS
from vies.train.recipes.registry import get_training_spec
from vies.train.settings import Settings


def test_every_preset_has_its_documented_default_weights():
    defaults = {preset: Settings((), preset=preset).initial_weights for preset in PRESETS}
    assert defaults == {"fast": "bundled", "paper": "imagenet", "gcn": "none"}


def test_get_training_spec_lists_the_presets_when_the_name_is_unknown():
    with pytest.raises(InputError, match=f"^unknown preset 'large'; choose from {', '.join(PRESETS)}$"):
        get_training_spec("large")
