"""Loads batches in worker processes, and tracks how many examples each worker has consumed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, TypeVar

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from invoicegen.common.parallel import initialize_worker
from vies.train.data.echoing import echo_batches
from vies.train.data.shared_memory import deserialize_batch, serialize_batch
from vies.train.data.streams import ResumableSampler, TrainingData

Batch = TypeVar("Batch")
_MAX_STREAMS = 2
_MAX_WORKERS_PER_STREAM = 12


class DataLoaderFactory:
    """Builds the data loaders of one training process.

    `seed` is `(run_seed, rank, completed_steps)`. The first two values fix the example order; `completed_steps` only
    reseeds augmentation. `on_cpu` says whether the model trains on the CPU.
    """

    def __init__(self, data: TrainingData, seed: tuple[int, ...], on_cpu: bool, core_count: int) -> None:
        self.data, self.seed, self.on_cpu, self.core_count = data, seed, on_cpu, core_count
        # [stream, worker] the number of examples consumed so far
        self.consumed_counts = torch.zeros(_MAX_STREAMS, _MAX_WORKERS_PER_STREAM, dtype=torch.long)

    @property
    def worker_count(self) -> int:
        """The number of loader processes. When training on the CPU, most cores are reserved for the model."""
        return self.core_count // 4 if self.on_cpu else self.core_count - 1

    def build_loader(
        self,
        iter_batches: Callable[..., Iterator[Batch]],
        *arguments: Any,
        stream_index: int = 0,
        worker_fraction: float = 1,
    ) -> Iterator[Batch]:
        """Return the batches of `iter_batches(data, *arguments, rng)`, computed by `worker_fraction` of the workers.

        If that rounds to zero workers, this process computes them. Each loader needs a different `stream_index`.
        """
        dataset = _BatchDataset(self, iter_batches, arguments, stream_index)
        if not (worker_count := min(_MAX_WORKERS_PER_STREAM, round(worker_fraction * self.worker_count))):
            return iter(dataset)
        self.consumed_counts.share_memory_()
        # Stop OpenCV's thread pool before the fork. A worker inherits the pool without its threads, and would
        # deadlock when it joins them.
        cv2.setNumThreads(1)
        loader = DataLoader(
            dataset,
            batch_size=None,
            num_workers=worker_count,
            collate_fn=serialize_batch,
            worker_init_fn=_initialize_loader_worker,
            in_order=False,
        )
        batches = map(deserialize_batch, loader)
        return batches if self.on_cpu else echo_batches(batches, Random(stream_index))


@dataclass(frozen=True)
class _BatchDataset(IterableDataset[Batch], Generic[Batch]):
    """Runs `iter_batches` with a separate sampler and random generator in each worker."""

    factory: DataLoaderFactory
    iter_batches: Callable[..., Iterator[Batch]]
    arguments: tuple[Any, ...]
    stream_index: int

    def __iter__(self) -> Iterator[Batch]:
        cv2.setNumThreads(1)
        worker_index = info.id if (info := get_worker_info()) else 0
        *order_seed, completed_steps = self.factory.seed
        consumed_count = self.factory.consumed_counts[self.stream_index, worker_index]
        sampler = ResumableSampler((*order_seed, self.stream_index, worker_index), consumed_count)
        rng = np.random.default_rng((*sampler.seed, completed_steps))
        return self.iter_batches(replace(self.factory.data, sampler=sampler), *self.arguments, rng)


def _initialize_loader_worker(_worker_index: int) -> None:
    initialize_worker()
