"""Infinite, shuffled streams of training batches: text pages for extraction, and images for text spotting."""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from invoicegen.corpus.samples import Sample
from invoicegen.errors import InputError
from invoicegen.options import Options
from vies.augmentation.distractor_lines import DistractorLineInserter
from vies.augmentation.image import TrainingPage, augment_page, sample_line_crops, sample_tile
from vies.augmentation.ocr_noise import augment_text_page
from vies.augmentation.random_text import render_random_text_page
from vies.augmentation.word_substitution import WordSubstitution
from vies.config import LATIN_ALPHABET, Config
from vies.datasets.examples import Example, GeneratedExample
from vies.features.collation import TokenPage
from vies.features.line_crops import FRAME_WIDTH, PackedLineCrops, pack_line_crops
from vies.structures.geometry import Floats
from vies.structures.ground_truth import GroundTruth, build_ground_truth

log = logging.getLogger(__name__)

_PAGE_BUFFER_SIZE = 128  # pages that are sorted by length together, so that a batch needs little padding
_USER_DOCUMENTS_PER_BUFFER = 24  # added to those pages
_PAGE_POOL_SIZE = 24  # tiles and line crops are sampled from a pool, as decoding a page costs more than a step on it
_MIN_NEW_PAGES_PER_BATCH = 0.5
_TILES_PER_NEW_PAGE = 30
_RANDOM_TEXT_PROBABILITY = 0.22  # of adding a page of random strings to the pool after a synthetic page
_MAX_CONSECUTIVE_IMAGE_FAILURES = 50


@dataclass(frozen=True)
class ResumableSampler:
    """Shuffles example indices. The order depends only on `seed`, so a run can resume at `consumed_count`."""

    seed: tuple[int, ...] = ()
    consumed_count: Tensor = field(default_factory=lambda: torch.tensor(0))  # shared with the training process

    def iter_indices(self, example_count: int) -> Iterator[int]:
        """Yield one permutation of `range(example_count)` per epoch, and increment `consumed_count` for each index."""
        while True:
            epoch, start = divmod(int(self.consumed_count), example_count)
            for index in np.random.default_rng((*self.seed, epoch)).permutation(example_count)[start:].tolist():
                self.consumed_count.add_(1)
                yield index


@dataclass(frozen=True)
class TrainingData:
    """The sources of a run's training pages."""

    examples: Sequence[Example]
    generator_options: Options | None = None  # of invoices that are generated during training
    generated_fraction: float = 0.0
    user_documents: Sequence[Sequence[GroundTruth]] = ()  # the pages of each document; they train only extraction
    sampler: ResumableSampler = field(default_factory=ResumableSampler)


@dataclass(frozen=True)
class AnnotatedPage:
    """One page of an example, without its image."""

    example: Example
    index: int
    is_last: bool
    ground_truth: GroundTruth


@dataclass(frozen=True)
class PixelBatch:
    """The inputs and targets of one step of text spotting."""

    tiles: Floats  # [B, H, W]
    detection_maps: Floats  # [B, 3, H / 2, W / 2]
    line_crops: PackedLineCrops
    line_texts: list[str]
    page: TrainingPage  # the most recently loaded page, for joint steps
    is_first_page: bool  # of its document
    is_last_page: bool


def iter_annotated_pages(data: TrainingData, config: Config, rng: Generator) -> Iterator[AnnotatedPage]:
    """Yield each example's first page, its last page with probability 0.7, and any other with probability 0.3.

    Pages without words are skipped, and so are unreadable files, with a warning.
    """
    class_indices, failure_count = config.class_indices, 0
    for example in _iter_examples(data, rng):
        try:
            pages = example.load_zones()
        except InputError as error:
            log.warning("Skipped %s", error)
            pages = []
        failure_count += 1
        for index, page in enumerate(pages):
            is_last = index == len(pages) - 1
            if index == 0 or rng.random() < (0.7 if is_last else 0.3):
                ground_truth = build_ground_truth(page, class_indices, example.annotated_classes)
                if len(ground_truth.words):
                    failure_count = 0
                    yield AnnotatedPage(example, index, is_last, ground_truth)
        if failure_count > 2 * len(data.examples) + 10:
            raise InputError("no invoice in --data has a readable GEDI file that contains words")


