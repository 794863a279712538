"""Finds labeled documents, and reads label files: those of a corpus and those that a user writes."""

import logging
import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from datetime import date
from difflib import get_close_matches
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from invoicegen.common.files import read_json
from invoicegen.corpus import Corpus, Entry
from invoicegen.errors import InputError
from invoicegen.fields import COLUMNS, FIELDS, Kind
from vies.datasets.examples import CorpusExample, Example
from vies.datasets.external import ExternalDocument, find_external_documents
from vies.datasets.near_misses import find_near_miss
from vies.io.discovery import MAX_LISTED_FILES, DirectorySearch, get_entry_files, log_skipped_files
from vies.structures.predictions import Labels

log = logging.getLogger(__name__)

LABEL_KEYS = ("fields", "line_items", "absent", "complete")


class LabeledDocument(NamedTuple):
    """The files of one document, and the file with its expected values."""

    files: list[Path]
    label_path: Path
    example: Example | None = None  # set if its words are annotated too

    @classmethod
    def from_source(cls, source: Entry | ExternalDocument, read: str) -> "LabeledDocument":
        """Return the document of `source`. For a corpus entry, the read mode `read` selects the PDF or the images."""
        if isinstance(source, ExternalDocument):
            return cls(source.image_paths, source.values_path or source.boxes, source)
        return cls(get_entry_files(source, read), source.labels, CorpusExample(source))

    def load_labels(self) -> Labels:
        """Return the labels for evaluation. A value whose format no prediction can match is logged."""
        if isinstance(self.example, ExternalDocument):  # it has no label file in this program's format
            return self.example.load_labels()
        labels = read_labels(self.label_path)
        for values, kinds in [(labels["fields"], FIELDS), *((row, COLUMNS) for row in labels["line_items"])]:
            for name, value in values.items():
                if message := find_format_error(name, value, kinds.get(name)):
                    log.warning("%s: %s", self.label_path, message)
        return labels


def find_labeled_documents(directory: Path, read: str) -> Iterator[LabeledDocument]:
    """Return the invoices of a corpus, the test documents of an external data set, or documents with label files."""
    if Corpus.is_corpus(directory):
        invoices = (LabeledDocument.from_source(entry, read) for entry in Corpus(directory))
        return chain(invoices, find_user_documents(directory, read))
    if external_documents := find_external_documents(directory, "test"):
        return (LabeledDocument.from_source(document, read) for document in external_documents)
    return find_user_documents(directory, read)


def find_user_documents(directory: Path, read: str) -> Iterator[LabeledDocument]:
    """Yield the documents that have a label file of the same stem, except the invoices of a corpus at `directory`.

    If a PDF and an image share a label file, the image is used only if `read` is "pixels". Documents without a label
    file, label files without a document and other skipped files are logged.
    """
    corpus_entries = Corpus(directory) if Corpus.is_corpus(directory) else ()
    corpus_paths = {get_entry_files(entry, read)[0] for entry in corpus_entries}
    search = DirectorySearch(directory, read)
    documents: dict[Path, LabeledDocument] = {}
    unreadable_directories, unlabeled_paths = [], []
    for files in search:
        path = files[0]
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise PermissionError)
            unreadable_directories.append(path)
        elif path in corpus_paths:
            continue
        elif not (label_path := next(filter(os.path.isfile, map(path.with_suffix, (".json", ".JSON"))), None)):
            unlabeled_paths.append(path)
        elif label_path not in documents or (path.suffix.lower() == ".pdf") != (read == "pixels"):
            documents[label_path] = LabeledDocument(files, label_path)
    _log_unused_paths(directory, tuple(unreadable_directories), tuple(unlabeled_paths), tuple(search.skipped))
    yield from documents.values()


