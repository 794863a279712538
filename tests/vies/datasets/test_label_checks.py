"""Unknown keys and names in label files are reported with the file and the likely fix."""

import pytest
from label_directories import write_documents
from tiny_config import build_tiny_config

from invoicegen import InputError
from vies.datasets.label_checks import check_label_files
from vies.train.weak_supervision import infer_new_fields


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ({"fields": {"Invoice Date": "2026-03-17"}}, "invoice_date"),
        ({"fields": {}, "line_items": [{"qty": 2}]}, "quantity"),
        ({"fields": {}, "absent": ["order_nr"]}, "order_number"),
    ],
)
def test_check_label_files_raises_in_training_and_warns_in_evaluation_for_near_miss(tmp_path, caplog, labels, expected):
    documents = write_documents(tmp_path, labels)
    with pytest.raises(InputError, match=f'0.json: unknown .* did you mean "{expected}"'):
        infer_new_fields(documents, build_tiny_config())
    check_label_files(documents, build_tiny_config().fields)
    assert f'did you mean "{expected}"' in caplog.text


def test_check_label_files_logs_new_field_and_rejects_its_rarer_spelling(tmp_path, caplog):
    frequent, rare = {"fields": {"cost_centre": "K-14"}}, {"fields": {"cost_center": "K-15"}}
    assert infer_new_fields(write_documents(tmp_path, frequent, frequent), build_tiny_config()) == {
        "cost_centre": "code"
    }
    assert 'no field "cost_centre", so training adds it' in caplog.text
    with pytest.raises(InputError, match=r'2.json: unknown field "cost_center"; did you mean "cost_centre"'):
        infer_new_fields(write_documents(tmp_path, frequent, frequent, rare), build_tiny_config())


def test_check_label_files_logs_nothing_when_model_has_the_field(tmp_path, caplog):
    check_label_files(write_documents(tmp_path, {"fields": {"shipping_code": "A1"}}), ["shipping_code"])
    assert not caplog.messages


def test_check_label_files_logs_one_warning_per_unknown_key(tmp_path, caplog):
    labels = {"fields": {}, "origin": "scan", "items": [], "total_gross": "5"}
    check_label_files(write_documents(tmp_path, *[labels] * 30), build_tiny_config().fields)
    assert [message.removeprefix(f"{tmp_path / '0.json'} and 29 more: ") for message in caplog.messages] == [
        'the unknown key "origin" is ignored',
        'the unknown key "items" is ignored; did you mean "line_items"?',
        'the unknown key "total_gross" is ignored; if it is a value, move it into "fields" as "total_gross"',
    ]
