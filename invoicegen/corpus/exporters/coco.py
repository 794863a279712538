"""Exports to COCO, with one annotation per word."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from invoicegen.annotation.zones import Zone
from invoicegen.corpus.page_images import ExportedPage
from invoicegen.fields import CLASSES, UNDEFINED

IMAGE_DIRECTORY = "images"
ANNOTATIONS_FILE = "annotations.json"
OUTPUT_NAMES = (IMAGE_DIRECTORY, ANNOTATIONS_FILE)
CATEGORY_IDS = {name: category_id for category_id, name in enumerate((UNDEFINED, *CLASSES), 1)}


def write_dataset(pages: Iterable[ExportedPage], output_directory: Path) -> None:
    """Write `annotations.json`. The image list is buffered in a temporary file, to keep memory use constant."""
    categories = [
        {"id": category_id, "name": name, "supercategory": "word"} for name, category_id in CATEGORY_IDS.items()
    ]
    header = json.dumps({"info": {"description": "Synthetic invoices made by invoicegen"}, "categories": categories})
    word_count = 0
    with (
        (output_directory / ANNOTATIONS_FILE).open("wb") as file,
        TemporaryFile(dir=output_directory) as image_list_file,
    ):
        file.write(header.removesuffix("}").encode() + b', "annotations": [\n')
        for image_id, exported_page in enumerate(pages, 1):
            image_list_file.write(_encode_array_element(image_id, _build_image_record(exported_page)))
            for zone in exported_page.page.zones:
                word_count += 1
                file.write(_encode_array_element(word_count, {"image_id": image_id, **_build_word_annotation(zone)}))
        file.write(b'], "images": [\n')
        image_list_file.seek(0)
        shutil.copyfileobj(image_list_file, file)
        file.write(b"]}\n")


def _encode_array_element(element_id: int, values: dict[str, Any]) -> bytes:
    """Return one element of a JSON array with ids from 1, in ASCII because pycocotools uses the locale encoding."""
    return f"{',' if element_id > 1 else ''}{json.dumps({'id': element_id, **values})}\n".encode()


def _build_image_record(exported_page: ExportedPage) -> dict[str, Any]:
    size = {"width": exported_page.page.width, "height": exported_page.page.height}
    return {
        "file_name": exported_page.image_name,
        **size,
        "invoice": exported_page.entry.id,
        "page": exported_page.page_number,
    }


def _build_word_annotation(zone: Zone) -> dict[str, Any]:
    left, top, right, bottom = zone.box
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = zone.quad
    return {
        "category_id": CATEGORY_IDS[zone.name],
        "bbox": [left, top, right - left, bottom - top],
        "segmentation": [[x0, y0, x1, y1, x2, y2, x3, y3]],
        "area": abs((x2 - x0) * (y3 - y1) - (x3 - x1) * (y2 - y0)) / 2,
        "iscrowd": 0,
        "text": zone.text,
        "line": zone.line,
        "entity": zone.entity,
        "row": zone.row,
    }
