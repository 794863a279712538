"""Builds word-level ground truth for documents whose labels have values but no boxes.

`find_label_values` finds every occurrence of each value. `count_context_features` counts where each field usually
occurs across documents, and `build_page_ground_truths` uses those counts to label one occurrence per value.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from invoicegen.fields import ITEM_PREFIX, VAT_COLUMNS, Kind
from vies.parsing.normalization import normalize_alphanumeric
from vies.parsing.values import DocumentLocale, parse_value
from vies.structures.geometry import Ints
from vies.structures.ground_truth import CLASS, NO_INDEX, GroundTruth
from vies.structures.predictions import Labels
from vies.structures.tagged_page import TaggedPage
from vies.structures.tokens import Tokens

TokenSpan = tuple[int, ...]  # token indices, which may continue on the next line
ContextFeature = tuple[object, ...]

# The kinds that are searched for. Currencies and flags have no single position on the page.
_MAX_SPAN_TOKENS = {Kind.TEXT: 40, Kind.CODE: 10, Kind.IDENTIFIER: 10, Kind.DATE: 6, Kind.AMOUNT: 3, Kind.NUMBER: 2}
_MIN_TEXT_SIMILARITY = 0.85  # for names and descriptions, which users do not type exactly as printed
_VALUE_WEIGHT = 12  # divided among the occurrences of one value
_SMOOTHING_WEIGHT = 150  # about that of three documents, since a few agree by coincidence whatever their templates


class LabelValue(NamedTuple):
    name: str  # its class
    text: str
    row_index: int = NO_INDEX


class Occurrence(NamedTuple):
    page_index: int  # in the document's tagged pages
    token_span: TokenSpan


@dataclass(frozen=True)
class ValueMatches:
    """The pages of a document, and every occurrence of each of its label values."""

    pages: Sequence[TaggedPage]
    occurrences: dict[LabelValue, list[Occurrence]]
    labeled_classes: set[str]  # classes whose values were all found, or are known to be absent

    def get_context_features(self, value: LabelValue, occurrence: Occurrence) -> list[ContextFeature]:
        """Return the features that recur in documents of one template: the preceding word and the coarse position."""
        tokens, span = self.pages[occurrence.page_index].tokens, occurrence.token_span
        preceding_texts = tokens.texts[max(0, span[0] - 4) : span[0]]
        preceding_words = [normalize_alphanumeric(text) for text in preceding_texts if text.isalpha()]
        left, top, right, _ = (tokens.rectangles[[span[0], span[-1]]].mean(0) / tokens.page_size[0] * 25).round()
        features = (("after", *preceding_words[-1:]), ("left", left), ("right", right), (left, top))
        return [(value.name, *feature) for feature in features]


def find_label_values(pages: Sequence[TaggedPage], labels: Labels, kinds: Mapping[str, Kind]) -> ValueMatches:
    """Return every occurrence in `pages` of each value in `labels`. `kinds` has the kind of each class."""
    values = [LabelValue(name, text) for name, text in labels["fields"].items()]
    values += [
        LabelValue(ITEM_PREFIX + column, text, row_index)
        for row_index, row in enumerate(labels["line_items"])
        for column, text in row.items()
    ]
    values = [value for value in values if kinds[value.name] in _MAX_SPAN_TOKENS]
    locale = DocumentLocale.from_lines([line for page in pages for line in page.tokens.segment_texts])
    occurrences = {
        value: [
            Occurrence(page_index, span)
            for page_index, page in enumerate(pages)
            for span in _find_matching_spans(page.tokens, value.text, kinds[value.name], locale)
        ]
        for value in values
    }
    unsearched_classes = {name for name, kind in kinds.items() if kind not in _MAX_SPAN_TOKENS or name in VAT_COLUMNS}
    unmatched_classes = {value.name for value in values if not occurrences[value]}
    covered_classes = set(kinds) if labels["complete"] else {value.name for value in values} | set(labels["absent"])
    return ValueMatches(pages, occurrences, covered_classes - unsearched_classes - unmatched_classes)


def count_context_features(documents: Sequence[ValueMatches]) -> Counter[ContextFeature]:
    """Return the weighted count of each context feature in `documents`. A value that is printed once weighs most."""
    feature_counts: Counter[ContextFeature] = Counter()
    for matches in documents:
        for value, occurrences in matches.occurrences.items():
            for occurrence in occurrences:
                for feature in matches.get_context_features(value, occurrence):
                    feature_counts[feature] += _VALUE_WEIGHT // len(occurrences)
    return feature_counts


def build_page_ground_truths(
    matches: ValueMatches, feature_counts: Counter[ContextFeature], class_indices: Mapping[str, int]
) -> list[GroundTruth]:
    """Return the ground truth of each page, in which the best occurrence of each value is labeled.

    The other occurrences may have any class, and any word may have a class that is not in `labeled_classes`.
    """
    token_labels = [_create_empty_labels(len(page.tokens)) for page in matches.pages]
    for occurrences in matches.occurrences.values():
        for page_index, span in occurrences:
            token_labels[page_index][span, CLASS] = NO_INDEX
    row_anchors: dict[int, Occurrence] = {}  # the first labeled cell of each row
    values = sorted(matches.occurrences, key=lambda value: (len(matches.occurrences[value]), -len(value.text)))
    for entity_index, value in enumerate(values):  # the least ambiguous value first
        class_index = class_indices[value.name]
        anchor = row_anchors.get(value.row_index) if value.row_index != NO_INDEX else None
        scores = {
            occurrence: _score_occurrence(matches, value, occurrence, feature_counts, class_index)
            - _compute_distance_penalty(matches, anchor, occurrence)
            for occurrence in matches.occurrences[value]
            if (token_labels[occurrence.page_index][occurrence.token_span, CLASS] == NO_INDEX).all()
        }
        if scores:
            best = max(scores, key=scores.__getitem__)
            token_labels[best.page_index][best.token_span, :] = class_index, entity_index, value.row_index
            row_anchors.setdefault(value.row_index, best)
    unlabeled_classes = np.array([name not in matches.labeled_classes for name in class_indices])
    return [
        _build_word_ground_truth(page, labels, unlabeled_classes)
        for page, labels in zip(matches.pages, token_labels, strict=True)
    ]


def _score_occurrence(
    matches: ValueMatches,
    value: LabelValue,
    occurrence: Occurrence,
    feature_counts: Counter[ContextFeature],
    class_index: int,
) -> float:
    """Return how common the context of `occurrence` is for its field, plus a term for the model's probability."""
    context_counts = {
        other: sum(feature_counts[feature] for feature in matches.get_context_features(value, other))
        for other in matches.occurrences[value]
    }
    probabilities = matches.pages[occurrence.page_index].probabilities
    is_model_class = class_index < probabilities.shape[1]
    probability = probabilities[occurrence.token_span, class_index].mean() if is_model_class else 0
    return context_counts[occurrence] / (max(context_counts.values()) + _SMOOTHING_WEIGHT) + 0.3 * probability


