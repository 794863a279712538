"""Inference of the preset `gcn`: words from the text layer or Tesseract, then a class for each."""

from dataclasses import dataclass

import numpy as np

from vies.io.tesseract import read_tesseract_words
from vies.models.gcn.graph import build_graph
from vies.models.gcn.network import GcnNetwork
from vies.structures.input_page import InputPage
from vies.structures.tagged_page import TaggedPage, link_page_by_geometry
from vies.structures.tokens import Tokens, tokenize_words
from vies.structures.words import Words


@dataclass(frozen=True)
class GcnSpottedPage:
    model: GcnNetwork
    words: Words
    tokens: Tokens

    def tag_tokens(self, page_number: int, is_first: bool, is_last: bool) -> TaggedPage:
        """Return the page with each token's class probabilities. This network ignores `is_first` and `is_last`."""
        model, tokens = self.model, self.tokens
        probabilities = model(build_graph(tokens, model.tokenizer).to(model.device)).exp().cpu().numpy()
        ocr_confidence = np.ones(len(tokens))
        return link_page_by_geometry(
            page_number, self.words, tokens, ocr_confidence, probabilities, model.config.classes
        )


def spot_page(model: GcnNetwork, page: InputPage) -> GcnSpottedPage | None:
    """Return the words of `page`; None if it has none. The network has no OCR, so Tesseract reads a page's image."""
    words = page.words
    if not len(words) and not page.skip_ocr and page.image is not None:
        words = read_tesseract_words(page.image)
    return GcnSpottedPage(model, words, tokenize_words(words, page.size)) if len(words) else None
