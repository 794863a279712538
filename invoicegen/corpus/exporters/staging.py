"""Writes an output directory so that a killed run can be repeated, and no existing file is deleted or overwritten."""

import filecmp
import shutil
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from invoicegen.common.files import LOCK_FILE, lock_directory
from invoicegen.errors import InputError

_STAGING_PREFIX = ".unfinished-"  # version 0.1.0 adds a random suffix
STAGING_DIRECTORY = f"{_STAGING_PREFIX}invoicegen-export"


@contextmanager
def stage_output(output_directory: Path, names: Sequence[str]) -> Iterator[Path]:
    """Yield an empty directory in which to create the entries `names`, then move them to `output_directory` in order.

    An entry that `output_directory` already has is kept if it has the same content, and is an InputError otherwise.
    """
    staging_directory = output_directory / STAGING_DIRECTORY
    if not staging_directory.is_dir():
        _validate_output_directory(output_directory, names)
    staging_directory.mkdir(parents=True, exist_ok=True)
    staged_directory = staging_directory / "files"
    with ExitStack() as after_unlock, lock_directory(staging_directory):
        after_unlock.callback(_remove_staging_directory, staging_directory)
        shutil.rmtree(staged_directory, ignore_errors=True)
        staged_directory.mkdir()
        try:
            yield staged_directory
            _publish_entries(staged_directory, output_directory, names)
        finally:
            shutil.rmtree(staged_directory)


def _remove_staging_directory(staging_directory: Path) -> None:
    with suppress(OSError):  # another export may have started since the lock was released
        (staging_directory / LOCK_FILE).unlink(missing_ok=True)
        staging_directory.rmdir()


def _validate_output_directory(output_directory: Path, names: Sequence[str]) -> None:
    """Raise InputError unless `output_directory` is missing, empty, or holds only the output of an earlier export.

    Entries are published in order, so a directory without `names[0]` holds no earlier output.
    """
    if not output_directory.exists():
        return
    if output_directory.is_dir():
        existing_names = {path.name for path in output_directory.iterdir() if not path.name.startswith(_STAGING_PREFIX)}
        if not existing_names or (names[0] in existing_names and existing_names <= set(names)):
            return
    raise InputError(f"{output_directory}: not an empty directory, and nothing is overwritten")


def _publish_entries(staged_directory: Path, output_directory: Path, names: Sequence[str]) -> None:
    existing_names = {path.name for path in output_directory.iterdir()}
    for name in names:
        if name in existing_names and not _has_same_content(staged_directory / name, output_directory / name):
            raise InputError(
                f"{output_directory}: not an empty directory, and nothing is overwritten: "
                f"{name} differs from the output of this export"
            )
    for name in names:
        if name not in existing_names:
            (staged_directory / name).rename(output_directory / name)


def _has_same_content(expected: Path, actual: Path) -> bool:
    """True if `actual` has every file of `expected`, byte for byte, and no others."""
    if expected.is_file():
        return actual.is_file() and filecmp.cmp(expected, actual, shallow=False)
    names = {path.name for path in expected.iterdir()}
    return (
        actual.is_dir()
        and names == {path.name for path in actual.iterdir()}
        and all(_has_same_content(expected / name, actual / name) for name in names)
    )
