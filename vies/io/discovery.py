"""Finds the documents at a path."""

# ruff: noqa: PTH110, PTH112, PTH113, PTH114 (unlike those of pathlib, the tests of os.path never raise PermissionError)

import logging
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from invoicegen.corpus import Corpus, Entry
from invoicegen.corpus.reader import MANIFEST_FILE, METADATA_FILE, get_invoice_stem, list_file_suffixes
from invoicegen.errors import InputError

log = logging.getLogger(__name__)

READ_MODES = ("auto", "pixels", "text-layer", "tesseract")
GROUND_TRUTH = "ground-truth"  # the read mode that takes words and boxes from the annotations
IMAGE_SUFFIXES = {
    ".tif", ".tiff", ".png", ".apng", ".jpg", ".jpeg", ".jpe", ".jfif", ".jfi", ".jif", ".pjpeg", ".pjp", ".mpo",
    ".webp", ".bmp", ".gif", ".heic", ".heif", ".hif", ".avif", ".jp2", ".j2k", ".j2c", ".jpc", ".jpf", ".jpx",
    ".ppm", ".pgm", ".pbm", ".pnm",
}  # fmt: skip
MAX_LISTED_FILES = 20
_MAX_LISTED_SUFFIXES = 8
_DOCUMENT_SUFFIXES = {".pdf", *IMAGE_SUFFIXES}
_SYSTEM_FILE = re.compile(r"\.DS_Store|\._.*|Thumbs\.db|desktop\.ini", re.IGNORECASE)
_CORPUS_FILES = {METADATA_FILE, MANIFEST_FILE, ".lock", "preview.html"}
_ENTRY_FILE = re.compile(r"(\d{6,})(?:-p\d+)?(\..+)")


def iter_documents(paths: Iterable[Path], read_mode: str) -> Iterator[list[Path]]:
    """Yield the files of each document at `paths`.

    A directory without documents is yielded itself, so that loading it reports an error.
    """
    for path in paths:
        documents = find_documents(path, read_mode)
        yield next(documents, [path])
        yield from documents


def find_documents(path: Path, read_mode: str) -> Iterator[list[Path]]:
    """Yield the files of each document: `path` if it is a file, otherwise every PDF and image under it.

    Each invoice of a corpus is yielded once, in the format that suits `read_mode`. A directory that cannot be listed is
    yielded itself, so that loading it reports an error. Skipped files are logged.
    """
    if not os.path.isdir(path):
        yield [path]
        return
    search = DirectorySearch(path, read_mode)
    yield from search.iter_unique_documents()
    log_skipped_files(path, search.skipped)
    log_skipped_files(path, search.duplicates, "already read under another name")


