"""The two standard page sizes, and resizing to them."""

import math

import cv2

from vies.structures.geometry import Image

# Files often state no resolution, or a wrong one, so pages are sized by their area in pixels.
READING_AREA = 3_870_000  # A4 at 200 dpi
DETECTION_AREA = 1_400_000  # A4 at 120 dpi


def resize_image(image: Image, factor: float) -> Image:
    """Return `image` scaled by `factor`. Large reductions halve the size repeatedly, to limit aliasing."""
    size = (max(1, round(image.shape[1] * factor)), max(1, round(image.shape[0] * factor)))
    while image.shape[1] >= 2 * size[0] and image.shape[0] >= 2 * size[1]:
        image = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)  # type: ignore[assignment]
    interpolation = cv2.INTER_CUBIC if size[0] > image.shape[1] else cv2.INTER_LINEAR
    return cv2.resize(image, size, interpolation=interpolation)  # type: ignore[return-value]


def compute_area_scale(image: Image, area: float) -> float:
    """Return the scale factor that gives `image` an area of `area` pixels."""
    return math.sqrt(area / image.size)
