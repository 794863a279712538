"""Reports keys and names in label files that would be ignored, or would unintentionally add a new field."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from invoicegen.errors import InputError
from invoicegen.fields import CLASSES, ITEM_PREFIX
from vies.datasets.external import ExternalDocument
from vies.datasets.label_files import LABEL_KEYS, LabeledDocument, read_labels
from vies.datasets.near_misses import find_near_miss

log = logging.getLogger(__name__)

_GENERATED_KEYS = {"file", "language", "country", "layout", "document_type", "vat_breakdown"}
PathsByName = Mapping[str, list[Path]]  # the label files that have each name


def check_label_files(
    documents: Iterable[LabeledDocument], model_fields: Collection[str], is_training: bool = False
) -> None:
    """Log one warning per distinct key or name in the label files of `documents` that is not known.

    With `is_training`, a near miss (a probable misspelling of a known name) raises InputError instead.
    """
    paths_by_section: dict[str, dict[str, list[Path]]] = defaultdict(lambda: defaultdict(list))
    for document in documents:
        for section, name in _iter_names(document):
            paths_by_section[section][name].append(document.label_path)
    classes = {*CLASSES, *model_fields, "document_type"}
    columns = {name.removeprefix(ITEM_PREFIX) for name in classes if name.startswith(ITEM_PREFIX)}
    fields = {name for name in classes if not name.startswith(ITEM_PREFIX)}
    _log_unknown_keys(paths_by_section["key"], fields)
    near_misses = [
        *_check_names("field", paths_by_section["field"], fields, is_training),
        *_check_names("column", paths_by_section["column"], columns, is_training),
        *_check_absent_names(paths_by_section["absent"], classes | paths_by_section["field"].keys()),
    ]
    if near_misses and is_training:
        raise InputError("\n".join(near_misses))
    for message in near_misses:
        log.warning("%s", message)


def _iter_names(document: LabeledDocument) -> Iterator[tuple[str, str]]:
    """Yield (section, name) for each name in the label file. A section is "key", "field", "column" or "absent"."""
    if isinstance(document.example, ExternalDocument):  # it has no label file in this program's format
        return
    try:
        labels = read_labels(document.label_path)
    except InputError:  # reported when the document is scored or trained on
        return
    yield from (("key", key) for key in labels["other_keys"] if key not in _GENERATED_KEYS)
    yield from (("field", name) for name in labels["fields"])
    yield from (("column", name) for name in dict.fromkeys(name for row in labels["line_items"] for name in row))
    yield from (("absent", name) for name in dict.fromkeys(labels["absent"]))


def _log_unknown_keys(keys: PathsByName, fields: Collection[str]) -> None:
    for key, paths in keys.items():
        if suggestion := find_near_miss(key, LABEL_KEYS):
            hint = f'; did you mean "{suggestion}"?'
        elif field := find_near_miss(key, fields):
            hint = f'; if it is a value, move it into "fields" as "{field}"'
        else:
            hint = ""
        log.warning('%s: the unknown key "%s" is ignored%s', _format_paths(paths), key, hint)


def _check_names(noun: str, names: PathsByName, known_names: Collection[str], is_training: bool) -> Iterator[str]:
    """Yield a message for each near miss, and log the other unknown names."""
    new_names: list[str] = []
    for name in sorted((name for name in names if name not in known_names), key=lambda name: -len(names[name])):
        # A new name has near misses too: a less frequent spelling that never occurs in the same file.
        alternatives = [other for other in new_names if set(names[other]).isdisjoint(names[name])]
        location = _format_paths(names[name])
        if suggestion := find_near_miss(name, [*known_names, *alternatives]):
            hint = f" A new {noun} needs a less similar name." if is_training else ""
            yield f'{location}: unknown {noun} "{name}"; did you mean "{suggestion}"?{hint}'
        else:
            new_names.append(name)
            effect = f"training adds it as a new {noun}" if is_training else "it is never read"
            log.warning('%s: the model has no %s "%s", so %s', location, noun, name, effect)


def _check_absent_names(names: PathsByName, known_names: Collection[str]) -> Iterator[str]:
    """Yield a message for each near miss, and log the other unknown names."""
    for name in (name for name in names if name not in known_names):
        message = f'{_format_paths(names[name])}: unknown field "{name}" in "absent"'
        if suggestion := find_near_miss(name, known_names):
            yield f'{message}; did you mean "{suggestion}"?'
        else:
            log.warning("%s is ignored", message)


def _format_paths(paths: list[Path]) -> str:
    return f"{paths[0]} and {len(paths) - 1} more" if len(paths) > 1 else str(paths[0])
