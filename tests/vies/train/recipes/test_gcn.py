"""Smoke tests of the preset `gcn`. They score its training pages, so they do not show that it generalizes."""

import shutil

import pytest

from vies import Reader
from vies.datasets.label_files import find_labeled_documents
from vies.evaluation.evaluate import evaluate_model
from vies.train.loop import train
from vies.train.settings import Settings
from vies.train.setup import prepare_training

STEP_COUNT = 100


@pytest.fixture(scope="module")
def model_directory(corpus, tmp_path_factory):
    """A model that is trained for `STEP_COUNT` steps, independently of the machine's speed."""
    settings = Settings((corpus,), val=corpus, preset="gcn", max_minutes=60, learning_rate=0.01, batch=0.5)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("vies.train.loop.Trainer._compute_progress", lambda trainer: trainer.state.steps / STEP_COUNT)
        patch.setattr("vies.train.loop._VALIDATION_PROGRESS", ())
        return train(settings, tmp_path_factory.mktemp("gcn"), "cpu").folder


def test_prepare_training_validates_on_ground_truth_words_when_init_is_a_gcn_model(corpus, model_directory):
    _, _, validation = prepare_training(Settings((corpus,), init=str(model_directory)))
    assert {name: read for name, (_, read) in validation.subsets.items()} == {"true words": "ground-truth"}


def test_smoke_gcn_tags_the_text_layer_of_its_training_pages(corpus, model_directory):
    documents = find_labeled_documents(corpus, "text-layer")
    summary = evaluate_model(Reader(model_directory), documents, "text-layer").summarize_metrics()
    assert summary["word_f1"] > 0.9


@pytest.mark.skipif(not shutil.which("tesseract"), reason="needs Tesseract")
def test_smoke_gcn_tags_a_training_image_through_tesseract(corpus, model_directory):
    documents = find_labeled_documents(corpus, "pixels")
    document = next(document for document in documents if len(document.example.load_zones()) == 1)
    summary = evaluate_model(Reader(model_directory), [document], "pixels").summarize_metrics()
    assert summary["detection_f1_iou_0.5"] > 0.85
    assert summary["word_f1"] > 0.8
