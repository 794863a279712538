"""Atomic file writes, directory locks, and JSON reading and encoding."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from invoicegen.errors import InputError

PARTIAL_SUFFIX = ".part"
LOCK_FILE = ".lock"


@contextmanager
def open_atomic(path: Path) -> Iterator[BinaryIO]:
    """Yield a temporary file that replaces `path` on success, so that an interruption never leaves it incomplete."""
    partial_path = path.with_name(path.name + PARTIAL_SUFFIX)
    try:
        with partial_path.open("wb") as file:
            yield file
        partial_path.replace(path)
    except BaseException as error:
        partial_path.unlink(missing_ok=True)
        if isinstance(error, OSError) and error.filename is None:  # the error for a full disk has no filename
            error.filename = str(path)
        raise


def write_file(path: Path, data: bytes) -> None:
    """Write `data` to `path` atomically."""
    with open_atomic(path) as file:
        file.write(data)


@contextmanager
def lock_directory(directory: Path, timeout_seconds: float = 0) -> Iterator[None]:
    """Hold an exclusive lock on `directory`, which must exist. The system releases it if the process is killed.

    Raises InputError if another process still holds the lock after `timeout_seconds`.
    """
    from filelock import FileLock, Timeout  # slow to import, and `--help` imports this module

    try:
        lock = FileLock(directory / LOCK_FILE).acquire(timeout=timeout_seconds)
    except Timeout:
        raise InputError(f"{directory} is in use by another run") from None
    with lock:
        yield


def encode_json_line(value: Any) -> bytes:
    """Return `value` as one line of UTF-8 JSON, with its newline."""
    return json.dumps(value, ensure_ascii=False).encode() + b"\n"


def encode_indented_json(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, indent=1).encode() + b"\n"


def read_json(path: Path, **options: Any) -> Any:
    """Return the parsed content of `path`, or raise an InputError that names the file.

    `options`, such as `parse_float`, are passed to `json.loads`.
    """
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return parse_json(data, path, **options)


def parse_json(data: bytes | str, path: Path, **options: Any) -> Any:
    """Like `read_json`, for `data` that the caller has already read from `path`."""
    try:
        return json.loads(data, **options)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not readable as JSON: {error}") from None


def read_versioned_json(path: Path, kind: str, max_version: int) -> dict[str, Any]:
    """Return the JSON object in `path`, or raise InputError if its `format_version` is missing or above `max_version`.

    `kind` is "corpus" or "model", for the error message.
    """
    metadata = read_json(path)
    version = metadata.get("format_version") if isinstance(metadata, dict) else None
    if not isinstance(version, int):
        raise InputError(f"{path}: format_version is missing or not an integer; invoicegen did not write this file")
    if version > max_version:
        raise InputError(
            f"{path}: {kind} format version {version} is newer than version {max_version}, "
            "which this invoicegen reads; upgrade invoicegen"
        )
    return metadata
