"""Finds the entities of a tagged page."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

import numpy as np

from vies.extract.continuations import extend_identifier
from vies.extract.entities import Entity, build_entity
from vies.parsing.identifiers import (
    IDENTIFIER_PATTERNS,
    find_printed_identifiers,
    parse_identifier,
    verify_check_digits,
)
from vies.structures.geometry import Ints
from vies.structures.linking import list_groups
from vies.structures.tagged_page import TaggedPage
from vies.structures.tokens import Tokens, find_runs

_CODE_CLASSES = {"invoice_number", "order_number", "customer_number", "delivery_note_number", "payment_reference"}
_MIN_ALTERNATIVE_PROBABILITY = 0.03
_UNTAGGED_IDENTIFIER_CONFIDENCE = 0.4  # of an identifier whose format is the only evidence


def extract_entities(page: TaggedPage, classes: Sequence[str], table_classes: Container[str]) -> list[Entity]:
    """Return the entities that the most probable tags form, followed by less probable alternatives.

    Classes in `table_classes` get no alternatives from their probabilities.
    """
    run_groups = list_groups(page.groups[:, 0])  # the run indices of each entity
    return [
        *_iter_tagged_entities(page, classes, run_groups),
        *_iter_corrected_identifiers(page, classes, run_groups),
        *_iter_alternative_entities(page, classes, table_classes),
        *_find_untagged_identifiers(page, classes),
    ]


def _iter_tagged_entities(page: TaggedPage, classes: Sequence[str], run_groups: list[list[int]]) -> Iterator[Entity]:
    run_classes = page.best_classes[page.runs[:, 0]]
    row_by_run = {run: row_index for row_index, row in enumerate(list_groups(page.groups[:, 1])) for run in row}
    for group in run_groups:
        yield _build_entity_from_runs(page, classes, run_classes[group[0]], page.runs[group], row_by_run.get(group[0]))


def _iter_corrected_identifiers(
    page: TaggedPage, classes: Sequence[str], run_groups: list[list[int]]
) -> Iterator[Entity]:
    """Yield a span with valid check digits for each identifier whose tags or links cover too much or too little."""
    for run_index, (class_index, run) in enumerate(zip(page.best_classes[page.runs[:, 0]], page.runs, strict=True)):
        if classes[class_index] not in IDENTIFIER_PATTERNS:
            continue
        span = _find_valid_span(page.tokens, classes[class_index], run[0], run[1], [run_index] in run_groups)
        if span is not None:
            confidence = float(page.probabilities[run[0] : run[1] + 1, class_index].mean())
            yield replace(_build_entity_from_runs(page, classes, class_index, span[None]), confidence=confidence)


def _iter_alternative_entities(
    page: TaggedPage, classes: Sequence[str], table_classes: Container[str]
) -> Iterator[Entity]:
    """Yield the runs in which a class has some probability, but is the most probable class of no token."""
    is_possible = page.probabilities > _MIN_ALTERNATIVE_PROBABILITY
    for class_index in np.flatnonzero(is_possible.any(0))[1:]:
        if classes[class_index] not in table_classes:
            for run in find_runs(is_possible[:, class_index].astype(int), page.tokens.segment):
                if class_index not in page.best_classes[run[0] : run[1] + 1]:
                    yield _build_entity_from_runs(page, classes, class_index, run[None])


def _find_untagged_identifiers(page: TaggedPage, classes: Sequence[str]) -> Iterator[Entity]:
    """Yield IBANs and VAT numbers that the model missed. Its probabilities still assign a VAT number to a party."""
    if not IDENTIFIER_PATTERNS.keys() <= set(classes):
        return
    tokens = page.tokens
    for segment_start, line in zip(tokens.segment_starts, tokens.segment_texts, strict=True):
        for kind, start, end in find_printed_identifiers(line):
            token_indices = np.flatnonzero(tokens.segment == tokens.segment[segment_start])
            token_ends = np.cumsum([len(tokens.texts[index]) for index in token_indices])
            offsets = [len(line[:offset].replace(" ", "")) for offset in (start + 1, end)]
            run = token_indices[np.searchsorted(token_ends, offsets)]
            class_indices = [
                classes.index(name) for name in IDENTIFIER_PATTERNS if (name == "iban") == (kind == "iban")
            ]
            probabilities = page.probabilities[run[0] : run[1] + 1, class_indices].mean(0) + 1e-9
            if probabilities.sum() < 0.5:
                for class_index, fraction in zip(class_indices, probabilities / probabilities.sum(), strict=True):
                    entity = _build_entity_from_runs(page, classes, class_index, run[None])
                    yield replace(entity, confidence=_UNTAGGED_IDENTIFIER_CONFIDENCE * float(fraction))


def _find_valid_span(tokens: Tokens, name: str, first: int, last: int, is_complete_entity: bool) -> Ints | None:
    """Return the first and last index of a token span that overlaps `first` to `last` and has valid check digits.

    Returns None if there is no such span, or if the run itself is valid and already `is_complete_entity`.
    """
    if verify_check_digits(name, parse_identifier(tokens.join_text(list(range(first, last + 1))))):
        return None if is_complete_entity else np.array([first, last])
    segment = np.flatnonzero(tokens.segment == tokens.segment[first]).tolist()
    for start in (index for index in segment if first - 8 <= index <= last and tokens.texts[index][:2].isupper()):
        for end in range(max(start, first), min(start + 10, segment[-1] + 1)):
            value = parse_identifier(tokens.join_text(list(range(start, end + 1))))
            if IDENTIFIER_PATTERNS[name].fullmatch(value) and verify_check_digits(name, value):
                return np.array([start, end])
    return None


def _build_entity_from_runs(
    page: TaggedPage, classes: Sequence[str], class_index: int, runs: Ints, row_index: int | None = None
) -> Entity:
    """Return the entity of `runs` ([R, 2] first and last token). A code is extended by its untagged parts."""
    name, reason = classes[class_index], None
    lines = [list(range(first, last + 1)) for first, last in runs.tolist()]
    probability = float(page.probabilities[[index for line in lines for index in line], class_index].mean())
    if name in _CODE_CLASSES or name in IDENTIFIER_PATTERNS:
        is_available = np.isin(page.best_classes, (0, class_index))
        lines, reason = extend_identifier(page.tokens, name, lines, is_available.tolist())
    return replace(build_entity(page, name, lines, probability), row=row_index, review_reason=reason)
