"""Training of the preset `gcn`: classification of the ground-truth words."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

import torch
from numpy.random import Generator
from sentencepiece import SentencePieceProcessor
from torch import Tensor

from vies.augmentation.ocr_noise import augment_text_page
from vies.config import Config
from vies.models.gcn.graph import Graph, build_graph, concatenate_graphs
from vies.models.gcn.network import GcnNetwork
from vies.train.data.loader import DataLoaderFactory
from vies.train.data.streams import TrainingData, iter_annotated_pages
from vies.train.optimizers import OptimizerGroup
from vies.train.recipes.base import LossIterator, RecipeSettings, TrainingRecipe

_PAGES_PER_BATCH = 6
# Batches are sampled from a pool of graphs, because building a graph costs more than training on it.
_NEW_PAGES_PER_BATCH = 1
_GRAPH_POOL_SIZE = 5000
_PEAK_LEARNING_RATE = 6e-3


class GcnRecipe(TrainingRecipe):
    """Trains the word classifier on one thread."""

    max_intra_op_threads = 1

    def __init__(self, model: GcnNetwork, settings: RecipeSettings, loader_factory: DataLoaderFactory) -> None:
        super().__init__(settings)
        self.model, self.optimizers = model, [OptimizerGroup(model.get_parameter_groups())]
        page_count = max(1, round(_PAGES_PER_BATCH * settings.batch))
        self.batches = loader_factory.build_loader(_iter_graph_batches, model.config, model.tokenizer, page_count)

    def build_loss_iterators(self, progress: float, step_index: int) -> list[LossIterator]:
        return [self._iter_word_losses()]

    def compute_learning_rates(self, progress: float) -> list[float]:
        return [self.settings.compute_learning_rate(progress, _PEAK_LEARNING_RATE)]

    def _iter_word_losses(self) -> LossIterator:
        graph, allowed_tags = next(self.batches)
        with torch.autocast(self.model.device.type, enabled=False):  # bfloat16 compiles kernels for each new size
            log_probabilities = self.model(graph.to(self.model.device))
        is_excluded = ~allowed_tags.to(log_probabilities.device)
        yield {"extraction": -log_probabilities.masked_fill(is_excluded, -1e4).logsumexp(1).mean()}, 1


def _iter_graph_batches(
    data: TrainingData, config: Config, tokenizer: SentencePieceProcessor, page_count: int, rng: Generator
) -> Iterator[tuple[Graph, Tensor]]:
    """Yield the graph of `page_count` pages, and the [words, classes] mask of the classes that each label allows."""
    ground_truths = (page.ground_truth for page in iter_annotated_pages(data, config, rng))
    pool: deque[tuple[Graph, Tensor]] = deque(maxlen=_GRAPH_POOL_SIZE)
    documents = data.user_documents
    while True:
        user_pages = documents[int(rng.integers(len(documents)))][:1] if documents else ()
        for ground_truth in (*islice(ground_truths, _NEW_PAGES_PER_BATCH), *user_pages):
            if page := augment_text_page(ground_truth, ground_truth.words.texts, True, True, rng):
                allowed_tags = torch.from_numpy(page.build_allowed_tags(len(config.classes)))
                pool.append((build_graph(page.tokens, tokenizer), allowed_tags))
        if pool:
            graphs, masks = zip(*(pool[index] for index in rng.integers(len(pool), size=page_count)), strict=True)
            yield concatenate_graphs(graphs), torch.cat(masks)
