from dataclasses import replace

import pytest

from invoicegen.annotation.labels import extract_printed_values
from invoicegen.layouts import layout_invoice
from invoicegen.layouts.content.parties import render_buyer_lines
from invoicegen.layouts.content.related_parties import render_related_party
from invoicegen.layouts.phrases import text_of
from invoicegen.model.core.party_nodes import Identifier

FOREIGN_VAT = Identifier("ATU13585627", "ATU13585627", "UID")


@pytest.fixture(scope="module")
def changes(german_invoice):
    """Parties that have a distinct name for every role."""
    seller = replace(
        german_invoice.seller,
        name="Operator GmbH",
        brand="Brand",
        trade_name=None,
        outlet_name="Brand Outlet",
        affiliate="Parent",
        vat=Identifier("DE136695976", "DE136695976", "USt-IdNr."),
        foreign_vat_numbers=(FOREIGN_VAT,),
    )
    buyer = replace(
        german_invoice.buyer,
        kind="company",
        name="Customer AG",
        brand="Customer",
        contact="Anna Contact",
        representative="Ben Guest",
        affiliate="Agency",
        premises=None,
    )
    return {"seller": seller, "buyer": buyer, "payment": replace(german_invoice.payment, mode="transfer")}


def get_labeled_texts(lines, field_name):
    return [span.text for line in lines for span in line if span.mark and span.mark.name == field_name]


def test_legal_name_and_home_vat_number_win(german_invoice, german_options, changes):
    seller_names, words = [], set()
    for index in range(40):
        pages = layout_invoice(replace(german_invoice, supplier=str(index), **changes), german_options).pages
        fields = extract_printed_values(pages)["fields"]
        seller_names.append(fields["seller_name"])
        assert fields.get("seller_vat") in ("DE136695976", None)
        assert fields.get("buyer_name", "Customer AG").casefold() == "customer ag"
        words |= {word.text.strip(",") for page in pages for word in page.words if not word.parts}
    assert {name.casefold() for name in seller_names} <= {"operator gmbh", "brand"}
    assert seller_names.count("Operator GmbH") > 28
    assert {"Outlet", "Parent", FOREIGN_VAT.printed} <= words


def test_related_parties_label_only_the_seller_and_the_buyer(make_supplier_providers, changes):
    blocks = [render_related_party(provider, is_beside_buyer=True) for provider in make_supplier_providers(**changes)]
    assert {block.heading for block in blocks} >= {None, "party_billing_contact", "party_agency", "party_remit"}
    lines = [line for block in blocks for line in block.lines]
    assert any("Ben Guest" in text_of(line) for line in lines)
    assert {text.casefold() for text in get_labeled_texts(lines, "buyer_name")} == {"customer ag"}
    assert set(get_labeled_texts(lines, "seller_name")) == {"Operator GmbH"}
    assert set(get_labeled_texts(lines, "seller_vat")) == {"DE136695976"}


def test_buyer_name_is_labeled_in_every_arrangement(make_supplier_providers, changes):
    blocks = [render_buyer_lines(provider) for provider in make_supplier_providers(irregular=False, **changes)]
    names = {" ".join(get_labeled_texts(lines, "buyer_name")).casefold() for lines in blocks}
    assert names == {"customer ag", "customer ag customer ag"}
    texts = [text_of(line) for lines in blocks for line in lines]
    assert any("Agency" in text for text in texts)
    assert any("Customer AG" in text and "Anna Contact" in text for text in texts)
