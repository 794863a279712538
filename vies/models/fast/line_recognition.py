"""Recognizes lines with test-time augmentation.

A low-confidence line is cropped in two more variants, and the hypothesis that is most likely over all three is kept.
"""

import numpy as np
import torch
from torch import Tensor

from vies.features import line_crops
from vies.features.line_crops import FRAME_WIDTH, PackedLineCrops
from vies.models.fast.ctc_decoding import decode_class_indices
from vies.models.fast.network import Spotter
from vies.models.fast.recognition import compute_ctc_nll
from vies.structures.geometry import HEIGHT, Floats, Image, Ints

_CROP_VARIANTS = ((1.1, 0.9), (0.9, 1.1))  # factors for the crop's width, and for the height of its box
_MAX_LINE_LENGTH = 48  # characters; a longer line is prose, which is expensive and holds few field values
_MAX_FRAMES = 50_000  # of a page with its variants, at about 2 kB each; a full invoice page has 20,000
_LOW_CONFIDENCE_LINE_NLL = 0.25  # above this negative log-likelihood, a line gets variants
_UNREADABLE_CHARACTER_NLL = 0.5  # unless it exceeds this value per character
_MAX_VARIANT_NLL = 50  # limits the penalty that one variant can give a hypothesis


def read_lines(
    spotter: Spotter, image: Image, boxes: Floats, use_variants: bool = True
) -> tuple[PackedLineCrops, Tensor, Tensor]:
    """Return the best crop of each of `boxes` in `image`, the frames of all crops, and their log-probabilities.

    Pass `use_variants=False` if `boxes` may hold drawings, in which more crops would only give more false letters.
    """
    crops = line_crops.crop_lines(image, boxes)
    frames, log_probabilities = spotter.recognize_lines(crops)
    if not use_variants or not len(line_indices := _find_low_confidence_lines(log_probabilities, crops)):
        return crops, frames, log_probabilities
    variant_crops = _crop_variants(image, crops.boxes[line_indices])
    outputs = zip((frames, log_probabilities), spotter.recognize_lines(variant_crops), strict=True)
    frames, log_probabilities = map(torch.cat, outputs)
    crops = _concatenate_crops(crops, variant_crops)
    variant_indices = len(boxes) + np.arange(len(variant_crops.boxes)).reshape(-1, len(_CROP_VARIANTS))
    selected = np.arange(len(boxes))
    selected[line_indices] = _select_best_variant(
        log_probabilities, crops, np.column_stack([line_indices, variant_indices])
    )
    best_crops = PackedLineCrops(crops.pixels, crops.starts[selected], crops.lengths[selected], crops.boxes[selected])
    return best_crops, frames, log_probabilities


def _find_low_confidence_lines(log_probabilities: Tensor, crops: PackedLineCrops) -> Ints:
    """Return the indices of the lines that get variants, as many as fit in `_MAX_FRAMES`."""
    hypotheses = decode_class_indices(log_probabilities, crops)
    nll = compute_ctc_nll(log_probabilities, crops.starts, crops.lengths, hypotheses).cpu().numpy()
    lengths = np.array([len(hypothesis) for hypothesis in hypotheses])
    is_readable = nll < _UNREADABLE_CHARACTER_NLL * (1 + lengths)
    indices = np.flatnonzero((nll > _LOW_CONFIDENCE_LINE_NLL) & is_readable & (lengths <= _MAX_LINE_LENGTH))
    return indices[len(log_probabilities) + len(_CROP_VARIANTS) * crops.lengths[indices].cumsum() <= _MAX_FRAMES]


def _crop_variants(image: Image, boxes: Floats) -> PackedLineCrops:
    """Return a crop for each of `boxes` and each of `_CROP_VARIANTS`, ordered by box."""
    width_factors, height_factors = np.tile(_CROP_VARIANTS, (len(boxes), 1)).T
    boxes = boxes.repeat(len(_CROP_VARIANTS), 0)
    variant_boxes = boxes.copy()
    variant_boxes[:, HEIGHT] *= height_factors
    crops = [
        line_crops.crop_line(image, box, stretch)
        for box, stretch in zip(variant_boxes, (width_factors * height_factors).tolist(), strict=True)
    ]
    return line_crops.pack_line_crops(crops, boxes)


def _concatenate_crops(first: PackedLineCrops, second: PackedLineCrops) -> PackedLineCrops:
    starts = np.append(first.starts, second.starts + first.pixels.shape[1] // FRAME_WIDTH)
    pixels, boxes = np.hstack([first.pixels, second.pixels]), np.vstack([first.boxes, second.boxes])
    return PackedLineCrops(pixels, starts, np.append(first.lengths, second.lengths), boxes)


def _select_best_variant(log_probabilities: Tensor, crops: PackedLineCrops, variants: Ints) -> Ints:
    """Return each line's first variant whose hypothesis has the highest joint likelihood over the line's variants.

    `variants` [L, V] and the result [L] are indices into `crops`.
    """
    crop_hypotheses = decode_class_indices(log_probabilities, crops)
    line_hypotheses = [[crop_hypotheses[index] for index in line] for line in variants]
    is_distinct = np.array(
        [[hypothesis not in line[:index] for index, hypothesis in enumerate(line)] for line in line_hypotheses]
    )
    lines, candidates = np.nonzero(is_distinct & is_distinct[:, 1:].any(1, keepdims=True))
    scoring_variants = variants[lines].ravel()
    hypotheses = [crop_hypotheses[index] for index in variants[lines, candidates].repeat(variants.shape[1])]
    starts, lengths = crops.starts[scoring_variants], crops.lengths[scoring_variants]
    nll = compute_ctc_nll(log_probabilities, starts, lengths, hypotheses).clamp(max=_MAX_VARIANT_NLL)
    total_nll = np.full(variants.shape, np.inf)
    total_nll[lines, candidates] = nll.view(-1, variants.shape[1]).sum(1).cpu().numpy()
    return variants[np.arange(len(variants)), total_nll.argmin(1)]
