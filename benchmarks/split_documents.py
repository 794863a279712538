"""Joins random triples of PDFs, and prints the fraction of joined files that are split at exactly the right pages.

python benchmarks/split_documents.py DIRECTORY [--count 40] [--seed 0]
"""

import argparse
import io
from pathlib import Path
from random import Random

import pypdfium2

from vies import Reader


def join_pdfs(paths: list[Path]) -> tuple[bytes, list[list[int]]]:
    """Return the joined PDF, and the page numbers that each of `paths` has in it."""
    joined, page_numbers = pypdfium2.PdfDocument.new(), []
    for path in paths:
        first_number = len(joined) + 1
        joined.import_pages(pypdfium2.PdfDocument(path))
        page_numbers.append(list(range(first_number, len(joined) + 1)))
    joined.save(file := io.BytesIO())
    return file.getvalue(), page_numbers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="PDFs with one document each")
    parser.add_argument("--count", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    paths, rng, reader = sorted(arguments.directory.glob("*.pdf")), Random(arguments.seed), Reader()
    correct_count = 0
    for _ in range(arguments.count):
        pdf, expected = join_pdfs(triple := rng.sample(paths, 3))
        actual = [prediction["pages"] for prediction in reader.read_documents(pdf)]
        correct_count += actual == expected
        if actual != expected:
            print(*(path.name for path in triple), f"expected {expected}, got {actual}")
    print(f"{correct_count} of {arguments.count} joined files are split exactly")


if __name__ == "__main__":
    main()
