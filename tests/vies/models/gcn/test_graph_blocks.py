import torch
from table_pages import build_table_page

from vies.models.gcn import graph
from vies.structures.tokens import tokenize_words


def test_find_neighbors_finds_words_across_block_boundaries():
    input_page = build_table_page(400)
    rectangles = torch.from_numpy(tokenize_words(input_page.words, input_page.size).rectangles).float()[None] / 10
    _, (_, _, above, below) = graph._find_neighbors(rectangles)
    assert above[4:].tolist() == list(range(1600))
    assert below[:-4].tolist() == list(range(4, 1604))
