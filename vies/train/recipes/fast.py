"""Training of the preset `fast`: a pixel batch and a text batch in each step, and a full page in joint steps."""

from collections.abc import Iterator

import numpy as np
from numpy.random import Generator

from vies.config import FastConfig
from vies.layers.base import Branch
from vies.models.fast.network import Vies
from vies.train.data.loader import DataLoaderFactory
from vies.train.data.streams import PixelBatch, TrainingData, iter_pixel_batches, iter_text_batches
from vies.train.data.text_batch import TextBatch, build_text_batch
from vies.train.optimizers import OptimizerGroup
from vies.train.recipes.base import LossIterator, RecipeSettings, TrainingRecipe
from vies.train.recipes.fast_losses import compute_page_losses, compute_spotting_losses, compute_text_losses

# With these batch sizes, the pixel batch and the text batch take about equally long on a CPU.
_TOKEN_BUDGET, _TILE_COUNT, _FRAME_COUNT = 1400, 6, 2048
_GPU_BATCH_FACTOR = 6
_PIXEL_WORKER_FRACTION = 0.36  # of the loader processes
_JOINT_START_PROGRESS = 0.75  # from random weights; pretrained weights have joint steps from the start
_JOINT_STEP_INTERVAL = 4
# Real scans need large updates to text spotting, but extraction would overfit their small number at that rate.
_EXTERNAL_SPOTTING_RATE_SCALE = 3
_PAGE_LOSS_WEIGHT = 0.3  # relative to a batch of the default size on a CPU


class FastRecipe(TrainingRecipe):
    """Trains text spotting and extraction concurrently, each with a separate optimizer group."""

    thread_count = 2

    def __init__(self, model: Vies, settings: RecipeSettings, loader_factory: DataLoaderFactory) -> None:
        super().__init__(settings)
        self.model, self.on_cpu = model, loader_factory.on_cpu
        self.rng = np.random.default_rng(loader_factory.seed)
        parameters = model.get_parameter_groups()
        self.optimizers = [
            OptimizerGroup(parameters.select_branch(branch)) for branch in (Branch.SPOTTING, Branch.EXTRACTION)
        ]
        self.is_adapting_to_external_data = settings.is_pretrained and not all(
            example.is_synthetic for example in loader_factory.data.examples
        )
        self.batch_factor = settings.batch * (1 if self.on_cpu else _GPU_BATCH_FACTOR)
        token_budget, tile_count, frame_count = (
            max(1, round(self.batch_factor * size)) for size in (_TOKEN_BUDGET, _TILE_COUNT, _FRAME_COUNT)
        )
        self.pixel_batches = loader_factory.build_loader(
            iter_pixel_batches, model.config, tile_count, frame_count, worker_fraction=_PIXEL_WORKER_FRACTION
        )
        self.text_batches = loader_factory.build_loader(
            _iter_collated_batches,
            model.config,
            token_budget,
            stream_index=1,
            worker_fraction=1 - _PIXEL_WORKER_FRACTION,
        )

    def build_loss_iterators(self, progress: float, step_index: int) -> list[LossIterator]:
        is_joint_phase = progress >= _JOINT_START_PROGRESS or self.settings.is_pretrained
        is_joint_step = is_joint_phase and step_index % _JOINT_STEP_INTERVAL == 0
        # A full page takes as long as two text batches of the default size.
        text_batch_count = 2 if is_joint_step and self.batch_factor < 1.5 else 1
        return [self._iter_pixel_losses(is_joint_step), self._iter_text_losses(text_batch_count)]

    def compute_learning_rates(self, progress: float) -> list[float]:
        rate = self.settings.compute_learning_rate(progress)
        return [rate * _EXTERNAL_SPOTTING_RATE_SCALE if self.is_adapting_to_external_data else rate, rate]

    def _iter_pixel_losses(self, is_joint_step: bool) -> LossIterator:
        batch = next(self.pixel_batches)
        if not (is_joint_step and self.on_cpu):  # on a CPU the full page replaces the batch; a GPU computes both
            yield compute_spotting_losses(self.model, batch), 1
        if is_joint_step:
            yield from self._iter_page_losses(batch)

    def _iter_page_losses(self, batch: PixelBatch) -> LossIterator:
        # Freeze batch normalization: a page is mostly blank, unlike the tiles from which its statistics come.
        self.model.spotter.eval()
        weight = _PAGE_LOSS_WEIGHT / max(1, self.batch_factor) ** 0.5
        yield compute_page_losses(self.model, batch.page, batch.is_first_page, batch.is_last_page, self.rng), weight

    def _iter_text_losses(self, batch_count: int) -> LossIterator:
        for _ in range(batch_count):
            yield compute_text_losses(self.model, next(self.text_batches)), 1 / batch_count


def _iter_collated_batches(
    data: TrainingData, config: FastConfig, token_budget: int, rng: Generator
) -> Iterator[TextBatch]:
    return (build_text_batch(pages, config) for pages in iter_text_batches(data, config, token_budget, rng))
