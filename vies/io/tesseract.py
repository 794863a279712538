"""Recognizes a page's words with the Tesseract program."""

import math
import os
import re
import shutil
import subprocess
from functools import cache

import cv2
import numpy as np
from lxml import html

from invoicegen.errors import InputError
from invoicegen.fonts import ASCENT, DESCENT
from vies.structures.geometry import Floats, Image
from vies.structures.words import Words

_LANGUAGES = ("eng", "nld", "fra", "deu")
_GLYPH_HEIGHT = 0.92  # ems from the ascenders to the descenders, which is what Tesseract measures


def read_tesseract_words(image: Image) -> Words:
    """Return the words of `image`, with boxes as high as their line's font, like those of every other source."""
    hocr = _run_tesseract(
        "-",
        "-",
        "-l",
        _find_installed_languages(),
        "--dpi",
        "200",
        "hocr",
        image=cv2.imencode(".pgm", image)[1].tobytes(),
    )
    texts, boxes = [], []
    for word in html.fromstring(hocr).find_class("ocrx_word"):
        word_properties, line_properties = (
            _parse_hocr_properties(word.get("title")),
            _parse_hocr_properties(word.getparent().get("title")),
        )
        if (text := word.text_content().strip()) and "baseline" in line_properties:
            texts.append(text)
            boxes.append(_build_word_box(word_properties["bbox"], line_properties))
    return Words(texts, np.array(boxes).reshape(-1, 5))


def _build_word_box(word_bbox: Floats, line_properties: dict[str, Floats]) -> list[float]:
    (slope, offset), em, x = (
        line_properties["baseline"],
        line_properties["x_size"][0] / _GLYPH_HEIGHT,
        (word_bbox[0] + word_bbox[2]) / 2,
    )
    baseline = line_properties["bbox"][3] + offset + slope * (x - line_properties["bbox"][0])
    return [
        x,
        baseline - (ASCENT - DESCENT) / 2 * em,
        max(word_bbox[2] - word_bbox[0], 1),
        (ASCENT + DESCENT) * em,
        math.atan(slope),
    ]


def _parse_hocr_properties(title: str) -> dict[str, Floats]:
    matches = re.findall(r"(bbox|baseline|x_size) ([^;]+)", title)
    return {name: np.array(numbers.split(), dtype=float) for name, numbers in matches}


@cache
def _find_installed_languages() -> str:
    installed = _run_tesseract("--list-langs").decode().split()
    return "+".join(language for language in _LANGUAGES if language in installed) or "eng"


def _run_tesseract(*arguments: str, image: bytes = b"") -> bytes:
    if not shutil.which("tesseract"):
        raise InputError("the program tesseract is not on PATH; on Debian and Ubuntu: apt install tesseract-ocr")
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}  # Tesseract ignores OMP_NUM_THREADS, and starts four threads
    result = subprocess.run(["tesseract", *arguments], input=image, capture_output=True, check=False, env=environment)
    if result.returncode:
        raise InputError(f"tesseract failed: {result.stderr.decode(errors='replace').strip()[-200:]}")
    return result.stdout
