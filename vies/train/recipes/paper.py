"""Training of the preset `paper`, on full pages: text spotting with Adam, then both branches with Adadelta."""

from collections.abc import Iterator

import torch
from numpy.random import Generator

from vies.augmentation.image import TrainingPage, jitter_boxes
from vies.config import Config
from vies.features.collation import TokenPage
from vies.layers.base import Branch
from vies.models.paper.character_tokens import build_character_labels, build_character_tokens
from vies.models.paper.network import PaperVies
from vies.structures.geometry import Floats, scale_boxes
from vies.train.data.loader import DataLoaderFactory
from vies.train.data.streams import TrainingData, iter_training_pages
from vies.train.optimizers import ADADELTA, ADAM, OptimizerGroup
from vies.train.recipes.base import Losses, LossIterator, RecipeSettings, TrainingRecipe

_PRETRAINING_FRACTION = 0.4  # of a run whose initial weights were not trained on documents
_PRETRAINING_LEARNING_RATE = 3e-4
_SPOTTING_LEARNING_RATE, _EXTRACTION_LEARNING_RATE = 0.1, 1.0


class PaperRecipe(TrainingRecipe):
    """Pretrains text spotting until the progress `joint_start`, and then trains both branches jointly."""

    def __init__(self, model: PaperVies, settings: RecipeSettings, loader_factory: DataLoaderFactory) -> None:
        super().__init__(settings)
        self.model, self.joint_start = model, 0 if settings.is_pretrained else _PRETRAINING_FRACTION
        parameters = model.get_parameter_groups()
        self.optimizers = [
            OptimizerGroup(parameters.select_branch(Branch.SPOTTING), ADAM),
            OptimizerGroup(parameters.select_branch(Branch.SPOTTING), ADADELTA),
            OptimizerGroup(parameters.select_branch(Branch.EXTRACTION), ADADELTA),
        ]
        self.pages = loader_factory.build_loader(_iter_pages_with_crop_boxes, model.config)

    def build_loss_iterators(self, progress: float, step_index: int) -> list[LossIterator]:
        return [self._iter_page_losses(max(1, round(self.settings.batch)), progress >= self.joint_start)]

    def compute_learning_rates(self, progress: float) -> list[float]:
        """Divide the joint rates by ten after 1/3 and 2/3 of joint training. The paper does after 25 and 50 epochs."""
        if progress < self.joint_start:
            return [self.settings.compute_learning_rate(progress / self.joint_start, _PRETRAINING_LEARNING_RATE), 0, 0]
        decay = 0.1 ** min(2, int(3 * (progress - self.joint_start) / (1 - self.joint_start)))
        return [0, _SPOTTING_LEARNING_RATE * decay, _EXTRACTION_LEARNING_RATE * decay]

    def _iter_page_losses(self, page_count: int, is_joint: bool) -> LossIterator:
        for _ in range(page_count):
            yield compute_page_losses(self.model, *next(self.pages), is_joint), 1 / page_count


def compute_page_losses(model: PaperVies, page: TrainingPage, crop_boxes: Floats, is_joint: bool) -> Losses:
    """Return the terms of eq. 12, with both lambdas at 1. The extraction loss is included only if `is_joint`.

    The recognizer reads the [L, 5] `crop_boxes`, one for each of `page.lines`, with teacher forcing.
    """
    pyramid, image_size, scale = model.spotter(page.image)
    lines = model.spotter.recogniser(pyramid["0"], scale_boxes(crop_boxes, scale), page.lines.texts)
    losses = {
        "detection": model.spotter.detector.compute_loss(pyramid, image_size, scale_boxes(page.lines.boxes, scale)),
        "recognition": -torch.cat([line.scores for line in lines]).mean(),
    }
    if is_joint:
        _, tokens, character_indices = build_character_tokens(page.lines, page.ground_truth.size)
        labels = build_character_labels(page.ground_truth, page.segments)
        token_page = TokenPage(tokens, True, True, labels, unlabeled_classes=page.ground_truth.unlabeled_classes)
        allowed_tags = torch.from_numpy(token_page.build_allowed_tags(len(model.config.classes))).to(model.device)
        states, batch = model(token_page, lines, character_indices, pyramid["0"], scale)
        losses["extraction"] = model.tagger.compute_loss(states, batch, allowed_tags)
    return losses


def _iter_pages_with_crop_boxes(
    data: TrainingData, config: Config, rng: Generator
) -> Iterator[tuple[TrainingPage, Floats]]:
    return ((page, jitter_boxes(page.lines.boxes, rng)) for _, page in iter_training_pages(data, config, rng))
