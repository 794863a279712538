from itertools import islice

import pytest

from invoicegen.errors import InputError
from vies.train.data.loader import DataLoaderFactory
from vies.train.data.streams import TrainingData, _iter_examples


def build_factory(completed_steps=0, consumed_count=0):
    factory = DataLoaderFactory(TrainingData(range(10)), (7, 0, completed_steps), on_cpu=True, core_count=1)
    factory.consumed_counts[0, 0] = consumed_count
    return factory


def load_examples(factory, count):
    return list(islice(factory.build_loader(_iter_examples), count))


def test_loader_resumes_the_example_order_at_the_consumed_count():
    expected = load_examples(build_factory(), 25)
    before_interrupt = load_examples(factory := build_factory(), 13)
    after_resume = load_examples(build_factory(3, factory.consumed_counts[0, 0]), 12)
    assert before_interrupt + after_resume == expected


def test_loader_shuffles_each_epoch_differently():
    examples = load_examples(build_factory(), 20)
    assert sorted(examples[:10]) == list(range(10)) != examples[:10] != examples[10:]


def iter_batch_then_fail(data, rng):
    yield "valid"
    raise InputError("no readable page")


def test_loader_passes_on_the_batches_and_the_error_of_a_worker():
    batches = DataLoaderFactory(TrainingData([]), (0,), on_cpu=False, core_count=2).build_loader(iter_batch_then_fail)
    assert next(batches) == "valid"
    with pytest.raises(InputError, match="no readable page"):
        next(batches)
