"""Helpers for tests that run the training loop."""

import os
from pathlib import Path

from tiny_config import build_tiny_config

from vies.models.fast.network import Vies
from vies.models.serialization import save_model

HELPER_DIRECTORY = Path(__file__).parent
FORMAT_1_MODEL_DIRECTORY = HELPER_DIRECTORY / "format-1"


def save_tiny_model(directory):
    """Save a tiny model with random weights in `directory`, and return `directory`."""
    save_model(Vies(build_tiny_config()), directory, {})
    return directory


def return_zero_score(*_):
    """A replacement for `Validation.score_model` that reads no documents."""
    return {"merit": 0, "parts": {}}


def speed_up_training(monkeypatch):
    """Skip validation, use a small page buffer, and load batches in the test's process."""
    monkeypatch.setattr("vies.train.validation.Validation.score_model", return_zero_score)
    monkeypatch.setattr("vies.train.data.streams._PAGE_BUFFER_SIZE", 4)
    monkeypatch.setattr("vies.train.distributed.count_usable_cores", lambda: 1)


def build_subprocess_environment():
    """Return the environment in which a test file that runs as a program can import the helper modules."""
    paths = [str(HELPER_DIRECTORY), *filter(None, [os.environ.get("PYTHONPATH")])]
    return os.environ | {"PYTHONPATH": os.pathsep.join(paths)}
