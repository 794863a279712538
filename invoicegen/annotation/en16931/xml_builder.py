"""Builds XML from nested calls. Empty elements are omitted, as both UBL and CII require."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from lxml import etree

_INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class XmlNode:
    name: str
    text: str | None
    children: tuple["XmlNode", ...]
    attributes: Mapping[str, str]


def build_node(path: str, *content: object, **attributes: str | None) -> XmlNode | None:
    """Return the element at `path`, or None if it has neither text nor children.

    `path` is "prefix:Name", or several names separated by slashes for nested elements. `content` is one value, or child
    nodes. None is skipped, in `content` and in `attributes`.
    """
    name, _, child_path = path.partition("/")
    if child_path:
        return build_node(name, build_node(child_path, *content, **attributes))
    children = tuple(part for part in content if isinstance(part, XmlNode))
    text = "".join(_format_text(part) for part in content if part is not None and not isinstance(part, XmlNode))
    if not (children or text):
        return None
    return XmlNode(name, text or None, children, {key: value for key, value in attributes.items() if value is not None})


def serialize_xml(root: XmlNode | None, namespaces: Mapping[str, str]) -> bytes:
    """Return the UTF-8 document with that `root`. `namespaces` maps prefixes to URIs; "" is the default namespace."""
    assert root
    element = etree.Element(
        _qualify_tag(root, namespaces), nsmap={prefix or None: uri for prefix, uri in namespaces.items()}
    )
    _populate_element(element, root, namespaces)
    return etree.tostring(element, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _format_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:f}" if isinstance(value, Decimal) else _INVALID_XML_CHARACTERS.sub("", str(value))


def _qualify_tag(source: XmlNode, namespaces: Mapping[str, str]) -> str:
    prefix, _, name = source.name.rpartition(":")
    return f"{{{namespaces[prefix]}}}{name}"


def _populate_element(element: etree._Element, source: XmlNode, namespaces: Mapping[str, str]) -> None:
    element.text = source.text
    for child in source.children:
        _populate_element(
            etree.SubElement(element, _qualify_tag(child, namespaces), child.attributes), child, namespaces
        )
