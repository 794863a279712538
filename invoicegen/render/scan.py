"""Scan simulation in two independent steps, for a page, a tile or a strip of lines:

    warp = draw_warp(width, height, level, rng)    # skew, perspective and paper relief
    image, corners = warp.image(image), warp.points(corners)
    image = degrade(image, dpi, level, rng)        # photometric effects

`level` is "light", "heavy" or "photo"; `rng` is a `random.Random` or a NumPy generator.
"""

from dataclasses import replace

from invoicegen.errors import InputError
from invoicegen.render.degradation import Degradation, sample_degradation
from invoicegen.render.image_codecs import Pixels, decode_jpeg, encode_bilevel_png, encode_jpeg
from invoicegen.render.printers import PRINTERS
from invoicegen.render.warp import RandomSource, Warp, draw_warp, sample_bool

__all__ = [
    "Degradation",
    "RandomSource",
    "Warp",
    "degrade",
    "draw_warp",
    "sample_degradation",
    "sample_level",
    "simulate_scan",
]

PRINTER_EFFECT_PROBABILITY = 0.12  # in `degrade`, shared equally by the printers other than "laser"


def sample_level(setting: str, rng: RandomSource) -> str:
    """Return `setting`, or for "mixed", "light" with probability 0.6 and otherwise "heavy"."""
    if setting != "mixed":
        return setting
    return "light" if sample_bool(rng, 0.6) else "heavy"


def degrade(
    image: Pixels,
    dpi: float,
    level: str,
    dice: RandomSource,
    *,
    printer: str | None = None,
    bilevel: bool | None = None,
) -> Pixels:
    """Return `image` with random printer ink, lighting, blur, noise, and JPEG artifacts or binarization.

    The effective resolution may drop too, but the shape is unchanged and the content does not move. `level` is "light",
    "heavy" or "photo", and `dice` is the random number generator. `printer` is "laser" (no effect), "typewriter",
    "dot_matrix" or "thermal". `bilevel` selects a 1-bit scan, if `dpi` is at least 150. Each is random if it is None.
    """
    degradation = sample_degradation(level, dice)
    if printer is None:
        printer = PRINTERS[1 + degradation.seed % 3] if sample_bool(dice, PRINTER_EFFECT_PROBABILITY) else "laser"
    elif printer not in PRINTERS:
        raise InputError(f"unknown printer {printer!r}; choose from {', '.join(PRINTERS)}")
    degradation = degradation.with_printer(printer)
    if bilevel is not None:
        degradation = replace(degradation, bilevel=bilevel, fax=False)
    result = degradation.apply_effects(image, dpi)
    return result if degradation.is_bilevel(dpi) else decode_jpeg(encode_jpeg(result, round(dpi), degradation.quality))


def simulate_scan(image: Pixels, dpi: int, warp: Warp, degradation: Degradation) -> bytes:
    """Apply `warp` and `degradation` to `image`, and return a JPEG file, or a 1-bit PNG file for a bilevel scan."""
    result = degradation.apply_effects(image, dpi, warp)
    if degradation.is_bilevel(dpi):
        return encode_bilevel_png(result, dpi)
    return encode_jpeg(result, dpi, degradation.quality)
