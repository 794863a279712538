"""Pages of random strings in all fonts, so that the recognizer cannot predict characters from their context."""

import string
from collections.abc import Sequence
from random import Random

from numpy.random import Generator

from invoicegen import fonts
from invoicegen.annotation.zones import build_zone_pages
from invoicegen.display import Page, Word
from invoicegen.render.pdf import to_pdf
from invoicegen.render.raster import rasterize
from vies.structures.geometry import Image
from vies.structures.ground_truth import GroundTruth, build_ground_truth

_PAGE_WIDTH, _PAGE_HEIGHT, _MARGIN = 595, 842, 30  # points
_DPI = 200
_CHARACTER_SETS = (
    string.digits,
    "0001125689",  # gives repeated digits, which CTC must separate with blanks
    string.digits + ".,-/",
    string.ascii_uppercase + 3 * string.digits + "-/",
    string.ascii_uppercase,
    string.ascii_lowercase,
    string.ascii_letters,
)


def render_random_text_page(alphabet: str, words: Sequence[str], rng: Generator) -> tuple[Image, GroundTruth]:
    """Return the image and the ground truth of an A4 page of random strings over `alphabet`.

    About 30% of the strings are sampled from `words`, in a random case.
    """
    text_rng = Random(int(rng.integers(1 << 32)))
    families = [text_rng.choice(list(fonts.load_families())) for _ in range(4)]
    page, baseline = Page(_PAGE_WIDTH, _PAGE_HEIGHT), float(_MARGIN)
    while (baseline := baseline + (size := text_rng.choice([7, 8, 9, 10, 12, 16])) * 1.5) < _PAGE_HEIGHT - _MARGIN:
        face = fonts.resolve_face_name(text_rng.choice(families), text_rng.random() < 0.3, text_rng.random() < 0.15)
        x = float(_MARGIN)
        while True:
            text = _sample_string(alphabet, words, text_rng)
            font, width_ems = fonts.measure_word(face, text)
            if x + width_ems * size > _PAGE_WIDTH - _MARGIN:
                break
            extent = (width_ems * size, fonts.ASCENT * size, fonts.DESCENT * size)
            page.words.append(Word(text, x, baseline, *extent, font, size, (0, 0, 0), line=0))
            gap_ems = 3 if text_rng.random() < 0.4 else 1.2 * fonts.get_advance_widths(font)[" "]
            x += (width_ems + gap_ems) * size
    image = rasterize(to_pdf([page]), _DPI, False, "pdfium")[0]
    return image, build_ground_truth(build_zone_pages([page], _DPI)[0], {})


def _sample_string(alphabet: str, words: Sequence[str], rng: Random) -> str:
    if rng.random() < 0.3:
        word = "".join(character for character in rng.choice(words)[:20] if character in alphabet) or "0"
        recased_word = rng.choice([str.upper, str.lower, str.title])(word)
        return recased_word if set(recased_word) <= set(alphabet) else word
    characters = rng.choices(rng.choice(_CHARACTER_SETS), k=rng.randint(1, 10))
    if rng.random() < 0.5:
        characters.insert(rng.randint(0, len(characters)), rng.choice(alphabet.replace(" ", "")))
    return "".join(characters)
