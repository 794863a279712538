"""Inference of the preset `fast`: text spotting, then tagging and linking."""

from dataclasses import dataclass
from functools import partial

import torch
from torch import Tensor

from vies.features.bands import split_into_bands
from vies.features.collation import TokenPage, collate_pages
from vies.models.fast.linker import pad_runs
from vies.models.fast.network import Vies
from vies.models.fast.spotting import SpottingResult, spot_text
from vies.models.fast.table_correction import correct_table_probabilities
from vies.structures.geometry import Floats, Ints
from vies.structures.input_page import InputPage
from vies.structures.linking import link_runs
from vies.structures.tagged_page import TaggedPage
from vies.structures.tokens import Tokens, find_runs, tokenize_words


@dataclass(frozen=True)
class FastSpottedPage:
    model: Vies
    spotting: SpottingResult
    tokens: Tokens

    def tag_tokens(self, page_number: int, is_first: bool, is_last: bool) -> TaggedPage:
        """Return the page with each token's class probabilities, and its runs linked into entities and rows."""
        tokens, spotting, classes = self.tokens, self.spotting, self.model.config.classes
        states, marginals = self._run_tagger(TokenPage(tokens, is_first, is_last))
        probabilities = correct_table_probabilities(marginals, tokens, classes)
        best_classes = probabilities.argmax(1)
        runs = find_runs(best_classes, tokens.segment)
        run_classes = best_classes[runs[:, 0]]
        groups = link_runs(run_classes, classes, partial(self._score_links, states, runs, run_classes))
        ocr_confidence = spotting.ocr_confidence[tokens.word]
        return TaggedPage(
            page_number, spotting.words, tokens, ocr_confidence, probabilities, runs, groups, spotting.quarter_turns
        )

    def _run_tagger(self, page: TokenPage) -> tuple[Tensor, Floats]:
        """Return the tagger's states [N, width] and the marginals [N, classes]."""
        model, states, marginals = self.model, [], []
        for band in split_into_bands(page):
            batch = collate_pages([band.page], model.config.buckets).to(model.device)
            band_states = model(batch, (band.page.tokens, self.spotting.features))
            is_core = torch.from_numpy(band.is_core).to(model.device)
            states.append(band_states[batch.mask][is_core])
            marginals.append(model.tagger.compute_marginals(band_states, batch)[is_core])
        return torch.cat(states), torch.cat(marginals).cpu().numpy()

    def _score_links(self, states: Tensor, runs: Ints, run_classes: Ints, window: Ints) -> Floats:
        """Return the probabilities of "same entity" and "same row" for the runs at the indices `window`, [W, W, 2]."""
        device = self.model.device
        end_indices, classes = (pad_runs([array[window]]).to(device) for array in (runs, run_classes))
        rectangles = torch.from_numpy(self.tokens.rectangles / self.tokens.line_height).float().to(device)
        logits = self.model.linker.score_pairs(states[end_indices], rectangles[end_indices], classes)
        return logits[0, : len(window), : len(window)].sigmoid().cpu().numpy()


def spot_page(model: Vies, page: InputPage) -> FastSpottedPage | None:
    """Return the words of `page` with their features; None if it has no words."""
    spotting = spot_text(model, page)
    if not len(spotting.words):
        return None
    return FastSpottedPage(model, spotting, tokenize_words(spotting.words, spotting.size))
