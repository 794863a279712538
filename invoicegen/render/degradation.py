"""Photometric scan effects: paper, lighting, optics and sensor noise. None of them moves the page content."""

import math
from dataclasses import dataclass, replace
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray

from invoicegen.render import lighting
from invoicegen.render.image_codecs import Pixels
from invoicegen.render.printers import simulate_printer
from invoicegen.render.warp import RandomSource, Warp, sample_bool

FAX_DPI = 200
MIN_BILEVEL_DPI = 150  # 1-bit text is illegible at lower resolutions
BILEVEL_PROBABILITY = 0.14
ILLUMINATION_DPI = 50  # shadows, folds and show-through are smooth, so a low resolution suffices
NOISE_TILE_SIZE = 512


@dataclass(frozen=True)
class Degradation:
    """The scan effects of one document.

    Each default disables its effect. Lengths are independent of the image's resolution.
    """

    seed: int = 0  # positions the noise, the shadow and the folds
    resolution: float | None = None  # dpi of the simulated device, if lower than the image's
    blur: float = 0.0  # standard deviation, in points
    black_level: float = 0.0  # output gray level of black
    white_level: float = 255.0  # output gray level of white
    gamma: float = 1.0  # values above 1 thicken strokes
    shadow: float = 0.0  # shadow, folds and show_through: the maximum fraction of brightness lost
    folds: float = 0.0
    show_through: float = 0.0
    noise: int = 0  # standard deviation, in gray levels
    fax: bool = False
    quality: int = 90  # JPEG quality
    printer: str = "laser"  # one of printers.PRINTERS
    bilevel: bool = False  # a 1-bit scan at the image's resolution; only `printer` and `gamma` apply with it
    vignette: float = 0.0  # vignette and cast_shadow: the maximum fraction of brightness lost
    cast_shadow: float = 0.0
    motion_blur: float = 0.0  # length, in points
    color_cast: float = 0.0  # the fraction of blue lost in an RGB image or, if negative, of red

    def with_printer(self, printer: str) -> "Degradation":
        """Return a copy with `printer`. Thermal print is not binarized, because its faded parts would disappear."""
        is_thermal = printer == "thermal"
        return replace(self, printer=printer, fax=self.fax and not is_thermal, bilevel=self.bilevel and not is_thermal)

    def is_bilevel(self, dpi: float) -> bool:
        """Return whether the result at `dpi` has only the values 0 and 255, and must be stored without JPEG."""
        return self.bilevel and dpi >= MIN_BILEVEL_DPI

    def apply_effects(self, image: Pixels, dpi: float, warp: Warp | None = None) -> Pixels:
        """Return `image`, a page or a part of one, with every effect except JPEG compression. The shape is unchanged.

        `warp` is applied after `printer` and before the other effects. That is faster than a separate call, because it
        is sampled at the device's resolution.
        """
        image = simulate_printer(image, dpi, self.printer, self.seed)
        if self.is_bilevel(dpi):
            gray = _convert_to_gray(image)
            return _match_channels(image, self._simulate_bilevel_scan(warp.image(gray) if warp else gray.copy(), dpi))
        is_fax = self.fax and dpi >= MIN_BILEVEL_DPI
        device_dpi = min(dpi, FAX_DPI if is_fax else self.resolution or dpi)
        size = _get_scaled_size(image, device_dpi / dpi)
        resampled = warp.image(image, size) if warp else _downscale_image(image, size)
        result = self._simulate_fax(resampled) if is_fax else self._simulate_capture(resampled, device_dpi)
        return cv2.resize(result, _get_scaled_size(image)) if device_dpi < dpi else result

    def _simulate_capture(self, image: Pixels, dpi: float) -> Pixels:
        tone_curve = self.black_level + (self.white_level - self.black_level) * np.linspace(0, 1, 256) ** self.gamma
        blurred = _apply_motion_blur(_blur_image(image, self.blur * dpi / 72), self.motion_blur * dpi / 72, self.seed)
        if self.color_cast and image.ndim == 3:
            gains = 1 - max(0, -self.color_cast), 1 - abs(self.color_cast) / 3, 1 - max(0, self.color_cast)
            tone_curve = tone_curve[:, None, None] * gains
        result = cv2.LUT(blurred, tone_curve.clip(0, 255).round().astype(np.uint8))
        if self.shadow or self.folds or self.show_through or self.vignette or self.cast_shadow:
            illumination = cv2.resize(self._compute_illumination(image, dpi), _get_scaled_size(image))
            cv2.multiply(result, _match_channels(image, illumination), result, scale=1 / 255)
        _add_noise(result, self.noise, self.seed)
        return result

    def _compute_illumination(self, image: Pixels, dpi: float) -> Pixels:
        """Return the brightness factor of each pixel, from 0 to 255, at `ILLUMINATION_DPI`."""
        rng = np.random.default_rng(self.seed)
        width, height = _get_scaled_size(image, min(1, ILLUMINATION_DPI / dpi))
        x, y = np.linspace(0, 1, width, dtype=np.float32), np.linspace(0, 1, height, dtype=np.float32)[:, None]
        illumination = np.full((height, width), 255, np.float32)
        if self.shadow:
            illumination *= 1 - self.shadow * lighting.sample_shadow(x, y, rng)
        if self.folds:
            illumination *= 1 - self.folds * lighting.sample_folds(x, y, rng)
        if self.vignette:
            illumination *= 1 - self.vignette * lighting.sample_vignette(x, y, rng)
        if self.cast_shadow:
            illumination *= 1 - self.cast_shadow * lighting.sample_cast_shadow(x, y, rng)
        if self.show_through:
            thumbnail = _convert_to_gray(_downscale_image(image, (width, height)))
            reverse_side = np.roll(
                cv2.GaussianBlur(thumbnail, (3, 3), 0)[:, ::-1], int(rng.uniform(0, 0.1) * height), axis=0
            )
            illumination *= 1 - self.show_through / 130 * np.minimum(255 - reverse_side, 130).astype(np.float32)
        return illumination.astype(np.uint8)

    def _simulate_fax(self, image: Pixels) -> Pixels:
        """Return `image` binarized. The threshold is adaptive, so pale text and text on shading stay visible."""
        page = _convert_to_gray(image).copy()
        local_mean = cv2.blur(page, (15, 15))
        threshold = cv2.LUT(local_mean, (np.arange(256) * 0.93 - 16).clip(105, 255).astype(np.uint8))
        _add_noise(page, 9, self.seed)
        return _match_channels(image, cv2.compare(page, threshold, cv2.CMP_GT))

    def _simulate_bilevel_scan(self, page: Pixels, dpi: float) -> Pixels:
        """Return the grayscale `page` binarized in place, with ragged strokes, grainy shading and dust.

        The threshold is adaptive, so pale text and text on shading stay visible. It rises with `gamma`.
        """
        thumbnail = _downscale_image(page, _get_scaled_size(page, ILLUMINATION_DPI / dpi))
        threshold = cv2.resize(_compute_thresholds(thumbnail, 20 * math.log2(self.gamma)), _get_scaled_size(page))
        _add_noise(page, 11, self.seed)
        cv2.compare(page, threshold, cv2.CMP_GT, page)
        rng, (height, width) = np.random.default_rng(self.seed), page.shape
        for x, y, radius in rng.random((int(rng.uniform(0, 1.5) * page.size / dpi**2), 3)):
            cv2.circle(page, (int(x * width), int(y * height)), round(radius**3 * dpi / 130), (0,), cv2.FILLED)
        return page


