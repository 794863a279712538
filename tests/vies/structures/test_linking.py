import numpy as np

from vies.structures import linking

CLASSES = ["undefined", "seller_name", "item_description", "item_total"]


def test_link_runs_keeps_groups_complete_across_a_window_boundary():
    run_classes = np.array([1] + [2, 2, 3] * 700)  # a name, then rows of a two-line description and a total
    row = (np.arange(len(run_classes)) + 2) // 3

    def score_links(window):
        assert len(window) <= linking.MAX_WINDOW_RUNS
        return np.stack([row[window, None] == row[window]] * 2, 2).astype(float)

    entities, rows = map(linking.list_groups, linking.link_runs(run_classes, CLASSES, score_links).T)
    assert rows == [[i, i + 1, i + 2] for i in range(1, 2101, 3)]
    assert entities == [[0]] + [group for i in range(1, 2101, 3) for group in ([i, i + 1], [i + 2])]
