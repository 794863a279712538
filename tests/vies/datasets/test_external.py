"""The SROIE, EPHOIE and GEDI readers, on synthetic samples."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from tiny_config import build_tiny_config

from invoicegen import InputError
from vies.cli import main
from vies.config import LATIN_ALPHABET
from vies.datasets.external import find_external_documents
from vies.datasets.label_files import find_labeled_documents
from vies.models.serialization import load_model
from vies.train.data.streams import TrainingData, iter_annotated_pages

RECEIPT = [
    [(20, "KEDAI ROTI SDN BND")],
    [(20, "NO 7, JALAN MAWAR 2")],
    [(20, "43300 SERI KEMBANGAN")],
    [(20, "DATE:05/03/2018 12:10")],
    [(20, "BREAD"), (300, "9.00")],
    [(20, "COUPON"), (300, "19.00")],
    [(20, "SUBTOTAL"), (300, "9.00")],
    [(20, "TOTAL"), (300, "9.00")],
    [(20, "TOTAL ROUNDED"), (280, "RM9.00")],
    [(20, "CASH"), (300, "9.00")],
]
RECEIPT_VALUES = {
    "company": "KEDAI ROTI SDN BHD",
    "date": "05/03/2018",
    "address": "NO 7, JALAN MAWAR 2 43300 SERI KEMBANGAN",
    "total": "9.00",
}
EPHOIE_LINES = [
    ("学校", "KEY", [3, 3]),
    ("第一中学", "VALUE", [3, 3, 3, 3]),
    ("姓名王明高二", "VALUE", [0, 0, 6, 6, 1, 1]),
]
FACOGEN_WORDS = [  # text, class, left, line
    ("Dupont", "SN", 20, 0), ("SARL", "SN", 90, 0), ("Date", "undefined", 20, 1), ("25/03/2018", "IDATE", 90, 1),
    ("Stylo", "PD", 20, 3), ("1,50", "PTWTX", 300, 3), ("Encre noire", "PD", 20, 4),
    ("2,00", "PTWTX", 300, 4), ("4,20", "TA", 300, 6), ("K7", "Till", 20, 8),
]  # fmt: skip


def compute_corners(left, line, text):
    top, right = 20 + 30 * line, left + 10 * len(text)
    return [left, top, right, top, right, top + 20, left, top + 20]


def write_sample_file(path, content=None):
    """Write the text `content`, or an image if it is None."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if content is None:
        Image.linear_gradient("L").resize((400, 360)).save(path)
    else:
        path.write_bytes(content.encode())


def write_sroie_dataset(
    directory, names=("img/{}.jpg", "box/{}.csv", "key/{}.json"), transform_boxes=str, separator=",", count=1
):
    rows = [[*compute_corners(left, line, text), text] for line, cells in enumerate(RECEIPT) for left, text in cells]
    boxes = "".join(separator.join(map(str, row)) + "\n" for row in rows)
    for index in range(count):
        for name, content in zip(names, (None, transform_boxes(boxes), json.dumps(RECEIPT_VALUES)), strict=True):
            write_sample_file(directory / name.format(index), content)
    return directory


def write_ephoie_dataset(directory):
    lines = {
        str(line): {"box": compute_corners(20, line, text * 2), "string": text, "class": kind, "tag": tags}
        for line, (text, kind, tags) in enumerate(EPHOIE_LINES)
    }
    for name in "abc":
        write_sample_file(directory / f"image/{name}.jpg")
        write_sample_file(directory / f"label/{name}.txt", json.dumps(lines, ensure_ascii=False))
        write_sample_file(directory / f"kvpair/{name}.txt", '{"学校": "第一中学"}')
    write_sample_file(directory / "train.txt", "a\nb\n")
    write_sample_file(directory / "test.txt", "c\n")
    return directory


def write_facogen_dataset(directory, count=1):
    zones = "".join(
        f'<DL_ZONE gedi_type="ocrx_word" id="None" col="{left}" row="{20 + 30 * line}" width="{10 * len(text)}" '
        f'height="20" contents="{text}" correctclass="{name}"/>\n'
        for text, name, left, line in FACOGEN_WORDS
    )
    page = f'<DL_PAGE pageID="1" width="400" height="361">\n{zones}</DL_PAGE>'
    for index in range(count):
        write_sample_file(directory / f"tiff/{index}.tiff")
        write_sample_file(directory / f"xml/{index}.xml", f"<GEDI><DL_DOCUMENT>{page}</DL_DOCUMENT></GEDI>")
    return directory


