"""The background of a photo: a textured table with other papers and desk objects. It has no legible text."""

import math
from collections.abc import Callable

import cv2
import numpy as np
from numpy.typing import ArrayLike

from invoicegen.render.image_codecs import Pixels

_SIDE_LENGTH = 520  # pixels, for a square image; the background is out of focus, so a low resolution suffices
_WOOD_COLORS = ((196, 158, 110), (150, 104, 62), (92, 60, 40), (214, 190, 150))
_TABLE_COLORS = ((40, 42, 46), (120, 122, 126), (205, 205, 200), (60, 80, 120), (130, 50, 50), (80, 110, 90))


def render_background(width: int, height: int, seed: int) -> Pixels:
    """Return a low-resolution RGB background with the aspect ratio of `width` x `height`."""
    rng, scale = np.random.default_rng(seed), _SIDE_LENGTH / math.sqrt(width * height)
    size = max(2, round(width * scale)), max(2, round(height * scale))
    image = _render_table(size, rng)
    for _ in range(int(rng.integers(3, 9)) if rng.random() < 0.75 else 0):
        # The sheet hides the center, so each object lies near one of the four edges.
        position = rng.permutation([rng.uniform(0, 1), rng.integers(2) + rng.uniform(-0.05, 0.05)])
        draw_object = _OBJECT_PAINTERS[rng.integers(len(_OBJECT_PAINTERS))]
        draw_object(_ObjectCanvas(image, position * size, rng.uniform(0, 2 * math.pi)), rng)
    return image


def _render_table(size: tuple[int, int], rng: np.random.Generator) -> Pixels:
    """Return wood, checked cloth, speckled stone or a plain surface of `size`, a (width, height)."""

    def sample_noise(column_count: int, row_count: int) -> Pixels:
        return cv2.resize(rng.standard_normal((row_count, column_count), np.float32), size)

    material = rng.choice(("wood", "wood", "cloth", "stone", "plain"))
    texture = 0.04 * sample_noise(4, 5)
    if material == "wood":
        grain_shape = (5, 170) if rng.random() < 0.5 else (170, 5)
        texture += 0.08 * sample_noise(*grain_shape) + 0.05 * sample_noise(*(count // 5 + 1 for count in grain_shape))
    elif material == "cloth":
        period = rng.uniform(5, 50)
        stripes_x, stripes_y = ((np.arange(length) // period % 2).astype(np.float32) for length in size)
        texture += (stripes_x + stripes_y[:, None] - 1) * rng.uniform(0.08, 0.3)
    elif material == "stone":
        texture += 0.13 * sample_noise(190, 250) + 0.07 * sample_noise(30, 40)
    color = rng.choice(_WOOD_COLORS if material == "wood" else _TABLE_COLORS) + rng.uniform(-5, 5, 3)
    return cv2.merge([cv2.convertScaleAbs(texture, alpha=channel, beta=channel) for channel in color.tolist()])


class _ObjectCanvas:
    """Draws on `image` in a coordinate system that is centered on one object and rotated with it."""

    def __init__(self, image: Pixels, center: ArrayLike, angle: float) -> None:
        self.image, self.center = image, np.asarray(center)
        self.rotation = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])

    def fill_rectangle(self, x: float, y: float, width: float, height: float, color: ArrayLike) -> None:
        corners = np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
        points = ((corners @ self.rotation + self.center) * 16).astype(np.int32)
        cv2.fillConvexPoly(self.image, points, np.asarray(color).tolist(), cv2.LINE_AA, shift=4)

    def fill_circle(self, radius: float, color: ArrayLike) -> None:
        center = self.center.astype(int).tolist()
        cv2.circle(self.image, center, int(radius), np.asarray(color).tolist(), cv2.FILLED, cv2.LINE_AA)


def _draw_paper(canvas: _ObjectCanvas, rng: np.random.Generator) -> None:
    """Draw a sheet with gray bars as its lines of text."""
    width, height = rng.uniform(110, 330), rng.uniform(200, 420)
    color = rng.uniform(205, 245) - rng.choice(((0, 0, 0), (0, 0, 0), (0, 6, 70), (28, 12, 0)))
    canvas.fill_rectangle(-width / 2 - 1, -height / 2 - 1, width + 3, height + 3, color * 0.6)
    canvas.fill_rectangle(-width / 2, -height / 2, width, height, color)
    for y in np.arange(20 - height / 2, height / 2 - 20, rng.uniform(9, 16)):
        canvas.fill_rectangle(15 - width / 2, y, rng.uniform(0.1, 1) * (width - 30), 1, color * rng.uniform(0.5, 0.8))


def _draw_pen(canvas: _ObjectCanvas, rng: np.random.Generator) -> None:
    color = rng.uniform(10, 190, 3)
    canvas.fill_rectangle(-120, -8, 240, 16, color)
    canvas.fill_rectangle(-115, -4, 230, 2, color + 60)
    canvas.fill_rectangle(120, -4, 22, 8, (185, 185, 190))


def _draw_cup(canvas: _ObjectCanvas, rng: np.random.Generator) -> None:
    radius, color = rng.uniform(55, 85), rng.uniform(150, 245, 3)
    canvas.fill_rectangle(0, -9, radius * 1.45, 18, color * 0.9)
    canvas.fill_circle(radius, color)
    canvas.fill_circle(radius * 0.88, color * 0.75)
    canvas.fill_circle(radius * 0.75, (66, 40, 24))


def _draw_keyboard(canvas: _ObjectCanvas, rng: np.random.Generator) -> None:
    frame_level, key_level = rng.choice(((25, 60), (170, 235), (185, 35)))
    canvas.fill_rectangle(-186, -66, 368, 128, (frame_level,) * 3)
    for x in range(-180, 180, 30):
        for y in range(-60, 60, 30):
            canvas.fill_rectangle(x, y, 25, 25, (key_level,) * 3)


def _draw_phone(canvas: _ObjectCanvas, rng: np.random.Generator) -> None:
    canvas.fill_rectangle(-62, -125, 124, 250, rng.uniform(30, 170, 3))
    canvas.fill_rectangle(-57, -118, 114, 236, (16, 17, 22))


_OBJECT_PAINTERS: tuple[Callable[[_ObjectCanvas, np.random.Generator], None], ...] = (
    _draw_paper,
    _draw_paper,
    _draw_paper,
    _draw_pen,
    _draw_pen,
    _draw_cup,
    _draw_keyboard,
    _draw_phone,
)
