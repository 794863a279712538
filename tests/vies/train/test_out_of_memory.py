"""The allocation failures are real: no address space holds 2**60 bytes."""

import cv2
import numpy as np
import pytest
import torch

from invoicegen import InputError
from vies.train.data.loader import DataLoaderFactory
from vies.train.data.streams import TrainingData
from vies.train.loop import train
from vies.train.out_of_memory import explain_out_of_memory
from vies.train.settings import Settings


def allocate_in_numpy(*_):
    return np.empty(2**60, np.uint8)


def allocate_in_torch(*_):
    return torch.empty(2**60, dtype=torch.uint8)


def allocate_in_opencv():
    return cv2.resize(np.zeros((2, 2), np.uint8), (2**30, 2**30))


def generate_oversized_batches(data, rng):
    yield allocate_in_numpy()


def allocate_in_worker():
    factory = DataLoaderFactory(TrainingData([]), (0,), on_cpu=True, core_count=4)
    return next(factory.build_loader(generate_oversized_batches))


@pytest.mark.parametrize("allocate", [allocate_in_numpy, allocate_in_torch, allocate_in_opencv, allocate_in_worker])
def test_host_allocation_failure_names_the_cpu_when_training_on_cuda(allocate):
    expected = r"^the cpu device ran out of memory; try --batch 1.5 with another --out$"
    with pytest.raises(InputError, match=expected), explain_out_of_memory("fast", 3, torch.device("cuda")):
        allocate()


@pytest.mark.parametrize(
    "target", ["vies.train.loop.prepare_training", "vies.train.recipes.fast.FastRecipe.build_loss_iterators"]
)
def test_train_reports_an_allocation_failure_in_setup_and_in_a_step(corpus, tmp_path, monkeypatch, target):
    monkeypatch.setattr(target, allocate_in_torch)
    with pytest.raises(InputError, match=r"out of memory; try --batch 0\.5"):
        train(Settings((corpus,), init="none"), tmp_path, "cpu")


def test_out_of_memory_advice_for_paper_does_not_suggest_a_smaller_batch():
    with pytest.raises(InputError) as caught, explain_out_of_memory("paper", 1, torch.device("cuda")):
        raise torch.OutOfMemoryError("CUDA out of memory")
    message = str(caught.value)
    assert "cuda device" in message and "--preset fast" in message and "--device cpu" in message
    assert "try --batch" not in message


def test_explain_out_of_memory_propagates_other_runtime_errors():
    with pytest.raises(RuntimeError, match="size"), explain_out_of_memory("fast", 1, torch.device("cpu")):
        torch.zeros(2) + torch.zeros(3)
