"""Training on a user's invoices, whose labels have values but no boxes."""

import json
import logging
import shutil

import numpy as np
import pytest

from invoicegen import Corpus, InputError
from invoicegen.annotation.gedi import read_gedi
from vies import Reader
from vies.datasets.label_files import find_labeled_documents, read_labels
from vies.evaluation.field_metrics import MAIN_FIELDS
from vies.models.serialization import load_model
from vies.structures.geometry import scale_boxes
from vies.structures.ground_truth import CLASS, NO_INDEX, build_ground_truth
from vies.structures.tokens import tokenize_words
from vies.train.loop import train
from vies.train.settings import Settings
from vies.train.weak_supervision import align_user_labels, infer_new_fields


@pytest.fixture(scope="module")
def reader():
    return Reader(device="cpu")


@pytest.fixture
def user_invoice_directory(corpus, tmp_path):
    """Five PDFs, each beside a label file with the values of the main fields."""
    (directory := tmp_path / "user").mkdir()
    for entry in Corpus(corpus).entries[:5]:
        fields = {name: value for name, value in read_fields(entry.labels).items() if name in MAIN_FIELDS}
        shutil.copy(entry.pdf, directory)
        (directory / entry.labels.name).write_text(json.dumps({"fields": fields}))
    return directory


def read_fields(label_path):
    return json.loads(label_path.read_bytes())["fields"]


def update_fields(label_path, **fields):
    label_path.write_text(json.dumps({"fields": read_fields(label_path) | fields}))


def list_documents(directory):
    return list(find_labeled_documents(directory, "auto"))


def test_align_user_labels_agrees_with_gedi(corpus, user_invoice_directory, reader):
    config = reader.model.config
    documents = align_user_labels(list_documents(user_invoice_directory), reader, config)
    is_correct = []
    for entry, (aligned, *_) in zip(Corpus(corpus), documents, strict=False):
        expected = build_ground_truth(read_gedi(entry.gedi)[0], config.class_indices)
        scale = aligned.size[0] / expected.size[0]
        expected = expected.replace_boxes(scale_boxes(expected.words.boxes, scale), aligned.size)
        tokens = tokenize_words(aligned.words, aligned.size)
        classes, expected_classes = aligned.label_tokens(tokens)[:, CLASS], expected.label_tokens(tokens)[:, CLASS]
        is_correct += (classes == expected_classes)[classes > 0].tolist()
        assert aligned.unlabeled_classes[config.class_indices["seller_address"]]
        assert not aligned.unlabeled_classes[config.class_indices["total_gross"]]
        assert set(classes) <= {NO_INDEX, 0, *map(config.class_indices.get, MAIN_FIELDS)}
    assert len(is_correct) > 50
    assert np.mean(is_correct) > 0.9


def test_align_user_labels_reports_a_missing_value_and_leaves_it_unlabeled(user_invoice_directory, reader, caplog):
    update_fields(user_invoice_directory / "000000.json", invoice_number="NOT-PRINTED-7")
    with caplog.at_level(logging.WARNING):
        (pages,) = align_user_labels(list_documents(user_invoice_directory)[:1], reader, reader.model.config)
    assert "invoice_number 'NOT-PRINTED-7' was not found" in caplog.text
    assert pages[0].unlabeled_classes[reader.model.config.class_indices["invoice_number"]]


def test_infer_new_fields_names_the_file_and_the_format_when_a_date_is_not_iso(user_invoice_directory, reader):
    update_fields(user_invoice_directory / "000001.json", invoice_date="03/04/2026")
    with pytest.raises(InputError, match=r"000001.json: invoice_date is '03/04/2026'; write dates as"):
        infer_new_fields(list_documents(user_invoice_directory), reader.model.config)


def test_read_labels_accepts_a_byte_order_mark_mixed_case_numbers_and_empty_values(tmp_path):
    path = tmp_path / "a.json"
    path.write_text('{"Fields": {"Total_Gross": 12.50, "iban": null, "due_date": " "}}\r\n', "utf-8-sig")
    assert read_labels(path)["fields"] == {"total_gross": "12.50"}


def test_train_adds_new_fields_and_validates_on_a_fifth_of_the_user_invoices(user_invoice_directory, tmp_path):
    for path in user_invoice_directory.glob("*.json"):
        update_fields(path, booked_on=read_fields(path).get("invoice_date"))
    result = train(Settings((user_invoice_directory,), max_minutes=0.02), tmp_path / "run", "cpu")
    assert load_model(result.folder).config.fields["booked_on"] == "date"
    assert result.scores["parts"]["own invoices"]["documents"] == 1
