"""The terms of the joint loss L = L_E + L_D + L_R (VIES, eq. 12), for each kind of batch."""

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from vies.augmentation.image import TrainingPage, jitter_boxes
from vies.features import line_crops
from vies.features.collation import TokenPage
from vies.features.detection_maps import build_detection_maps
from vies.features.line_crops import PackedLineCrops
from vies.layers.alphabet import encode_text
from vies.models.fast.backbone import PAGE_MULTIPLE
from vies.models.fast.ctc_decoding import decode_ctc_greedy
from vies.models.fast.detection import compute_detection_loss
from vies.models.fast.linker import compute_link_loss
from vies.models.fast.network import SpottingFeatures, Vies
from vies.models.fast.recognition import compute_recognition_loss
from vies.structures import geometry
from vies.structures.geometry import Floats
from vies.structures.ground_truth import CLASS
from vies.structures.tokens import Tokens, tokenize_words
from vies.train.data.streams import PixelBatch
from vies.train.data.text_batch import TextBatch, build_text_batch
from vies.train.recipes.base import Losses


def compute_text_losses(
    model: Vies, batch: TextBatch, spotted_page: tuple[Tokens, SpottingFeatures] | None = None
) -> Losses:
    """Return L_E: the CRF loss of the tags, plus the link loss between the ground-truth runs.

    `spotted_page` has the tokens and the spotting features of the first page of `batch`, in joint steps.
    """
    tokens = batch.tokens.to(model.device)
    allowed_tags, runs, run_labels = (
        tensor.to(model.device) for tensor in (batch.allowed_tags, batch.runs, batch.run_labels)
    )
    states = model(tokens, spotted_page)
    link_logits = model.linker(states, tokens, runs, run_labels[..., CLASS])
    tag_loss = model.tagger.compute_loss(states, tokens, allowed_tags)
    return {"extraction": tag_loss + 0.5 * compute_link_loss(link_logits, run_labels)}


def compute_spotting_losses(model: Vies, batch: PixelBatch) -> Losses:
    """Return L_D on tiles and L_R on line crops, which give more training signal per pixel than full pages."""
    _, detection_loss = _run_detector(model, batch.tiles, batch.detection_maps)
    *_, recognition_loss = _run_recognizer(model, batch.line_crops, batch.line_texts)
    return {"detection": detection_loss, "recognition": recognition_loss}


def compute_page_losses(
    model: Vies, page: TrainingPage, is_first: bool, is_last: bool, rng: Generator, drop_probability: float = 0.15
) -> Losses:
    """Return all three terms on one full page. Extraction gets the recognizer's hypothesis, including its errors.

    With `drop_probability` each, extraction gets no visual features, or gets the ground-truth words instead of the
    hypothesis. Both happen when the model reads a text layer.
    """
    ground_truth, scale = page.ground_truth, page.detection_scale
    image = line_crops.normalize_image(page.detection_image, PAGE_MULTIPLE)
    maps = build_detection_maps(geometry.scale_boxes(page.lines.boxes, scale), image.shape)
    features, detection_loss = _run_detector(model, image[None], maps[None])
    crops = line_crops.crop_lines(page.image, jitter_boxes(page.lines.boxes, rng))
    frames, log_probabilities, recognition_loss = _run_recognizer(model, crops, page.lines.texts)
    hypothesis = decode_ctc_greedy(log_probabilities, crops, model.config.alphabet)
    use_hypothesis = len(hypothesis.words) > 0 and rng.random() >= drop_probability
    use_vision = rng.random() >= drop_probability
    tokens = tokenize_words(hypothesis.words if use_hypothesis else ground_truth.words, ground_truth.size)
    spotting_features = SpottingFeatures(
        features if use_vision else None, scale, frames, hypothesis if use_hypothesis else None
    )
    masked = rng.random(len(tokens)) < 0.05
    labels = ground_truth.label_tokens(tokens)
    token_page = TokenPage(tokens, is_first, is_last, labels, masked, ground_truth.unlabeled_classes)
    text_losses = compute_text_losses(model, build_text_batch([token_page], model.config), (tokens, spotting_features))
    return {"detection": detection_loss, "recognition": recognition_loss, **text_losses}


def _run_detector(model: Vies, images: Floats, target_maps: Floats) -> tuple[Tensor, Tensor]:
    """[B, H, W], [B, 3, H / 2, W / 2] -> the backbone's coarse features, and L_D."""
    features, maps = model.spotter.detect_lines(images.astype(np.float32, copy=False))
    return features.coarse, compute_detection_loss(maps, torch.from_numpy(target_maps).to(model.device))


def _run_recognizer(model: Vies, crops: PackedLineCrops, texts: list[str]) -> tuple[Tensor, Tensor, Tensor]:
    """Return the recognizer's frames, their log-probabilities, and L_R against `texts`."""
    frames, log_probabilities = model.spotter.recognize_lines(crops)
    targets = [encode_text(text, model.config.alphabet) for text in texts]
    return frames, log_probabilities, compute_recognition_loss(log_probabilities, crops, targets)
