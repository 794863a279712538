"""Clusters runs of tagged tokens into entities and rows, from pairwise link probabilities."""

from collections.abc import Callable, Sequence

import numpy as np

from invoicegen.fields import ITEM_PREFIX, VAT_COLUMNS
from vies.structures.geometry import Floats, Ints

NO_ROW = -1
MAX_WINDOW_RUNS = 640  # memory grows with the square of this
_LOOKAHEAD_RUNS = 128  # at the end of a window; these runs can join its groups, but cannot start one


def link_runs(run_classes: Ints, classes: Sequence[str], score_links: Callable[[Ints], Floats]) -> Ints:
    """Return [R, 2], the entity and the row (`NO_ROW` outside tables) of each run, as the index of their first run.

    `score_links` maps the indices of W <= `MAX_WINDOW_RUNS` runs to [W, W, 2], the probabilities of the same entity and
    of the same row.
    """
    is_column = np.array([name.startswith(ITEM_PREFIX) or name in VAT_COLUMNS for name in classes])
    groups = np.full((len(run_classes), 2), NO_ROW)
    pending = np.arange(len(run_classes))
    while len(pending):
        window = pending[:MAX_WINDOW_RUNS]
        entity, row = _link_window(run_classes[window], is_column, score_links(window))
        is_final = np.where(row == NO_ROW, entity, row) < MAX_WINDOW_RUNS - _LOOKAHEAD_RUNS
        is_final |= len(window) == len(pending)
        groups[window] = np.column_stack([window[entity], np.where(row == NO_ROW, NO_ROW, window[row])])
        pending = np.append(window[~is_final], pending[MAX_WINDOW_RUNS:])
    return groups


def list_groups(group_ids: Ints) -> list[list[int]]:
    """Return the runs of each group in one column of `link_runs`, in reading order. Runs with `NO_ROW` are omitted."""
    members: dict[int, list[int]] = {}
    for run, group_id in enumerate(group_ids.tolist()):
        if group_id != NO_ROW:
            members.setdefault(group_id, []).append(run)
    return list(members.values())


def _link_window(run_classes: Ints, is_column: Ints, links: Floats) -> Ints:
    """Return [2, W], the first run of each run's entity and of its row."""
    single_runs = [[run] for run in range(len(run_classes))]
    entities = _merge_groups(single_runs, links[..., 0] * (run_classes[:, None] == run_classes), None)
    cells = [entity for entity in entities if is_column[run_classes[entity[0]]]]
    rows = _merge_groups(cells, links[..., 1], run_classes)
    first_runs = np.full((2, len(run_classes)), NO_ROW)
    for target, groups in zip(first_runs, (entities, rows), strict=True):
        for group in groups:
            target[group] = group[0]
    return first_runs


def _merge_groups(groups: list[list[int]], links: Floats, run_classes: Ints | None) -> list[list[int]]:
    """Return `groups` merged by average linkage, highest probability first, while the mean of `links` is at least 0.5.

    With `run_classes`, groups that have a class in common are not merged.
    """
    if not groups:
        return []
    membership = np.zeros((len(groups), len(links)))
    for index, group in enumerate(groups):
        membership[index, group] = 1
    sums, sizes = membership @ links @ membership.T, membership.sum(1)
    is_forbidden = np.eye(len(groups), dtype=bool)
    if run_classes is not None:
        group_classes = run_classes[[group[0] for group in groups]]
        is_forbidden |= group_classes[:, None] == group_classes
    merged = dict(enumerate(groups))
    means = np.where(is_forbidden, 0, sums / np.outer(sizes, sizes))
    while True:
        a, b = divmod(int(means.argmax()), len(groups))
        if means[a, b] < 0.5:
            return sorted(sorted(group) for group in merged.values())
        merged[a] = merged[a] + merged.pop(b)
        sizes[a] += sizes[b]
        sums[a] = sums[:, a] = sums[a] + sums[b]
        is_forbidden[a] = is_forbidden[:, a] = is_forbidden[a] | is_forbidden[b]
        is_forbidden[b] = is_forbidden[:, b] = True
        means[a] = means[:, a] = np.where(is_forbidden[a], 0, sums[a] / (sizes[a] * sizes))
        means[b] = means[:, b] = 0
