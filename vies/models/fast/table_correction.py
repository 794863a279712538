"""Corrects the tags of a table's numbers: a column has one class, and quantity x unit price equals the row total."""

from collections.abc import Sequence

import numpy as np

from vies.features.numeric_features import Flags, find_column_sums, find_numeric_lines, find_products, parse_cents
from vies.structures.geometry import Floats, Ints
from vies.structures.tokens import Tokens

_PRODUCT_CLASSES = ("item_quantity", "item_unit_price", "item_total")
_DESCRIPTION_CLASS = "item_description"
_PROBABILITY_FLOOR = 0.02
_MIN_JOINT_PROBABILITY = 0.015  # of the three classes of a product: one tag may be clearly wrong, but not two
_MAX_ROW_DISTANCE = 4
_BLOCK_CELLS = 256  # cells that are compared with their neighbors at once; bounds the memory


def correct_table_probabilities(probabilities: Floats, tokens: Tokens, classes: Sequence[str]) -> Floats:
    """Return `probabilities` [N, classes], corrected where a number's column or its row's arithmetic disagrees."""
    if not {*_PRODUCT_CLASSES, _DESCRIPTION_CLASS} <= set(classes):
        return probabilities
    product_classes, cents = [classes.index(name) for name in _PRODUCT_CLASSES], parse_cents(tokens)
    values, lines = find_numeric_lines(tokens, cents)
    is_prefix = (values[1:] == values[:-1]) & (np.diff(tokens.segment) == 0) & (values[1:] >= 1000)  # 1 in 1 234,56
    prefixes = np.flatnonzero(is_prefix)
    lines = [line[~np.isin(line, prefixes)] for line in lines]
    probabilities = probabilities.copy()
    _tag_summed_amounts(probabilities, find_column_sums(tokens, cents)[0], product_classes)
    rows = [line for line in lines if np.isin(probabilities[line].argmax(1), product_classes).any()]
    if len(rows) > 2:
        _smooth_columns(probabilities, tokens, rows)
    for row in rows:
        _tag_best_product(probabilities, row, find_products(values[row]), product_classes)
        if len(totals := row[probabilities[row].argmax(1) == product_classes[-1]]):
            _tag_missing_description(probabilities, tokens, totals[0], classes.index(_DESCRIPTION_CLASS))
    prefixes = prefixes[probabilities[prefixes].argmax(1) != product_classes[0]]
    probabilities[prefixes] = probabilities[prefixes + 1]
    return probabilities


def _smooth_columns(probabilities: Floats, tokens: Tokens, rows: list[Ints]) -> None:
    """Multiply each number's `probabilities` by the mean of the numbers that are aligned with it in nearby `rows`."""
    cells, row_indices = np.concatenate(rows), np.repeat(np.arange(len(rows)), [len(row) for row in rows])
    left, top, right, _ = tokens.rectangles[cells].T / tokens.line_height
    anchors = np.stack([left, right, (left + right) / 2])
    cell_probabilities = probabilities[cells]
    for start in range(0, len(cells), _BLOCK_CELLS):
        block = slice(start, start + _BLOCK_CELLS)
        row_range = [row_indices[start] - _MAX_ROW_DISTANCE, row_indices[block][-1] + _MAX_ROW_DISTANCE + 1]
        nearby = slice(*np.searchsorted(row_indices, row_range))
        row_distance = np.abs(row_indices[block, None] - row_indices[nearby])
        is_aligned = (np.abs(anchors[:, block, None] - anchors[:, None, nearby]) < 0.4).any(0) & (row_distance > 0)
        weights = is_aligned & (row_distance <= _MAX_ROW_DISTANCE) & (np.abs(top[block, None] - top[nearby]) < 25)
        counts = weights.sum(1, keepdims=True)
        column_prior = np.where(counts > 1, weights @ cell_probabilities[nearby] / counts.clip(1) + 0.1, 1)
        posterior = cell_probabilities[block] * column_prior
        probabilities[cells[block]] = posterior / posterior.sum(1, keepdims=True)


def _tag_best_product(probabilities: Floats, row: Ints, triples: Ints, product_classes: list[int]) -> None:
    """Tag the most probable of `triples`, which are indices into `row` with a x b = c, as `product_classes`."""
    joint_probabilities = (probabilities[row[triples], product_classes] + _PROBABILITY_FLOOR).prod(1)
    if len(triples) and joint_probabilities.max() > _MIN_JOINT_PROBABILITY:
        for token_index, class_index in zip(row[triples[joint_probabilities.argmax()]], product_classes, strict=True):
            if probabilities[token_index].argmax() != class_index:
                probabilities[row[probabilities[row].argmax(1) == class_index]] = np.eye(probabilities.shape[1])[0]
                _assign_class(probabilities, token_index, class_index)


def _tag_summed_amounts(probabilities: Floats, is_summed: Flags, product_classes: list[int]) -> None:
    """Tag amounts whose sum is printed below them as row totals, if that is plausible and no other token is one."""
    best_classes, total_class = probabilities.argmax(1), product_classes[-1]
    if not (best_classes[~is_summed] == total_class).any():
        is_plausible = probabilities[:, total_class] > _PROBABILITY_FLOOR
        is_replaceable = np.isin(best_classes, (0, *product_classes[:-1]))
        _assign_class(probabilities, np.flatnonzero(is_summed & is_replaceable & is_plausible), total_class)


def _tag_missing_description(probabilities: Floats, tokens: Tokens, total_index: int, description_class: int) -> None:
    """If no description is near the token at `total_index`, tag the most probable untagged words on its line."""
    y_centers = (tokens.rectangles[:, 1] + tokens.rectangles[:, 3]) / 2 / tokens.line_height
    nearby = np.flatnonzero(np.abs(y_centers - y_centers[total_index]) < 2.5)
    distances, best_classes = np.abs(y_centers[nearby] - y_centers[total_index]), probabilities[nearby].argmax(1)
    if (description_distance := distances[best_classes == description_class].min(initial=np.inf)) < 0.8:
        return
    is_word = [len(tokens.texts[index]) > 2 and tokens.texts[index].isalpha() for index in nearby]
    is_candidate = (distances < 0.5) & (best_classes == 0) & is_word
    best_index = (probabilities[nearby, description_class] * is_candidate).argmax()
    min_probability = 5 * _PROBABILITY_FLOOR if description_distance < 2.5 else _PROBABILITY_FLOOR / 4
    if is_candidate[best_index] and probabilities[nearby[best_index], description_class] > min_probability:
        segment = np.flatnonzero(tokens.segment == tokens.segment[nearby[best_index]])
        _assign_class(probabilities, segment[probabilities[segment].argmax(1) == 0], description_class)


def _assign_class(probabilities: Floats, token_indices: Ints, class_index: int) -> None:
    one_hot = np.eye(probabilities.shape[1])[class_index]
    probabilities[token_indices] = 0.8 * one_hot + 0.2 * probabilities[token_indices]
