"""Splitting files that contain several documents, copies and attachments."""

import csv
import io
import weakref

import pytest
from click.testing import CliRunner
from invoice_pdfs import DUTCH, ENGLISH, FRENCH, GERMAN, build_text_page, render_pdf

from vies import Reader
from vies.cli import main
from vies.io.loading import load_pages
from vies.models.fast import inference

TERMS = build_text_page(
    "Terms and conditions of sale",
    "1. Invoices are payable within 30 days of the invoice date.",
    "2. Late payment bears interest of 8.00% a year and a fee of £40.00.",
)
BLANK = build_text_page()
FIRST_HALF = GERMAN.replace(rows=GERMAN.rows[:2], totals=(), notes=("Seite 1 von 2",))
SECOND_HALF = GERMAN.replace(rows=GERMAN.rows[2:], notes=("Seite 2 von 2",))
DELIVERY_NOTE = ENGLISH.replace(
    title="DELIVERY NOTE",
    metadata=(("Number:", "DN-5120"), ("Date:", "18/05/2026")),
    header=("Description", "Qty", "", ""),
    rows=tuple((description, quantity, "", "") for description, quantity, _, _ in ENGLISH.rows),
    totals=(),
)
TIME_SHEET = ENGLISH.replace(title="Time sheet", buyer=(), metadata=(), rows=ENGLISH.rows[:2], totals=())
CREDIT_NOTE = ENGLISH.substitute({"INVOICE": "CREDIT NOTE", "Invoice": "Credit note", "NP-88213": "CN-204"})


@pytest.fixture(scope="module", name="reader")
def load_reader():
    return Reader()


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        ([FRENCH, DUTCH, GERMAN], [[1], [2], [3]]),
        ([FRENCH, FRENCH.substitute({"0931": "0932"})], [[1], [2]]),
        ([DUTCH, DUTCH.substitute({"Claes": "Peeters", "0403.019.261": "0123.456.749"})], [[1], [2]]),
        ([ENGLISH, CREDIT_NOTE.replace(notes=("Refers to invoice NP-88213",))], [[1], [2]]),
        ([ENGLISH, TERMS, BLANK, FIRST_HALF, SECOND_HALF, DUTCH], [[1, 2, 3], [4, 5], [6]]),
        (
            [FIRST_HALF, SECOND_HALF, *(page.substitute({"5512": "5513"}) for page in (FIRST_HALF, SECOND_HALF))],
            [[1, 2], [3, 4]],
        ),
        ([ENGLISH, ENGLISH.replace(title="COPY INVOICE")], [[1, 2]]),
        ([FIRST_HALF, SECOND_HALF] * 2, [[1, 2, 3, 4]]),
        ([FIRST_HALF, FIRST_HALF, SECOND_HALF, SECOND_HALF], [[1, 2, 3, 4]]),
        ([ENGLISH, DELIVERY_NOTE, TIME_SHEET], [[1, 2, 3]]),
        ([build_text_page("Dear Sir,", "Please find our invoice enclosed."), ENGLISH, ENGLISH], [[1, 2, 3]]),
    ],
)
def test_read_documents_returns_the_pages_and_line_items_of_each_document(reader, pages, expected):
    predictions = reader.read_documents(render_pdf(*pages), "text-layer")
    assert [prediction["pages"] for prediction in predictions] == expected
    for prediction in predictions:
        assert [row["total"]["value"] for row in prediction["line_items"]] == ["320.00", "180.00", "700.00"]


def test_read_documents_returns_the_same_fields_as_for_a_separate_file(reader):
    separate, combined = reader.read(render_pdf(DUTCH)), reader.read_documents(render_pdf(FRENCH, DUTCH, GERMAN))[1]
    expected = {name: field | {"page": field["page"] and 2} for name, field in separate["fields"].items()}
    assert combined["fields"] == expected


def test_tag_documents_tags_boundary_pages_as_in_separate_files(reader):
    documents = [(FRENCH, TERMS), (DUTCH,), (FIRST_HALF, SECOND_HALF)]
    pdf = render_pdf(*(page for document in documents for page in document))
    for (pages, _), document in zip(reader.tag_documents([pdf], "text-layer", may_split=True), documents, strict=True):
        expected = reader.tag_pages(load_pages([render_pdf(*document)], "text-layer"))
        assert [page.probabilities.tolist() for page in pages] == [page.probabilities.tolist() for page in expected]


def test_read_documents_spots_each_page_once_and_keeps_features_of_two_pages(reader, monkeypatch):
    spot_text, references, live_counts = inference.spot_text, [], []

    def record_spotting(model, page):
        result = spot_text(model, page)
        references.append(weakref.ref(result.features))
        live_counts.append(sum(reference() is not None for reference in references))
        return result

    monkeypatch.setattr(inference, "spot_text", record_spotting)
    assert len(reader.read_documents(render_pdf(FRENCH, DUTCH, GERMAN, ENGLISH), "text-layer")) == 4
    assert live_counts == [1, 2, 2, 2]


def test_read_returns_the_first_document_with_a_review_reason_when_there_are_several(reader):
    prediction = reader.read(render_pdf(FRENCH, DUTCH), "text-layer")
    assert (prediction["pages"], prediction["review"]) == ([1], True)
    assert "the file holds 2 documents" in prediction["reasons"][-1]


def test_predict_writes_a_csv_row_with_review_status_for_each_document(tmp_path):
    (path := tmp_path / "batch.pdf").write_bytes(render_pdf(FRENCH, TERMS, DUTCH.replace(metadata=DUTCH.metadata[:1])))
    result = CliRunner().invoke(main, ["predict", str(path), "--format", "csv", "--overlay", str(tmp_path / "overlay")])
    first, second = csv.DictReader(io.StringIO(result.stdout))
    assert (result.exit_code, first["pages"], second["pages"]) == (0, "1 2", "3")
    assert "invoice_date" in second["review"].split() and "invoice_date is missing" in second["reasons"]
    assert len(list((tmp_path / "overlay").iterdir())) == 3


def test_read_all_reports_any_exception_as_the_error_of_its_file(reader, tmp_path, monkeypatch):
    def raise_memory_error(pages, config):
        monkeypatch.undo()
        raise MemoryError("1 GB")

    (path := tmp_path / "a.pdf").write_bytes(render_pdf(DUTCH))
    monkeypatch.setattr("vies.reader.decode_document", raise_memory_error)
    failed, succeeded = reader.read_all([[path], [path]], "text-layer")
    assert failed == {"source": str(path), "error": "reading failed: MemoryError: 1 GB"}
    assert succeeded["fields"]["total_gross"]["value"] == "1440.00"
