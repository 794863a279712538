"""The bundled font families, and text measurement."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from reportlab.pdfbase.ttfonts import TTFontFile

from invoicegen.common.weighted_sampler import WeightedSampler
from invoicegen.errors import InputError
from invoicegen.sources import BUNDLED_DIRECTORY, read_yaml

FONT_DIRECTORY = BUNDLED_DIRECTORY / "fonts"
FALLBACK_FAMILY = "dejavu-sans"  # the family with the widest character coverage
ASCENT = 0.88  # extent of a word's box above the baseline, as a fraction of the font size; equal in all families
DESCENT = 0.22


@dataclass(frozen=True)
class Family:
    """An entry of fonts.yaml."""

    name: str
    kind: str  # sans, serif, mono, condensed, display, script or typewriter
    weight: float  # sampling weight: how often real invoices use such a family
    faces: tuple[str, ...]  # a subset of regular, bold, italic and bold-italic


@cache
def load_families() -> dict[str, Family]:
    """Return the bundled families by name."""
    entries = read_yaml(FONT_DIRECTORY / "fonts.yaml")
    return {
        name: Family(name, entry["class"], entry["weight"], tuple(entry["faces"])) for name, entry in entries.items()
    }


def sample_family(random: Random, *kinds: str) -> str:
    """Return the name of a family whose kind is in `kinds`, sampled by `Family.weight`."""
    return _get_family_sampler(kinds).sample_value(random)


@cache
def _get_family_sampler(kinds: tuple[str, ...]) -> WeightedSampler[str]:
    weights = {name: family.weight for name, family in load_families().items() if family.kind in kinds}
    return WeightedSampler(weights, weights.values())


@cache
def resolve_face_name(family: str, bold: bool = False, italic: bool = False) -> str:
    """Return the face of `family` that best matches `bold` and `italic`, such as "arimo/bold"."""
    if family not in load_families():
        raise InputError(f"unknown font {family!r}; choose from {', '.join(load_families())}")
    weight = "bold" if bold else "regular"
    preferred_face = ("bold-italic" if bold else "italic") if italic else weight
    faces = load_families()[family].faces
    return f"{family}/{next(face for face in (preferred_face, weight, 'regular') if face in faces)}"


@cache
def load_font_file(face: str) -> Any:
    """Return ReportLab's parsed TrueType file for `face`."""
    return TTFontFile(str(FONT_DIRECTORY / f"{face}.ttf"))


@cache
def get_advance_widths(face: str) -> dict[str, float]:
    """Return the advance width at font size 1 of every character that `face` supports."""
    return {chr(code): width / 1000 for code, width in load_font_file(face).charWidths.items() if code < 0xFFFF}


def measure_word(face: str, word: str) -> tuple[str, float]:
    """Return the face that renders `word`, and the width of `word` at font size 1.

    The face is `face`, or the fallback if `face` lacks a character. Raises `InputError` if the fallback lacks one too.
    """
    try:
        return face, sum(map(get_advance_widths(face).__getitem__, word))
    except KeyError as error:
        fallback = resolve_face_name(FALLBACK_FAMILY, "/bold" in face)
        if face == fallback:
            raise InputError(f"no font has the character {error} (U+{ord(error.args[0]):04X}) of {word!r}") from None
        return measure_word(fallback, word)
