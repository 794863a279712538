"""Pages with a table of any length, for tests of blockwise processing."""

import numpy as np

from vies.structures.input_page import InputPage
from vies.structures.words import Words


def build_table_page(row_count):
    """Return a page without an image that has a header and `row_count` rows of four cells."""
    rows = [["Description", "Quantity", "Price", "Amount"]]
    rows += [["Cable", f"{2 + i % 7}", f"{3 + i}.00", f"{(2 + i % 7) * (3 + i)}.00"] for i in range(row_count)]
    boxes = [(100 + 150 * x, 20 + 15 * y, 60, 10, 0) for y in range(len(rows)) for x in range(4)]
    words = Words([text for row in rows for text in row], np.array(boxes, dtype=float))
    return InputPage((700, 60 + 15 * row_count), None, words)
