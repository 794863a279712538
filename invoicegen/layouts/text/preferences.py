"""Random choices that are fixed per supplier and independent of the order of calls."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class SupplierPreferences:
    """Derives each choice from a hash of `seed` and a `key`, which is ten times faster than seeding a generator.

    Keys are part of the seed: editing one changes the generated invoices.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._uniform_samples: dict[str, float] = {}

    def sample_uniform(self, key: str) -> float:
        """Return the uniform sample in [0, 1) for `key`."""
        if key not in self._uniform_samples:
            digest = blake2b(f"{self._seed}/{key}".encode(), digest_size=6).digest()
            self._uniform_samples[key] = int.from_bytes(digest) / 2**48
        return self._uniform_samples[key]

    def sample_bool(self, key: str, probability: float) -> bool:
        """Return True for a fraction `probability` of all suppliers."""
        return self.sample_uniform(key) < probability

    def sample_weighted(self, key: str, weights: Mapping[T, float]) -> T:
        """Return one key of `weights`, with a probability proportional to its weight."""
        return next(self.iter_weighted(key, list(weights), list(weights.values())))

    def iter_weighted(self, key: str, choices: Sequence[T], weights: Sequence[float]) -> Iterator[T]:
        """Yield all `choices` in order of preference, by weighted sampling without replacement."""
        choices, weights = list(choices), list(weights)
        while choices:
            last_index = len(choices) - 1
            remainder, index = self.sample_uniform(f"{key}/{last_index + 1}") * sum(weights) if last_index else 0, 0
            while index < last_index and (remainder := remainder - weights[index]) >= 0:
                index += 1
            del weights[index]
            yield choices.pop(index)
