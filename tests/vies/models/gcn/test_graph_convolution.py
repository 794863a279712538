import torch
from small_pages import PAGES, SIZE, render_small_page

from invoicegen import Corpus
from vies.config import GcnConfig
from vies.datasets.examples import CorpusExample
from vies.models.gcn.graph import FEATURE_COUNT, build_graph, concatenate_graphs
from vies.models.gcn.network import ChebyshevConvolution
from vies.structures.tokens import tokenize_words
from vies.train.recipes.gcn_vocabulary import create_gcn_network


def test_build_graph_links_each_word_to_the_nearest_in_four_directions(corpus):
    model = create_gcn_network(GcnConfig(pieces=300), [CorpusExample(entry) for entry in Corpus(corpus)], None)
    tokens = tokenize_words(render_small_page(PAGES[0]).ground_truth.words, SIZE)
    graph = build_graph(tokens, model.tokenizer)
    assert tokens.texts == ["From", "Acme", "No", "1042", "Total", "12.50"]
    assert graph.features.shape == (6, FEATURE_COUNT)
    assert graph.neighbor_indices[:, 3].tolist() == [2, -1, 1, 5]
    assert concatenate_graphs([graph, graph]).neighbor_indices[:, 9].tolist() == [8, -1, 7, 11]


def test_chebyshev_layer_equals_the_explicit_polynomials():
    torch.manual_seed(0)
    layer, words, neighbors = ChebyshevConvolution(5, 3, order=3), torch.randn(7, 5), torch.randint(-1, 7, (4, 7))
    shifts = (neighbors[..., None] == torch.arange(7)).float()
    polynomials = torch.stack([shifts, 2 * shifts @ shifts - torch.eye(7)])
    expected = torch.einsum("kdij,jc,kdoc->io", polynomials, words, layer.shifted.weight.view(2, 4, 3, 5))
    torch.testing.assert_close(layer(words, neighbors), layer.own(words) + expected)