def read_labels(path: Path) -> Labels:
    """Return the labels in `path`, with lower-case names and string values. Null and empty values are omitted.

    Raises InputError if the file is not a valid label file.
    """
    content = read_json(path, parse_float=str, parse_int=str)
    content = {key.lower(): value for key, value in content.items()} if isinstance(content, dict) else {}
    rows, absent_names = content.get("line_items") or [], content.get("absent") or []
    if not isinstance(rows, list) or not isinstance(absent_names, list):
        raise InputError(f'{path}: "line_items" and "absent" must be lists')
    other_keys = [key for key in content if key not in LABEL_KEYS]
    if "fields" not in content and other_keys:
        key = next((key for key in other_keys if find_near_miss(key, ["fields"])), None)
        hint = f'rename "{key}" to "fields"' if key else 'write the values as {"fields": {"total_gross": "12.50"}}'
        raise InputError(f'{path}: the key "fields" is missing; {hint}')
    if not isinstance(content.get("complete") or False, bool):
        raise InputError(f'{path}: "complete" must be true or false, without quotes')
    return {
        "fields": _parse_values(content.get("fields"), f'{path}: "fields"'),
        "line_items": [_parse_values(row, f'{path}: a row of "line_items"') for row in rows],
        "absent": [str(name).strip().lower() for name in absent_names],
        "complete": content.get("complete") is True,
        "other_keys": other_keys,
    }


def find_format_error(name: str, value: str, kind: str | None) -> str | None:
    """Return a message if a date or number is not in the one label format, since 05/03/2026 and 1.205 are ambiguous."""
    if kind == Kind.DATE and not is_date(value):
        return f"{name} is {value!r}; write dates as 2026-03-05"
    if kind in (Kind.AMOUNT, Kind.NUMBER) and not is_number(value):
        return f"{name} is {value!r}; write numbers as 1205.80"
    return None


def is_number(value: str) -> bool:
    """Return whether `value` is a number in the label format, such as -1205.80."""
    return re.fullmatch(r"-?\d+(\.\d+)?", value) is not None


def is_date(value: str) -> bool:
    """Return whether `value` is a date in the label format, such as 2026-03-05."""
    try:
        return date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


def _parse_values(values: object, error_prefix: str) -> dict[str, str]:
    if not isinstance(values, dict) or any(isinstance(value, dict | list) for value in values.values()):
        raise InputError(
            f'{error_prefix} must be an object of names and plain values, such as {{"total_gross": "12.50"}}'
        )
    texts = {name.strip().lower(): _normalize_value(value) for name, value in values.items()}
    return {name: text for name, text in texts.items() if text}


def _normalize_value(value: object) -> str:
    """Return a JSON scalar as NFC text with single spaces. False and null become ""."""
    return "true" if value is True else unicodedata.normalize("NFC", " ".join(str(value or "").split()))


@lru_cache(maxsize=1)  # `vies train --val` searches its directory once per read mode, and should warn only once
def _log_unused_paths(
    directory: Path,
    unreadable_directories: tuple[Path, ...],
    unlabeled_paths: tuple[Path, ...],
    skipped_paths: tuple[Path, ...],
) -> None:
    for path in unreadable_directories:
        log.warning("%s: skipped, as the directory cannot be read", path)
    _log_unpaired_files(directory, unlabeled_paths, [path for path in skipped_paths if _is_label_file(path)])
    log_skipped_files(directory, [path for path in skipped_paths if not _is_label_file(path)])


def _is_label_file(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not path.name.startswith(".")


def _log_unpaired_files(directory: Path, document_paths: Sequence[Path], label_paths: Sequence[Path]) -> None:
    for path in document_paths[:MAX_LISTED_FILES]:
        log.warning("%s: skipped, as it has no label file %s", path, path.with_suffix(".json").name)
    documents_by_stem = {path.stem.lower(): path for path in document_paths}
    for path in label_paths[:MAX_LISTED_FILES]:
        stem = path.stem.lower()
        inner_stem = Path(stem).stem  # "a" for a.pdf.json
        matches = (
            [inner_stem] if inner_stem in documents_by_stem else get_close_matches(stem, documents_by_stem, 1, 0.8)
        )
        hint = f"; did you mean to name it {documents_by_stem[matches[0]].with_suffix('.json')}?" if matches else ""
        log.warning("%s: skipped, as no PDF or image beside it is named %s%s", path, path.stem, hint)
    for paths, description in (
        (document_paths, "documents without a label file"),
        (label_paths, "label files without a document"),
    ):
        if len(paths) > MAX_LISTED_FILES:
            log.warning("%s: skipped %d %s in total", directory, len(paths), description)
