"""Scores a model on held-out documents during training."""

import logging
from dataclasses import dataclass
from typing import Any

from vies.datasets.label_files import LabeledDocument
from vies.evaluation.evaluate import evaluate_model
from vies.layers.base import Network
from vies.reader import Reader

log = logging.getLogger(__name__)

USER_SUBSET = "own invoices"


@dataclass(frozen=True)
class Validation:
    subsets: dict[str, tuple[list[LabeledDocument], str]]  # by name, the documents and their read mode

    def score_model(self, model: Network) -> dict[str, Any]:
        """Return the metrics of each subset under "parts", and the checkpoint selection score under "merit".

        That score is a weighted mean of three F1 scores over the subsets, in which `USER_SUBSET` counts twice.
        """
        reader, summaries = Reader(model.eval()), {}
        for name, (documents, read) in self.subsets.items():
            evaluation = evaluate_model(reader, documents, read)
            for error in evaluation.errors:
                log.warning("%s", error)
            summaries[name] = evaluation.summarize_metrics()
        subset_scores = [
            0.5 * summary["fields_f1"] + 0.25 * (summary["all_fields_f1"] + summary["line_items_f1"])
            for name, summary in summaries.items()
            for _ in range(2 if name == USER_SUBSET else 1)
        ]
        return {"parts": summaries, "merit": round(sum(subset_scores) / len(subset_scores), 4)}
