"""Rejects characters in a user's data that no font has, at load time, when their file and line are still known."""

import unicodedata
from pathlib import Path

import yaml

from invoicegen.common.strict_yaml import LOADER
from invoicegen.errors import InputError
from invoicegen.fonts import FALLBACK_FAMILY, get_advance_widths, resolve_face_name
from invoicegen.sources import CsvRow, read_text, read_yaml


def check_row_glyphs(row: CsvRow, columns: tuple[str, ...]) -> None:
    """Raise InputError if a cell in `columns` has a character without a glyph."""
    if message := _describe_missing_glyph(" ".join(row[column] for column in columns)):
        raise row.make_error(message)


def check_yaml_glyphs(path: Path) -> None:
    """Raise InputError if the file is invalid YAML or has a character without a glyph. Comments are not checked."""
    read_yaml(path)
    for event in yaml.parse(read_text(path), LOADER):
        if isinstance(event, yaml.ScalarEvent) and event.start_mark:
            first_line_number = event.start_mark.line + 1 + (event.style in ("|", ">"))
            for line_number, line in enumerate(event.value.split("\n"), first_line_number):
                if message := _describe_missing_glyph(line):
                    raise InputError(f"{path}, line {line_number}: {message}")


def _describe_missing_glyph(text: str) -> str | None:
    """Return an error message for the first character of `text` without a glyph, or None if there is none.

    Like the text box, this composes accents and ignores invisible characters such as soft hyphens.
    """
    for character in "" if text.isascii() else unicodedata.normalize("NFC", text):
        is_invisible = character.isspace() or unicodedata.category(character) == "Cf"
        if not is_invisible and character not in get_advance_widths(resolve_face_name(FALLBACK_FAMILY)):
            return f"no font has the character {character!r} (U+{ord(character):04X})"
    return None
