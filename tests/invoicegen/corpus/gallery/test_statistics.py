from collections import Counter

import numpy as np

from invoicegen.corpus.gallery.statistics import compute_percentile


def test_compute_percentile_matches_numpy():
    values = np.random.default_rng(0).integers(30, size=101).tolist()
    for percent in (0, 10, 50, 90, 100):
        assert compute_percentile(Counter(values), percent) == np.percentile(values, percent, method="inverted_cdf")
