"""Inference of the preset `paper`: text spotting, then a class for each character."""

from dataclasses import dataclass

import numpy as np
from torch import Tensor

from invoicegen.errors import InputError
from vies.device import use_mixed_precision
from vies.features.collation import TokenPage
from vies.models.paper.character_tokens import build_character_tokens
from vies.models.paper.network import PaperVies
from vies.models.paper.recognition import DecodedLine
from vies.structures import geometry
from vies.structures.geometry import Floats, Ints
from vies.structures.input_page import InputPage
from vies.structures.tagged_page import TaggedPage, link_page_by_geometry
from vies.structures.tokens import Tokens
from vies.structures.words import Words, find_segments, merge_lines, sort_reading_order


@dataclass(frozen=True)
class PaperSpottedPage:
    model: PaperVies
    lines: list[DecodedLine]
    words: Words
    tokens: Tokens
    line_offsets: Ints  # [N] the offset of each token in its line
    ocr_confidence: Floats  # [N]
    features: Tensor  # the finest pyramid level
    scale: float  # from the tokens' coordinates to pixels of the backbone's input

    def tag_tokens(self, page_number: int, is_first: bool, is_last: bool) -> TaggedPage:
        """Return the page with each character's class probabilities."""
        model, page = self.model, TokenPage(self.tokens, is_first, is_last)
        states, batch = model(page, self.lines, self.line_offsets, self.features, self.scale)
        probabilities = model.tagger.compute_marginals(states, batch).cpu().numpy()
        return link_page_by_geometry(
            page_number, self.words, self.tokens, self.ocr_confidence, probabilities, model.config.classes
        )


def spot_page(model: PaperVies, page: InputPage) -> PaperSpottedPage | None:
    """Return the lines of `page` with their features; None if it has no text.

    The page must have an image. With `page.skip_ocr`, its words replace the detected boxes and the recognized texts.
    """
    if page.image is None:
        raise InputError("a model of the preset paper requires page images; use --read pixels")
    known_lines = merge_lines(page.words, find_segments(page.words)) if page.skip_ocr else None
    with use_mixed_precision(model.device):
        levels, image_size, scale = model.spotter(page.image)
        if known_lines is None:
            boxes = geometry.scale_boxes(model.spotter.detector(levels, image_size), 1 / scale)
        else:
            boxes = known_lines.boxes
        known_texts = known_lines.texts if known_lines else None
        lines = model.spotter.recogniser(levels["0"], geometry.scale_boxes(boxes, scale), known_texts)
    order = sort_reading_order(geometry.deskew_boxes(boxes, geometry.estimate_skew(boxes)).tolist())
    if not (order := [index for index in order if lines[index].text.strip()]):
        return None
    lines = [lines[index] for index in order]
    words, tokens, line_offsets = build_character_tokens(Words([line.text for line in lines], boxes[order]), page.size)
    ocr_confidence = np.ones(len(tokens)) if known_lines else _gather_confidence(lines, tokens.segment, line_offsets)
    return PaperSpottedPage(model, lines, words, tokens, line_offsets, ocr_confidence, levels["0"], scale)


def _gather_confidence(lines: list[DecodedLine], line_indices: Ints, line_offsets: Ints) -> Floats:
    """Return the probability of the character at each of `line_indices` and `line_offsets`."""
    probabilities = [line.scores.exp().clamp(max=0.9999).tolist() for line in lines]
    return np.array([probabilities[index][offset] for index, offset in zip(line_indices, line_offsets, strict=True)])
