"""Loads and validates a user's template. Every error message names the file and the line."""

import json
import math
from collections.abc import Iterable
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError

from invoicegen.common.strict_yaml import compose_yaml, construct_data, make_yaml_error
from invoicegen.errors import InputError
from invoicegen.layouts.templates.design import TemplateData
from invoicegen.sources import read_text, wrap_yaml_errors

MAX_YAML_NODES = 10_000  # keys and values, with aliases expanded


def read_template(path: Path) -> TemplateData:
    """Return the template in the file `path`. Raises `InputError` if it is malformed or violates the schema."""
    with wrap_yaml_errors(path):
        root = compose_yaml(read_text(path), MAX_YAML_NODES)
        if root is None:
            raise InputError(f"{path}, line 1: the file is empty; a template needs a `body`")
        template = construct_data(root)
        _check_numbers(root)
        _validate_template(template, root)
    return template


def _check_numbers(node: yaml.Node) -> None:
    """Reject NaN and infinity, because NaN would pass every minimum and maximum of the schema."""
    if not isinstance(node, yaml.ScalarNode):
        for child in node.value:
            _check_numbers(child[1] if isinstance(node, yaml.MappingNode) else child)
    elif isinstance(value := construct_data(node), float) and not math.isfinite(value):
        raise make_yaml_error(node.start_mark, f"{node.value} is not a number")


def _validate_template(template: Any, root: yaml.Node) -> None:
    schema = json.loads(files("invoicegen.schemas").joinpath("template.schema.json").read_bytes())
    errors = Draft202012Validator(schema).iter_errors(template)
    # A misspelled key also causes a missing-key error. The misspelling is the more useful one to report.
    if error := min(errors, key=lambda error: error.validator in ("required", "anyOf"), default=None):
        path, message = _describe_error(error)
        raise make_yaml_error(_find_yaml_mark(root, path), message)


def _describe_error(error: ValidationError) -> tuple[list[Any], str]:
    """Return the path of the invalid value in the template, and a message for `error`."""
    path = list(error.absolute_path)
    subject = next((f"`{step}`" for step in reversed(path) if isinstance(step, str)), "the template")
    match error.validator:
        case "additionalProperties":
            key = next(key for key in error.instance if key not in error.schema["properties"])
            return [*path, key], f"unknown key `{key}`; {_suggest_name(key, error.schema['properties'])}"
        case "enum":
            return (
                path,
                f"{subject} cannot be {error.instance!r:.60}; {_suggest_name(error.instance, error.validator_value)}",
            )
        case "pattern" | "type" if "description" in error.schema:
            return path, f"{subject} cannot be {error.instance!r:.60}; use {error.schema['description']}"
        case "anyOf":
            return path, "a node needs `use`, `row`, `column` or `one_of`"
        case "type":
            kind = {"object": "mapping", "array": "list"}.get(error.validator_value, error.validator_value)
            return path, f"{subject} must be a {kind}, not {error.instance!r:.60}"
    return path, f"{subject}: {error.message}"


def _suggest_name(invalid_value: object, valid_values: Iterable[Any]) -> str:
    names = [str(name) for name in valid_values]
    close_matches = get_close_matches(str(invalid_value).lower(), names, 1)
    return f"did you mean `{close_matches[0]}`?" if close_matches else f"choose from {', '.join(names)}"


def _find_yaml_mark(node: yaml.Node, path: list[Any]) -> Any:
    """Return the source position of the value at `path` below `node`."""
    mark = node.start_mark
    for step in path:
        if isinstance(node, yaml.SequenceNode):
            node = node.value[step]
            mark = node.start_mark
        elif matches := [(key, child) for key, child in node.value if key.value == step]:
            mark, node = matches[0][0].start_mark, matches[0][1]
        else:  # YAML parsed the key as something other than a string, such as `no`
            break
    return mark
