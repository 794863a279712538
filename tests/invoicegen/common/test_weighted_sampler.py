from random import Random

from invoicegen.common.weighted_sampler import WeightedSampler


def test_sampler_matches_random_choices_for_the_same_seed():
    weights = {"a": 0, "b": 3, "c": 0.25, "d": 0, "e": 7}
    sampler, rng = WeightedSampler(weights, weights.values()), Random(1)
    expected = Random(1).choices(list(weights), list(weights.values()), k=500)
    assert [sampler.sample_value(rng) for _ in expected] == expected
