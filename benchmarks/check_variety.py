"""Measures the layout variety of a corpus from its GEDI files.

    python benchmarks/check_variety.py CORPUS

Each page is divided into 3 x 4 cells. An invoice's arrangement is the tuple of cells in which the seller name, buyer
name, invoice number, date and total first appear. The target ranges assume 2,000 invoices of all countries. The exit
status is 1 if a metric is outside its range.
"""

import argparse
import json
import sys
from pathlib import Path
from statistics import quantiles
from typing import Any
from xml.etree import ElementTree

FIELDS = ("seller_name", "buyer_name", "invoice_number", "invoice_date", "total_gross")
COLUMN_COUNT, ROW_COUNT = 3, 4
TARGET_RANGES = {  # minimum and maximum
    "arrangements": (500, float("inf")),
    "words_p10": (0, 80),
    "words_median": (140, 220),
    "words_p90": (330, float("inf")),
    "several_pages": (0.08, 0.25),
}


def find_words(page: ElementTree.Element) -> list[ElementTree.Element]:
    return page.findall(".//{*}DL_ZONE[@gedi_type='ocrx_word']")


def find_field_cell(pages: list[ElementTree.Element], field: str) -> tuple[int, int] | None:
    """Return the (column, row) of the topmost word of `field` on the first page that has one, or None."""
    for page in pages:
        centers = [_get_center(word) for word in find_words(page) if word.get("correctclass") == field]
        if centers:
            y, x = min(centers)
            return int(COLUMN_COUNT * x / int(page.attrib["width"])), int(ROW_COUNT * y / int(page.attrib["height"]))
    return None


def _get_center(word: ElementTree.Element) -> tuple[float, float]:
    """Return the (y, x) of the center of `word`."""
    left, top, width, height = (int(word.attrib[name]) for name in ("col", "row", "width", "height"))
    return top + height / 2, left + width / 2


def measure_variety(files: list[Path]) -> dict[str, Any]:
    """Return the metrics of the GEDI `files`. The key "missed" lists those outside their target range."""
    arrangements, word_counts, multi_page_count = set(), [], 0
    for file in files:
        pages = ElementTree.parse(file).findall(".//{*}DL_PAGE")
        arrangements.add(tuple(find_field_cell(pages, field) for field in FIELDS))
        word_counts.append(len(find_words(pages[0])))
        multi_page_count += len(pages) > 1
    deciles = quantiles(word_counts, n=10, method="inclusive")
    metrics = {
        "arrangements": len(arrangements),
        "words_p10": deciles[0],
        "words_median": deciles[4],
        "words_p90": deciles[8],
        "several_pages": multi_page_count / len(files),
    }
    missed = [name for name, (minimum, maximum) in TARGET_RANGES.items() if not minimum <= metrics[name] <= maximum]
    return {"invoices": len(files), **metrics, "missed": missed}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="an output directory of `invoicegen generate`")
    manifest = parser.parse_args().corpus / "manifest.jsonl"
    entries = manifest.read_text(encoding="utf-8").splitlines() if manifest.is_file() else []
    if len(entries) < 2:
        parser.error(f"{manifest} must list at least two invoices")
    report = measure_variety([manifest.parent / f"{json.loads(entry)['path']}.xml" for entry in entries])
    print(json.dumps(report))
    return bool(report["missed"])


if __name__ == "__main__":
    sys.exit(main())
