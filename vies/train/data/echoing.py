"""Data echoing (Choi et al., 2019): repeats batches while the loader falls behind."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import TypeVar

T = TypeVar("T")

_MAX_REPEATS = 2
_MIN_BUFFER_SIZE, _MAX_BUFFER_SIZE = 48, 96


def echo_batches(batches: Iterator[T], rng: Random) -> Iterator[T]:
    """Yield the next of `batches` if it is ready, otherwise a random earlier one. Each is repeated at most twice."""
    buffer: deque[T] = deque(maxlen=_MAX_BUFFER_SIZE)
    with ThreadPoolExecutor(1) as executor:
        future = executor.submit(next, batches)
        while True:
            if future.done() or len(buffer) <= _MIN_BUFFER_SIZE:
                batch, future = future.result(), executor.submit(next, batches)
                buffer.extend([batch] * _MAX_REPEATS)
            else:
                batch = buffer[index := rng.randrange(len(buffer))]
                del buffer[index]
            yield batch
