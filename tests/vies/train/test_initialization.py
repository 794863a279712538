import json

import pytest
from training_helpers import save_tiny_model

from invoicegen import InputError
from vies.config import PaperConfig
from vies.train.initialization import apply_ablations, resolve_preset
from vies.train.settings import Settings


def test_apply_ablations_rejects_two_replacements_of_one_module():
    with pytest.raises(InputError, match="scm-end and --ablation scm-frames"):
        apply_ablations(PaperConfig(), ["scm-frames", "scm-end"])


def test_resolve_preset_names_the_model_when_its_stored_preset_is_unknown(tmp_path):
    config_path = save_tiny_model(tmp_path) / "config.json"
    config_path.write_text(json.dumps(json.loads(config_path.read_bytes()) | {"preset": "large"}))
    with pytest.raises(InputError, match=f"{tmp_path.name}: .* unknown preset 'large'"):
        resolve_preset(Settings((), init=str(tmp_path)))
