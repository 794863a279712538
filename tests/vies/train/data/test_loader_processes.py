"""Training with loader processes, on a machine that reports eight cores.

A deadlock cannot be interrupted in-process, so each test runs this file as a program, with a timeout.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import pytest
from training_helpers import build_subprocess_environment, return_zero_score, save_tiny_model

from vies.models.serialization import read_model_config
from vies.train import distributed, loop
from vies.train.data.loader import DataLoaderFactory
from vies.train.data.streams import TrainingData
from vies.train.settings import Settings

TIMEOUT_SECONDS = 200
# Runs a command with the 64 MB /dev/shm of a default Docker container.
SMALL_SHM_PREFIX = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=64m tmpfs /dev/shm && exec "$@"', "sh"]
LARGE_BATCH_BYTES = 70 << 20


def run_program(*arguments, prefix=()):
    command = [*prefix, sys.executable, __file__, *map(str, arguments)]
    environment = build_subprocess_environment()
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            output, _ = process.communicate(timeout=TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            raise
    assert process.returncode == 0
    return output.strip()


@pytest.mark.parametrize(("loader_device", "expected_worker_count"), [("cpu", 2), ("gpu", 7)])
def test_train_with_workers_does_not_deadlock_after_the_parent_used_opencv(
    corpus, tmp_path, loader_device, expected_worker_count
):
    assert run_program("train", corpus, tmp_path, loader_device) == str(expected_worker_count)
    assert read_model_config(tmp_path / "run" / "last")["training"]["steps"] == 2


def test_loader_transfers_batches_larger_than_dev_shm():
    if sys.platform != "linux" or subprocess.run([*SMALL_SHM_PREFIX, "true"], capture_output=True).returncode:
        pytest.skip("needs permission to create a mount namespace")
    assert run_program("load", prefix=SMALL_SHM_PREFIX) == str(3 * LARGE_BATCH_BYTES)


def train_two_steps(corpus, directory, loader_device):
    """Train on the CPU with the loaders for `loader_device`, and print the number of worker processes."""
    directory, worker_counts = Path(directory), []
    cv2.setNumThreads(8)
    cv2.GaussianBlur(np.zeros((2000, 2000), np.float32), (9, 9), 2)
    cv2.resize(np.zeros((2000, 2000), np.uint8), (3000, 3000))  # starts OpenCV's thread pool
    distributed.count_usable_cores = lambda: 8
    on_cpu = loader_device == "cpu"
    loop.DataLoaderFactory = lambda data, seed, _, core_count: DataLoaderFactory(data, seed, on_cpu, core_count)
    loop.Trainer._compute_progress = lambda trainer: trainer.state.steps / 2
    loop.Validation.score_model = return_zero_score
    settings = Settings((Path(corpus),), init=str(save_tiny_model(directory / "initial")))
    loop.train(
        settings, directory / "run", "cpu", lambda *_: worker_counts.append(len(multiprocessing.active_children()))
    )
    print(worker_counts[-1])


def generate_large_batches(data, rng):
    while True:
        yield np.ones(LARGE_BATCH_BYTES, np.uint8)


def load_large_batches():
    batches = DataLoaderFactory(TrainingData([]), (0,), on_cpu=True, core_count=4).build_loader(generate_large_batches)
    print(sum(np.count_nonzero(batch) for batch in islice(batches, 3)))


if __name__ == "__main__":
    {"train": train_two_steps, "load": load_large_batches}[sys.argv[1]](*sys.argv[2:])
