"""Builds datasources/fonts from Debian's font packages, as fonts.yaml lists them.

apt-get download $(sed -n 's/^  package: //p' datasources/fonts/fonts.yaml | sort -u)
for deb in *.deb; do dpkg -x "$deb" unpacked; done
python tools/build_dot_font.py unpacked
python tools/subset_fonts.py unpacked [FAMILY...]
"""

import re
import sys
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from invoicegen.fonts import ASCENT, DESCENT, FALLBACK_FAMILY, FONT_DIRECTORY
from invoicegen.sources import read_yaml

UNITS_PER_EM = 1000  # as in a PDF's width table
LATIN_CODE_POINTS = [*range(0x20, 0x7F), *range(0xA1, 0x180), *map(ord, "ȘșȚțƒẞ‐‑–—‘’‚“”„†‡•…‰‹›€™№−≤≥")]
FALLBACK_CODE_POINTS = [  # for the fallback: more Latin, Greek, Cyrillic, Vietnamese, punctuation, currencies and signs
    *range(0x180, 0x250),
    *range(0x2B9, 0x2DE),
    *range(0x384, 0x3CF),
    *range(0x400, 0x492),
    *range(0x1EA0, 0x1EFA),
    *range(0x2010, 0x2028),
    *range(0x2030, 0x2045),
    *range(0x2070, 0x20C0),
    *range(0x2150, 0x2160),
    *map(ord, "℃℅ℓ℗℠℡Ω℮←↑→↓↔⇒∅∑∕∙√∞≈≠⌀─│═■□▪▫▲▶▸►▼◆○●◦★☆☎☐☑☒♥✂✆✉✓✔✗➔➤฿"),
]
GLYPH_SUBSTITUTES = {0x2010: 0x2D, 0x2011: 0x2D, 0x2212: 0x2013}  # used where a font lacks the key's glyph
TALL_CHARACTERS, DESCENDING_CHARACTERS = "ÉÈÄÖÜbdhl(", "gjpqyç,("
MAX_OVERSHOOT = 0.025  # in em: how far an accent or a descender may extend beyond the word's box


def compute_scale_factor(sources: list[Any]) -> float:
    """Return the factor, at most 1, that fits a family's accents and descenders into the common word box."""
    limits = [1.0]
    for source in sources:
        glyphs, names, em = source.getGlyphSet(), source.getBestCmap(), source["head"].unitsPerEm
        pen = BoundsPen(glyphs)
        for character in TALL_CHARACTERS + DESCENDING_CHARACTERS:
            glyphs[names[ord(character)]].draw(pen)
        limits += [(ASCENT + MAX_OVERSHOOT) * em / pen.bounds[3], (DESCENT + MAX_OVERSHOOT) * em / -pen.bounds[1]]
    return min(limits)


def convert_glyph(glyphs: Any, name: str, scale: float, is_cubic: bool) -> Any:
    """Return the glyph `name` as a TrueType outline, decomposed and scaled by `scale`."""
    recording, pen = DecomposingRecordingPen(glyphs), TTGlyphPen(None)
    glyphs[name].draw(recording)
    recording.replay(TransformPen(Cu2QuPen(pen, 1, reverse_direction=is_cubic), (scale, 0, 0, scale, 0, 0)))
    return pen.glyph(dropImpliedOnCurves=True)


def build_font(source: Any, code_points: list[int], factor: float, family: str, face: str) -> Any:
    """Return an unhinted TrueType subset of `source` with `code_points`, scaled by `factor` and renamed."""
    source_names, glyphs, scale = (
        source.getBestCmap(),
        source.getGlyphSet(),
        factor * UNITS_PER_EM / source["head"].unitsPerEm,
    )
    source_names = {
        code: source_names[substitute] for code, substitute in GLYPH_SUBSTITUTES.items() if substitute in source_names
    } | source_names
    outlines = {
        code: convert_glyph(glyphs, source_names[code], scale, "CFF " in source)
        for code in code_points
        if code in source_names
    }
    names = {code: f"uni{code:04X}" for code, glyph in outlines.items() if glyph.numberOfContours or code == 0x20}
    builder = FontBuilder(UNITS_PER_EM)
    builder.setupGlyphOrder([".notdef", *names.values()])
    builder.setupCharacterMap(names)
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph()} | {name: outlines[code] for code, name in names.items()})
    metrics = {
        name: (round(glyphs[source_names[code]].width * scale), outlines[code].xMin) for code, name in names.items()
    }
    builder.setupHorizontalMetrics({".notdef": (UNITS_PER_EM // 2, 0)} | metrics)
    ascent, descent = round(ASCENT * UNITS_PER_EM), round(DESCENT * UNITS_PER_EM)
    builder.setupHorizontalHeader(ascent=ascent, descent=-descent)
    builder.setupNameTable(build_name_table(source, family, face), mac=False)
    builder.setupOS2(sTypoAscender=ascent, sTypoDescender=-descent, usWinAscent=ascent, usWinDescent=descent, fsType=0)
    builder.setupPost(keepGlyphNames=False)
    builder.updateHead(created=source["head"].created, modified=source["head"].modified)
    builder.font.recalcTimestamp = False
    return builder.font


def build_name_table(source: Any, family: str, face: str) -> dict[str, str]:
    title, style = family.title().replace("-", ""), face.title().replace("-", "")
    return {
        "copyright": source["name"].getDebugName(0) or "",
        "familyName": title,
        "styleName": style,
        "fullName": f"{title} {style}",
        "psName": f"{title}-{style}",
        "description": "A modified version: subset, unhinted, rescaled and renamed.",
    }


def read_license(package_directory: Path, package: str) -> str:
    """Return the Debian copyright file of `package`, plus the Apache license text if the file refers to it."""
    text = (package_directory / "usr/share/doc" / package / "copyright").read_text()
    license_paths = sorted(set(re.findall(r"/usr/share/common-licenses/Apache-2\.0", text)))
    return "\n".join([text, *(Path(path).read_text() for path in license_paths)])


def main(package_directory: Path, selected_families: list[str]) -> None:
    files = {path.name: path for path in sorted(package_directory.rglob("*.[ot]tf"))}
    entries = read_yaml(FONT_DIRECTORY / "fonts.yaml")
    (FONT_DIRECTORY / "licenses").mkdir(exist_ok=True)
    for family in selected_families or entries:
        sources = {face: TTFont(files[name]) for face, name in entries[family]["faces"].items()}
        factor, package = compute_scale_factor(list(sources.values())), entries[family]["package"]
        code_points = [
            code for code in LATIN_CODE_POINTS + FALLBACK_CODE_POINTS * (family == FALLBACK_FAMILY) if code != 0xAD
        ]
        (FONT_DIRECTORY / family).mkdir(exist_ok=True)
        for face, source in sources.items():
            font = build_font(source, code_points, factor, family, face)
            font.save(FONT_DIRECTORY / family / f"{face}.ttf")
        (FONT_DIRECTORY / "licenses" / f"{package}.txt").write_text(read_license(package_directory, package))
        missing_characters = "".join(chr(code) for code in code_points if code not in font.getBestCmap())
        print(
            f"{family}: scaled by {factor:.2f}, lacks {len(missing_characters)} characters {missing_characters[:40]}",
            flush=True,
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
