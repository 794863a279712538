"""Exports for Hugging Face `datasets`: words, boxes and tags for LayoutLM, and target JSON for Donut."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from invoicegen.annotation.zones import Zone, ZonePage
from invoicegen.common.files import encode_json_line, read_json
from invoicegen.corpus.page_images import ExportedPage
from invoicegen.fields import CLASSES, ITEM_PREFIX, UNDEFINED

IMAGE_DIRECTORY = "train"
DATASET_CARD_FILE = "README.md"
OUTPUT_NAMES = (IMAGE_DIRECTORY, DATASET_CARD_FILE)
TAGS = ("O", *(f"{prefix}-{name}" for name in CLASSES for prefix in "BI"))

_TAG_IDS = {tag: index for index, tag in enumerate(TAGS)}


def write_dataset(pages: Iterable[ExportedPage], output_directory: Path) -> None:
    """Write the metadata of an ImageFolder dataset, and a dataset card that declares the column types."""
    (output_directory / IMAGE_DIRECTORY).mkdir()
    with (output_directory / IMAGE_DIRECTORY / "metadata.jsonl").open("wb") as file:
        file.writelines(encode_json_line(_build_row(page)) for page in pages)
    features = [
        {"name": "image", "dtype": "image"},
        {"name": "id", "dtype": "int64"},
        {"name": "page", "dtype": "int64"},
        {"name": "words", "sequence": "string"},
        {"name": "bboxes", "sequence": {"sequence": "int64"}},
        {"name": "ner_tags", "sequence": {"class_label": {"names": list(TAGS)}}},
        {"name": "ground_truth", "dtype": "string"},
    ]
    config = {"config_name": "default", "data_files": f"{IMAGE_DIRECTORY}/**", "features": features}
    card = yaml.safe_dump({"configs": [config]}, sort_keys=False)
    (output_directory / DATASET_CARD_FILE).write_text(
        f"---\n{card}---\n\nSynthetic invoices made by invoicegen, one row a page.\n", "utf-8"
    )


def _build_row(exported_page: ExportedPage) -> dict[str, Any]:
    page = exported_page.page
    return {
        "file_name": exported_page.image_name,
        "id": exported_page.entry.id,
        "page": exported_page.page_number,
        "words": [zone.text for zone in page.zones],
        "bboxes": [_normalize_box(zone, page) for zone in page.zones],
        "ner_tags": [_TAG_IDS[tag] for tag in _iter_bio_tags(page.zones)],
        "ground_truth": json.dumps({"gt_parse": _build_donut_target(exported_page)}, ensure_ascii=False),
    }


def _normalize_box(zone: Zone, page: ZonePage) -> list[int]:
    """Return the bounding box of `zone`, scaled to the range 0 to 1000 that LayoutLM uses."""
    sides = (page.width, page.height) * 2
    return [min(1000, max(0, round(1000 * value / side))) for value, side in zip(zone.box, sides, strict=True)]


def _iter_bio_tags(zones: Iterable[Zone]) -> Iterator[str]:
    previous_entity = None
    for zone in zones:
        yield "O" if zone.name == UNDEFINED else f"{'I' if zone.entity == previous_entity else 'B'}-{zone.name}"
        previous_entity = zone.entity


def _build_donut_target(exported_page: ExportedPage) -> dict[str, Any]:
    """Return the labels without the values that are printed only on other pages, as Donut reads one page at a time."""
    labels = read_json(exported_page.entry.labels)
    keys_on_page = {(zone.name, zone.row or 0) for zone in exported_page.page.zones}
    keys_in_document = {(zone.name, zone.row or 0) for page in exported_page.document for zone in page.zones}
    keys_on_other_pages = keys_in_document - keys_on_page

    def filter_values(values: dict[str, str], row: int = 0, prefix: str = "") -> dict[str, str]:
        return {name: value for name, value in values.items() if (prefix + name, row) not in keys_on_other_pages}

    target: dict[str, Any] = filter_values(labels["fields"])
    for table, prefix in (("line_items", ITEM_PREFIX), ("vat_breakdown", "")):
        if rows := [
            row for row_index, values in enumerate(labels[table]) if (row := filter_values(values, row_index, prefix))
        ]:
            target[table] = rows
    return target
