"""One training step: the forward and backward passes of a recipe, and the optimizer update."""

import logging
import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import torch

from vies.device import release_memory, use_mixed_precision
from vies.layers.base import Network
from vies.train.data.loader import DataLoaderFactory
from vies.train.distributed import DistributedContext
from vies.train.optimizers import OptimizerGroup
from vies.train.recipes.base import LossIterator
from vies.train.recipes.registry import get_training_spec
from vies.train.settings import Settings

log = logging.getLogger(__name__)

_MEMORY_RELEASE_INTERVAL = 100  # steps


class StepRunner:
    """Runs the steps of the recipe for `model`'s preset.

    On a CPU, each loss iterator runs in a separate thread with an equal number of cores, because torch parallelizes
    small operations poorly.
    """

    def __init__(
        self, model: Network, settings: Settings, loader_factory: DataLoaderFactory, distributed: DistributedContext
    ) -> None:
        self.model, self.loader_factory, self.distributed = model, loader_factory, distributed
        spec = get_training_spec(model.config.preset)
        if spec.cpu_warning and loader_factory.on_cpu:
            log.warning(spec.cpu_warning)
        self.recipe = recipe = spec.load_recipe_class()(model, settings, loader_factory)
        cores_per_thread = (loader_factory.core_count - loader_factory.worker_count) // recipe.thread_count
        intra_op_threads = min(recipe.max_intra_op_threads, max(1, cores_per_thread))
        self.executor = ThreadPoolExecutor(
            recipe.thread_count if loader_factory.on_cpu else 1,
            initializer=_initialize_thread,
            initargs=(intra_op_threads, model.device),
        )

    def run_step(self, progress: float, step_index: int) -> dict[str, float]:
        """Update the weights once. Return each loss by name, and the highest learning rate as "learning_rate"."""
        if step_index % _MEMORY_RELEASE_INTERVAL == 0:
            release_memory()
        self.model.train()
        with _guard_batch_norm_statistics(self.model):
            iterators = self.recipe.build_loss_iterators(progress, step_index)
            results = self.executor.map(self._accumulate_gradients, iterators)
            losses = [item for result in results for item in result.items()]
        if non_finite_names := [name for name, loss in losses if not math.isfinite(loss)]:
            log.warning("Skipped a batch in step %d: its %s loss is not finite", step_index + 1, non_finite_names[0])
        self.distributed.average_gradients(self.model)
        rates = self.recipe.compute_learning_rates(progress)
        updates = [(optimizer, rate) for optimizer, rate in zip(self.recipe.optimizers, rates, strict=True) if rate]
        list(self.executor.map(OptimizerGroup.step, *zip(*updates, strict=True)))
        return dict(losses) | {"learning_rate": max(rates)}

    def close(self) -> None:
        """Wait for the running computations, and stop the threads."""
        self.executor.shutdown()

    def _accumulate_gradients(self, loss_iterator: LossIterator) -> dict[str, float]:
        """Backpropagate each item of `loss_iterator`, and return the losses of the last one."""
        names: list[str] = []
        values = torch.zeros(0)
        while True:
            with use_mixed_precision(self.model.device):
                losses, weight = next(loss_iterator, ({}, 0))
            if not losses:
                return dict(zip(names, values.tolist(), strict=True))  # one host synchronization
            names, values = list(losses), torch.stack(list(losses.values()))
            (weight * values.sum()).backward()
            values = values.detach()


@contextmanager
def _guard_batch_norm_statistics(model: Network) -> Iterator[None]:
    """Restore the running statistics of batch normalization if they become NaN or infinite within the context.

    They are updated in the forward pass, so skipping the optimizer step does not protect them.
    """
    buffers = [buffer for name, buffer in model.named_buffers() if ".running_" in name]
    if not buffers:
        yield
        return
    snapshot = torch.cat(buffers)
    yield
    if not torch.cat(buffers).isfinite().all():
        for buffer, saved_values in zip(buffers, snapshot.split([len(buffer) for buffer in buffers]), strict=True):
            buffer.copy_(saved_values)


def _initialize_thread(intra_op_threads: int, device: torch.device) -> None:
    torch.get_num_threads()  # a new thread adopts the process's count on first use, which would undo the next line
    torch.set_num_threads(intra_op_threads)
    if device.index is not None:
        torch.cuda.set_device(device)
