"""Finds, reads and caches data files. Files in the user's directory override the bundled ones."""

import csv
import hashlib
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from invoicegen.common import strict_yaml
from invoicegen.common.total_rows import TotalRowDetector
from invoicegen.errors import InputError

BUNDLED_DIRECTORY = Path(str(files("invoicegen.datasources")))
MAX_VALUES = 200_000  # in a YAML file, with aliases expanded
_REQUIRED_COLUMNS = {  # by file name or by directory
    "companies.csv": ("name",),
    "products.csv": ("description", "price"),
    "products/catalogue.csv": ("shelf", "price"),
    "products/units.csv": ("unit", "code", "quantity", "step"),
    "addresses": ("street", "postcode", "town"),
    "banks": ("bank", "bic", "code"),
}
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class CsvRow(dict[str, str]):
    """A CSV row: its trimmed cells by lower-case column name. A missing column reads as an empty string."""

    __slots__ = ("line", "path")
    path: Path
    line: int

    def __missing__(self, column: str) -> str:
        return ""

    def make_error(self, message: str) -> InputError:
        """Return an InputError with `message`, prefixed by this row's file and line number."""
        return InputError(f"{self.path}, line {self.line}: {message}")


_Record = tuple[int, *tuple[str, ...]]  # the line number, followed by the cells


@dataclass(frozen=True, slots=True)
class CsvTable(Sequence[CsvRow]):
    """The rows of a CSV file.

    Rows are stored as tuples and built on access: address files are long, and the garbage collector does not track
    tuples of strings.
    """

    path: Path
    columns: tuple[str, ...]
    records: tuple[_Record, ...]
    total_rows: tuple[tuple[int, str], ...] = ()  # line number and text of each skipped total row

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, index: int) -> CsvRow:  # type: ignore[override]
        return _build_row(self.path, self.columns, self.records[index])

    def filter_rows(self, column: str, value: str | None) -> "CsvTable":
        """Return the rows whose cell in `column`, in lower case, equals `value`."""
        if column not in self.columns:
            return replace(self, records=())
        column_index = self.columns.index(column)
        return replace(
            self, records=tuple(record for record in self.records if _get_cell(record, column_index).lower() == value)
        )


def _build_row(path: Path, columns: Sequence[str], record: _Record) -> CsvRow:
    row = CsvRow(zip(columns, record[1:], strict=False))
    row.path, row.line = path, record[0]
    return row


def _get_cell(record: _Record, column_index: int) -> str:
    return record[1:][column_index] if column_index + 1 < len(record) else ""


class Sources(NamedTuple):
    """The bundled data files, overridden by the files of the same name in `user_directory`.

    Create one with `Sources(options.datasources)`. It is cheap to create and hashable, so it can be a cache key. File
    names are relative, such as "countries/BE.yaml". Returned data is cached for the whole process: do not modify it.
    """

    user_directory: Path | None = None

    def find_file(self, name: str) -> Path | None:
        """Return the path of the user's file `name`, otherwise that of the bundled one, or None if neither exists."""
        return _find_file(self.user_directory, name)

    def find_user_file(self, name: str) -> Path | None:
        """Return the path of the user's file `name`, or None if there is none. Bundled files are ignored."""
        path = self.find_file(name)
        return path if path != BUNDLED_DIRECTORY / name else None

    def get_path(self, name: str) -> Path:
        """Like `find_file`, but raise InputError if the file does not exist."""
        path = self.find_file(name)
        if path is None:
            raise InputError(f"{(self.user_directory or BUNDLED_DIRECTORY) / name}: no such file")
        return path

    def list_names(self, directory: str, suffix: str = ".yaml") -> tuple[str, ...]:
        """Return the sorted stems of the bundled and user files in `directory` that end in `suffix`."""
        return _list_stems(self.user_directory, directory, suffix)

    def load_yaml(self, name: str) -> Any:
        """Return the parsed content of the YAML file `name`."""
        return read_yaml(self.get_path(name))

    def read_csv(self, name: str, required_columns: tuple[str, ...] = ()) -> CsvTable:
        """Return the rows of the CSV file `name`, which must have `required_columns`."""
        return read_csv(self.get_path(name), required_columns)

    def read_table(self, name: str) -> CsvTable:
        """Return the rows of one of the generator's CSV files, requiring the columns that it needs there."""
        key = name.lower() if name.lower() in _REQUIRED_COLUMNS else name.lower().partition("/")[0]
        return self.read_csv(name, _REQUIRED_COLUMNS[key])

    def list_user_files(self, directory: str) -> list[Path]:
        """Return the visible entries of the user's `directory`, sorted."""
        directories = _match_paths(self.user_directory, directory) if self.user_directory else []
        return sorted(path for parent in directories for path in parent.glob("[!.]*"))

    def compute_digest(self) -> str | None:
        """Return a SHA-256 of the names and contents of the visible files in `user_directory`, or None without one."""
        if self.user_directory is None:
            return None
        digest = hashlib.sha256()
        for path in sorted(_list_search_roots(self.user_directory)[0].rglob("*")):
            relative_path = path.relative_to(self.user_directory)
            if path.is_file() and not any(part.startswith((".", "~$")) for part in relative_path.parts):
                digest.update(relative_path.as_posix().encode() + b"\0" + hashlib.sha256(path.read_bytes()).digest())
        return digest.hexdigest()


