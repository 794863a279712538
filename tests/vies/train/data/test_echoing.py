import threading
from collections import Counter
from itertools import count, islice
from random import Random

from vies.train.data.echoing import echo_batches


def test_echo_batches_repeats_each_batch_at_most_twice_while_the_source_blocks():
    resume_event = threading.Event()

    def iter_blocking_batches():
        yield from range(40)
        resume_event.wait(30)
        yield from count(40)

    batches = echo_batches(iter_blocking_batches(), Random(0))
    counts = Counter(islice(batches, 72))
    resume_event.set()
    assert set(counts) == set(range(40))
    assert max(counts.values()) <= 3