def _compute_distance_penalty(matches: ValueMatches, anchor: Occurrence | None, occurrence: Occurrence) -> float:
    """Return 0.5 per line and 100 per page between `occurrence` and `anchor`, a cell of the same row."""
    if anchor is None:
        return 0
    (_, anchor_top, _, anchor_bottom), (_, top, _, _) = (
        matches.pages[page_index].tokens.rectangles[span[0]] for page_index, span in (anchor, occurrence)
    )
    page_distance = abs(anchor.page_index - occurrence.page_index)
    return 0.5 * abs(anchor_top - top) / (anchor_bottom - anchor_top) + 100 * page_distance


def _find_matching_spans(tokens: Tokens, label: str, kind: Kind, locale: DocumentLocale) -> list[TokenSpan]:
    """Return disjoint token spans that match `label`: the most similar first, then the shortest."""
    if kind in (Kind.AMOUNT, Kind.NUMBER, Kind.DATE):
        matches = _iter_parsed_matches(tokens, label, kind, locale)
    else:
        matches = _iter_text_matches(tokens, label, kind)
    spans: list[TokenSpan] = []
    for *_, span in sorted((-similarity, len(span), span) for similarity, span in matches):
        if all(set(span).isdisjoint(other) for other in spans):
            spans.append(span)
    return spans


