"""Checks a corpus's GEDI zones against its PDFs and images. Shares no code with the generator.

    python benchmarks/check_zones.py CORPUS [--limit N] [--show N]

Plain words must match Poppler's words in text and position, in both directions. The zones of graphic words, and of all
words of a scanned page, must contain ink. No word may leave its page, or overlap another unless one is an overprint.
Prints one JSON line. The exit status is 1 if a pass rate is below its threshold.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import cv2
import numpy as np
import pypdfium2
from PIL import Image

MAX_OVERLAP = 2  # pixels; a scan's zones are rounded once before the warp and once after it
MIN_PASS_RATES = {"in_poppler": 0.999, "in_gedi": 0.999, "on_ink": 0.99, "apart": 1.0, "on_page": 1.0}
MIN_IOU = 0.7  # intersection over union
CROP_HEIGHT = 24  # pixels
MIN_CONTRAST = 12  # gray levels

CheckResult = tuple[str, bool, str]  # check name, whether it passed, and a description of the word


@dataclass
class Word:
    text: str
    corners: Any  # [4, 2] pixels, clockwise from the text's top left
    graphic: bool = False
    overprint: bool = False

    def __post_init__(self) -> None:
        self.corners = np.array(self.corners, np.float32).reshape(4, 2)
        self.box = (*self.corners.min(0).tolist(), *self.corners.max(0).tolist())

    def __str__(self) -> str:
        return f"{self.text!r} at {self.box[0]:.0f},{self.box[1]:.0f}"


def get_rectangle_corners(left: float, top: float, right: float, bottom: float) -> list[float]:
    return [left, top, right, top, right, bottom, left, bottom]


def parse_gedi_words(page: Any) -> list[Word]:
    words = []
    for zone in page.iterfind(".//{*}DL_ZONE[@gedi_type='ocrx_word']"):
        x, y, width, height = (int(zone.get(name)) for name in ("col", "row", "width", "height"))
        polygon = [int(number) for number in re.findall(r"-?\d+", zone.get("polygon", ""))]
        flags = zone.get("graphic") == "true", zone.get("overprint") == "true"
        words.append(Word(zone.get("contents"), polygon or get_rectangle_corners(x, y, x + width, y + height), *flags))
    return words


def parse_poppler_words(page: Any, scale: float) -> list[Word]:
    sides = ("xMin", "yMin", "xMax", "yMax")
    return [Word(word.text, get_rectangle_corners(*(float(word.get(side)) * scale for side in sides))) for word in page]


def compute_intersection_area(first: Word, second: Word) -> float:
    return max(cv2.intersectConvexConvex(first.corners, second.corners)[0], 0)


def is_same_box(first: Word, second: Word) -> bool:
    if all(abs(first_edge - second_edge) <= 1 for first_edge, second_edge in zip(first.box, second.box, strict=True)):
        return True  # rounding to pixels alone can lower the IoU of a narrow word, such as a colon
    (l1, t1, r1, b1), (l2, t2, r2, b2) = first.box, second.box
    intersection = max(min(r1, r2) - max(l1, l2), 0) * max(min(b1, b2) - max(t1, t2), 0)
    return intersection >= MIN_IOU * ((r1 - l1) * (b1 - t1) + (r2 - l2) * (b2 - t2) - intersection)


def compare_with_poppler(zones: list[Word], text_layer: list[Word]) -> Iterator[CheckResult]:
    """Yield the results of matching `zones` with `text_layer` in both directions.

    Poppler may split a rotated or letter-spaced word into fragments, which are not counted.
    """
    unmatched: dict[str, list[Word]] = {}
    for word in text_layer:
        unmatched.setdefault(word.text, []).append(word)
    for zone in zones:
        if not zone.graphic:
            match = next((word for word in unmatched.get(zone.text, ()) if is_same_box(zone, word)), None)
            yield "in_poppler", match is not None, str(zone)
            if match:
                unmatched[zone.text] = [word for word in unmatched[zone.text] if word is not match]
                yield "in_gedi", True, ""
    for word in (word for words in unmatched.values() for word in words):
        if not any(zone.graphic and word.text in zone.text and compute_intersection_area(zone, word) for zone in zones):
            yield "in_gedi", False, str(word)


def find_overlapping_pairs(zones: list[Word]) -> Iterator[tuple[Word, Word]]:
    """Yield the pairs of `zones` that overlap by more than rounding to pixels can explain."""
    boxes = np.array([zone.box for zone in zones]).reshape(-1, 4)
    overlap_sizes = np.minimum(boxes[:, None, 2:], boxes[:, 2:]) - np.maximum(boxes[:, None, :2], boxes[:, :2])
    for first, second in np.argwhere(np.triu(overlap_sizes.min(2) > 1, 1)):
        if compute_intersection_area(zones[first], zones[second]) > MAX_OVERLAP * overlap_sizes[first, second].max():
            yield zones[first], zones[second]


def is_on_ink(zone: Word, image: Any, is_overlapped: bool) -> bool:
    """Return whether `zone` contains ink that reaches both of its ends and is vertically centered.

    For punctuation, and for a word that other words overlap, only the presence of ink is checked.
    """
    top_left, top_right, _, bottom_left = zone.corners
    width, height = (max(round(float(np.linalg.norm(end - top_left))), 2) for end in (top_right, bottom_left))
    target = np.array(get_rectangle_corners(0, 0, width, height), np.float32).reshape(4, 2)
    crop = cv2.warpPerspective(image, cv2.getPerspectiveTransform(zone.corners, target), (width, height))
    crop_size = (max(round(width * CROP_HEIGHT / height), 2), CROP_HEIGHT)
    crop = cv2.resize(crop, crop_size, interpolation=cv2.INTER_AREA).astype(np.float32)
    ink = np.abs(crop - np.median(np.concatenate([crop[:3], crop[-3:]])))
    if ink.max() < MIN_CONTRAST:
        return False
    if is_overlapped or not any(character.isalnum() for character in zone.text):
        return True
    if is_aligned_with_zone(ink > 0.3 * ink.max(), zone.text):
        return True
    # A dark fill under a pale watermark sets the maximum, and the relative threshold then drops the letters.
    return zone.overprint and is_aligned_with_zone(ink >= MIN_CONTRAST, zone.text)


def is_aligned_with_zone(ink_mask: Any, text: str) -> bool:
    """Return whether `ink_mask`, cropped to the zone of `text`, reaches both ends and is vertically centered."""
    rows, columns = np.nonzero(ink_mask)
    margins = [(text[0], columns.min()), (text[-1], ink_mask.shape[1] - 1 - columns.max())]
    reaches_ends = all(margin <= CROP_HEIGHT * (0.3 if end.isalnum() else 0.7) for end, margin in margins)
    return reaches_ends and 0.35 <= (rows.mean() + 0.5) / CROP_HEIGHT <= 0.73


def load_page_image(stem: Path, index: int, size: tuple[int, int]) -> Any:
    """Return page `index` in grayscale, from the TIFF if there is one, otherwise rendered from the PDF."""
    if stem.with_suffix(".tiff").exists():
        with Image.open(stem.with_suffix(".tiff")) as image:
            image.seek(index)
            return np.array(image.convert("L"))
    with pypdfium2.PdfDocument(stem.with_suffix(".pdf")) as pdf:
        return np.array(pdf[index].render(size[0] / pdf[index].get_width(), grayscale=True).to_pil())


def check_page(stem: Path, index: int, page: Any, text_layer: list[Word] | None) -> Iterator[CheckResult]:
    """Yield the result of every check on one page. `text_layer` is None for a scan."""
    zones, size = parse_gedi_words(page), (int(page.get("width")), int(page.get("height")))
    pairs = list(find_overlapping_pairs(zones))
    collisions = {id(first): second for first, second in pairs if not (first.overprint or second.overprint)}
    for zone in zones:
        yield "on_page", min(zone.box) >= 0 and zone.box[2] <= size[0] and zone.box[3] <= size[1], str(zone)
        yield "apart", id(zone) not in collisions, f"{zone} and {collisions.get(id(zone))}"
    if text_layer is not None:
        yield from compare_with_poppler(zones, text_layer)
    if ink_zones := [zone for zone in zones if zone.graphic or text_layer is None]:
        image, overlapped_ids = load_page_image(stem, index, size), {id(zone) for pair in pairs for zone in pair}
        for zone in ink_zones:
            yield "on_ink", is_on_ink(zone, image, id(zone) in overlapped_ids), str(zone)


def check_corpus(corpus: Path, limit: int | None = None) -> tuple[dict[str, Any], list[str]]:
    """Return a report with the word count and the pass rate of each check, and one message per failure."""
    word_counts, pass_counts, failures = Counter[str](), Counter[str](), []
    options = json.loads((corpus / "corpus.json").read_text())["options"]
    is_scanned, scale = options["scan"] != "none", options["dpi"] / 72
    stems = sorted(json.loads(line)["path"] for line in (corpus / "manifest.jsonl").read_text().splitlines())[:limit]
    for stem in (corpus / name for name in stems):
        pages = ElementTree.parse(stem.with_suffix(".xml")).findall(".//{*}DL_PAGE")
        layers = [None] * len(pages) if is_scanned else extract_text_layers(stem.with_suffix(".pdf"), scale)
        for index, (page, layer) in enumerate(zip(pages, layers, strict=True)):
            for name, has_passed, word in check_page(stem, index, page, layer):
                word_counts[name] += 1
                pass_counts[name] += bool(has_passed)
                if not has_passed:
                    failures.append(f"{stem.name} page {index + 1}: not {name}: {word}")
    pass_rates = {name: pass_counts[name] / word_counts[name] for name in MIN_PASS_RATES if word_counts[name]}
    is_ok = bool(pass_rates) and all(rate >= MIN_PASS_RATES[name] for name, rate in pass_rates.items())
    return {"invoices": len(stems), "words": dict(word_counts), "shares": pass_rates, "ok": is_ok}, failures


def extract_text_layers(pdf: Path, scale: float) -> list[Any]:
    """Return Poppler's words for each page of `pdf`, with coordinates multiplied by `scale`."""
    output = subprocess.run(["pdftotext", "-bbox", pdf, "-"], capture_output=True, check=True).stdout
    return [parse_poppler_words(page, scale) for page in ElementTree.fromstring(output).iterfind(".//{*}page")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="an output directory of `invoicegen generate`, with PDFs")
    parser.add_argument("--limit", type=int, help="check only the first LIMIT invoices")
    parser.add_argument("--show", type=int, default=20, help="maximum number of failures to list")
    arguments = parser.parse_args()
    report, failures = check_corpus(arguments.corpus, arguments.limit)
    sys.stderr.writelines(line + "\n" for line in failures[: arguments.show])
    print(json.dumps(report))
    return 0 if report["ok"] else 1


if __name__ == "__main__":
    sys.exit(main())
