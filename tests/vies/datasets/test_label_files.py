"""Finding, pairing and reading label files."""

import shutil
from pathlib import Path

import pytest
from label_directories import write_documents
from tiny_config import build_tiny_config

from invoicegen import InputError
from vies.datasets.label_checks import check_label_files
from vies.datasets.label_files import find_labeled_documents, read_labels
from vies.train.settings import Settings
from vies.train.setup import prepare_training

STORED_MODEL = Path(__file__).parents[1] / "format-1"


@pytest.mark.parametrize(
    ("labels", "expected_hint"),
    [({"feilds": {}}, 'rename "feilds" to "fields"'), ({"fields": {}, "complete": "true"}, "must be true or false")],
)
def test_read_labels_names_the_fix_when_file_is_invalid(tmp_path, labels, expected_hint):
    (document,) = write_documents(tmp_path, labels)
    with pytest.raises(InputError, match=expected_hint):
        read_labels(document.label_path)


def test_find_labeled_documents_suggests_file_name_when_files_are_unpaired(tmp_path, caplog):
    for name in ("a.pdf", "a.pdf.json", "orphan.json"):
        (tmp_path / name).touch()
    assert len(write_documents(tmp_path, {"fields": {}})) == 1
    unlabeled, misnamed, orphan = caplog.messages
    assert unlabeled == f"{tmp_path / 'a.pdf'}: skipped, as it has no label file a.json"
    assert misnamed.endswith(f"did you mean to name it {tmp_path / 'a.json'}?")
    assert orphan == f"{tmp_path / 'orphan.json'}: skipped, as no PDF or image beside it is named orphan"


def test_find_labeled_documents_logs_total_when_many_documents_are_unlabeled(tmp_path, caplog):
    for index in range(300):
        (tmp_path / f"{index}.png").touch()
    assert not list(find_labeled_documents(tmp_path, "auto"))
    assert len(caplog.messages) == 21
    assert "300 documents without a label file" in caplog.messages[-1]


def test_find_labeled_documents_includes_user_document_in_corpus_without_warning(corpus, tmp_path, caplog):
    documents = write_documents(shutil.copytree(corpus, tmp_path / "corpus"), {"fields": {}})
    check_label_files(documents, build_tiny_config().fields)
    assert len(documents) == 13
    assert not caplog.messages


def test_prepare_training_warns_once_per_unpaired_file_in_validation_directory(corpus, tmp_path, caplog):
    (validation_directory := tmp_path / "validation").mkdir()
    for name in ("a.pdf", "a.json", "unlabeled.pdf", "orphan.json"):
        (validation_directory / name).write_text('{"fields": {}}')
    prepare_training(Settings(data=(corpus,), val=validation_directory, init=str(STORED_MODEL)))
    assert [caplog.text.count(f"{name}: skipped") for name in ("unlabeled.pdf", "orphan.json")] == [1, 1]


def test_load_labels_normalizes_user_typed_values_and_warns_about_date_format(tmp_path, caplog):
    (tmp_path / "é 1.png").touch()
    fields = '{"Seller_Name": "Cafe\u0301\u00a0Noord", "invoice_date": "05/03/2026", "total_gross": 12.50}'
    (tmp_path / "é 1.json").write_bytes(f'\ufeff{{"Fields": {fields}}}\r\n'.encode())
    (document,) = find_labeled_documents(tmp_path, "auto")
    expected = {"seller_name": "Caf\u00e9 Noord", "invoice_date": "05/03/2026", "total_gross": "12.50"}
    assert document.load_labels()["fields"] == expected
    assert "é 1.json: invoice_date is '05/03/2026'; write dates as" in caplog.text
