"""The sampling context, which is passed down the invoice tree."""

import datetime
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from invoicegen.common.weighted_sampler import WeightedSampler
from invoicegen.model.core import regex_sampling
from invoicegen.options import Options
from invoicegen.sources import Sources

T = TypeVar("T")


class SamplingContext(NamedTuple):
    """The values that a node inherits from its parent, and the random number generator that it samples from."""

    options: Options
    rng: Random
    country: str
    language: str
    date: datetime.date
    currency: str = "EUR"

    @property
    def sources(self) -> Sources:
        return Sources(self.options.datasources)

    def replace(self, **changes: Any) -> "SamplingContext":
        """Return a copy with `changes` applied. It shares this context's `rng` unless `changes` has another."""
        return self._replace(**changes)

    def sample_bool(self, probability: float) -> bool:
        """Return True with `probability`."""
        return self.rng.random() < probability

    def sample_element(self, values: Sequence[T]) -> T:
        """Return one of `values`, with uniform probability."""
        return self.rng.choice(values)

    def sample_weighted(self, weights: Mapping[T, float]) -> T:
        """Return a key of `weights`, with a probability proportional to its value."""
        return WeightedSampler(weights, weights.values()).sample_value(self.rng)

    def sample_option(self, values: Sequence[T] | Mapping[T, float]) -> T:
        """Sample uniformly from a sequence, or by weight from a mapping. Data files may contain either."""
        return self.sample_weighted(values) if isinstance(values, Mapping) else self.sample_element(values)

    def sample_int(self, low: int, high: int) -> int:
        """Return an integer from `low` to `high`, both inclusive."""
        return self.rng.randint(low, high)

    def sample_regex(self, pattern: str) -> str:
        """Return a string that matches the regular expression `pattern`."""
        return regex_sampling.sample_match(self.rng, pattern)
