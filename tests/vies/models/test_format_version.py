import json

import pytest
from training_helpers import save_tiny_model

from invoicegen import InputError
from vies.models.serialization import load_model


def test_load_model_rejects_a_newer_format_version(tmp_path):
    config_path = save_tiny_model(tmp_path) / "config.json"
    config_path.write_text(json.dumps(json.loads(config_path.read_bytes()) | {"format_version": 99}))
    with pytest.raises(InputError, match="version 99 is newer"):
        load_model(tmp_path)
