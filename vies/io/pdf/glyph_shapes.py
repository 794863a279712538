"""Identifiers for a PDF's glyphs. PDFium exposes characters only, and a wrong map can give two glyphs the same one."""

from collections import defaultdict

import cv2
import numpy as np

from vies.structures.geometry import Floats, Image

_BOUNDS_STEPS = 997  # for each cell; a prime, so that whole font units rarely fall on a rounding boundary
_MOMENT_TOLERANCES = {
    "mu20": 0.004,
    "mu11": 0.004,
    "mu02": 0.006,
    "mu30": 0.001,
    "mu21": 0.001,
    "mu12": 0.001,
    "mu03": 0.003,
}
_DENSITY_TOLERANCE = 0.06
_MAX_VARIANT_COUNT = 12
_MAX_KEY_EXTENT = 64  # pixels


def hash_outline_bounds(cells: Floats, outlines: Floats) -> list[int]:
    """Return a hash of the bounds of each of [N, 4] `outlines` within its [N, 4] cell, independent of the font size."""
    extents = cells[:, 2:] - cells[:, :2]
    relative = (outlines - np.tile(cells[:, :2], 2)) / extents.max(1, keepdims=True).clip(1e-6)
    return list(map(hash, map(tuple, (relative * _BOUNDS_STEPS).round().tolist())))


def refine_digit_shapes(shapes: list[int], characters: list[str], foreground: Image, rectangles: Floats) -> list[int]:
    """Return `shapes` with digits distinguished by their image moments in `foreground`: 6 and 9 often share bounds."""
    refined, variants = list(shapes), defaultdict[tuple[int, str], list[list[float]]](list)
    variant_by_pixels: dict[tuple[int, str, tuple[int, ...], bytes], int] = {}
    for index, character in enumerate(characters):
        if not character.isdecimal():
            continue
        left, top, right, bottom = rectangles[index].tolist()
        patch = foreground[
            max(0, int(top - 0.5)) : max(0, int(bottom + 1.5)), max(0, int(left)) : max(0, int(right + 1))
        ]
        key = shapes[index], character, patch.shape, patch[:_MAX_KEY_EXTENT, :_MAX_KEY_EXTENT].tobytes()
        if key not in variant_by_pixels:
            features = _compute_features(patch, right - left, bottom - top)
            variant_by_pixels[key] = _assign_variant(variants[shapes[index], character], features)
        refined[index] = hash((shapes[index], variant_by_pixels[key]))
    return refined


def _assign_variant(variants: list[list[float]], features: list[float]) -> int:
    """Return the index of the first of `variants` that is similar to `features`, which are appended if none is."""
    index = next((index for index, other in enumerate(variants) if _is_similar(features, other)), len(variants))
    if index == len(variants) < _MAX_VARIANT_COUNT:
        variants.append(features)
    return index


def _compute_features(patch: Image, width: float, height: float) -> list[float]:
    """Return the density and the central moments of a glyph's `patch`, in units of their tolerances."""
    if not patch.size or not (moments := cv2.moments(patch))["m00"]:
        return []
    mass, size = moments["m00"], max(width, height, 1)
    density = mass / (int(patch.max()) * max(width * height, 1))
    return [density / _DENSITY_TOLERANCE] + [
        moments[name] / (mass * size ** (int(name[2]) + int(name[3])) * tolerance)
        for name, tolerance in _MOMENT_TOLERANCES.items()
    ]


def _is_similar(a: list[float], b: list[float]) -> bool:
    return len(a) == len(b) and all(abs(x - y) < 1 for x, y in zip(a, b, strict=True))
