"""Peppol BIS Billing 3's national rules, which the schemas and rules of the `factur-x` package do not include."""

import re

import pytest
from lxml import etree
from stdnum.eu import at_02

from invoicegen.annotation.en16931.cii import serialize_cii
from invoicegen.annotation.ubl import ubl
from invoicegen.corpus.samples import Sample
from invoicegen.model import draw_invoice
from invoicegen.options import Options

SELLER = "AccountingSupplierParty/Party"


def get_text(root, path):
    return root.findtext("/".join(f"{{*}}{name}" for name in path.split("/")))


def sample_documents(options, count):
    invoices = (draw_invoice(options, index) for index in range(count))
    return [(invoice, etree.fromstring(ubl(invoice))) for invoice in invoices if invoice.country in options.countries]


def assert_german_rules(invoice, root):
    assert get_text(root, "BuyerReference"), "DE-R-015"
    assert get_text(root, f"{SELLER}/PartyTaxScheme/CompanyID") or invoice.buyer.address.country != "DE", "DE-R-016"
    assert get_text(root, f"{SELLER}/Contact/Name"), "DE-R-005"
    phone, email = (get_text(root, f"{SELLER}/Contact/{name}") or "" for name in ("Telephone", "ElectronicMail"))
    assert len(re.findall(r"\d", phone)) >= 3, "DE-R-006, DE-R-027"
    assert re.fullmatch(r"[^@\s]{2,}@[\w-]+(\.[\w-]+)+", email), "DE-R-007, DE-R-028"
    assert (invoice.seller.phone or phone, invoice.seller.email or email) == (phone, email)
    code = get_text(root, "PaymentMeans/PaymentMeansCode")
    expected = {
        "PayeeFinancialAccount/ID": code in ("30", "58"),
        "CardAccount/PrimaryAccountNumberID": code == "48",
        "PaymentMandate/PayerFinancialAccount/ID": code in ("49", "59"),
    }
    assert {path: bool(get_text(root, f"PaymentMeans/{path}")) for path in expected} == expected, "DE-R-023 to -025"
    if invoice.payment.mandate:
        creditor_id = root.findtext(".//{*}ID[@schemeID='SEPA']")
        assert at_02.is_valid(creditor_id or ""), "DE-R-030"
        assert {
            registration.value for registration in invoice.seller.registrations if registration.kind == "creditor"
        } <= {creditor_id}
    return code


@pytest.mark.parametrize("irregular", [False, True])
def test_ubl_meets_german_rules_for_generated_sellers(irregular):
    documents = sample_documents(Options(1, ("DE",), irregular=irregular), 120)
    assert {assert_german_rules(*document) for document in documents} >= {"1", "48", "58", "59"}


def test_ubl_meets_german_rules_for_a_user_company(tmp_path):
    (tmp_path / "companies.csv").write_text("name,trade,website\nStrom GmbH,energy,https://www.strom.de/shop")
    documents = sample_documents(Options(1, ("DE",), datasources=tmp_path), 60)
    assert "59" in {assert_german_rules(*document) for document in documents}
    (email,) = {get_text(root, f"{SELLER}/Contact/ElectronicMail") for _, root in documents}
    assert email.endswith("@strom.de")


@pytest.mark.parametrize("irregular", [False, True])
def test_ubl_meets_dutch_rules_for_generated_sellers(irregular):
    documents = sample_documents(Options(1, ("NL",), irregular=irregular), 80)
    assert any(invoice.credit_note for invoice, _ in documents)
    for invoice, root in documents:
        if invoice.credit_note:
            assert get_text(root, "BillingReference/InvoiceDocumentReference/ID"), "NL-R-001"
        assert get_text(root, "PaymentMeans/PaymentMeansCode") in ("30", "48", "49", "57", "58", "59"), "NL-R-008"
        for party in root.iter("{*}Party"):
            if get_text(party, "PostalAddress/Country/IdentificationCode") == "NL":
                names = ("StreetName", "CityName", "PostalZone")
                assert all(get_text(party, f"PostalAddress/{name}") for name in names), "NL-R-002, NL-R-004"
                numbers = party.findall("{*}PartyLegalEntity/{*}CompanyID")
                assert all(number.get("schemeID") == "0106" for number in numbers), "NL-R-003, NL-R-005"


def test_card_digits_in_ubl_and_cii_match_the_printed_digits(tmp_path):
    (tmp_path / "companies.csv").write_text("name,trade\n" + "Gasthaus,restaurant\n" * 200)
    options = Options(1, ("DE",), ("de",), datasources=tmp_path)
    samples = (Sample(options, index) for index in range(200))
    for sample in (sample for sample in samples if sample.invoice.payment.mode == "card"):
        text = " ".join(zone.text for page in sample.zones for zone in page.zones)
        if match := re.search(r"(?:Endziffern |[X*]{4})(\d{4})\b", text):
            assert etree.fromstring(ubl(sample.invoice)).findtext(".//{*}PrimaryAccountNumberID") == match[1]
            card = etree.fromstring(serialize_cii(sample.invoice)).find(".//{*}ApplicableTradeSettlementFinancialCard")
            assert card.findtext("{*}ID") == match[1]
            return
    pytest.fail("no page prints card digits")
