"""Handwriting as pen strokes. It is a drawing, like a signature, so it has no words."""

import math
import unicodedata
from dataclasses import dataclass
from functools import cache
from random import Random

from invoicegen.display import Color, Point, Shape
from invoicegen.fonts import FONT_DIRECTORY
from invoicegen.sources import read_yaml
from invoicegen.toolkit.images import Drawing
from invoicegen.toolkit.paths import build_spline

Stroke = list[Point]

_CAPITAL_HEIGHT = 10  # in the units of handwriting.yaml
_SPACE_WIDTH = 4
_INK_COLORS = ((24, 40, 130), (30, 60, 170), (20, 45, 150), (28, 28, 36), (45, 45, 55), (190, 35, 40), (105, 105, 110))


@dataclass(frozen=True)
class Handwriting:
    """The pen and the letter shapes of one writer."""

    color: Color
    line_width: float
    slant: float  # horizontal shift per unit of height
    aspect: float  # width factor of the letters
    spacing: float  # between letters; spacing and jitter are in tenths of the capital height
    jitter: float
    variant_seed: int  # selects one variant of each character

    def write_text(self, text: str, size: float, angle: float, random: Random) -> Drawing:
        """Return `text` with capitals `size` points high, rotated by `angle` degrees counter-clockwise.

        A character without strokes in handwriting.yaml becomes a space.
        """
        scale, cos, sin = size / _CAPITAL_HEIGHT, math.cos(math.radians(angle)), math.sin(math.radians(angle))
        strokes = [
            [(scale * (x * cos - y * sin), -scale * (x * sin + y * cos)) for x, y in stroke]
            for stroke in self._layout_strokes(text, random)
        ]
        xs, ys = zip(*([point for stroke in strokes for point in stroke] or [(0, 0)]), strict=True)
        margin = self.line_width + scale  # a spline overshoots its points
        left, top = min(xs) - margin, min(ys) - margin
        shapes = [self.draw_stroke([(x - left, y - top) for x, y in stroke], random) for stroke in strokes]
        return Drawing(max(xs) + margin - left, max(ys) + margin - top, shapes)

    def draw_stroke(self, points: Stroke, random: Random) -> Shape:
        """Return a smooth line through `points`, with a random pen pressure."""
        return Shape(build_spline(points), None, self.color, self.line_width * random.uniform(0.8, 1.15))

    def _layout_strokes(self, text: str, random: Random) -> list[Stroke]:
        """Return the strokes of `text` on a drifting baseline, in the units of handwriting.yaml."""
        strokes: list[Stroke] = []
        start = cursor = baseline = 0.0
        for character in unicodedata.normalize("NFD", text):
            is_accent = bool(unicodedata.combining(character))
            if not (variants := _load_glyphs().get(character)):
                cursor += 0 if is_accent else _SPACE_WIDTH
                continue
            glyph = variants[self.variant_seed // ord(character) % len(variants)]
            scale_x, scale_y = self.aspect * random.uniform(0.85, 1.15), random.uniform(0.86, 1.14)
            slant = self.slant + random.uniform(-0.08, 0.08)
            if not is_accent:
                start, baseline = cursor, baseline * 0.7 + random.uniform(-0.6, 0.6)
                cursor += max(x for stroke in glyph for x, _ in stroke) * scale_x + self.spacing * random.uniform(
                    0.7, 1.3
                )
            for stroke in glyph:
                # A repeated point is displaced once, so that it remains a corner.
                displaced = {
                    (x, y): (
                        start + x * scale_x + y * slant + random.uniform(-1, 1) * self.jitter,
                        baseline + y * scale_y + random.uniform(-1, 1) * self.jitter,
                    )
                    for x, y in stroke
                }
                strokes.append([displaced[point] for point in stroke])
        return strokes


def sample_handwriting(random: Random) -> Handwriting:
    """Return a random writer."""
    return Handwriting(
        color=random.choice(_INK_COLORS),
        line_width=random.uniform(0.6, 1.25),
        slant=random.uniform(-0.1, 0.45),
        aspect=random.uniform(0.8, 1.25),
        spacing=random.uniform(1.3, 2.6),
        jitter=random.uniform(0.25, 0.55),
        variant_seed=random.getrandbits(32),
    )


def sample_loop(left: float, top: float, right: float, bottom: float, random: Random) -> Stroke:
    """Return the points of a hand-drawn loop around a box. It stays outside the box, and overlaps its own start."""
    radius_x, radius_y = (right - left) / 2 * 1.3 + 3, (bottom - top) / 2 * 1.25 + 1.5
    start, sweep = random.uniform(0, 2 * math.pi), random.uniform(2.05, 2.5) * math.pi
    growth, shear, phase = random.uniform(0.08, 0.3), random.uniform(-0.05, 0.02), random.uniform(0, 6)
    points = []
    for index in range(15):
        angle = start - sweep * index / 14
        scale = 1.04 + growth * index / 14 + 0.04 * math.sin(2 * angle + phase)
        dx, dy = radius_x * (1 + scale) / 2 * math.cos(angle), radius_y * scale * math.sin(angle)
        points.append(((left + right) / 2 + dx, (top + bottom) / 2 + dy + shear * dx))
    return points


@cache
def _load_glyphs() -> dict[str, list[list[Stroke]]]:
    """Return the variants of each character, each as a list of strokes."""

    def parse_stroke(text: str) -> Stroke:
        return [(float(x), float(y)) for x, y in (point.split(",") for point in text.split())]

    return {
        character: [[parse_stroke(stroke) for stroke in variant.split(";")] for variant in variants]
        for character, variants in read_yaml(FONT_DIRECTORY / "handwriting.yaml").items()
    }
