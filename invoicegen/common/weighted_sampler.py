"""Weighted random sampling."""

from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from random import Random
from typing import Generic, TypeVar

T = TypeVar("T")


class WeightedSampler(Generic[T]):
    """Samples `values` exactly as `Random.choices` does, but accumulates `weights` only once."""

    def __init__(self, values: Iterable[T], weights: Iterable[float]) -> None:
        self._values = tuple(values)
        *self._cumulative_weights, self._total_weight = accumulate(weights)

    def sample_value(self, rng: Random) -> T:
        """Return one value, consuming one number from `rng`."""
        return self._values[bisect(self._cumulative_weights, rng.random() * self._total_weight)]