def list_entities(document):
    """Return the class, text and line index of each entity."""
    entities = {}
    for zone in document.load_zones()[0].zones:
        if zone.entity is not None:
            entity = entities.setdefault(zone.entity, [zone.name, "", (zone.box[1] - 20) // 30])
            entity[1] += zone.text[slice(*zone.span or (None,))]
    return list(map(tuple, entities.values()))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"names": ("images/{}.JPG", "bbox/{}.txt", "labels/{}.txt")},
        {"transform_boxes": lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n")},
        {"separator": ";", "transform_boxes": lambda text: text + ";;;;;;;;\n"},
        {"transform_boxes": lambda text: text.replace(",", "\t")},
        {
            "transform_boxes": lambda text: "".join(
                row + "," * (11 - row.count(",")) + "\n" for row in text.splitlines()
            )
        },
        {"transform_boxes": lambda text: "Receipt 1\nx1,y1,x2,y2,x3,y3,x4,y4,text\n" + text},
        {"transform_boxes": lambda text: text.replace("NO 7, JALAN MAWAR 2", '"NO 7, JALAN MAWAR 2"')},
    ],
)
def test_sroie_tags_value_occurrences_with_any_file_layout(tmp_path, options):
    (receipt,) = find_external_documents(write_sroie_dataset(tmp_path / "mes reçus", **options), "train")
    assert receipt.load_labels()["fields"] == RECEIPT_VALUES
    assert list_entities(receipt) == [
        ("company", "KEDAIROTISDNBND", 0),
        ("address", "NO7,JALANMAWAR243300SERIKEMBANGAN", 1),
        ("date", "05/03/2018", 3),
        ("total", "9.00", 7),
        ("total", "9.00", 8),
    ]
    amounts = [zone.name for zone in receipt.load_zones()[0].zones if zone.text.endswith("9.00")]
    assert amounts == ["?", "undefined", "?", "total", "total", "?"]


def test_sroie_error_names_line_when_box_is_invalid(tmp_path):
    (receipt,) = find_external_documents(
        write_sroie_dataset(tmp_path, transform_boxes=lambda text: text.replace("20,50,", "20,", 1)), "train"
    )
    with pytest.raises(InputError, match=r"0\.csv, line 2: expected eight"):
        receipt.load_zones()


def test_find_external_documents_logs_image_when_annotation_is_empty(tmp_path, caplog):
    write_sample_file(write_sroie_dataset(tmp_path, count=2) / "key/1.json", "")
    assert [len(find_external_documents(tmp_path, "train")) for _ in range(2)] == [1, 1]
    assert caplog.text.count("1.jpg") == 1


def test_ephoie_follows_split_files_and_excludes_captions_from_values(tmp_path):
    assert [document.boxes.stem for document in find_external_documents(write_ephoie_dataset(tmp_path), "train")] == [
        "a",
        "b",
    ]
    (document,) = find_labeled_documents(tmp_path, "pixels")
    assert document.load_labels()["fields"] == {"school": "第一中学", "name": "王明", "grade": "高二"}
    assert list_entities(document.example) == [("school", "第一中学", 1), ("name", "王明", 2), ("grade", "高二", 2)]


def test_gedi_maps_facogen_classes_and_groups_words_when_entities_are_missing(tmp_path):
    (document,) = find_external_documents(write_facogen_dataset(tmp_path), "train")
    labels = document.load_labels()
    assert labels["fields"] == {
        "seller_name": "Dupont SARL",
        "invoice_date": "2018-03-25",
        "total_gross": "4.20",
        "till": "K7",
    }
    assert labels["line_items"] == [
        {"description": "Stylo", "total": "1.50"},
        {"description": "Encre noire", "total": "2.00"},
    ]
    assert [zone.box for zone in document.load_zones()[0].zones if zone.text == "noire"] == [(80, 140, 130, 160)]


def run_vies(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(autouse=True)
def shrink_training_data(monkeypatch):
    monkeypatch.setattr("vies.train.data.streams._PAGE_BUFFER_SIZE", 16)
    monkeypatch.setattr("vies.train.setup._MIN_VALIDATION_DOCUMENTS", 1)


def train_and_load_config(directory, *data):
    options = [part for path in data for part in ("--data", path)]
    run_vies(
        "train",
        *options,
        "--init",
        Path(__file__).parents[1] / "format-1",
        "--out",
        directory / "run",
        "--max-minutes",
        0.001,
    )
    return load_model(directory / "run/last").config


def test_train_builds_evaluable_model_with_only_sroie_fields_when_data_is_sroie(tmp_path):
    receipts = write_sroie_dataset(tmp_path / "receipts", count=2)
    config = train_and_load_config(tmp_path, receipts)
    assert (tuple(config.fields), config.expected, config.dates) == (
        tuple(RECEIPT_VALUES),
        tuple(RECEIPT_VALUES),
        ("date",),
    )
    *table, summary = run_vies(
        "eval", "--data", receipts, "--model", tmp_path / "run", "--read", "ground-truth"
    ).splitlines()
    assert {line.split()[0]: line.split()[-1] for line in table} == dict.fromkeys(RECEIPT_VALUES, "2")
    assert json.loads(summary)["documents"] == 2


def test_train_extends_fields_and_alphabet_when_external_data_joins_corpus(tmp_path, corpus):
    config = train_and_load_config(
        tmp_path, corpus, write_ephoie_dataset(tmp_path / "heads"), write_facogen_dataset(tmp_path / "factures")
    )
    assert {"total_gross", "school", "till"} <= config.fields.keys()
    assert not config.expected
    assert set(config.alphabet) - set(LATIN_ALPHABET) == set("学校第一中姓名王明高二")


def test_iter_annotated_pages_marks_classes_unlabeled_when_sroie_does_not_annotate_them(tmp_path):
    write_sroie_dataset(tmp_path)
    config = replace(build_tiny_config(), fields={"company": "text", "total": "text", "iban": "identifier"})
    page = next(
        iter_annotated_pages(TrainingData(find_external_documents(tmp_path, "train")), config, np.random.default_rng(0))
    )
    assert page.ground_truth.unlabeled_classes[1:].tolist() == [False, False, True]
