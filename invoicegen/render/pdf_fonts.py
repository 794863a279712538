"""Font embedding for PDFs.

Each face is divided into fixed subsets, so a subset is built only once and no PDF depends on an earlier one.
"""

import zlib
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase.ttfonts import makeToUnicodeCMap

from invoicegen.fonts import ASCENT, DESCENT, FONT_DIRECTORY, load_font_file

# Subset 0 is Windows-1252. Subset n > 0 maps bytes 128-255 to the code points from 128 * n, and includes the space.
_CP1252_CHARACTERS = bytes(range(256)).decode("cp1252", "replace")
_SPACE = 32


class FontSubset(NamedTuple):
    """The parts of an embedded font: dictionary entries as PDF source, and deflated streams."""

    font: str
    descriptor: str
    program: bytes
    program_length: int
    to_unicode: bytes


def encode_text(text: str) -> list[tuple[int, bytes]]:
    """Split `text` into runs of one subset each, and return (subset index, encoded bytes) per run."""
    if text.isascii():
        return [(0, text.encode())]
    with suppress(UnicodeEncodeError):
        return [(0, text.encode("cp1252"))]
    return [
        (
            subset_index,
            bytes(ord(character) % 128 + 128 for character in run) if subset_index else "".join(run).encode("cp1252"),
        )
        for subset_index, run in groupby(
            text, lambda character: 0 if character in _CP1252_CHARACTERS else ord(character) // 128
        )
    ]


@cache
def build_subset(face: str, subset_index: int) -> FontSubset:
    """Return the subset `subset_index` of `face`. Characters that the face lacks are mapped to the space."""
    file = load_font_file(face)
    requested_codes = (
        [_SPACE] * 128 + list(range(128 * subset_index, 128 * subset_index + 128))
        if subset_index
        else map(ord, _CP1252_CHARACTERS)
    )
    codes = [code if code in file.charToGlyph and code != 0xA0 else _SPACE for code in requested_codes]
    name = f"AAAA{chr(65 + subset_index // 26)}{chr(65 + subset_index % 26)}+{file.name.decode()}"
    widths = " ".join(str(round(file.charWidths[code])) for code in codes)
    program = file.makeSubset(codes)
    return FontSubset(
        f"/Type /Font /Subtype /TrueType /BaseFont /{name} /FirstChar 0 /LastChar 255 /Widths [{widths}]",
        f"/Type /FontDescriptor /FontName /{name} /Flags 4 /ItalicAngle 0 /StemV 80 /CapHeight 700"
        f" /Ascent {ASCENT * 1000:.0f} /Descent {-DESCENT * 1000:.0f}"
        f" /FontBBox [{' '.join(str(round(side)) for side in file.bbox)}]",
        zlib.compress(program),
        len(program),
        zlib.compress(makeToUnicodeCMap(name, codes).encode()),
    )


@cache
def get_glyph_outline(face: str, character: str) -> str:
    """Return the glyph of `character` as PDF path operators, at font size 1000."""
    from fontTools.pens.basePen import BasePen

    operations: list[str] = []

    def make_recorder(operator: str) -> Any:
        return lambda *points: operations.extend([*(f"{x:.0f} {y:.0f}" for x, y in points), operator])

    glyphs, names = _load_glyphs(face)
    pen = BasePen(None)
    pen._moveTo, pen._lineTo, pen._curveToOne, pen._closePath = map(make_recorder, "mlch")
    glyphs[names[ord(character)]].draw(pen, glyphs)
    return " ".join(operations)


@cache
def _load_glyphs(face: str) -> Any:
    from fontTools.ttLib import TTFont

    with TTFont(FONT_DIRECTORY / f"{face}.ttf") as font:
        return font["glyf"], font.getBestCmap()
