from dataclasses import replace

import torch
from tiny_config import build_tiny_config

from vies.models.adaptation import adapt_network
from vies.models.registry import build_network


def test_adapt_network_reorders_known_classes_and_initializes_added_ones():
    config = replace(build_tiny_config(), fields={"a": "text", "b": "text"})
    model = build_network(config)
    model.tagger.crf.transitions.data = torch.arange(1.0, 10).view(3, 3)
    tagger = adapt_network(model, replace(config, fields={"added": "text", "b": "text", "a": "text"})).tagger
    assert torch.equal(tagger.emit.weight[[0, 3, 2]], model.tagger.emit.weight)
    assert torch.equal(tagger.emit.bias[[0, 3, 2]], model.tagger.emit.bias)
    assert (tagger.emit.weight[1].any(), tagger.emit.bias[1]) == (False, -3)
    assert tagger.crf.transitions.tolist() == [[1, 0, 3, 2], [0, 0, 0, 0], [7, 0, 9, 8], [4, 0, 6, 5]]


def test_adapt_network_gives_added_characters_the_lowest_bias():
    model = build_network(build_tiny_config())
    adapted = adapt_network(model, replace(model.config, alphabet=model.config.alphabet + "日本"))
    bias = model.spotter.recogniser.classify.bias.tolist()
    assert adapted.spotter.recogniser.classify.bias.tolist() == [*bias, min(bias), min(bias)]
