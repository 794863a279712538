"""Validates a user's YAML file against one of the bundled JSON schemas."""

import json
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from invoicegen.common.strict_yaml import LOADER
from invoicegen.errors import InputError
from invoicegen.model.core.choices import format_unknown_choice
from invoicegen.sources import read_text, read_yaml

if TYPE_CHECKING:
    from jsonschema import ValidationError


def validate_yaml_file(path: Path, schema_name: str) -> None:
    """Raise InputError, with the line and the key path, if the file does not match `schemas/<schema_name>`."""
    # Imported here because the import is slow, and only runs with a user's files need it.
    from jsonschema import Draft202012Validator
    from jsonschema.exceptions import best_match

    schema = json.loads(files("invoicegen.schemas").joinpath(schema_name).read_text("utf-8"))
    errors = list(Draft202012Validator(schema).iter_errors(read_yaml(path)))
    # A misspelled key also makes the correct key missing. The misspelling is the more useful error.
    error = next((error for error in errors if error.validator == "additionalProperties"), None) or best_match(errors)
    if error:
        message, keys = _describe_error(error)
        key_path = "/".join(map(str, error.absolute_path)) or "top level"
        raise InputError(f"{path}, line {_find_line_number(path, keys)}: {key_path}: {message}")


def _describe_error(error: "ValidationError") -> tuple[str, list[object]]:
    """Return the message for `error`, and the keys and indices that lead to its position in the file."""
    keys, schema = list(error.absolute_path), error.schema
    if error.validator == "additionalProperties" and "properties" in schema and "patternProperties" not in schema:
        unknown_key = next(key for key in error.instance if key not in schema["properties"])
        return format_unknown_choice("key", unknown_key, schema["properties"]), [*keys, unknown_key]
    if error.validator != "required" and isinstance(schema, dict) and "title" in schema and keys:
        return f"expected {schema['title']}, not {error.instance!r}", keys
    return error.message, keys


def _find_line_number(path: Path, keys: Iterable[object]) -> int:
    """Return the line number of the entry that `keys` lead to, or of its deepest ancestor that can be located."""
    node, line_index = yaml.compose(read_text(path), LOADER), 0
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line_index = node.start_mark.line
        elif isinstance(node, yaml.MappingNode) and (
            pairs := [pair for pair in node.value if pair[0].value == str(key)]
        ):
            key_node, node = pairs[0]
            line_index = key_node.start_mark.line
        else:
            break
    return line_index + 1
