import tracemalloc

import numpy as np
from table_pages import build_table_page
from tiny_config import build_tiny_config

from vies.models.fast import table_correction
from vies.structures.tokens import tokenize_words


def test_correct_table_probabilities_gives_the_same_result_blockwise_in_bounded_memory(monkeypatch):
    input_page, classes = build_table_page(700), build_tiny_config().classes
    tokens = tokenize_words(input_page.words, input_page.size)
    probabilities = np.random.default_rng(0).dirichlet(np.ones(len(classes)), len(tokens))
    probabilities[3::4, classes.index("item_total")] += 1
    tracemalloc.start()
    blockwise = table_correction.correct_table_probabilities(probabilities, tokens, classes)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak_bytes < 20_000_000  # one float matrix of all pairs of numbers has 35 MB
    monkeypatch.setattr(table_correction, "_BLOCK_CELLS", 10**6)
    assert np.allclose(blockwise, table_correction.correct_table_probabilities(probabilities, tokens, classes))
