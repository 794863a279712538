"""Training after an interruption, a failed write, a non-finite loss or a corrupt file."""

import errno
import math
import pickle
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from safetensors.torch import load_file
from training_helpers import FORMAT_1_MODEL_DIRECTORY, speed_up_training

from invoicegen import Corpus, InputError
from vies.models.serialization import load_model
from vies.train.checkpoints import RESUME_FILE, read_trainer_state
from vies.train.loop import train
from vies.train.recipes import fast
from vies.train.settings import Settings

OPTIMIZER_STEP_KEY = "muon/tagger.emit.weight/step"


class StepRecord(NamedTuple):
    progress: float
    steps: int
    losses: dict[str, float]


@pytest.fixture(autouse=True)
def configure_fast_training(monkeypatch):
    speed_up_training(monkeypatch)
    monkeypatch.setattr("vies.train.checkpoints._LOCK_TIMEOUT_SECONDS", 0)
    monkeypatch.setattr("vies.train.recipes.fast._JOINT_STEP_INTERVAL", 1000)


def train_until_interrupt(data_directory, run_directory, last_step, **options):
    """Train until a KeyboardInterrupt after `last_step`, and return a `StepRecord` for each step."""
    history = []

    def record_step(*arguments):
        history.append(StepRecord(*arguments))
        if history[-1].steps == last_step:
            raise KeyboardInterrupt

    settings = Settings((data_directory,), init=str(FORMAT_1_MODEL_DIRECTORY), max_minutes=60, batch=0.1, **options)
    with pytest.raises(KeyboardInterrupt):
        train(settings, run_directory, "cpu", record_step)
    return history


def test_train_resumes_its_step_count_optimizer_state_and_data_position(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr("vies.train.loop._CHECKPOINT_INTERVAL_SECONDS", 0)
    steps, consumed_counts = [], []
    for last_step in (2, 4):
        steps += [record.steps for record in train_until_interrupt(corpus, tmp_path, last_step)]
        consumed_counts.append(read_trainer_state(tmp_path).taken[1][0])
    assert steps == [1, 2, 3, 4]
    assert consumed_counts[1] > consumed_counts[0] > 0
    assert load_file(tmp_path / RESUME_FILE)[OPTIMIZER_STEP_KEY] == 4
    with pytest.raises(InputError, match="other options"):
        train_until_interrupt(corpus, tmp_path, 5, seed=1)


def test_train_resumes_its_schedule_with_new_batches(corpus, tmp_path, monkeypatch):
    batches, compute_text_losses = [], fast.compute_text_losses

    def record_batch(model, batch):
        batches.append(batch.tokens.ngram_ids.tolist())
        return compute_text_losses(model, batch)

    monkeypatch.setattr(fast, "compute_text_losses", record_batch)
    (first,) = train_until_interrupt(corpus, tmp_path, 1)
    resumed_index = len(batches)
    (second,) = train_until_interrupt(corpus, tmp_path, 2)
    assert second.steps == load_file(tmp_path / RESUME_FILE)[OPTIMIZER_STEP_KEY] == 2
    assert second.progress > first.progress
    assert second.losses["learning_rate"] > first.losses["learning_rate"]
    assert batches[resumed_index] != batches[0]


def test_train_keeps_the_last_checkpoint_when_a_write_fails_halfway(corpus, tmp_path):
    resource = pytest.importorskip("resource")
    train_until_interrupt(corpus, tmp_path, 1)
    checkpoint = (tmp_path / RESUME_FILE).read_bytes()
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(checkpoint) // 2, limits[1]))  # a write fails as on a full disk
    try:
        with pytest.raises(OSError) as caught:
            train_until_interrupt(corpus, tmp_path, 2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert caught.value.errno == errno.EFBIG
    assert (tmp_path / RESUME_FILE).read_bytes() == checkpoint
    assert [record.steps for record in train_until_interrupt(corpus, tmp_path, 2)] == [2]


def test_train_rejects_a_run_directory_that_is_locked(corpus, tmp_path):
    with FileLock(tmp_path / ".lock"), pytest.raises(InputError, match="in use by another run"):
        train_until_interrupt(corpus, tmp_path, 1)


def test_train_keeps_weights_and_statistics_finite_when_a_loss_is_nan(corpus, tmp_path, monkeypatch, caplog):
    compute_spotting_losses = fast.compute_spotting_losses

    def compute_nan_losses(model, batch):
        batch.tiles[:] = math.nan
        return compute_spotting_losses(model, batch)

    monkeypatch.setattr(fast, "compute_spotting_losses", compute_nan_losses)
    train_until_interrupt(corpus, tmp_path, 2)
    assert "Skipped a batch in step 2" in caplog.text
    tensors = load_file(tmp_path / RESUME_FILE)
    assert any("running_var" in name for name in tensors)
    assert all(tensor.isfinite().all() for tensor in tensors.values())


def test_train_stops_without_saving_when_the_weights_diverge(corpus, tmp_path):
    with pytest.raises(InputError, match="diverged"):
        train_until_interrupt(corpus, tmp_path, 1, learning_rate=1e12)
    assert all(tensor.isfinite().all() for tensor in load_model(tmp_path / "last").state_dict().values())


def test_train_reports_and_skips_corrupt_gedi_files_and_images(corpus, tmp_path, caplog):
    entries = Corpus(shutil.copytree(corpus, tmp_path / "data")).entries
    for path in (entry.gedi if entry.id % 2 else entry.images[0] for entry in entries[:-2]):
        path.write_bytes(path.read_bytes()[:300])
    train_until_interrupt(tmp_path / "data", tmp_path / "run", 6)
    assert ".xml, line" in caplog.text
    assert ".tiff: " in caplog.text


class FileCreatingPickle:
    """Creates the file `path` when it is unpickled."""

    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_loading_a_model_or_a_checkpoint_does_not_unpickle_it(corpus, tmp_path):
    model_directory = shutil.copytree(FORMAT_1_MODEL_DIRECTORY, tmp_path / "model")
    (model_directory / "last").mkdir()
    for name in ("model.safetensors", RESUME_FILE):
        (model_directory / name).write_bytes(pickle.dumps(FileCreatingPickle(tmp_path / "marker")))
    with pytest.raises(InputError, match="corrupt model"):
        load_model(model_directory)
    with pytest.raises(InputError, match=r"resume\.safetensors: corrupt"):
        train_until_interrupt(corpus, model_directory, 1)
    assert not (tmp_path / "marker").exists()