def _iter_parsed_matches(
    tokens: Tokens, label: str, kind: Kind, locale: DocumentLocale
) -> Iterator[tuple[float, TokenSpan]]:
    """Yield (1.0, span) for each span on one line that parses to the date or number `label`."""
    for first, text in enumerate(tokens.texts):
        if not normalize_alphanumeric(text):
            continue
        for span in _iter_token_spans(tokens, first, _MAX_SPAN_TOKENS[kind], may_wrap=False):
            value = parse_value(tokens.join_text(list(span)), kind, locale)
            if value is not None and (value == label if kind is Kind.DATE else Decimal(value) == Decimal(label)):
                yield 1.0, span


def _iter_text_matches(tokens: Tokens, label: str, kind: Kind) -> Iterator[tuple[float, TokenSpan]]:
    """Yield (similarity, span) for each span with the letters and digits of `label`. Only free text may differ."""
    label, min_similarity = normalize_alphanumeric(label), _MIN_TEXT_SIMILARITY if kind is Kind.TEXT else 1
    token_texts = [normalize_alphanumeric(text) for text in tokens.texts]
    for first, first_text in enumerate(token_texts):
        if not first_text or first_text[:3] not in label[: len(first_text) + 3]:
            continue
        for span in _iter_token_spans(tokens, first, _MAX_SPAN_TOKENS[kind], may_wrap=True):
            text = "".join(token_texts[index] for index in span)
            if len(text) > 1.2 * len(label):
                break
            similarity = SequenceMatcher(None, text, label).ratio() if len(text) > 0.8 * len(label) else 0
            if similarity >= min_similarity:
                yield similarity, span


def _iter_token_spans(tokens: Tokens, first: int, max_length: int, may_wrap: bool) -> Iterator[TokenSpan]:
    """Yield spans of increasing length from token `first`: along its segment and, if `may_wrap`, those below it."""
    span: TokenSpan = (first,)
    while len(span) <= max_length:
        yield span
        last = span[-1]
        if last + 1 < len(tokens) and tokens.segment[last + 1] == tokens.segment[last]:
            span += (last + 1,)
        elif may_wrap and (next_index := _find_segment_below(tokens, last)) is not None:
            span += (next_index,)
        else:
            return


def _find_segment_below(tokens: Tokens, index: int) -> int | None:
    """Return the index of the first token of the segment directly below the segment of token `index`."""
    rectangles = tokens.segment_rectangles
    left, top, right, bottom = rectangles[tokens.segment[index]]
    offsets = (rectangles[:, 1] - top) / (bottom - top)  # in line heights
    segments = np.flatnonzero((offsets > 0.5) & (offsets < 2) & (rectangles[:, 0] < right) & (rectangles[:, 2] > left))
    return int(tokens.segment_starts[segments[0]]) if len(segments) else None


def _create_empty_labels(count: int) -> Ints:
    """Return [count, 3] labels (class, entity, row) of the background class."""
    return np.tile([0, NO_INDEX, NO_INDEX], (count, 1))


def _build_word_ground_truth(page: TaggedPage, token_labels: Ints, unlabeled_classes: NDArray[np.bool_]) -> GroundTruth:
    """Convert `token_labels` to word labels, each with the span of its word that it covers."""
    words, tokens = page.words, page.tokens
    word_labels, spans = _create_empty_labels(len(words)), np.tile([0.0, 1.0], (len(words), 1))
    for token_index in np.flatnonzero(token_labels[:, CLASS]):
        word_index, start = tokens.word[token_index], tokens.start[token_index]
        span = np.array([start, start + len(tokens.texts[token_index])]) / len(words.texts[word_index])
        if (word_labels[word_index] == token_labels[token_index]).all():
            spans[word_index, 1] = span[1]
        elif word_labels[word_index, CLASS] <= 0:
            word_labels[word_index], spans[word_index] = token_labels[token_index], span
    return GroundTruth(words, word_labels, spans, np.zeros(len(words), dtype=int), tokens.page_size, unlabeled_classes)
