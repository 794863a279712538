"""The geometry of a scan: skew, perspective and paper relief, as one transform for pixels and zones."""

import math
from dataclasses import dataclass, replace
from typing import Any, Protocol

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from invoicegen.annotation.zones import ZonePage
from invoicegen.render.backgrounds import render_background
from invoicegen.render.paper_surface import PaperSurface, sample_surface

MAX_SKEW_DEGREES = {"light": 1.2, "heavy": 4.0}
PERSPECTIVE_PROBABILITY = {"light": 0.0, "heavy": 0.4}
MAX_PHOTO_SKEW_DEGREES = 7.0
MAX_PHOTO_SCALE = 1.3
MAX_WORD_BENDING = 0.15
CROP_PROBABILITY = 0.45
_MAP_CELL_COUNT = 170  # along a side of a square image; a photo's coordinate map is interpolated between cells


class RandomSource(Protocol):
    """A `random.Random` or a `numpy.random.Generator`."""

    def uniform(self, low: float, high: float, /) -> float: ...


def sample_bool(rng: RandomSource, probability: float) -> bool:
    """Return True with `probability`."""
    return rng.uniform(0, 1) < probability


@dataclass(frozen=True)
class Warp:
    """A projective transform that keeps an image and its annotations aligned."""

    matrix: NDArray[np.float64]  # [3, 3], on coordinates whose origin is the image's top left corner
    background: int = 255  # gray level outside the sheet: the scanner lid or the table

    def image(self, image: NDArray[np.uint8], size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
        """Return the warped `image`, [H, W] or [H, W, 3].

        The shape is unchanged, unless `size` gives a (width, height) to resample to in the same pass.
        """
        size, fill = size or (image.shape[1], image.shape[0]), (self.background,) * 3
        resample = np.diag([size[0] / image.shape[1], size[1] / image.shape[0], 1])
        matrix = (
            _build_translation(-0.5, -0.5) @ resample @ self.matrix @ _build_translation(0.5, 0.5)
        )  # OpenCV uses pixel centers
        if matrix[2, :2].any():
            return np.asarray(cv2.warpPerspective(image, matrix, size, borderValue=fill))
        return np.asarray(cv2.warpAffine(image, matrix[:2], size, borderValue=fill))

    def points(self, points: ArrayLike) -> NDArray[np.float64]:
        """Return the warped positions of `points`, an array [..., 2] of x and y."""
        source = np.asarray(points, np.float64)
        x, y, w = (row[0] * source[..., 0] + row[1] * source[..., 1] + row[2] for row in self.matrix)
        return np.stack([x / w, y / w], axis=-1)

    def transform_quads(self, quads: ArrayLike) -> NDArray[np.float64]:
        """Return the warped `quads`, an array [N, 4, 2] of corners clockwise from the top left."""
        return self.points(np.reshape(quads, (-1, 4, 2)))

    def zones(self, page: ZonePage) -> ZonePage:
        """Return a copy of `page` with the corners of every zone warped and rounded to pixels."""
        quads = self.transform_quads([zone.quad for zone in page.zones]).round().astype(int).tolist()
        zones = [
            replace(zone, quad=(tuple(a), tuple(b), tuple(c), tuple(d)))
            for zone, (a, b, c, d) in zip(page.zones, quads, strict=True)
        ]
        return replace(page, zones=zones)


@dataclass(frozen=True, kw_only=True)
class PhotoWarp(Warp):
    """The relief of the paper, followed by a projective transform. The image gets shading and a background."""

    surface: PaperSurface
    background_seed: int

    def image(self, image: NDArray[np.uint8], size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
        image_size = image.shape[1], image.shape[0]
        width, height = size or image_size
        step = max(2, round(math.sqrt(width * height) / _MAP_CELL_COUNT))
        # The grid has a border of one cell, because `cv2.resize` does not interpolate in the outer half cells.
        x, y = ((np.arange(-1, length // step + 2) + 0.5) * step for length in (width, height))
        grid = np.stack(np.meshgrid(x * image_size[0] / width, y * image_size[1] / height), axis=-1)
        apparent = Warp(np.linalg.inv(self.matrix).astype(np.float64)).points(grid).astype(np.float32)
        source = self.surface.flatten_points(apparent).astype(np.float32)

        def upsample_grid(values: NDArray[Any]) -> NDArray[Any]:
            return cv2.resize(values, None, fx=step, fy=step)[step : step + height, step : step + width]

        background = render_background(*image_size, self.background_seed)
        result = cv2.resize(
            background if image.ndim == 3 else cv2.cvtColor(background, cv2.COLOR_RGB2GRAY), (width, height)
        )
        map_x, map_y = (upsample_grid(source[..., axis] - 0.5) for axis in range(2))  # OpenCV uses pixel centers
        cv2.remap(np.ascontiguousarray(image), map_x, map_y, cv2.INTER_LINEAR, result, cv2.BORDER_TRANSPARENT)
        shading = upsample_grid(self._compute_shading(apparent, source, image_size))
        shading = cv2.merge([shading] * 3) if image.ndim == 3 else shading
        return np.asarray(cv2.multiply(result, shading, result, scale=1 / 255))

    def points(self, points: ArrayLike) -> NDArray[np.float64]:
        return super().points(self.surface.displace_points(np.asarray(points, np.float64)))

    def transform_quads(self, quads: ArrayLike) -> NDArray[np.float64]:
        """Return quadrilaterals inscribed in the curved outlines of `quads`, so that neighbors do not overlap."""
        corners = np.asarray(quads, np.float64).reshape(-1, 4, 2)
        top, bottom = np.minimum(self.measure_bending(corners), 0.4).T[..., None, None]
        sides = corners[:, [3, 2]] - corners[:, [0, 1]]
        return self.points(corners + np.concatenate([top * sides, -bottom * sides[:, ::-1]], axis=1))

    def measure_bending(self, quads: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return how far the top and the bottom edge of `quads`, [N, 4, 2], bend inwards: [N, 2] height fractions."""
        steps = np.linspace(0, 1, 9)[:, None]
        edges = quads[:, [0, 3], None] * (1 - steps) + quads[:, [1, 2], None] * steps  # [N, 2, 9, 2]
        curves = self.surface.displace_points(edges)
        deviations = curves - (curves[:, :, :1] * (1 - steps) + curves[:, :, -1:] * steps)
        down = quads[:, 3] - quads[:, 0]
        inwards = np.stack([down, -down], axis=1) / np.maximum((down**2).sum(axis=1), 1)[:, None, None]
        return np.asarray((deviations * inwards[:, :, None]).sum(axis=-1).max(axis=-1))

    def _compute_shading(self, apparent: NDArray[Any], source: NDArray[Any], size: tuple[int, int]) -> NDArray[Any]:
        """Return brightness factors from 0 to 255: the relief on the sheet of `size`, and its shadow around it."""
        x, y = source[..., 0], source[..., 1]
        distance = np.maximum(np.maximum(-x, x - size[0]), np.maximum(-y, y - size[1])) / (0.02 * min(size))
        shading = np.where(distance > 0, 1 - 0.3 * (1 - distance).clip(0, 1), self.surface.compute_shading(apparent))
        return np.asarray(shading * 255).astype(np.uint8)


def draw_warp(
    width: int, height: int, level: str, dice: RandomSource, fit: bool = True, content: ArrayLike | None = None
) -> Warp:
    """Return a random warp for an image of `width` x `height` pixels.

    `level` is "light", "heavy" or "photo", and `dice` is the random number generator. With `fit`, the sheet is scaled
    down until all of it is visible. Otherwise it keeps its scale, and its corners are cropped.

    `content` is an array [N, 4, 2] of the corners of all words, clockwise from the top left. With it, a photo bends no
    word by more than `MAX_WORD_BENDING` of its height, and with `fit` it may crop the sheet up to the words.
    """
    if level == "photo":
        return _sample_photo_warp(width, height, np.random.default_rng(int(dice.uniform(0, 2**31))), fit, content)
    angle = math.radians(dice.uniform(-1, 1) * MAX_SKEW_DEGREES[level])
    cos, sin = math.cos(angle), math.sin(angle)
    matrix = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])
    background, margin = dice.uniform(225, 275), 1.0
    if sample_bool(dice, PERSPECTIVE_PROBABILITY[level]):
        matrix[2, :2] = np.array([dice.uniform(-0.07, 0.07), dice.uniform(-0.12, 0.05)]) / max(width, height)
        background, margin = dice.uniform(50, 190), dice.uniform(1.0, 1.04)
    if fit:
        half_size = np.array([width, height]) / 2
        corners = Warp(matrix).points(half_size * [(-1, -1), (1, -1), (1, 1), (-1, 1)])
        low, high = corners.min(axis=0), corners.max(axis=0)
        scale = (2 * half_size / (high - low)).min() / margin
        matrix = np.diag([scale, scale, 1]) @ _build_translation(*-(low + high) / 2) @ matrix
    return Warp(
        _build_translation(width / 2, height / 2) @ matrix @ _build_translation(-width / 2, -height / 2),
        min(255, int(background)),
    )


def _sample_photo_warp(
    width: int, height: int, rng: np.random.Generator, fit: bool, content: ArrayLike | None
) -> PhotoWarp:
    size = np.array([width, height])
    # A long receipt is rotated less, because it would otherwise have to be scaled down to fit the image's width.
    angle = math.radians(rng.triangular(-1, 0, 1) * MAX_PHOTO_SKEW_DEGREES * min(1, 1.5 * size.min() / size.max()))
    cos, sin = math.cos(angle), math.sin(angle)
    tilt = np.array([rng.uniform(-0.12, 0.12), rng.uniform(-0.24, 0.06)]) / size.max()
    matrix = np.array([[cos, sin, 0], [-sin, cos, 0], [*tilt, 1]]) @ _build_translation(*-size / 2)
    warp = PhotoWarp(matrix, surface=sample_surface(width, height, rng), background_seed=int(rng.integers(2**31)))
    quads = np.asarray(() if content is None else content, np.float64).reshape(-1, 4, 2)
    if (bending := warp.measure_bending(quads).max(initial=0)) > MAX_WORD_BENDING:
        parallax = warp.surface.parallax * float(MAX_WORD_BENDING / bending)
        warp = replace(warp, surface=replace(warp.surface, parallax=parallax))
    scale, center = _sample_framing(warp, size, quads, rng) if fit else (1.0, np.zeros(2))
    framing = _build_translation(*size / 2) @ np.diag([scale, scale, 1]) @ _build_translation(*-center)
    return replace(warp, matrix=framing @ matrix)


def _sample_framing(
    warp: Warp, size: NDArray[Any], quads: NDArray[np.float64], rng: np.random.Generator
) -> tuple[float, NDArray[np.float64]]:
    """Return the scale and the center of a view of the warped sheet of `size` that includes all `quads`."""
    steps = np.linspace(0, 1, 65)
    outline = [np.stack([steps, np.full_like(steps, side)], axis=-1) for side in (0, 1)]
    sheet = warp.points(np.concatenate([*outline, *(edge[:, ::-1] for edge in outline)]) * size)
    margins = rng.uniform(0.005, 0.07, (2, 2)) * size
    low, high = sheet.min(axis=0) - margins[0], sheet.max(axis=0) + margins[1]
    if sample_bool(rng, CROP_PROBABILITY) and len(quads):
        points, padding = warp.points(quads).reshape(-1, 2), 0.012 * size.min() + 1
        fractions = rng.uniform(0.4, 1.3, (2, 2)).clip(0, 1)  # of the distance from each edge to the content
        low += fractions[0] * (points.min(axis=0) - padding - low)
        high += fractions[1] * (points.max(axis=0) + padding - high)
    return min(MAX_PHOTO_SCALE, float((size / (high - low)).min())), (low + high) / 2


def _build_translation(x: float, y: float) -> NDArray[np.float64]:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], np.float64)
