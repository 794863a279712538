"""The interface between the training loop and a preset's batches, losses, optimizers and schedule."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Protocol

from torch import Tensor

from vies.train.optimizers import OptimizerGroup

Losses = dict[str, Tensor]
# Losses with their weight. Each item is backpropagated before the next is computed, which frees its graph.
LossIterator = Iterator[tuple[Losses, float]]


class RecipeSettings(Protocol):
    """The part of `Settings` that recipes use. `Settings` takes its defaults from the registry of recipes."""

    @property
    def batch(self) -> float: ...

    @property
    def is_pretrained(self) -> bool: ...

    def compute_learning_rate(self, progress: float, default_peak: float = ...) -> float: ...


class TrainingRecipe(ABC):
    """Subclasses are constructed from `(model, settings, loader_factory)`."""

    optimizers: list[OptimizerGroup]
    thread_count = 1  # the number of loss iterators per step, which run concurrently on a CPU
    max_intra_op_threads = 64  # per loss iterator

    def __init__(self, settings: RecipeSettings) -> None:
        self.settings = settings

    @abstractmethod
    def build_loss_iterators(self, progress: float, step_index: int) -> list[LossIterator]:
        """Return the `thread_count` loss iterators of one step. `progress` is the elapsed fraction of the run."""

    def compute_learning_rates(self, progress: float) -> list[float]:
        """Return the learning rate of each of `optimizers`. One whose rate is 0 is skipped in this step."""
        return [self.settings.compute_learning_rate(progress)] * len(self.optimizers)