def _list_search_roots(user_directory: Path | None) -> tuple[Path, ...]:
    if user_directory is None:
        return (BUNDLED_DIRECTORY,)
    if not user_directory.is_dir():
        raise InputError(f"{user_directory}: --datasources must be an existing directory")
    return user_directory, BUNDLED_DIRECTORY


@cache
def _find_file(user_directory: Path | None, name: str) -> Path | None:
    """Return the first file called `name` in the search roots. Case is ignored everywhere, as on Windows and macOS."""
    matches = (
        path for root in _list_search_roots(user_directory) for path in _match_paths(root, name) if path.is_file()
    )
    return next(matches, None)


def _match_paths(root: Path, name: str) -> list[Path]:
    """Return the paths under `root` that equal `name`, ignoring case unless there is an exact match."""
    if (root / name).exists():
        return [root / name]
    parent, _, base_name = name.rpartition("/")
    directories = _match_paths(root, parent) if parent else [root]
    return sorted(
        path for directory in directories for path in directory.glob("*") if path.name.lower() == base_name.lower()
    )


@cache
def _list_stems(user_directory: Path | None, directory: str, suffix: str) -> tuple[str, ...]:
    paths = (
        path
        for root in _list_search_roots(user_directory)
        for parent in _match_paths(root, directory)
        for path in parent.glob("[!.]*")
    )
    stems = {path.stem.lower(): path.stem for path in paths if path.suffix.lower() == suffix}
    return tuple(sorted(stems.values()))  # for names that differ only in case, the bundled one is kept


def read_text(path: Path) -> str:
    """Return the UTF-8 text of `path` without a byte order mark, or raise an InputError that names the file."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise InputError(f"{path}, line {line}: not UTF-8; save the file as UTF-8") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


@cache
def read_yaml(path: Path) -> Any:
    """Return the parsed, cached content of `path`. A user's file is checked for size, depth and duplicate keys."""
    if path.is_relative_to(BUNDLED_DIRECTORY):
        return yaml.load(read_text(path), strict_yaml.LOADER)
    with wrap_yaml_errors(path):
        root = strict_yaml.compose_yaml(read_text(path), MAX_VALUES)
        return root and strict_yaml.construct_data(root)


@contextmanager
def wrap_yaml_errors(path: Path) -> Iterator[None]:
    """Re-raise YAML errors as an InputError that names `path` and the line number."""
    try:
        yield
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: {', '.join(filter(None, (error.context, error.problem)))}") from None


@cache
def read_csv(path: Path, required_columns: tuple[str, ...] = ()) -> CsvTable:
    """Return the rows below the header of `path`, which is the first line that names all `required_columns`.

    Empty rows are skipped, and so are the total rows of a user's file.
    """
    lines = io.StringIO(read_text(path)).readlines()
    header_line, delimiter, columns = _find_header(path, lines, required_columns)
    reader = csv.reader(lines[header_line:], delimiter=delimiter, skipinitialspace=True, strict=True)
    records: list[_Record] = []
    is_user_file = not path.is_relative_to(
        BUNDLED_DIRECTORY
    )  # bundled files are long, so a test validates them instead
    detector = TotalRowDetector(read_yaml(BUNDLED_DIRECTORY / "total_rows.yaml")) if is_user_file else None
    cell_names = [name or f"column {index}" for index, name in enumerate(columns)]
    total_rows: list[tuple[int, str]] = []
    try:
        for cells in reader:
            values = [unicodedata.normalize("NFC", " ".join(cell.split())) for cell in cells] if is_user_file else cells
            if detector and detector.is_total_row(dict(zip(cell_names, values, strict=False))):
                total_rows.append((header_line + reader.line_num, " ".join(filter(None, values))))
            elif any(values):
                records.append((header_line + reader.line_num, *values))
                if is_user_file:
                    _validate_row(_build_row(path, columns, records[-1]), values[len(columns) :], required_columns)
    except csv.Error as error:
        raise InputError(f"{path}, line {header_line + reader.line_num}: {error}") from None
    if not records:
        raise InputError(f"{path}: no rows under the header")
    return CsvTable(path, tuple(columns), tuple(records), tuple(total_rows))


def _find_header(path: Path, lines: list[str], required_columns: tuple[str, ...]) -> tuple[int, str, list[str]]:
    """Return the header's line number, its delimiter and the normalized column names."""
    for line_number, line in enumerate(lines, 1):
        delimiter = max(",;\t", key=line.count)
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        columns = ["_".join(cell.lower().replace("-", " ").split()) for cell in cells]
        if any(columns) and set(required_columns) <= set(columns):
            if duplicates := [name for name in columns if name and columns.count(name) > 1]:
                raise InputError(f"{path}, line {line_number}: two columns are named {duplicates[0]}")
            return line_number, delimiter, columns
    raise InputError(f"{path}: no header line that names the columns {', '.join(required_columns)}")


def _validate_row(row: CsvRow, extra_cells: list[str], required_columns: tuple[str, ...]) -> None:
    if any(extra_cells):
        raise row.make_error(
            "more cells than the header has columns; put quotes around a value that contains the delimiter"
        )
    if control_match := _CONTROL.search("".join(row.values())):
        raise row.make_error(f"a cell contains the control character {control_match[0]!r}")
    for column in required_columns:
        if not row[column]:
            raise row.make_error(f"{column} is empty")
