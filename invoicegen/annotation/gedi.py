"""Writes and reads GEDI, the XML of the Groundtruthing Environment for Document Images."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path

from invoicegen.annotation.zones import Quad, Zone, ZonePage, compute_bounding_box, make_box_quad, rotate_quad
from invoicegen.errors import InputError
from invoicegen.fields import UNDEFINED

NAMESPACE = "http://lamp.cfar.umd.edu/media/projects/GEDI/"
WORD_TYPE = "ocrx_word"
LINE_TYPE = "ocr_line"

_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}
_NEEDS_ESCAPING = re.compile('[&<>"\x00-\x1f\ud800-\udfff\ufffe\uffff]')
_MAX_COORDINATE_PIXELS = 100_000
_MAX_ROW_INDEX = 100_000
_POINT_PATTERN = re.compile(r"\(([^,()]*),([^,()]*)\)")


def serialize_gedi(pages: Sequence[ZonePage], source: str) -> bytes:
    """Return the GEDI XML of `pages`, which annotate the file named `source`.

    The zone of each text line is followed by the zones of its words.
    """
    zone_ids = count(1)
    xml_lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<GEDI xmlns="{NAMESPACE}" GEDI_version="2.4" GEDI_date="07/29/2013">',
        f'<DL_DOCUMENT src="{_escape_attribute(source)}" NrOfPages="{len(pages)}" docTag="xml">',
    ]
    for page_number, page in enumerate(pages, 1):
        xml_lines.append(
            f'<DL_PAGE gedi_type="DL_PAGE" pageID="{page_number}" width="{page.width}" height="{page.height}">'
        )
        words_by_line: dict[int, list[Zone]] = {}
        for zone in page.zones:
            words_by_line.setdefault(zone.line, []).append(zone)
        for words in words_by_line.values():
            xml_lines += _serialize_line(words, zone_ids)
        xml_lines.append("</DL_PAGE>")
    xml_lines.append("</DL_DOCUMENT>\n</GEDI>\n")
    return "\n".join(xml_lines).encode()


def _escape_attribute(text: str) -> str:
    """Return `text` escaped for an XML attribute. Characters that XML cannot represent become U+FFFD."""
    return (
        _NEEDS_ESCAPING.sub(lambda match: _ESCAPES.get(match[0], "\ufffd"), text)
        if _NEEDS_ESCAPING.search(text)
        else text
    )


def _serialize_line(words: list[Zone], zone_ids: Iterator[int]) -> list[str]:
    """Return the DL_ZONE element of one text line, followed by those of its `words`."""
    line_id = next(zone_ids)
    texts = [_escape_attribute(word.text) for word in words]
    geometry = _format_geometry(_compute_line_quad(words))
    elements = [f'<DL_ZONE gedi_type="{LINE_TYPE}" id="{line_id}" {geometry} contents="{" ".join(texts)}"/>']
    for word, text in zip(words, texts, strict=True):
        elements.append(
            f'<DL_ZONE gedi_type="{WORD_TYPE}" id="{next(zone_ids)}" {_format_geometry(word.quad)} contents="{text}" '
            f'correctclass="{_escape_attribute(word.name)}" lineID="{line_id}"{_format_optional_attributes(word)}/>'
        )
    return elements


def _compute_line_quad(words: list[Zone]) -> Quad:
    if len(words) == 1:
        return words[0].quad
    if all(_is_axis_aligned(word.quad) for word in words):
        return make_box_quad(*compute_bounding_box(corner for word in words for corner in word.quad[::2]))
    first, last = words[0].quad, words[-1].quad
    return first[0], last[1], last[2], first[3]


def _is_axis_aligned(quad: Quad) -> bool:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = quad
    return x0 == x3 <= x1 == x2 and y0 == y1 <= y2 == y3


def _format_geometry(quad: Quad) -> str:
    """Return the position attributes of a zone. The bounding box is always included, for readers without polygons."""
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = quad
    if _is_axis_aligned(quad):
        return f'col="{x0}" row="{y0}" width="{x2 - x0}" height="{y2 - y0}"'
    left, top, right, bottom = compute_bounding_box(quad)
    return (
        f'col="{left}" row="{top}" width="{right - left}" height="{bottom - top}" '
        f'polygon="({x0},{y0});({x1},{y1});({x2},{y2});({x3},{y3})"'
    )


def _format_optional_attributes(word: Zone) -> str:
    text = ""
    if word.entity is not None:
        text += f' entity="{word.entity}"'
    if word.row is not None:
        text += f' itemRow="{word.row}"'
    if word.span is not None:
        text += f' span="{word.span[0]}:{word.span[1]}"'
    if word.graphic:
        text += ' graphic="true"'
    if word.overprint:
        text += ' overprint="true"'
    return text


def read_gedi(path: Path | str) -> list[ZonePage]:
    """Return the words of each page of a GEDI file, written by invoicegen or by another tool.

    Lines, groups and zones without text are skipped. Raises an InputError that names the file and line if the file is
    invalid.
    """
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, no_network=True)
    try:
        root = etree.fromstring(Path(path).read_bytes(), parser)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path}, line {error.lineno}: {error.msg}") from None
    if root.getroottree().docinfo.doctype:
        raise InputError(f"{path}: a DOCTYPE is not allowed in GEDI, and entities are not resolved")
    pages, entity_ids = [], dict[str, int]()
    for page_element in root.iter("{*}DL_PAGE"):
        zones, line_indices, current_element = [], dict[str | int, int](), page_element
        try:
            width, height = (
                _parse_coordinate(page_element.attrib["width"]),
                _parse_coordinate(page_element.attrib["height"]),
            )
            if min(width, height) < 1:
                raise ValueError(f"page size {width} x {height} is invalid: expected at least 1 x 1 pixels")
            for current_element in page_element.iter("{*}DL_ZONE"):
                attributes = dict(current_element.items())
                if _is_word(attributes):
                    zones.append(_parse_zone(attributes, line_indices, entity_ids))
        except KeyError as error:
            raise InputError(f"{path}, line {current_element.sourceline}: the attribute {error} is missing") from None
        except (ValueError, OverflowError) as error:
            raise InputError(f"{path}, line {current_element.sourceline}: {error}") from None
        pages.append(ZonePage(width, height, zones))
    if not pages:
        raise InputError(f"{path}: no DL_PAGE element; this is not a GEDI file")
    return pages


def _is_word(attributes: Mapping[str, str]) -> bool:
    is_container = attributes.get("gedi_type") in (LINE_TYPE, "ocr_carea") or bool(attributes.get("elements"))
    return not is_container and bool(attributes.get("contents", "").strip())


def _parse_coordinate(text: str) -> int:
    if not abs(number := float(text)) <= _MAX_COORDINATE_PIXELS:
        raise ValueError(
            f"coordinate {text} is out of range: expected -{_MAX_COORDINATE_PIXELS} to {_MAX_COORDINATE_PIXELS} pixels"
        )
    return round(number)


def _parse_zone(attributes: Mapping[str, str], line_indices: dict[str | int, int], entity_ids: dict[str, int]) -> Zone:
    """Return the word that `attributes` describe. New line and entity ids are added to the two mappings."""
    get_attribute = attributes.get
    line_id = get_attribute("lineID", "")
    zone = Zone(
        attributes["contents"],
        _parse_quad(attributes),
        line_indices.setdefault(len(line_indices) if line_id in ("", "None") else line_id, len(line_indices)),
        get_attribute("correctclass") or UNDEFINED,
        graphic=get_attribute("graphic") == "true",
        overprint=get_attribute("overprint") == "true",
    )
    if entity := get_attribute("entity"):
        zone.entity = entity_ids.setdefault(entity, len(entity_ids))
    if row := get_attribute("itemRow"):
        zone.row = int(row)
        if not 0 <= zone.row <= _MAX_ROW_INDEX:
            raise ValueError(f"itemRow {row} is out of range: expected 0 to {_MAX_ROW_INDEX}")
    if span := get_attribute("span"):
        start, _, end = span.partition(":")
        zone.span = int(start), int(end)
        if not 0 <= zone.span[0] < zone.span[1] <= len(zone.text):
            raise ValueError(f"span {span} is out of range for the contents {zone.text!r}")
    return zone


def _parse_quad(attributes: Mapping[str, str]) -> Quad:
    if polygon := attributes.get("polygon"):
        points = [(_parse_coordinate(x), _parse_coordinate(y)) for x, y in _POINT_PATTERN.findall(polygon)]
        if not points:
            raise ValueError(f"polygon {polygon[:40]!r} is invalid: expected (x,y);(x,y);...")
        return (
            (points[0], points[1], points[2], points[3])
            if len(points) == 4
            else make_box_quad(*compute_bounding_box(points))
        )
    x, y = _parse_coordinate(attributes["col"]), _parse_coordinate(attributes["row"])
    width, height = _parse_coordinate(attributes["width"]), _parse_coordinate(attributes["height"])
    degrees = float(attributes.get("orientationD") or math.degrees(float(attributes.get("orientation") or 0)))
    return (
        rotate_quad(x, y, make_box_quad(0, 0, width, height), degrees)
        if degrees
        else make_box_quad(x, y, x + width, y + height)
    )
