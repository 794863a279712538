"""Copies SROIE's receipts 000-525 to OUT/train and 526-625 to OUT/test.

usage: split_sroie.py SROIE OUT
"""

import shutil
import sys
from pathlib import Path

FIRST_TEST_INDEX = 526

if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    source_directory, output_directory = map(Path, sys.argv[1:])
    if not (files := sorted(source_directory.rglob("[0-9][0-9][0-9].*"))):
        sys.exit(f"{source_directory}: no receipts named 000 to 625")
    for file in files:
        split = "train" if int(file.stem) < FIRST_TEST_INDEX else "test"
        destination = output_directory / split / file.relative_to(source_directory)
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, destination)
