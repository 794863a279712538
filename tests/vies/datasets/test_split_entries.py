from pathlib import Path

from invoicegen.corpus import Entry
from vies.datasets.examples import split_entries


def test_split_entries_shares_no_supplier_and_no_fixed_layout_between_training_and_validation():
    layouts = ["generic"] * 7 + ["letter", "receipt", "grid"]
    entries = [
        Entry(i, Path(str(i)), 1, layouts[i % 10], f"supplier {i % 200}", "nl", "BE", 0, ()) for i in range(1000)
    ]
    training, validation = split_entries(entries)
    assert len(training) + len(validation) == 1000
    assert not {entry.supplier for entry in training} & {entry.supplier for entry in validation}
    assert {entry.layout for entry in training} & {entry.layout for entry in validation} == {"generic"}
    assert len({entry.layout for entry in validation}) == 2
