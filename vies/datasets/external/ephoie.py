"""The EPHOIE data set: headers of examination papers, as lines with one tag per character."""

from typing import Any

from invoicegen.annotation.zones import ZonePage
from invoicegen.errors import InputError
from invoicegen.fields import UNDEFINED, Kind
from vies.datasets.external.base import (
    AnnotatedLine,
    ExternalDocument,
    Tag,
    build_complete_labels,
    read_annotation_json,
)
from vies.structures.predictions import Labels

_CLASS_NAMES = (  # by tag index
    UNDEFINED, "grade", "subject", "school", "test_time", "class", "name", "examination_number", "score",
    "seat_number", "student_number", "admission_number",
)  # fmt: skip


class EphoieDocument(ExternalDocument):
    @property
    def annotated_classes(self) -> dict[str, str]:
        return dict.fromkeys(_CLASS_NAMES[1:], Kind.TEXT.value)

    def load_labels(self) -> Labels:
        values: dict[str, str] = {}
        for line in self._read_lines():
            for character, tag in zip(line.text, line.tags, strict=True):
                values[tag.name] = values.get(tag.name, "") + character
        return build_complete_labels({name: text.strip() for name, text in values.items() if name != UNDEFINED})

    def read_pages(self) -> list[ZonePage]:
        return [self._build_page(self._read_lines())]

    def _read_lines(self) -> list[AnnotatedLine]:
        records = read_annotation_json(self.boxes).values()
        try:
            return list(map(_parse_line, records))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InputError(f"{self.boxes}: not an EPHOIE label file ({error!r})") from None


def _parse_line(record: dict[str, Any]) -> AnnotatedLine:
    """Return the line of `record`. The tags of a caption (class "KEY") are dropped, as it is not a value."""
    if len(record["box"]) != 8 or len(record["tag"]) != len(record["string"]):
        raise ValueError(f"line {record['string']}: expected 8 numbers in box and one tag per character")
    tags = [Tag(_CLASS_NAMES[index], index) if index and record["class"] != "KEY" else Tag() for index in record["tag"]]
    return AnnotatedLine(list(map(float, record["box"])), record["string"], tags)
