"""Pixel inputs of the network: normalized pages, and line crops packed side by side."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from vies.structures.geometry import HEIGHT, WIDTH, Floats, Image, Ints

LINE_HEIGHT = 32
FRAME_WIDTH = 4  # pixels of a crop per output frame of the recognizer
CROP_HEIGHT = 1.2  # line heights
_SIDE_MARGINS = 0.5  # line heights, for both ends together
_WIDTH_SCALE = 0.9
_CROP_GAP = 8
_PACKED_WIDTH_MULTIPLE = 1024


@dataclass(frozen=True)
class PackedLineCrops:
    """L line crops side by side, so that a convolutional recognizer needs no padding to a common width."""

    pixels: Floats  # [LINE_HEIGHT, W]: background 0, text 1, and -1 between lines
    starts: Ints  # [L] in frames
    lengths: Ints  # [L]
    boxes: Floats  # [L, 5] the region of the page that each crop shows


def normalize_image(image: Image, multiple: int) -> Floats:
    """Return `image` with white as 0 and black as 1, padded at the right and bottom to a multiple of `multiple`."""
    padded = cv2.copyMakeBorder(
        image, 0, -image.shape[0] % multiple, 0, -image.shape[1] % multiple, cv2.BORDER_REPLICATE
    )
    return 1 - padded.astype(np.float32) / 255


def add_margins(boxes: Floats) -> Floats:
    """Return [L, 5] line `boxes` enlarged by the margins that the recognizer expects."""
    expanded_boxes = boxes.copy()
    expanded_boxes[:, WIDTH] += _SIDE_MARGINS * boxes[:, HEIGHT]
    expanded_boxes[:, HEIGHT] *= CROP_HEIGHT
    return expanded_boxes


def crop_line(image: Image, box: Floats, width_scale: float = 1.0, slant: float = 0.0) -> Floats:
    """Return the [LINE_HEIGHT, multiple of FRAME_WIDTH] crop of `box`, at full contrast with background 0 and text 1.

    Light text on a dark background is inverted. `width_scale` scales the crop's width, and `slant` shears it.
    """
    x, y, width, height, angle = box.tolist()
    columns = FRAME_WIDTH * max(2, round(width / height * LINE_HEIGHT * _WIDTH_SCALE * width_scale / FRAME_WIDTH))
    supersampling = max(1, round(height / LINE_HEIGHT))  # large text is supersampled and then averaged
    size = (columns * supersampling, LINE_HEIGHT * supersampling)
    cos, sin, dx, dy = math.cos(angle), math.sin(angle), width / size[0], height / size[1]
    vertical_x, vertical_y = slant * cos - sin, slant * sin + cos
    u, v = (dx - width) / 2, (dy - height) / 2
    left, top = x + u * cos + v * vertical_x - 0.5, y + u * sin + v * vertical_y - 0.5
    to_page = [[dx * cos, dy * vertical_x, left], [dx * sin, dy * vertical_y, top]]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(image, np.array(to_page), size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    if supersampling > 1:
        crop = cv2.resize(crop, (columns, LINE_HEIGHT), interpolation=cv2.INTER_AREA)
    darkest, lightest, _, _ = cv2.minMaxLoc(crop)
    background, sign = (lightest, -1) if cv2.mean(crop)[0] > 0.55 * darkest + 0.45 * lightest else (darkest, 1)
    return (crop.astype(np.float32) - background) * (sign / max(lightest - darkest, 24))


def pack_line_crops(crops: list[Floats], boxes: Floats) -> PackedLineCrops:
    """Return `crops` side by side in one array. `boxes` is [L, 5], their regions of the page."""
    widths = np.array([crop.shape[1] for crop in crops], dtype=int)
    starts = np.cumsum(widths + _CROP_GAP) - widths
    total_width = int(widths.sum()) + _CROP_GAP * (len(crops) + 1)
    pixels = np.full((LINE_HEIGHT, total_width + -total_width % _PACKED_WIDTH_MULTIPLE), -1, dtype=np.float32)
    for start, crop in zip(starts, crops, strict=True):
        pixels[:, start : start + crop.shape[1]] = crop
    return PackedLineCrops(pixels, starts // FRAME_WIDTH, widths // FRAME_WIDTH, boxes)


def crop_lines(image: Image, boxes: Floats) -> PackedLineCrops:
    """Return the packed crops of [L, 5] line `boxes`, with margins."""
    expanded_boxes = add_margins(boxes)
    return pack_line_crops([crop_line(image, box) for box in expanded_boxes], expanded_boxes)
