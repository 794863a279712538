"""Converts labeled pages to the tensors of the extraction loss. This runs in the loader processes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from vies.config import FastConfig
from vies.features.collation import TokenBatch, TokenPage, collate_pages
from vies.models.fast.linker import pad_runs
from vies.structures.geometry import Ints
from vies.structures.ground_truth import CLASS, ENTITY
from vies.structures.tokens import find_runs

_MAX_RUNS_PER_PAGE = 63


class TextBatch(NamedTuple):
    """The inputs and targets of extraction. A run is consecutive tokens of one entity within a segment."""

    tokens: TokenBatch
    allowed_tags: Tensor  # [unpadded tokens, classes] True for the tags that agree with the token's label
    runs: Tensor  # [B, R, 2] the first and last token index of each ground-truth run
    run_labels: Tensor  # [B, R, 3] class, entity and row


def build_text_batch(pages: Sequence[TokenPage], config: FastConfig) -> TextBatch:
    """Collate `pages`, which must have labels, with their tagging and linking targets."""
    page_labels = [page.labels for page in pages if page.labels is not None]
    entity_keys = [(labels[:, CLASS] > 0) * (labels[:, ENTITY] + 2) for labels in page_labels]
    page_runs = [
        _sample_run_window(find_runs(keys, page.tokens.segment)) for keys, page in zip(entity_keys, pages, strict=True)
    ]
    return TextBatch(
        collate_pages(pages, config.buckets),
        torch.from_numpy(np.vstack([page.build_allowed_tags(len(config.classes)) for page in pages])),
        pad_runs(page_runs),
        pad_runs([labels[runs[:, 0]] for labels, runs in zip(page_labels, page_runs, strict=True)]),
    )


def _sample_run_window(runs: Ints) -> Ints:
    """Return at most `_MAX_RUNS_PER_PAGE` consecutive `runs`.

    The link loss is quadratic in their number, and a part of a long table is as informative as all of it.
    """
    start = int(torch.randint(max(1, len(runs) - _MAX_RUNS_PER_PAGE + 1), ()))
    return runs[start : start + _MAX_RUNS_PER_PAGE]
