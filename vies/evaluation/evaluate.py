"""Evaluates a model on labeled documents."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from invoicegen.errors import InputError
from vies.datasets.label_files import LabeledDocument
from vies.device import use_single_thread
from vies.evaluation.field_metrics import FieldError, FieldMetrics
from vies.evaluation.page_metrics import PageMetrics
from vies.extract.decode import decode_document
from vies.io.discovery import GROUND_TRUTH
from vies.io.loading import load_pages
from vies.reader import Reader, describe_error
from vies.structures import geometry
from vies.structures.ground_truth import GroundTruth, build_ground_truth
from vies.structures.input_page import InputPage
from vies.structures.predictions import Labels, Prediction
from vies.structures.words import Words

_MAX_FAILED_DOCUMENTS = 12


class FailedDocument(NamedTuple):
    """A document with at least one wrong or missing field."""

    files: list[Path]
    prediction: Prediction
    errors: list[FieldError]


@dataclass
class Evaluation:
    """The result of `evaluate_model`."""

    scores: FieldMetrics = field(default_factory=FieldMetrics)
    page_metrics: PageMetrics = field(default_factory=PageMetrics)
    errors: list[str] = field(default_factory=list)  # one message per document that could not be read
    failed_documents: list[FailedDocument] = field(default_factory=list)  # those with the most errors, worst first

    def add_failed_document(self, document: FailedDocument) -> None:
        documents = sorted([*self.failed_documents, document], key=lambda failed: -len(failed.errors))
        self.failed_documents = documents[:_MAX_FAILED_DOCUMENTS]

    def summarize_metrics(self) -> dict[str, Any]:
        """Return the JSON object that `vies eval` prints."""
        return self.scores.summarize_metrics() | self.page_metrics.summarize_metrics()


@use_single_thread()
def evaluate_model(reader: Reader, documents: Iterable[LabeledDocument], read: str = "auto") -> Evaluation:
    """Return the metrics of `reader` on `documents`, in the read mode `read`.

    A document that cannot be read is listed in `errors`, and all of its labels count as false negatives.
    """
    evaluation = Evaluation()
    for document in documents:
        if read == GROUND_TRUTH and not document.example:
            raise InputError(f"{document.label_path}: --read {GROUND_TRUTH} needs words with boxes, as GEDI has them")
        labels = Labels(fields={}, line_items=[], absent=[], complete=False)
        prediction = Prediction(source=str(document.files[0]))
        try:
            labels = document.load_labels()
            prediction.update(_predict_document(reader, document, read, evaluation.page_metrics))
        except Exception as error:
            prediction["error"] = describe_error(error)
            evaluation.errors.append(f"{prediction['source']}: {prediction['error']}")
        if field_errors := evaluation.scores.add_document(labels, prediction):
            evaluation.add_failed_document(FailedDocument(document.files, prediction, field_errors))
    return evaluation


def _predict_document(reader: Reader, document: LabeledDocument, read: str, page_metrics: PageMetrics) -> Prediction:
    """Return the prediction for the first document in the files, and add all annotated pages to `page_metrics`."""
    config = reader.model.config
    zone_pages = document.example.load_zones() if document.example else []
    ground_truths = [build_ground_truth(page, config.class_indices) for page in zone_pages]
    if read == GROUND_TRUTH:
        input_pages = _insert_ground_truth_words(load_pages(document.files, "pixels"), ground_truths)
        tagged_documents = [reader.tag_pages(input_pages)]
    else:
        tagged_documents = [pages for pages, _ in reader.tag_documents(document.files, read, len(document.files) == 1)]
    pages_by_number = {page.number: page for pages in tagged_documents for page in pages}
    for page_number, ground_truth in enumerate(ground_truths, 1):
        page_metrics.add_page(ground_truth, pages_by_number.get(page_number))
    return decode_document(tagged_documents[0], config)


def _insert_ground_truth_words(pages: Iterable[InputPage], ground_truths: list[GroundTruth]) -> Iterator[InputPage]:
    for page, ground_truth in zip(pages, ground_truths, strict=False):
        boxes = geometry.scale_boxes(ground_truth.words.boxes, page.size[0] / ground_truth.size[0])
        yield InputPage(page.size, page.image, Words(ground_truth.words.texts, boxes), skip_ocr=True)
