import numpy as np
from table_pages import build_table_page

from vies.features import bands
from vies.features.collation import TokenPage
from vies.structures.tokens import tokenize_words


def test_split_into_bands_puts_each_token_in_one_core_and_the_header_in_every_band():
    input_page = build_table_page(500)
    tokens = tokenize_words(input_page.words, input_page.size)
    page_bands = list(bands.split_into_bands(TokenPage(tokens, True, True)))
    assert np.concatenate([band.page.tokens.word[band.is_core] for band in page_bands]).tolist() == list(range(2004))
    assert all(band.page.tokens.segment[-1] < bands.MAX_BAND_SEGMENTS for band in page_bands)
    assert {band.page.tokens.texts[3] for band in page_bands} == {"Amount"}
