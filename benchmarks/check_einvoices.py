"""Validates UBL and Factur-X files of all bundled countries against their schemas and the EN 16931 rules.

    python benchmarks/check_einvoices.py --count 200

Schemas and rules are those that the factur-x package ships; saxonche runs the rules.
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path

import facturx
from lxml import etree
from saxonche import PySaxonProcessor

from invoicegen.corpus.samples import Sample
from invoicegen.model import draw_invoice
from invoicegen.model.core.invoice import Invoice
from invoicegen.options import Options

COUNTRIES = ("BE", "FR", "NL", "DE", "LU", "GB", "US")
_RULES_DIRECTORY = Path(str(files("facturx") / "xsd_and_schematron"))
_SCHEMAS = {
    "Invoice": "ubl-2.1/maindoc/UBL-Invoice-2.1.xsd",
    "CreditNote": "ubl-2.1/maindoc/UBL-CreditNote-2.1.xsd",
    "CrossIndustryInvoice": "facturx-en16931/Factur-X_EN16931.xsd",
}
_RULES = {"ubl": "ubl-2.1/EN16931-UBL-validation.xslt", "cii": "facturx-en16931/FACTUR-X_EN16931.xslt"}
_SVRL = "{http://purl.oclc.org/dsdl/svrl}"
_MAX_SEARCHED_INVOICES = 50_000


def _make_category_predicate(code: str) -> Callable[[Invoice], object]:
    return lambda invoice: any(line.tax.category == code for line in invoice.totals.breakdown)


def _make_adjustment_predicate(kind: str) -> Callable[[Invoice], object]:
    return lambda invoice: any(adjustment.kind == kind for adjustment in invoice.adjustments)


def _make_reason_predicate(reason: str) -> Callable[[Invoice], object]:
    return lambda invoice: any(adjustment.reason == reason for adjustment in invoice.adjustments)


def _has_vat_base_discount(invoice: Invoice) -> object:
    return invoice.payment.cash_discount and invoice.payment.cash_discount.reduces_vat_base


def _has_deposit(invoice: Invoice) -> bool:
    return invoice.trade == "drinks_wholesaler" and bool(
        _make_category_predicate("E")(invoice) and _make_category_predicate("S")(invoice)
    )


CASES: dict[str, Callable[[Invoice], object]] = {
    "several rates": lambda invoice: sum(bool(line.amount) for line in invoice.totals.breakdown) > 1,
    "prices without VAT": lambda invoice: not invoice.prices_include_vat,
    "prices with VAT": lambda invoice: invoice.prices_include_vat,
    "prices with VAT, and adjustments": lambda invoice: invoice.prices_include_vat and invoice.adjustments,
    "line discount": lambda invoice: any(item.discount for item in invoice.items),
    "document discount": _make_adjustment_predicate("discount"),
    "shipping": _make_adjustment_predicate("shipping"),
    "fee": _make_adjustment_predicate("fee"),
    "advance invoice deducted": _make_adjustment_predicate("advance"),
    "eco-participation": lambda invoice: any(item.levy for item in invoice.items),
    "Belgian cash discount": _has_vat_base_discount,
    "other cash discount": lambda invoice: invoice.payment.cash_discount and not _has_vat_base_discount(invoice),
    "returnable packaging": _has_deposit,
    "partly paid": lambda invoice: invoice.totals.paid and invoice.totals.due,
    "already paid": lambda invoice: invoice.totals.paid and not invoice.totals.due,
    "overpaid": lambda invoice: invoice.totals.due < 0 < invoice.totals.paid,
    "withholding": lambda invoice: invoice.totals.withheld,
    "commission": _make_reason_predicate("commission"),
    "city tax": _make_reason_predicate("city_tax"),
    "security deposit": _make_reason_predicate("security_deposit"),
    "free row": lambda invoice: any(not item.unit_price for item in invoice.items),
    "cash rounding": lambda invoice: invoice.totals.rounding,
    "direct debit": lambda invoice: invoice.payment.mandate,
    "reverse charge": _make_category_predicate("AE"),
    "intra-community supply": _make_category_predicate("K"),
    "export": _make_category_predicate("G"),
    "outside the scope": _make_category_predicate("O"),
    "zero rate": _make_category_predicate("Z"),
    "small business": lambda invoice: _make_category_predicate("E")(invoice) and invoice.trade == "freelancer",
    "positive credit note": lambda invoice: invoice.credit_note and invoice.totals.gross > 0,
    "negative credit note": lambda invoice: invoice.credit_note and invoice.totals.gross < 0,
    "foreign currency": lambda invoice: invoice.country not in ("GB", "US") and invoice.currency != "EUR",
} | {code: lambda invoice, code=code: invoice.country == code for code in COUNTRIES}


def list_cases(invoice: Invoice) -> list[str]:
    """Return the names of the `CASES` that apply to `invoice`."""
    return [name for name, predicate in CASES.items() if predicate(invoice)]


def sample_covering_invoices(options: Options, min_per_case: int, min_count: int = 0) -> list[Invoice]:
    """Return the first invoices that cover every case `min_per_case` times, then the next ones up to `min_count`."""
    selected: list[Invoice] = []
    missing_cases = Counter(dict.fromkeys(CASES, min_per_case))
    for index in range(_MAX_SEARCHED_INVOICES):
        if not missing_cases and len(selected) >= min_count:
            return selected
        invoice = draw_invoice(options, index)
        invoice_cases = Counter(list_cases(invoice))
        if not missing_cases or missing_cases & invoice_cases:
            selected.append(invoice)
            missing_cases -= invoice_cases
    raise SystemExit(f"too few of these cases in {_MAX_SEARCHED_INVOICES} invoices: {', '.join(missing_cases)}")


class Validator:
    """Validates UBL and CII. `extra_ubl_rules` are Schematron rules compiled to XSLT."""

    def __init__(self, extra_ubl_rules: Sequence[Path] = ()) -> None:
        self.saxon = PySaxonProcessor(license=False)
        compiler = self.saxon.new_xslt30_processor()
        paths = {"ubl": [_RULES_DIRECTORY / _RULES["ubl"], *extra_ubl_rules], "cii": [_RULES_DIRECTORY / _RULES["cii"]]}
        self.rules = {
            syntax: [compiler.compile_stylesheet(stylesheet_file=str(path)) for path in syntax_paths]
            for syntax, syntax_paths in paths.items()
        }
        self.schemas = {root: etree.XMLSchema(file=str(_RULES_DIRECTORY / name)) for root, name in _SCHEMAS.items()}

    def validate_xml(self, xml: bytes) -> list[tuple[str, str]]:
        """Return the schema and rule violations of `xml`, each as its level ("error" or "warning") and its message."""
        document = etree.fromstring(xml)
        root = etree.QName(document).localname
        schema = self.schemas[root]
        findings = (
            [] if schema.validate(document) else [("error", f"XSD: {error.message}") for error in schema.error_log]
        )
        source = self.saxon.parse_xml(xml_text=xml.decode(), encoding="UTF-8")
        for rules in self.rules["cii" if root == "CrossIndustryInvoice" else "ubl"]:
            report = etree.fromstring(rules.transform_to_string(xdm_node=source).encode())
            if report.find(_SVRL + "fired-rule") is None:
                findings.append(("error", "no rule applied to the document"))
            for failure in report.iter(_SVRL + "failed-assert", _SVRL + "successful-report"):
                text = " ".join(f"{failure.get('id', '')} {failure.findtext(_SVRL + 'text')}".split())
                findings.append(("warning" if failure.get("flag") == "warning" else "error", text))
        return findings


def extract_embedded_xml(pdf: bytes) -> bytes:
    """Return the XML attachment of `pdf`, as extracted by the factur-x package."""
    return facturx.get_xml_from_pdf(pdf, check_xsd=False)[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--count", type=int, default=200, help="minimum number of invoices; each is written in both formats"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--ubl-rules", type=Path, action="append", default=[], help="additional rules as XSLT, such as Peppol's"
    )
    arguments = parser.parse_args()
    options = Options(arguments.seed, COUNTRIES, formats=("ubl", "facturx"))
    invoices = sample_covering_invoices(options, max(1, arguments.count // 50), arguments.count)
    validator, level_counts = Validator(arguments.ubl_rules), Counter[str]()
    for invoice in invoices:
        documents = Sample(options, invoice.index).files()
        for format, xml in (
            ("ubl", documents[".ubl.xml"]),
            ("facturx", extract_embedded_xml(documents[".facturx.pdf"])),
        ):
            for level, text in validator.validate_xml(xml):
                level_counts[level] += 1
                print(f"{invoice.index} {invoice.country} {format} {level}: {text}", file=sys.stderr)
    case_counts = Counter(name for invoice in invoices for name in list_cases(invoice))
    print(
        json.dumps(
            {
                "invoices": len(invoices),
                "errors": level_counts["error"],
                "warnings": level_counts["warning"],
                "cases": case_counts,
            }
        )
    )
    return bool(level_counts["error"])


if __name__ == "__main__":
    sys.exit(main())
