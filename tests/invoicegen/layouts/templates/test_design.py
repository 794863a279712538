from random import Random

import pytest

from invoicegen.layouts.templates.design import resolve_template


def resolve_with_seed(template, seed=0, traits=()):
    return resolve_template("test", template, Random(seed), frozenset(traits))


def test_resolve_template_keeps_fixed_options_and_samples_lists_and_defaults():
    template = {"look": {"size": 9, "margin": [30, 60]}, "body": ["items"]}
    sampled_options = [resolve_with_seed(template, seed).style_options for seed in range(30)]
    assert {options["size"] for options in sampled_options} == {9}
    assert {options["margin"] for options in sampled_options} == {30, 60}
    assert len({options["gap"] for options in sampled_options}) > 20


def test_resolve_template_applies_probabilities_weights_and_traits():
    alternatives = [{"use": "logo", "suits": ["DE"]}, {"use": "name", "weight": 5}]
    template = {"body": [{"one_of": alternatives}, {"use": "qr", "chance": 0.25}]}
    for traits, expected_fraction in (((), 1 / 6), (("DE",), 1 / 2)):
        results = [resolve_with_seed(template, seed, traits) for seed in range(600)]
        assert sum(result.has_kind("logo") for result in results) / 600 == pytest.approx(expected_fraction, abs=0.06)
        assert sum(result.has_kind("qr") for result in results) / 600 == pytest.approx(0.25, abs=0.06)


def test_resolve_template_overrides_rule_options_with_node_options():
    (node,) = resolve_with_seed({"body": [{"use": "facts_at_left", "place": "right"}]}).parts["body"]
    assert (node.kind, node["place"]) == ("facts", "right")
