"""Groups runs into entities and rows by geometry, for annotations and models that provide no links."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from invoicegen.fields import CLASSES, ITEM_PREFIX, VAT_COLUMNS, Kind
from vies.structures.geometry import Floats, Ints

_NUMERIC_KINDS = (Kind.AMOUNT, Kind.NUMBER)
_MULTILINE_KINDS = (Kind.TEXT,)
_MAX_HORIZONTAL_GAP, _MAX_VERTICAL_OFFSET = 1.5, 1.9  # line heights


def group_by_geometry(rectangles: Floats, class_names: Sequence[str]) -> tuple[Ints, Ints]:
    """Return [R] entity ids and [R] row ids (-1 outside tables) for R runs in reading order.

    `rectangles` is [R, 4], and `class_names` has the class of each run.
    """
    left, top, right, bottom = rectangles.T
    rows, entities = _assign_rows(rectangles, class_names), np.arange(len(class_names))
    for i, name in enumerate(class_names):
        gap, dy = (left[i] - right[:i]) / (bottom[i] - top[i]), (top[i] - top[:i]) / (bottom[i] - top[i])
        is_beside = (np.abs(dy) < 0.5) & (gap > -0.5) & (gap < _MAX_HORIZONTAL_GAP)
        is_above = (dy >= 0.5) & (dy < _MAX_VERTICAL_OFFSET) & (gap < 0) & (left[:i] < right[i])
        is_adjacent = is_beside | (is_above & (CLASSES.get(name, Kind.TEXT) in _MULTILINE_KINDS))
        for j in np.flatnonzero(is_adjacent & (rows[:i] == rows[i])).tolist():
            if class_names[j] == name:
                entities[entities == entities[i]] = entities[j]
    return entities, rows


def _assign_rows(rectangles: Floats, class_names: Sequence[str]) -> Ints:
    """Return [R] row ids, -1 outside tables.

    The numeric column with the most cells defines a table's rows. Every cell belongs to the last row that starts above
    its center.
    """
    rows = np.full(len(class_names), -1)
    for is_in_table in (
        [name.startswith(ITEM_PREFIX) for name in class_names],
        [name in VAT_COLUMNS for name in class_names],
    ):
        cells = np.flatnonzero(is_in_table).tolist()
        cell_counts = Counter(class_names[i] for i in cells if CLASSES.get(class_names[i], Kind.TEXT) in _NUMERIC_KINDS)
        if cell_counts:
            anchor_column = cell_counts.most_common(1)[0][0]
            tops = np.sort([rectangles[i, 1] for i in cells if class_names[i] == anchor_column])
            center_ys = rectangles[cells, 1::2].mean(1)
            rows[cells] = rows.max() + np.searchsorted(tops, center_ys).clip(1)
    return rows
