import ast
import json
import re
import shutil
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import check_totals
import pytest
from printed import PrintedLine, read_lines

from invoicegen import generate

BENCHMARKS_DIRECTORY = Path(check_totals.__file__).parent


@pytest.fixture(scope="module", name="corpus")
def generate_corpus(tmp_path_factory):
    corpus_directory = tmp_path_factory.mktemp("totals")
    generate(corpus_directory, 70, seed=3, country="BE,FR,NL,DE,LU,GB,US", format="pdf", workers=1)
    return corpus_directory


def run_checker(corpus):
    process = subprocess.run(
        [sys.executable, BENCHMARKS_DIRECTORY / "check_totals.py", corpus], capture_output=True, text=True
    )
    return process.returncode, json.loads(process.stdout)


def build_invoice(rows, *lines, country="BE"):
    """Return an invoice with `rows` of (quantity, price, rate, total), followed by `lines`.

    Each line is an unlabeled text or a (label, value) pair.
    """
    columns = ("quantity", "unit_price", "vat_rate", "total")
    cells = [
        (f"item_{name}", value, row_index)
        for row_index, row in enumerate(rows)
        for name, value in zip(columns, row, strict=True)
    ]
    cells += [("undefined", line, None) if isinstance(line, str) else (*line, None) for line in lines]
    labels = {
        "country": country,
        "fields": dict(line for line in lines if not isinstance(line, str)),
        "line_items": [dict(zip(columns, row, strict=True)) for row in rows],
        "vat_breakdown": [],
    }
    return check_totals.PrintedInvoice(
        labels, [PrintedLine(text, (name,) * len(text), (row,) * len(text)) for name, text, row in cells]
    )


def test_checker_imports_only_standard_library():
    for name in ("check_totals.py", "printed.py", "settlement_checks.py"):
        nodes = list(ast.walk(ast.parse((BENCHMARKS_DIRECTORY / name).read_text(encoding="utf-8"))))
        modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
        assert {module.split(".")[0] for module in modules} <= {
            *sys.stdlib_module_names,
            "printed",
            "settlement_checks",
        }


def test_main_finds_no_wrong_invoice_in_generated_corpus(corpus):
    status, counts = run_checker(corpus)
    assert (status, counts["invoices"], counts["wrong"]) == (0, 70, 0)
    assert counts["right"] >= 65


@pytest.mark.parametrize("name", ["total_net", "total_vat", "total_gross"])
def test_check_invoice_reports_error_when_label_and_page_are_one_cent_too_high(corpus, name):
    tested_count = 0
    for file in sorted(corpus.glob("*/*.json")):
        labels, lines = json.loads(file.read_text(encoding="utf-8")), read_lines(file.with_suffix(".xml"))
        if (
            name in labels["fields"]
            and check_totals.check_invoice(check_totals.PrintedInvoice(labels, lines)).name == "right"
        ):
            value = labels["fields"][name] = str(Decimal(labels["fields"][name]) + Decimal("0.01"))
            changed_line = PrintedLine(value, (name,) * len(value), (None,) * len(value))
            verdict = check_totals.check_invoice(
                check_totals.PrintedInvoice(labels, [changed_line if name in line.labels else line for line in lines])
            )
            assert any("computed" in text for text in verdict.errors), file
            tested_count += 1
    assert tested_count > 30


def test_main_exits_with_1_when_page_differs_from_label(corpus, tmp_path):
    corpus_copy = Path(shutil.copytree(corpus, tmp_path / "copy"))
    file = corpus_copy / "0000" / "000000.xml"
    pattern = r'contents="[^"]*\d[^"]*"( correctclass="total_gross"[^>]*?)( span="[^"]*")?/>'
    file.write_text(re.sub(pattern, r'contents="987654"\1/>', file.read_text(encoding="utf-8")), encoding="utf-8")
    status, counts = run_checker(corpus_copy)
    assert (status, counts["wrong"]) == (1, 1)


@pytest.mark.parametrize(
    ("country", "vat", "gross", "discounted_total", "expected"),
    [
        ("BE", "205.80", "1205.80", "1.185,80", "right"),
        ("BE", "205.80", "1205.80", "1.185,81", "wrong"),
        ("BE", "210.00", "1210.00", "1.185,80", "wrong"),
        ("NL", "210.00", "1210.00", "1.185,80", "right"),
        ("NL", "205.80", "1205.80", "1.185,80", "wrong"),
    ],
)
def test_check_invoice_reduces_vat_base_by_cash_discount_only_in_belgium(
    country, vat, gross, discounted_total, expected
):
    totals = ("total_net", "1000.00"), ("total_vat", vat), ("total_gross", gross)
    offer = f"Korting contant 2%: te betalen € {discounted_total} tot 5/03/2026."
    assert (
        check_totals.check_invoice(
            build_invoice([("4", "250.00", "21", "1000.00")], *totals, offer, country=country)
        ).name
        == expected
    )


@pytest.mark.parametrize(("fee", "expected"), [("5,00", "right"), ("5,01", "wrong")])
def test_check_invoice_reads_fee_and_advance_from_unlabeled_words(fee, expected):
    rows = [("1", "300.00", "21", "300.00"), ("2", "50.00", "6", "100.00")]
    adjustments = "400,00", fee, "Voorschot 2024017", "(100,00)"
    totals = ("total_net", "305.00"), ("total_vat", "52.80"), ("total_gross", "357.80")  # 230 at 21%, 75 at 6%
    assert check_totals.check_invoice(build_invoice(rows, *adjustments, *totals)).name == expected


def test_check_invoice_reports_gap_when_vat_rates_are_not_printed():
    invoice = build_invoice([("1", "100.00", "21", "100.00")], ("total_vat", "21.00"), ("total_gross", "121.00"))
    del invoice.rows[0]["vat_rate"]
    assert check_totals.check_invoice(invoice).gaps == ["the rows' VAT rates are not printed"]
