import json
import shutil
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import check_labels
import pytest

SCRIPT_PATH = check_labels.__file__


@pytest.fixture(scope="module", name="corpus")
def generate_corpus(tmp_path_factory):
    corpus_directory = tmp_path_factory.mktemp("labels") / "out"
    options = f"--count 28 --country BE,FR,NL,DE,LU,GB,US --seed 3 --workers 1 --format pdf --out {corpus_directory}"
    subprocess.run([Path(sys.executable).with_name("invoicegen"), "generate", *options.split()], check=True)
    return corpus_directory


@pytest.fixture(name="label_path")
def copy_label_file(corpus, tmp_path):
    """Copy the label file and the GEDI of an invoice with a long number, and return the label file's path."""
    path = next(
        path
        for path in sorted(corpus.glob("*/*.json"))
        if json.loads(path.read_bytes())["language"] != "de"
        and len(number := json.loads(path.read_bytes())["fields"]["invoice_number"]) > 6
        and f'contents="{number}" correctclass="invoice_number"' in path.with_suffix(".xml").read_text("utf-8")
    )
    shutil.copy(path.with_suffix(".xml"), tmp_path)
    return Path(shutil.copy(path, tmp_path))


def find_failed_checks(path):
    return {check for check, passed, _ in check_labels.iter_check_results(path) if not passed}


def test_main_exits_with_0_for_generated_corpus(corpus):
    result = subprocess.run([sys.executable, SCRIPT_PATH, corpus], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout)["checked"]["agrees"] > 1000


@pytest.mark.parametrize(
    ("name", "value"), [("total_gross", "0.07"), ("invoice_date", "1999-01-01"), ("buyer_name", "Someone Else")]
)
def test_agrees_check_fails_when_label_is_wrong(label_path, name, value):
    content = json.loads(label_path.read_bytes())
    content["fields"][name] = value
    label_path.write_text(json.dumps(content))
    assert "agrees" in find_failed_checks(label_path)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('correctclass="invoice_number"', 'correctclass="undefined"', {"printed", "marked"}),
        (
            "</DL_PAGE>",
            '<DL_ZONE gedi_type="ocrx_word" contents="Bitte" correctclass="undefined"/></DL_PAGE>',
            {"one_language"},
        ),
    ],
)
def test_word_checks_fail_when_gedi_has_unlabeled_or_foreign_word(label_path, old, new, expected):
    gedi = label_path.with_suffix(".xml")
    gedi.write_text(gedi.read_text("utf-8").replace(old, new), "utf-8")
    assert find_failed_checks(label_path) == expected


@pytest.mark.parametrize(
    ("name", "text", "language", "country", "expected"),
    [
        ("total_net", "1.234,56-", "de", "DE", Decimal("-1234.56")),
        ("total_net", "($1,234.56)", "en", "US", Decimal("-1234.56")),
        ("total_net", "1.125,-", "nl", "NL", Decimal(1125)),
        ("due_date", "03/05/26", "en", "US", "2026-03-05"),
        ("due_date", "03/05/26", "en", "GB", "2026-05-03"),
        ("due_date", "mardi 1er févr. 2022", "fr", "FR", "2022-02-01"),
    ],
)
def test_parse_value_reads_localized_amounts_and_dates(name, text, language, country, expected):
    assert check_labels.ValueParser([(name, None, text)], language, country).parse_value(name, text) == expected


def test_one_language_check_passes_when_translation_follows_letter_spaced_slash(label_path):
    zones = "".join(
        f'<DL_ZONE gedi_type="ocrx_word" contents="{word}" correctclass="undefined" graphic="true"/>'
        for word in ("Bill", "/", "RECHNUNG")
    )
    gedi = label_path.with_suffix(".xml")
    gedi.write_text(gedi.read_text("utf-8").replace("</DL_PAGE>", zones + "</DL_PAGE>"), "utf-8")
    assert not find_failed_checks(label_path)
