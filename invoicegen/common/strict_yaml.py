"""Loads a user's YAML as plain data of bounded size.

Every error is a `yaml.MarkedYAMLError`, which carries a line number.
"""

from dataclasses import dataclass
from typing import Any

import yaml

MAX_DEPTH = 24
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def make_yaml_error(mark: Any, message: str) -> yaml.MarkedYAMLError:
    """Return an error with `message` at the source position `mark`."""
    return yaml.MarkedYAMLError(problem=message, problem_mark=mark)


def compose_yaml(text: str, max_values: int) -> yaml.Node | None:
    """Return the root node of `text`, or None if it is empty. It may have `max_values` keys and values."""
    try:
        yaml.reader.Reader(text)
    except yaml.reader.ReaderError as error:
        raise make_yaml_error(
            yaml.Mark("", 0, text.count("\n", 0, error.position), 0, None, 0), str(error.reason)
        ) from None
    _check_size(text, max_values)
    return yaml.compose(text, LOADER)


def construct_data(root: yaml.Node) -> Any:
    """Return the Python data of the node `root`. Duplicate keys are an error."""
    return _StrictConstructor().construct_document(root)


@dataclass
class _SubtreeSize:
    anchor: str | None
    value_count: int = 1
    depth: int = 0


def _check_size(text: str, max_values: int) -> None:
    """Raise an error if `text` exceeds `MAX_DEPTH` or `max_values` once its aliases are expanded.

    Parser events need no recursion and no alias expansion, so this is safe on input that would be unsafe to load.
    """
    open_nodes = [_SubtreeSize(None)]
    sizes_by_anchor: dict[str | None, _SubtreeSize] = {}
    for event in yaml.parse(text, LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append(_SubtreeSize(event.anchor, depth=1))
        elif isinstance(event, yaml.NodeEvent | yaml.CollectionEndEvent):
            size = _close_node(event, open_nodes, sizes_by_anchor)
            open_nodes[-1].value_count += size.value_count
            open_nodes[-1].depth = max(open_nodes[-1].depth, size.depth + 1)
        if len(open_nodes) + open_nodes[-1].depth - 2 > MAX_DEPTH:
            raise make_yaml_error(event.start_mark, f"nested more than {MAX_DEPTH} levels deep")
        if open_nodes[-1].value_count > max_values:
            raise make_yaml_error(event.start_mark, f"more than {max_values} values, with aliases expanded")


def _close_node(
    event: Any, open_nodes: list[_SubtreeSize], sizes_by_anchor: dict[str | None, _SubtreeSize]
) -> _SubtreeSize:
    """Return the size of the alias, scalar or collection that `event` completes, and record it under its anchor."""
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in sizes_by_anchor:
            raise make_yaml_error(
                event.start_mark, f"*{event.anchor} is unknown: aliases must refer to a node that ends above them"
            )
        return sizes_by_anchor[event.anchor]
    size = _SubtreeSize(event.anchor) if isinstance(event, yaml.ScalarEvent) else open_nodes.pop()
    sizes_by_anchor[size.anchor] = size
    return size


class _StrictConstructor(yaml.constructor.SafeConstructor):
    def construct_object(self, build_node: yaml.Node, deep: bool = False) -> Any:
        try:
            return super().construct_object(build_node, deep)
        except (ValueError, LookupError, AttributeError, TypeError):  # such as the date 2024-13-45
            raise make_yaml_error(build_node.start_mark, f"cannot read {str(build_node.value)[:40]!r}") from None

    def flatten_mapping(self, build_node: yaml.MappingNode) -> None:
        """Reject duplicate and non-scalar keys. PyYAML would silently keep the last of two equal keys."""
        explicit_keys: set[str] = set()
        for key, _ in build_node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise make_yaml_error(key.start_mark, "a key must be a name")
            if key.value in explicit_keys:
                raise make_yaml_error(key.start_mark, f"`{key.value}` is given twice")
            explicit_keys.add(key.value)
        super().flatten_mapping(build_node)
        build_node.value = list({key.value: (key, value) for key, value in build_node.value}.values())
