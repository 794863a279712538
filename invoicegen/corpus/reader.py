"""The file layout of a corpus on disk, and the classes that read it."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from invoicegen.common.files import read_versioned_json
from invoicegen.errors import InputError
from invoicegen.options import Options

FORMAT_VERSION = 1
METADATA_FILE = "corpus.json"
MANIFEST_FILE = "manifest.jsonl"
IMAGE_FORMATS = ("tiff", "png", "jpg")  # lossless first
_SINGLE_FILE_SUFFIXES = {"pdf": ".pdf", "tiff": ".tiff", "ubl": ".ubl.xml", "facturx": ".facturx.pdf"}


def get_invoice_stem(index: int) -> str:
    """Return the path of invoice `index` relative to the corpus directory, without a suffix."""
    return f"{index // 1000:04d}/{index:06d}"


def list_file_suffixes(format: str, page_count: int) -> list[str]:
    """Return the file name suffixes of an invoice in `format`: one per page for PNG and JPG, otherwise a single one."""
    if format in _SINGLE_FILE_SUFFIXES:
        return [_SINGLE_FILE_SUFFIXES[format]]
    return [f".{format}", *(f"-p{page_number}.{format}" for page_number in range(2, page_count + 1))]


@dataclass(frozen=True, slots=True)
class Entry:
    """A finished invoice: the values of its manifest line, and the paths of its files."""

    id: int
    path: Path  # without a suffix
    pages: int
    layout: str
    supplier: str
    language: str
    country: str
    size: int  # total bytes of its files, excluding GEDI and labels
    formats: tuple[str, ...]

    @property
    def gedi(self) -> Path:
        return self.path.with_suffix(".xml")

    @property
    def labels(self) -> Path:
        return self.path.with_suffix(".json")

    @property
    def pdf(self) -> Path | None:
        """The plain PDF, otherwise the Factur-X PDF, or None if the corpus has neither."""
        return next((self.list_paths(format)[0] for format in ("pdf", "facturx") if format in self.formats), None)

    @property
    def images(self) -> list[Path]:
        """One TIFF with all pages, otherwise one PNG or JPG per page. Empty in a corpus without images."""
        return next((self.list_paths(format) for format in IMAGE_FORMATS if format in self.formats), [])

    def list_paths(self, format: str) -> list[Path]:
        """Return the paths of this invoice's files in `format`."""
        return [Path(f"{self.path}{suffix}") for suffix in list_file_suffixes(format, self.pages)]


class Corpus:
    """A directory written by `generate`. Iteration reads the manifest in id order, in constant memory.

    `record` is the content of `corpus.json`, and `options` are the generator options stored in it.
    """

    def __init__(self, folder: Path | str) -> None:
        self.folder = Path(folder)
        self.record = _read_metadata(self.folder / METADATA_FILE)
        try:
            self.options = _restore_options(self.record)
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(f"{self.folder / METADATA_FILE}: corrupt content ({error!r})") from None

    @staticmethod
    def is_corpus(folder: Path | str) -> bool:
        """Return whether `folder` contains a `corpus.json`."""
        return (Path(folder) / METADATA_FILE).is_file()

    @cached_property
    def entries(self) -> list[Entry]:
        """All entries, read once and kept in memory."""
        return list(iter(self))

    def __len__(self) -> int:
        return sum(1 for _ in self.lines())

    def __iter__(self) -> Iterator[Entry]:
        for line_number, line in enumerate(self.lines(), 1):
            try:
                yield self._build_entry(json.loads(line))
            except (KeyError, TypeError, ValueError) as error:
                raise InputError(
                    f"{self.folder / MANIFEST_FILE}, line {line_number}: corrupt content ({error!r})"
                ) from None

    def lines(self) -> Iterator[bytes]:
        """Yield the lines of the manifest. A last line without a newline was truncated by an interruption: skip it."""
        if (self.folder / MANIFEST_FILE).exists():
            with (self.folder / MANIFEST_FILE).open("rb") as manifest:
                yield from (line for line in manifest if line.endswith(b"\n"))

    def _build_entry(self, manifest_row: dict[str, Any]) -> Entry:
        values = (manifest_row[key] for key in ("pages", "layout", "supplier", "language", "country", "size"))
        pages, layout, supplier, language, country, size = values
        path = self.folder / manifest_row["path"]
        return Entry(manifest_row["id"], path, pages, layout, supplier, language, country, size, self.options.formats)


ProgressCallback = Callable[[Corpus, int], None]  # the second argument is the number of finished invoices


def _read_metadata(path: Path) -> dict[str, Any]:
    if not path.is_file():
        raise InputError(
            f"{path.parent}: not a corpus, as it has no {METADATA_FILE}; create one with `invoicegen generate`"
        )
    return read_versioned_json(path, "corpus", FORMAT_VERSION)


def _restore_options(metadata: dict[str, Any]) -> Options:
    values: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in metadata["options"].items()
    }
    values["datasources"] = values["datasources"] and Path(values["datasources"])
    return Options(metadata["seed"], reference_date=date.fromisoformat(metadata["reference_date"]), **values)