class DirectorySearch:
    """One pass over `root` in sorted order. It follows symbolic links, and enters each directory once."""

    def __init__(self, root: Path, read_mode: str) -> None:
        self.root, self.read_mode = root, read_mode
        self.skipped: list[
            Path
        ] = []  # without label files beside their documents, and the files that belong to a corpus
        self.duplicates: list[Path] = []
        self._real_root = root.resolve()
        self._visited: set[str] = set()

    def __iter__(self) -> Iterator[list[Path]]:
        return self._search_directory(self.root, None)

    def iter_unique_documents(self) -> Iterator[list[Path]]:
        """Yield the files of each document, and record those that a symbolic link repeats in `duplicates`."""
        real_paths: set[str] = set()
        for files in self:
            real_path = os.path.realpath(files[0])
            if real_path in real_paths or (self._is_internal_link(files[0]) and _is_document(Path(real_path))):
                self.duplicates.append(files[0])
            else:
                real_paths.add(real_path)
                yield files

    def _search_directory(self, directory: Path, corpus: "_CorpusFiles | None") -> Iterator[list[Path]]:
        self._visited.add(os.path.realpath(directory))
        try:
            children = sorted(child for child in directory.iterdir() if not _SYSTEM_FILE.fullmatch(child.name))
            is_corpus = Corpus.is_corpus(directory)
        except OSError:
            yield [directory]
            return
        if is_corpus:
            try:
                corpus = _CorpusFiles(Corpus(directory))
            except InputError as error:
                if directory == self.root:
                    raise
                log.warning("%s; its directory is searched like any other", error)
            else:
                yield from (get_entry_files(entry, self.read_mode) for entry in corpus.corpus)
        document_stems = {child.stem for child in children if child.suffix.lower() in _DOCUMENT_SUFFIXES}
        for child in children:
            if corpus and corpus.is_finished_file(child):
                continue
            if child.name.startswith(".") or (corpus and corpus.parse_entry_id(child) is not None):
                self.skipped.append(child)
            elif os.path.isdir(child):
                if self._is_new_directory(child):
                    yield from self._search_directory(child, corpus)
            elif _is_document(child):
                yield [child]
            elif child.suffix.lower() != ".json" or child.stem not in document_stems:
                self.skipped.append(child)

    def _is_new_directory(self, directory: Path) -> bool:
        """Return whether the search has yet to enter `directory`. A link to a parent of `root` counts as a loop."""
        real_path = os.path.realpath(directory)
        is_loop = real_path in self._visited or self._real_root.is_relative_to(real_path)
        return not is_loop and not self._is_internal_link(directory)

    def _is_internal_link(self, path: Path) -> bool:
        """Return whether `path` is a link to something that the search reaches under its real name."""
        if not os.path.islink(path) or not os.path.exists(path):
            return False
        target = path.resolve()
        is_inside = target.is_relative_to(self._real_root)
        return is_inside and not any(part.startswith(".") for part in target.relative_to(self._real_root).parts)


class _CorpusFiles:
    """Distinguishes the files that `invoicegen` wrote into a corpus from those that a user added."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus, self._entry_count = corpus, len(corpus)
        self._suffixes = {".json", ".xml", *(list_file_suffixes(format, 1)[0] for format in corpus.options.formats)}

    def parse_entry_id(self, path: Path) -> int | None:
        """Return the id of the invoice, finished or not, that has a file at `path`, or None."""
        if not (match := _ENTRY_FILE.fullmatch(path.name)) or match[2] not in self._suffixes:
            return None
        return (
            int(match[1]) if path.with_name(match[1]) == self.corpus.folder / get_invoice_stem(int(match[1])) else None
        )

    def is_finished_file(self, path: Path) -> bool:
        if (entry_id := self.parse_entry_id(path)) is not None:
            return entry_id < self._entry_count
        return path.name in _CORPUS_FILES and path.parent == self.corpus.folder


def _is_document(path: Path) -> bool:
    """Return whether `path` is a file with the suffix of a PDF or an image.

    A broken link counts, so that loading it reports an error. A pipe does not, as reading it would block.
    """
    return path.suffix.lower() in _DOCUMENT_SUFFIXES and (os.path.isfile(path) or not os.path.exists(path))


def log_skipped_files(
    root: Path, paths: Sequence[Path], reason: str = "hidden, or not named as a PDF or an image"
) -> None:
    """Log the count of `paths` by suffix and up to `MAX_LISTED_FILES` names, those with the rarest suffixes first."""
    if not paths:
        return
    counts = Counter(path.suffix.lower() for path in paths)
    listed_paths = sorted(paths, key=lambda path: counts[path.suffix.lower()])[:MAX_LISTED_FILES]
    lines = [str(path) for path in listed_paths]
    if len(paths) > len(listed_paths):
        totals = (
            f"{count} {suffix or 'without a suffix'}" for suffix, count in counts.most_common(_MAX_LISTED_SUFFIXES)
        )
        lines.append(f"and {len(paths) - len(listed_paths)} more; in total {', '.join(totals)}")
    log.warning(
        "%s: skipped %d file%s (%s):\n  %s", root, len(paths), "s" * (len(paths) > 1), reason, "\n  ".join(lines)
    )


def get_entry_files(entry: Entry, read_mode: str) -> list[Path]:
    """Return the images of `entry` if `read_mode` reads pixels, otherwise its PDF; or the only format that it has."""
    pdf = [entry.pdf] if entry.pdf else []
    return (entry.images or pdf if read_mode in ("pixels", "tesseract") else pdf or entry.images) or [
        entry.path.with_suffix(".pdf")
    ]
