from random import Random

import pytest
from PIL import ImageFont

from invoicegen.fonts import (
    ASCENT,
    DESCENT,
    FONT_DIRECTORY,
    load_families,
    measure_word,
    resolve_face_name,
    sample_family,
)
from invoicegen.sources import read_yaml

FACES = [f"{family.name}/{face}" for family in load_families().values() for face in family.faces]


def test_bundled_fonts_meet_count_and_size_limits_and_have_licenses():
    entries = read_yaml(FONT_DIRECTORY / "fonts.yaml")
    assert len(entries) >= 34
    assert all(
        (FONT_DIRECTORY / "licenses" / f"{entry['package']}.txt").stat().st_size > 500 for entry in entries.values()
    )
    assert sum(path.stat().st_size for path in FONT_DIRECTORY.rglob("*.*")) < 6e6


def test_word_width_and_box_match_freetype_in_every_face():
    text = "ÉÄÖÜbdhlgjpqyç(€1.234,56)"
    for face in FACES:
        font = ImageFont.truetype(FONT_DIRECTORY / f"{face}.ttf", 1000, layout_engine=ImageFont.Layout.BASIC)
        assert measure_word(face, text) == (face, pytest.approx(font.getlength(text) / 1000, abs=0.02))
        _, top, _, bottom = font.getbbox(text, anchor="ls")
        assert -top / 1000 < ASCENT + 0.04 and bottom / 1000 < DESCENT + 0.04, face


def test_measure_word_supports_latin_and_common_symbols_in_every_face():
    word = "".join(chr(code) for code in range(0xA1, 0x180) if code != 0xAD) + "‘’“”„–—…•€₹₺₽™№‰≤≥→✓"
    assert all(measure_word(face, word)[1] > 50 for face in FACES)


def test_resolve_face_name_returns_closest_face_when_requested_one_is_missing():
    assert resolve_face_name("inter", bold=True, italic=True) == "inter/bold"
    assert resolve_face_name("dot-matrix", bold=True) == "dot-matrix/regular"


def test_sample_family_filters_by_kind_and_follows_weights():
    sampled_names = [sample_family(Random(seed), "serif") for seed in range(200)]
    assert {load_families()[name].kind for name in sampled_names} == {"serif"}
    assert max(sampled_names, key=sampled_names.count) == "tinos"