def sample_degradation(level: str, rng: RandomSource) -> Degradation:
    """Return random effects for `level`: "light" is an office scanner, "heavy" a poor one or a fax, "photo" a phone."""
    if level == "photo":
        return _sample_photo_degradation(rng)
    is_heavy = {"light": False, "heavy": True}[level]

    def sample_strength(
        light_probability: float, heavy_probability: float, light_max: float, heavy_max: float
    ) -> float:
        probability, maximum = (heavy_probability, heavy_max) if is_heavy else (light_probability, light_max)
        return rng.uniform(maximum / 3, maximum) if sample_bool(rng, probability) else 0.0

    resolution = rng.uniform(110, 170) if is_heavy else rng.uniform(150, 220)
    degradation = Degradation(
        seed=int(rng.uniform(0, 2**31)),
        resolution=resolution if sample_bool(rng, 0.7 if is_heavy else 0.5) else None,
        blur=sample_strength(0.7, 0.8, 0.22, 0.36),
        black_level=rng.uniform(0, 75 if is_heavy else 40),
        white_level=rng.uniform(205, 255) if is_heavy else rng.uniform(240, 265),
        gamma=2 ** (rng.uniform(-0.3, 0.8) if is_heavy else rng.uniform(-0.15, 0.5)),
        shadow=sample_strength(0.25, 0.7, 0.1, 0.42),
        folds=sample_strength(0.25, 0.45, 0.14, 0.3),
        show_through=sample_strength(0.15, 0.35, 0.07, 0.16),
        noise=round(sample_strength(0.8, 0.9, 4, 8)),
        fax=sample_bool(rng, 0.15 if is_heavy else 0),
        quality=int(rng.uniform(30, 55) if is_heavy else rng.uniform(55, 80)),
    )
    return replace(degradation, bilevel=not degradation.fax and sample_bool(rng, BILEVEL_PROBABILITY))


def _sample_photo_degradation(rng: RandomSource) -> Degradation:
    def sample_strength(probability: float, maximum: float) -> float:
        return rng.uniform(maximum / 3, maximum) if sample_bool(rng, probability) else 0.0

    return Degradation(
        seed=int(rng.uniform(0, 2**31)),
        resolution=rng.uniform(150, 230),
        blur=sample_strength(0.8, 0.32),
        black_level=rng.uniform(5, 55),
        white_level=rng.uniform(230, 280),
        gamma=2 ** rng.uniform(-0.1, 0.7),
        shadow=sample_strength(0.6, 0.3),
        show_through=sample_strength(0.15, 0.08),
        noise=round(sample_strength(0.9, 5)),
        quality=int(rng.uniform(50, 88)),
        vignette=sample_strength(0.8, 0.36),
        cast_shadow=sample_strength(0.45, 0.42),
        motion_blur=sample_strength(0.2, 1.3),
        color_cast=rng.uniform(-0.08, 0.2),
    )


