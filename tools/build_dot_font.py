"""Converts the public-domain X11 bitmap font 6x10 to outlines with one round dot per pixel, as a 9-pin printer prints.

python tools/build_dot_font.py unpacked

`unpacked` holds the files of Debian's xfonts-base. The fonts are written there, as input for tools/subset_fonts.py.
"""

import gzip
import io
import sys
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL.PcfFontFile import PcfFontFile

DOT_PITCH, DOT_RADIUS, COLUMN_COUNT = 100, 46, 6  # lengths are in 1/1000 em
ENCODINGS = ("cp1252", "iso8859_2", "iso8859_3", "iso8859_4", "iso8859_16")  # Pillow reads 256 glyphs at a time
STRIKE_OFFSETS = {"Regular": (0,), "Bold": (-22, 22)}  # bold strikes each dot twice
# The bitmap font's period is a cross, which reads as a plus sign when it is made of dots.
PERIOD = [(1, 0), (2, 0), (1, 1), (2, 1)]
UPPER_PERIOD = [(column, row + 3) for column, row in PERIOD]
COMMA = [*PERIOD, (2, -1), (1, -2)]
PUNCTUATION = {".": PERIOD, ",": COMMA, ":": PERIOD + UPPER_PERIOD, ";": COMMA + UPPER_PERIOD}


def read_dots(path: Path) -> dict[int, list[tuple[int, int]]]:
    """Return the column and the row, upwards from the baseline, of each set pixel, by code point."""
    dots, data = {}, gzip.decompress(path.read_bytes())
    for encoding in ENCODINGS:
        for code, glyph in enumerate(PcfFontFile(io.BytesIO(data), encoding).glyph):
            if glyph and code >= 0x20:
                _, (left, top, _, _), _, bitmap = glyph
                pixels = [(x, y) for x in range(bitmap.width) for y in range(bitmap.height) if bitmap.getpixel((x, y))]
                dots[ord(bytes([code]).decode(encoding))] = [(left + x, -top - y - 1) for x, y in pixels]
    return dots | {ord(character): pattern for character, pattern in PUNCTUATION.items()}


def build_glyph(dots: list[tuple[int, int]], offsets: tuple[int, ...]) -> Any:
    pen, radius = TTGlyphPen(None), DOT_RADIUS
    for column, row in dots:
        for offset in offsets:
            x, y = (column + 1) * DOT_PITCH + offset, row * DOT_PITCH + DOT_PITCH // 2
            corners = [(x + dx * radius, y + dy * radius) for dx, dy in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
            pen.qCurveTo(*corners, None)
            pen.closePath()
    return pen.glyph()


def main(package_directory: Path) -> None:
    dots = read_dots(next(package_directory.rglob("6x10.pcf.gz")))
    names = {code: f"uni{code:04X}" for code in sorted(dots)}
    for style, offsets in STRIKE_OFFSETS.items():
        glyphs = {".notdef": build_glyph([], offsets)} | {
            names[code]: build_glyph(dots[code], offsets) for code in names
        }
        builder = FontBuilder(1000)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupCharacterMap(names)
        builder.setupGlyf(glyphs)
        builder.setupHorizontalMetrics({name: (COLUMN_COUNT * DOT_PITCH, glyph.xMin) for name, glyph in glyphs.items()})
        builder.setupHorizontalHeader(ascent=800, descent=-200)
        builder.setupNameTable({"copyright": "Public domain", "familyName": "Nine Pin", "styleName": style})
        builder.setupPost()
        builder.updateHead(created=3_800_000_000, modified=3_800_000_000)  # fixed, so that the output is reproducible
        builder.font.recalcTimestamp = False
        builder.save(package_directory / f"NinePin-{style}.ttf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
