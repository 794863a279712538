"""Image augmentation: simulated scans, and the tiles and line crops on which text spotting is trained."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.random import Generator

from invoicegen.render.image_codecs import decode_jpeg, encode_jpeg
from invoicegen.render.scan import degrade, draw_warp
from vies.features import line_crops
from vies.features.detection_maps import build_detection_maps
from vies.structures import geometry, images
from vies.structures.geometry import ANGLE, HEIGHT, Floats, Image
from vies.structures.ground_truth import CLASS, GroundTruth
from vies.structures.words import Words, find_segments, merge_lines

TILE_SHAPE = (160, 256)  # height and width in pixels
_READING_DPI = 200
# "light" and "heavy" are levels of invoicegen's scan simulation.
_AUGMENTATION_WEIGHTS = {"none": 0.3, "screenshot": 0.3, "photocopy": 0.08, "light": 0.16, "heavy": 0.16}
_FADE_PROBABILITY = 0.15  # per line crop
_MAX_CROP_CHARACTERS = 36  # shorter crops give CTC more training signal per pixel


@dataclass(frozen=True)
class TrainingPage:
    """A page image at the recognition resolution, with its ground truth in the same pixel coordinates."""

    image: Image
    ground_truth: GroundTruth
    has_word_boxes: bool = True  # False if word boxes are estimated from line boxes, and so may cut through letters

    @cached_property
    def segments(self) -> list[list[int]]:
        """The word indices of each line."""
        return find_segments(self.ground_truth.words)

    @cached_property
    def lines(self) -> Words:
        return merge_lines(self.ground_truth.words, self.segments)

    @cached_property
    def line_probabilities(self) -> Floats:
        """The sampling probability of each line. It favors values, because the model memorizes boilerplate text."""
        is_value = np.maximum(
            self.ground_truth.labels[:, CLASS] != 0, [not text.isalpha() for text in self.ground_truth.words.texts]
        )
        weights = np.array([0.25 + is_value[segment].mean() for segment in self.segments])
        return weights / weights.sum()

    @cached_property
    def detection_image(self) -> Image:
        return images.resize_image(self.image, self.detection_scale)

    @property
    def detection_scale(self) -> float:
        return images.compute_area_scale(self.image, images.DETECTION_AREA)


def augment_page(image: Image, ground_truth: GroundTruth, is_scanned: bool, rng: Generator) -> TrainingPage:
    """Return the page resized for recognition: otherwise unchanged, or as a screenshot, a photocopy or a scan.

    The boxes of `ground_truth` are transformed with the image. If `is_scanned`, the page is only resized.
    """
    image = images.resize_image(image, images.compute_area_scale(image, images.READING_AREA))
    height, width = image.shape
    boxes = geometry.scale_boxes(ground_truth.words.boxes, width / ground_truth.size[0])
    weights = _AUGMENTATION_WEIGHTS
    augmentation = "none" if is_scanned else rng.choice(list(weights), p=list(weights.values()))
    if augmentation == "screenshot":
        image = _simulate_screenshot(image, rng)
    elif augmentation == "photocopy":
        image = _simulate_photocopy(image, rng)
    elif augmentation != "none":
        warp = draw_warp(width, height, augmentation, rng)
        image = degrade(warp.image(image), _READING_DPI, augmentation, rng)
        boxes = geometry.convert_quads_to_boxes(warp.points(geometry.convert_boxes_to_quads(boxes)))
    return TrainingPage(image, ground_truth.replace_boxes(boxes, (width, height)))


def _simulate_screenshot(image: Image, rng: Generator) -> Image:
    """Return `image` downscaled to 70 to 150 dpi and upscaled again, as the reader upscales a small image."""
    scale = (70 + 80 * rng.random() ** 1.5) / _READING_DPI
    downscaled = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if rng.random() < 0.4:  # screens sharpen text, and render it heavier or lighter
        gamma_table = (255 * np.linspace(0, 1, 256) ** rng.uniform(0.7, 1.6)).astype(np.uint8)
        downscaled = cv2.LUT(cv2.addWeighted(downscaled, 1.4, cv2.blur(downscaled, (3, 3)), -0.4, 0), gamma_table)
    if rng.random() < 0.4:
        downscaled = decode_jpeg(encode_jpeg(downscaled, 100, int(rng.integers(50, 95))))
    return np.asarray(cv2.resize(downscaled, image.shape[::-1], interpolation=cv2.INTER_CUBIC))


def _simulate_photocopy(image: Image, rng: Generator) -> Image:
    """Return `image` blurred and binarized with noise, so that strokes merge or break."""
    scale = rng.uniform(0.65, 1)
    blurred = cv2.GaussianBlur(images.resize_image(image, scale), (5, 5), rng.uniform(0.5, 1) * scale)
    height, width = blurred.shape
    noise_tile = rng.normal(0, rng.uniform(4, 22), (256, 256)).astype(np.float32)
    noise = np.tile(noise_tile, (height // 256 + 1, width // 256 + 1))[:height, :width]
    binarized = (blurred + noise > rng.uniform(135, 190)).astype(np.uint8) * 255
    return np.asarray(cv2.resize(binarized, image.shape[::-1], interpolation=cv2.INTER_CUBIC))


def sample_tile(page: TrainingPage, rng: Generator) -> tuple[Floats, Floats]:
    """Return a normalized `TILE_SHAPE` crop of `page`, usually near a line of text, and its detection maps.

    The crop is randomly zoomed, rotated, faded or inverted.
    """
    tile_height, tile_width = TILE_SHAPE
    boxes = geometry.scale_boxes(page.lines.boxes, page.detection_scale)
    center = rng.random(2) * page.detection_image.shape[::-1]
    if rng.random() < 0.85:
        weights = boxes[:, HEIGHT] ** 2  # titles and logos are rare, and hard to detect
        box = boxes[rng.choice(len(boxes), p=weights / weights.sum())]
        center = box[:2] + rng.uniform(-0.4, 0.4, 2) * (tile_width + box[geometry.WIDTH], tile_height)
    zoom = math.exp(rng.uniform(-0.25, 0.5)) if rng.random() < 0.6 else 1.0
    angle = math.radians(rng.uniform(-10, 10)) if rng.random() < 0.1 else 0.0
    linear = zoom * np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])
    shift = (np.array([tile_width, tile_height]) / 2 - linear @ center).round()
    matrix = np.column_stack([linear, shift + linear.sum(1) / 2 - 0.5])  # OpenCV's origin is a pixel's center
    warped = cv2.warpAffine(page.detection_image, matrix, (tile_width, tile_height), borderMode=cv2.BORDER_REPLICATE)
    tile = 1 - warped.astype(np.float32) / 255
    if rng.random() < 0.2:
        tile = tile * rng.uniform(0.25, 0.9) + rng.uniform(0, 0.1)
    boxes = geometry.convert_quads_to_boxes(geometry.convert_boxes_to_quads(boxes) @ linear.T + shift)
    tile_bounds = np.array([[0, 0, tile_width, tile_height]])
    is_visible = geometry.compute_coverage(geometry.compute_bounds(boxes), tile_bounds)[:, 0] > 0
    return 1 - tile if rng.random() < 0.04 else tile, build_detection_maps(boxes[is_visible], TILE_SHAPE)


def sample_line_crops(page: TrainingPage, count: int, rng: Generator) -> tuple[list[str], list[Floats]]:
    """Return the texts and the augmented crops of `count` random lines. Long lines are cut at word boundaries."""
    words = page.ground_truth.words
    segments = []
    for index in rng.choice(len(page.segments), count, p=page.line_probabilities):
        segment = page.segments[index]
        while (
            page.has_word_boxes
            and len(segment) > 1
            and sum(len(words.texts[word]) + 1 for word in segment) > _MAX_CROP_CHARACTERS
        ):
            segment = segment[1:] if rng.random() < 0.5 else segment[:-1]
        segments.append(segment)
    lines = merge_lines(words, segments)
    boxes = line_crops.add_margins(jitter_boxes(lines.boxes, rng))
    stretches = np.exp(rng.uniform(-0.2, 0.15, count))
    slants = rng.choice([0] * 9 + [0.2], count)  # few of the generator's fonts have an italic face
    crops = [
        line_crops.crop_line(page.image, box, stretch, slant)
        for box, stretch, slant in zip(boxes, stretches.tolist(), slants.tolist(), strict=True)
    ]
    for crop in crops:
        if rng.random() < 0.05:  # links and return addresses are underlined
            top = int(rng.integers(24, 29))
            crop[top : top + int(rng.integers(1, 3)), 5:-5] = rng.uniform(0.5, 1)
    return lines.texts, [_fade_crop(crop, rng) if rng.random() < _FADE_PROBABILITY else crop for crop in crops]


def _fade_crop(crop: Floats, rng: Generator) -> Floats:
    """Return `crop` as a ribbon or thermal printer fades it: with pale patches, pale columns and background specks."""
    height, width = crop.shape
    patch_size = int(rng.integers(2, 12))
    patches, specks = (
        cv2.resize(rng.random((height // size + 2, width // size + 2), np.float32), (width, height))
        for size in (patch_size, 2)
    )
    column_gains = np.where(rng.random(width) < rng.uniform(0, 0.06), 0.3, 1).astype(np.float32)
    faded = crop * column_gains * (1 - rng.uniform(0.3, 1) * patches) + rng.uniform(0, 0.3) * specks**4
    return faded / max(float(faded.max()), 0.1)


def jitter_boxes(boxes: Floats, rng: Generator) -> Floats:
    """Return the [L, 5] line `boxes` with a detector's typical localization error, at most 0.2 line heights."""
    noise = rng.normal(0, [0.05, 0.045, 0.12, 0.08, 0.06], boxes.shape).clip(-0.2, 0.2) * boxes[:, [HEIGHT]]
    noise[:, ANGLE] /= np.maximum(boxes[:, geometry.WIDTH], 3 * boxes[:, HEIGHT])
    return boxes + noise
