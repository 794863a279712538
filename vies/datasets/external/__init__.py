"""Third-party data sets. A format is detected from file contents, so directories may have any name."""

import logging
import os
import re
from collections import defaultdict
from functools import lru_cache
from pathlib import Path

from vies.datasets.external import sroie
from vies.datasets.external.base import ExternalDocument
from vies.datasets.external.ephoie import EphoieDocument
from vies.datasets.external.gedi import GediDocument
from vies.io.discovery import IMAGE_SUFFIXES

__all__ = ["ExternalDocument", "find_external_documents"]

log = logging.getLogger(__name__)

_FORMAT_PATTERNS = {
    "gedi": re.compile(r"<(\w+:)?GEDI\b"),
    "ephoie": re.compile(r'^\s*\{\s*"[^"]*"\s*:\s*\{\s*"(box|string|class|tag)"'),
    "sroie_boxes": re.compile(f"^{sroie.BOX_LINE_PATTERN.pattern}", re.MULTILINE),
    "sroie_values": re.compile(rf'^\s*\{{([^{{]*,)?\s*"({"|".join(sroie.FIELD_NAMES)})"', re.IGNORECASE),
}
_ANNOTATION_SUFFIXES = {".xml", ".txt", ".csv", ".json"}
_HEADER_LENGTH = 2000  # characters that are read to detect a file's format


def find_external_documents(directory: Path, split: str) -> list[ExternalDocument]:
    """Return a document for every image under `directory` that has annotation files of the same stem.

    `split` is "train" or "test". If `directory` has a file `{split}.txt`, as EPHOIE does, only its images are used.
    """
    paths = sorted(path for path in filter(os.path.isfile, directory.rglob("*")) if not path.name.startswith("."))
    annotations_by_stem = defaultdict(list)
    for path in (path for path in paths if path.suffix.lower() in _ANNOTATION_SUFFIXES):
        annotations_by_stem[path.stem.lower()].append(path)
    image_paths = [path for path in paths if path.suffix.lower() in IMAGE_SUFFIXES]
    if (split_path := directory / f"{split}.txt").is_file():
        split_stems = {Path(line.strip()).stem for line in split_path.read_text("utf-8-sig", "replace").splitlines()}
        image_paths = [path for path in image_paths if path.stem in split_stems]
    documents = {path: _create_document(path, annotations_by_stem[path.stem.lower()]) for path in image_paths}
    unannotated_paths = tuple(path for path, document in documents.items() if not document)
    if 0 < len(unannotated_paths) < len(documents):
        _log_unannotated_images(unannotated_paths, len(documents))
    return list({document.boxes: document for document in documents.values() if document}.values())


@lru_cache(maxsize=1)  # `vies train --val` searches its directory once per read mode, and should warn only once
def _log_unannotated_images(paths: tuple[Path, ...], image_count: int) -> None:
    log.warning("Left out %d of %d images for lack of annotations, such as %s", len(paths), image_count, paths[0])


def _create_document(image_path: Path, annotation_paths: list[Path]) -> ExternalDocument | None:
    """Return the document of `image_path`. Of several files in one format, the one nearest to it is used."""
    nearest_last = sorted(annotation_paths, key=lambda path: len(os.path.commonpath([image_path, path])))
    paths_by_format = {name: path for path in nearest_last if (name := _detect_format(path))}
    if "gedi" in paths_by_format:
        return GediDocument([image_path], paths_by_format["gedi"])
    if "ephoie" in paths_by_format:
        return EphoieDocument([image_path], paths_by_format["ephoie"])
    if {"sroie_boxes", "sroie_values"} <= paths_by_format.keys():
        return sroie.SroieDocument([image_path], paths_by_format["sroie_boxes"], paths_by_format["sroie_values"])
    return None


def _detect_format(path: Path) -> str | None:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            header = file.read(_HEADER_LENGTH)
    except OSError:  # its image is then reported as having no annotations
        return None
    return next((name for name, pattern in _FORMAT_PATTERNS.items() if pattern.search(header)), None)
