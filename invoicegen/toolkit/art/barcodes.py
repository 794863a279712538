"""Scannable barcodes and QR codes."""

import re
from dataclasses import dataclass

from invoicegen.display import BLACK, WHITE, Color, Shape
from invoicegen.errors import InputError
from invoicegen.toolkit.box import Box, Canvas
from invoicegen.toolkit.images import FixedAspectBox
from invoicegen.toolkit.paths import Path, build_rectangle

_DARK_RUN_PATTERN = re.compile(b"\x01+")
_BARCODE_QUIET_ZONE, _QR_QUIET_ZONE = 10, 4  # white margins that the standards require, in modules


@dataclass(eq=False)
class _ModuleGrid(FixedAspectBox):
    """A grid of modules on a white background. In `rows`, byte 1 is a dark module and byte 0 a light one."""

    rows: list[bytes]
    color: Color

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        width, height = min(width, self.width), self.get_height(width)
        module_width, module_height = width / len(self.rows[0]), height / len(self.rows)
        path: Path = [
            ("R", x + run.start() * module_width, y + index * module_height, len(run[0]) * module_width, module_height)
            for index, row in enumerate(self.rows)
            for run in _DARK_RUN_PATTERN.finditer(row)
        ]
        canvas.graphics += [Shape(build_rectangle(x, y, width, height), WHITE), Shape(path, self.color)]


def barcode(text: str, width: float, height: float, color: Color = BLACK) -> Box:
    """Return a Code 128 barcode of `text`, without a caption. `width` includes the quiet zones."""
    from reportlab.graphics.barcode.code128 import Code128

    if not re.fullmatch("[ -~]+", text):
        raise InputError(f"barcode text must be one or more printable ASCII characters, not {text!r}")
    code = Code128(text)
    code.validate()
    code.encode()
    # An uppercase letter is a bar and a lowercase one a gap; A is one module wide, B two, and so on.
    bars = b"".join(bytes([letter.isupper()]) * (ord(letter.upper()) - 64) for letter in code.decompose())
    return _ModuleGrid(width, height, [bytes(_BARCODE_QUIET_ZONE) + bars + bytes(_BARCODE_QUIET_ZONE)], color)


def qr_code(payload: str, size: float, color: Color = BLACK) -> Box:
    """Return a QR code of `payload`.

    `size` includes the quiet zone. As in payment codes, the encoding is UTF-8 and the error correction level is M.
    """
    import segno

    code = segno.make_qr(payload, error="m", boost_error=False, mask=2, encoding="utf-8")
    side_margin = bytes(_QR_QUIET_ZONE)
    margin_rows = [bytes(len(code.matrix) + 2 * _QR_QUIET_ZONE)] * _QR_QUIET_ZONE
    return _ModuleGrid(
        size,
        size,
        [*margin_rows, *(side_margin + bytes(row) + side_margin for row in code.matrix), *margin_rows],
        color,
    )
