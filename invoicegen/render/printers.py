"""The ink of typewriters, dot-matrix printers and thermal printers, applied to a page image. Nothing moves."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

import cv2
import numpy as np

from invoicegen.display import Page
from invoicegen.fonts import load_families
from invoicegen.render.image_codecs import Pixels

PRINTERS = ("laser", "typewriter", "dot_matrix", "thermal")  # "laser" leaves the image unchanged
_MAX_ROLL_WIDTH = 260  # points; a narrower page is a till receipt
_MAX_STROKE_WIDTH = 2.2  # points; wider dark areas are fills, logos or the background, and are left unchanged
_DOTTED_FAMILIES = ("nine-pin", "dot-matrix")


def sample_printer(pages: Sequence[Page], rng: Random) -> str:
    """Return one of `PRINTERS` that suits the paper and the main font of `pages`."""
    if pages[0].width < _MAX_ROLL_WIDTH:
        return "thermal" if rng.random() < 0.85 else "dot_matrix"
    word_counts = Counter(word.font for word in pages[0].words)
    if not word_counts:
        return "laser"
    family = load_families()[word_counts.most_common(1)[0][0].partition("/")[0]]
    if family.name in _DOTTED_FAMILIES:
        return "typewriter"  # the glyphs already consist of dots, so only the uneven ribbon is added
    if family.kind in ("mono", "typewriter"):
        return rng.choices(("laser", "typewriter", "dot_matrix"), (1, 2, 2))[0]
    return "laser"


def simulate_printer(image: Pixels, dpi: float, printer: str, seed: int) -> Pixels:
    """Return `image` with its thin strokes as `printer`, one of `PRINTERS`, prints them. The shape is unchanged."""
    if printer == "laser":
        return image
    rng, scale = np.random.default_rng(seed), dpi / 72
    kernel_size = 2 * max(1, round(_MAX_STROKE_WIDTH * scale / 2)) + 1
    paper = cv2.morphologyEx(image, cv2.MORPH_CLOSE, np.ones((kernel_size, kernel_size), np.uint8))
    ink = cv2.subtract(paper, image)
    page_size = image.shape[1] / scale, image.shape[0] / scale
    if printer == "thermal":
        density = _sample_thermal_density(*page_size, rng)
        ink = cv2.convertScaleAbs(ink, alpha=1.4)  # a thermal printer has no gray
    else:
        density = _sample_ribbon_density(*page_size, rng)
        ink = _convert_to_dots(ink, dpi) if printer == "dot_matrix" else _spread_ink(ink, dpi)
    factors = cv2.resize(cv2.convertScaleAbs(density, alpha=255), (image.shape[1], image.shape[0]))
    return cv2.subtract(paper, _multiply_channels(ink, factors))


def _multiply_channels(image: Pixels, factors: Pixels) -> Pixels:
    """Return each channel of `image` multiplied by `factors` / 255."""
    return cv2.multiply(image, cv2.merge([factors] * 3) if image.ndim == 3 else factors, scale=1 / 255)


def _spread_ink(ink: Pixels, dpi: float) -> Pixels:
    """Return `ink` with the thicker, softer strokes that a fabric ribbon leaves."""
    return cv2.convertScaleAbs(cv2.GaussianBlur(ink, (3, 3), dpi / 330), alpha=1.5)


def _convert_to_dots(ink: Pixels, dpi: float) -> Pixels:
    """Return `ink` as round dots on a grid of about 100 per inch.

    Below 250 dpi a dot is too small to draw, so the strokes keep their shape and only show the grid's pattern.
    """
    height, width = ink.shape[:2]
    pitch = max(2, math.floor(dpi / 100 + 0.5))
    row_count, column_count = math.ceil(height / pitch), math.ceil(width / pitch)
    if pitch == 2:
        dot, ink = np.array([[255, 200], [150, 100]], np.uint8), cv2.convertScaleAbs(ink, alpha=1.5)
    else:
        offsets = (np.arange(pitch) + 0.5) / pitch - 0.5
        dot = (((0.62 - np.hypot(offsets, offsets[:, None])) * 3.2).clip(0, 1) * 255).astype(np.uint8)
        coverage = cv2.blur(ink, (pitch, pitch))[pitch // 2 :: pitch, pitch // 2 :: pitch]
        if not coverage.size:
            return ink
        pins = cv2.LUT(coverage, ((np.arange(256) - 30) * 3.2).clip(0, 255).astype(np.uint8))
        pins = cv2.copyMakeBorder(pins, 0, 1, 0, 1, cv2.BORDER_REPLICATE)
        ink = cv2.resize(pins, None, fx=pitch, fy=pitch, interpolation=cv2.INTER_NEAREST)[:height, :width]
    return _multiply_channels(ink, np.tile(dot, (row_count, column_count))[:height, :width])


def _sample_noise(size: tuple[int, int], cell_width: float, cell_height: float, rng: np.random.Generator) -> Pixels:
    """Return float noise from 0 to 1 of `size`, a (width, height), that is smooth within a cell of the given size."""
    shape = math.ceil(size[1] / cell_height) + 1, math.ceil(size[0] / cell_width) + 1
    return cv2.resize(rng.random(shape, np.float32), size)


def _sample_ribbon_density(width: float, height: float, rng: np.random.Generator) -> Pixels:
    """Return ink densities from 0 to 1, one per square point. They vary by keystroke, by line and within a glyph."""
    size, wear = (math.ceil(width), math.ceil(height)), rng.uniform(0.6, 1)
    loss = 0.55 * _sample_noise(size, 5, 9, rng) ** 2 + 0.25 * _sample_noise(size, 250, 5, rng)
    return np.asarray((1.12 - wear * (loss + 0.25 * _sample_noise(size, 1.5, 1.5, rng))).clip(0.42, 1))


def _sample_thermal_density(width: float, height: float, rng: np.random.Generator) -> Pixels:
    """Return ink densities from 0 to 1, two per point: faded patches, and pale columns from weak heating elements."""
    size = math.ceil(2 * width), math.ceil(2 * height)
    fading = rng.uniform(0.15, 0.5) * _sample_noise(size, 200, 260, rng) + 0.15 * _sample_noise(size, 900, 4, rng)
    density = (rng.uniform(0.85, 1.1) - fading - 0.15 * _sample_noise(size, 3, 3, rng)).clip(0.45, 1)
    columns, profile = np.arange(size[0]), np.ones(size[0], np.float32)
    for _ in range(rng.integers(1, 4)):
        band = np.exp(-(((columns - rng.uniform(0, size[0])) / rng.uniform(5, 28)) ** 2))
        profile = np.minimum(profile, 1 - rng.uniform(0.25, 0.5) * band, dtype=np.float32)
    density = np.maximum(density * profile, 0.34)
    density[:, rng.integers(size[0], size=rng.integers(0, 7))] *= 0.3  # a dead element is thinner than a stroke
    return np.asarray(density)