def _get_scaled_size(image: Pixels, scale: float = 1) -> tuple[int, int]:
    """Return the (width, height) of `image` multiplied by `scale`, each at least 1."""
    return max(1, round(image.shape[1] * scale)), max(1, round(image.shape[0] * scale))


def _downscale_image(image: Pixels, size: tuple[int, int]) -> Pixels:
    """Return `image` resized to `size`.

    Repeated halving preserves thin strokes that bilinear sampling would skip, and is much faster than INTER_AREA.
    """
    while image.shape[1] > 2 * size[0] and image.shape[0] > 2 * size[1]:
        image = cv2.resize(image, (image.shape[1] // 2, image.shape[0] // 2))
    return cv2.resize(image, size)


def _blur_image(image: Pixels, sigma: float) -> Pixels:
    if sigma < 0.3:
        return image
    kernel_size = 2 * max(1, round(1.7 * sigma)) + 1
    return cv2.GaussianBlur(image, (kernel_size, kernel_size), sigma)


def _compute_thresholds(thumbnail: Pixels, offset: float) -> Pixels:
    """Return a binarization threshold for each pixel: below the local background, but above a fill with white text."""
    mean, median, levels = cv2.blur(thumbnail, (5, 5)), cv2.medianBlur(thumbnail, 5), np.arange(256)
    thresholds = cv2.LUT(mean, (levels * 0.9 - 22 + offset).clip(80, 212).astype(np.uint8))
    darkest = cv2.erode(thumbnail, np.ones((5, 5), np.uint8))
    # White text raises the mean above the darkest level, but leaves the median close to it.
    has_white_text = (median < 185) & (cv2.subtract(mean, median) > cv2.subtract(median, darkest) // 4 + 1)
    is_dark_fill = (median < 125) | (cv2.dilate(has_white_text.view(np.uint8), np.ones((3, 9), np.uint8)) > 0)
    return np.where(is_dark_fill, cv2.LUT(darkest, (levels // 2 + 120).clip(0, 205).astype(np.uint8)), thresholds)


def _apply_motion_blur(image: Pixels, length: float, seed: int) -> Pixels:
    """Return `image` averaged along a centered line of `length` pixels, in a direction that `seed` selects."""
    if length < 1:
        return image
    radius, angle = math.ceil(length / 2), math.radians(seed % 180)
    y, x = np.mgrid[-radius : radius + 1, -radius : radius + 1]
    along, across = x * math.cos(angle) + y * math.sin(angle), y * math.cos(angle) - x * math.sin(angle)
    kernel = (length / 2 + 0.5 - np.abs(along)).clip(0, 1) * (1 - np.abs(across)).clip(0, 1)
    return cv2.filter2D(image, -1, kernel / kernel.sum())


def _convert_to_gray(image: Pixels) -> Pixels:
    return cv2.cvtColor(image, cv2.COLOR_RGB2GRAY) if image.ndim == 3 else image


def _match_channels(image: Pixels, gray: Pixels) -> Pixels:
    """Return `gray` with the same number of channels as `image`."""
    return cv2.cvtColor(gray, cv2.COLOR_GRAY2RGB) if image.ndim == 3 else gray


@cache
def _get_noise_tile(deviation: int, channels: tuple[int, ...]) -> NDArray[np.uint8]:
    """Return cached Gaussian noise of side `2 * NOISE_TILE_SIZE`, so that a tile can be cropped at any offset.

    Generating new noise for each page would take longer than all other effects together. The first axis separates the
    positive from the negative part, because OpenCV adds unsigned bytes several times faster than mixed types.
    """
    tile = (np.random.default_rng(0).standard_normal((2 * NOISE_TILE_SIZE,) * 2, np.float32) * deviation).round()
    parts = np.stack([tile, -tile]).clip(0).astype(np.uint8)
    return np.stack([parts] * channels[0], axis=-1) if channels else parts


def _add_noise(image: Pixels, deviation: int, seed: int) -> None:
    """Add Gaussian noise with standard deviation `deviation` to `image`, in place."""
    if not deviation:
        return
    noise, rng = _get_noise_tile(deviation, image.shape[2:]), np.random.default_rng(seed)
    for top in range(0, image.shape[0], NOISE_TILE_SIZE):
        for left in range(0, image.shape[1], NOISE_TILE_SIZE):
            tile = image[top : top + NOISE_TILE_SIZE, left : left + NOISE_TILE_SIZE]
            y, x = rng.integers(NOISE_TILE_SIZE, size=2)
            positive, negative = noise[:, y : y + tile.shape[0], x : x + tile.shape[1]]
            cv2.add(tile, positive, tile)
            cv2.subtract(tile, negative, tile)