def iter_text_batches(
    data: TrainingData, config: Config, token_budget: int, rng: Generator
) -> Iterator[list[TokenPage]]:
    """Yield batches of augmented pages of similar length. A batch costs about as much as `token_budget` tokens."""
    text_rng = Random(int(rng.integers(1 << 32)))
    substitute_words = WordSubstitution(config.classes, text_rng)
    insert_distractors = DistractorLineInserter(config.classes, text_rng)
    source = iter_annotated_pages(data, config, rng)
    buffer: deque[AnnotatedPage] = deque(maxlen=_PAGE_BUFFER_SIZE)
    while True:
        buffer.extend(islice(source, _PAGE_BUFFER_SIZE // 2))  # each page is used twice, with different noise
        pages = []
        for page in buffer:
            ground_truth = insert_distractors(page.ground_truth)
            # A later page is sometimes flagged as the first, so that attached terms and emails are negative examples.
            is_first = page.index == 0 or rng.random() < 0.3
            pages.append(augment_text_page(ground_truth, substitute_words(ground_truth), is_first, page.is_last, rng))
        for ground_truth, is_first, is_last in _sample_user_pages(data.user_documents, rng):
            pages.append(augment_text_page(ground_truth, substitute_words(ground_truth), is_first, is_last, rng))
        batches = _batch_by_cost([page for page in pages if page], token_budget)
        yield from (batches[index] for index in rng.permutation(len(batches)) if batches[index])


def _sample_user_pages(
    documents: Sequence[Sequence[GroundTruth]], rng: Generator
) -> Iterator[tuple[GroundTruth, bool, bool]]:
    """Yield `(page, is_first, is_last)` for up to three pages of each of a sample of `documents`."""
    if not documents:
        return
    for document_index in rng.integers(len(documents), size=_USER_DOCUMENTS_PER_BUFFER):
        pages = documents[document_index]
        for index in rng.permutation(len(pages))[:3]:
            yield pages[index], index == 0, index == len(pages) - 1


def _batch_by_cost(pages: list[TokenPage], token_budget: int) -> list[list[TokenPage]]:
    batches: list[list[TokenPage]] = [[]]
    for page in sorted(pages, key=_estimate_cost):
        if batches[-1] and (len(batches[-1]) + 0.5) * _estimate_cost(page) > token_budget:
            batches.append([])
        batches[-1].append(page)
    return batches


def _estimate_cost(page: TokenPage) -> float:
    """Return the compute cost of `page`, in tokens. Attention is quadratic in the number of segments."""
    segment_count = int(page.tokens.segment[-1])
    return len(page.tokens) / 2 + segment_count + segment_count**2 / 200


def iter_pixel_batches(
    data: TrainingData, config: Config, tile_count: int, frame_count: int, rng: Generator
) -> Iterator[PixelBatch]:
    """Yield batches of `tile_count` tiles, and of as many line crops as fit in `frame_count` recognizer frames."""
    source = iter_training_pages(data, config, rng)
    pool: deque[TrainingPage] = deque(maxlen=_PAGE_POOL_SIZE)
    pending_lines: list[tuple[str, Floats]] = []
    pages_to_load = 0.0
    while True:
        pages_to_load += max(_MIN_NEW_PAGES_PER_BATCH, tile_count / _TILES_PER_NEW_PAGE)
        while pages_to_load > 0:
            annotation, page = next(source)
            pages_to_load -= 1
            pool.append(page)
            # External data may follow other transcription rules: SROIE transcribes every letter in upper case.
            if rng.random() < _RANDOM_TEXT_PROBABILITY and annotation.example.is_synthetic:
                image, ground_truth = render_random_text_page(LATIN_ALPHABET, page.ground_truth.words.texts, rng)
                pool.append(augment_page(image, ground_truth, False, rng))
        samples = [sample_tile(pool[index], rng) for index in rng.integers(len(pool), size=tile_count)]
        tiles, maps = map(np.stack, zip(*samples, strict=True))
        texts: list[str] = []
        crops: list[Floats] = []
        available_width = frame_count * FRAME_WIDTH - 16
        while True:
            if not pending_lines:
                pending_lines = list(zip(*sample_line_crops(pool[rng.integers(len(pool))], 8, rng), strict=True))
            available_width -= pending_lines[-1][1].shape[1] + 8
            if available_width < 0 and crops:
                break
            text, crop = pending_lines.pop()
            texts.append(text)
            crops.append(crop)
        packed_crops = pack_line_crops(crops, np.zeros((0, 5)))
        yield PixelBatch(tiles, maps, packed_crops, texts, page, annotation.index == 0, annotation.is_last)


def iter_training_pages(
    data: TrainingData, config: Config, rng: Generator
) -> Iterator[tuple[AnnotatedPage, TrainingPage]]:
    """Yield each page of `iter_annotated_pages` with its augmented image. An unreadable image gives a warning."""
    failure_count = 0
    for annotation in iter_annotated_pages(data, config, rng):
        example = annotation.example
        try:
            image = example.load_image(annotation.index)
        except InputError as error:
            log.warning("Skipped %s", error)
            failure_count += 1
            if failure_count > _MAX_CONSECUTIVE_IMAGE_FAILURES:
                raise InputError(
                    f"{failure_count} page images of --data in a row are unreadable; the last error was {error}"
                ) from None
        else:
            failure_count = 0
            page = augment_page(image, annotation.ground_truth, example.is_scanned, rng)
            yield annotation, replace(page, has_word_boxes=example.has_word_boxes)


def _iter_examples(data: TrainingData, rng: Generator) -> Iterator[Example]:
    """Yield a newly generated example with probability `data.generated_fraction`, otherwise the next stored one."""
    stored_examples = (data.examples[index] for index in data.sampler.iter_indices(len(data.examples)))
    while True:
        if data.generator_options and (not data.examples or rng.random() < data.generated_fraction):
            yield GeneratedExample(Sample(data.generator_options, int(rng.integers(1 << 40))))
        else:
            yield next(stored_examples)
