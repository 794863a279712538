"""The ICDAR 2019 SROIE data set: receipts with a file of lines and boxes, and one of four values without boxes."""

import csv
import re
from collections.abc import Iterator

from invoicegen.annotation.zones import ZonePage
from invoicegen.errors import InputError
from invoicegen.fields import Kind
from vies.datasets.external.base import (
    AnnotatedLine,
    ExternalDocument,
    build_complete_labels,
    read_annotation_json,
    read_annotation_text,
)
from vies.datasets.external.sroie_alignment import SroieLine, tag_characters
from vies.structures.predictions import Labels

FIELD_NAMES = ("company", "date", "address", "total")
BOX_LINE_PATTERN = re.compile(r'((?: *"?-?\d+"? *[,;\t]){8})(.*)')  # the coordinates, and the text
_LEADING_NUMBER_PATTERN = re.compile(r'[ "]*-?\d[\d.]*[ "]*[,;\t]')


class SroieDocument(ExternalDocument):
    @property
    def annotated_classes(self) -> dict[str, str]:
        """Every field is text, since the benchmark compares values as they are printed."""
        return dict.fromkeys(FIELD_NAMES, Kind.TEXT.value)

    def load_labels(self) -> Labels:
        assert self.values_path
        content = read_annotation_json(self.values_path)
        values = {name.strip().lower(): " ".join(str(value or "").split()) for name, value in content.items()}
        return build_complete_labels({name: values[name] for name in FIELD_NAMES if values.get(name)})

    def read_pages(self) -> list[ZonePage]:
        lines = self._read_lines()
        line_tags = tag_characters(lines, self.load_labels()["fields"])
        return [self._build_page([AnnotatedLine(*line, tags) for line, tags in zip(lines, line_tags, strict=True)])]

    def _read_lines(self) -> list[SroieLine]:
        """Return the annotated lines, also if a spreadsheet split their texts into cells and padded the rows."""
        rows = [
            (list(map(int, re.findall(r"-?\d+", coordinates))), _split_cells(text, separator=coordinates[-1]))
            for coordinates, text in self._iter_box_lines()
        ]
        is_padded = len({len(cells) for _, cells in rows}) == 1
        return [SroieLine(corners, ",".join(cells).strip().rstrip("," * is_padded)) for corners, cells in rows]

    def _iter_box_lines(self) -> Iterator[tuple[str, str]]:
        """Yield the unparsed coordinates and text of each box. A title or header above the first box is skipped."""
        is_past_header = False
        for line_number, line in enumerate(read_annotation_text(self.boxes).split("\n"), 1):
            is_past_header = is_past_header or bool(_LEADING_NUMBER_PATTERN.match(line))
            if match := BOX_LINE_PATTERN.fullmatch(line):
                yield match[1], match[2]
            elif is_past_header and line.strip(' \t,;"'):
                raise InputError(f"{self.boxes}, line {line_number}: expected eight integers and then the text")


def _split_cells(text: str, separator: str) -> list[str]:
    """Split `text` as CSV if it is valid CSV, and otherwise at each `separator`.

    The original SROIE files never quote a text, even if it contains quotes. A spreadsheet does.
    """
    cell_pattern = f'(?:"(?:[^"]|"")*"|[^"{separator}]*)'
    is_csv = re.fullmatch(f"{cell_pattern}(?:{separator}{cell_pattern})*", text)
    return next(csv.reader([text], delimiter=separator)) if is_csv else text.split(separator)
