import re
from dataclasses import replace
from decimal import Decimal
from itertools import combinations

import numpy as np
import pytest

from invoicegen.annotation.labels import extract_printed_values
from invoicegen.layouts import layout_invoice, list_template_names
from invoicegen.layouts.templates.catalog import select_template
from invoicegen.layouts.voice import Voice
from invoicegen.model import draw_invoice
from invoicegen.options import Options
from invoicegen.render.pdf import to_pdf
from invoicegen.render.raster import rasterize

OPTIONS = Options(7, countries=("BE", "DE", "FR", "GB", "LU", "NL", "US"), irregular=True)


def layout_sample_invoice(index, layout):
    options = replace(OPTIONS, layouts=(layout,))
    invoice = draw_invoice(options, index)
    return invoice, layout_invoice(invoice, options)


@pytest.fixture(scope="module")
def documents():
    template_documents = [
        layout_sample_invoice(10 * template_index + offset, name)
        for template_index, name in enumerate(list_template_names())
        for offset in range(4)
    ]
    return template_documents + [layout_sample_invoice(index, "generic") for index in range(300, 500)]


def get_horizontal_words(page):
    return [word for word in page.words if not word.angle and not word.overprint]


def get_word_boxes(words):
    return np.array(
        [(word.x, word.baseline - word.ascent, word.x + word.width, word.baseline + word.descent) for word in words]
    )


def assert_words_fit_without_overlap(document):
    for page in document.pages:
        boxes = get_word_boxes(get_horizontal_words(page))
        assert boxes.min() >= 0 and boxes[:, 2].max() <= page.width and boxes[:, 3].max() <= page.height
        overlaps = np.minimum(boxes[:, None, 2:], boxes[:, 2:]) - np.maximum(boxes[:, None, :2], boxes[:, :2])
        assert np.triu((overlaps > 0.3).all(axis=2), 1).sum() == 0


def normalize_text(text):
    return re.sub(r"\W", "", text).casefold()


def get_omits_option(invoice, document):
    """Return the effective `omits` option of the generic layout, which names the deliberately omitted fields."""
    if document.layout != "generic":
        return "nothing"
    omits = select_template(invoice, replace(OPTIONS, layouts=("generic",))).style_options["omits"]
    return "nothing" if omits == "number" and invoice.payment.reference == invoice.number else omits


def assert_required_content(invoice, document):
    omits = get_omits_option(invoice, document)
    values = extract_printed_values(document.pages)
    fields, text = (
        values["fields"],
        normalize_text("".join(word.text for page in document.pages for word in page.words)),
    )
    assert fields.get("invoice_number") == (None if omits == "number" else invoice.number.replace(" ", ""))
    assert fields.get("invoice_date") == (None if omits == "date" else invoice.date.isoformat())
    assert Decimal(fields["total_gross"]) == invoice.totals.gross
    may_lack_name = omits == "buyer" or Voice(invoice, OPTIONS).preferences.sample_bool("nameless buyer", 0.015)
    if "buyer_name" in fields or not may_lack_name:
        assert normalize_text(fields["buyer_name"]) == normalize_text(invoice.buyer.name)
    assert fields["seller_name"] in (invoice.seller.name, invoice.seller.brand)
    assert ("seller_address" in fields) == (omits not in ("addresses", "imprint"))
    assert ("buyer_address" in fields) == (omits not in ("addresses", "buyer_address", "buyer"))
    for name, party in (("seller_vat", invoice.seller), ("buyer_vat", invoice.buyer)):
        if name in fields or (name, omits) not in (("seller_vat", "imprint"), ("buyer_vat", "buyer")):
            assert fields.get(name) == (party.vat and party.vat.value)
    mentions = () if omits == "imprint" else invoice.seller.mentions
    for mention in (invoice.exemption or "", *invoice.clauses, *mentions):
        assert normalize_text(mention) in text
    for row, item in zip(values["line_items"], invoice.items, strict=True):
        name, code = normalize_text(item.description), normalize_text(item.code or "")
        assert normalize_text(row["description"]) in (name, code + name, name + code)
        assert Decimal(row["total"]) in (item.total, item.total + item.discount)
        is_duration = item.unit_code == "HUR" and "quantity" not in row
        assert is_duration or Decimal(row.get("quantity", 1)) == item.quantity


def test_layout_keeps_words_on_page_without_overlap(documents):
    for _, document in documents:
        assert_words_fit_without_overlap(document)


def test_layout_prints_required_content(documents):
    for invoice, document in documents:
        assert_required_content(invoice, document)


def test_layout_prints_account_and_reference_for_open_transfer(documents):
    open_transfers = [
        (invoice, document)
        for invoice, document in documents
        if invoice.payment.mode == "transfer" and invoice.totals.due > 0 and not invoice.credit_note
    ]
    assert len(open_transfers) > 100
    for invoice, document in open_transfers:
        fields = extract_printed_values(document.pages)["fields"]
        assert fields.get("iban") == next(
            (candidate.iban.value for candidate in invoice.seller.accounts if candidate.iban), None
        )
        references = [invoice.payment.reference] if invoice.payment.reference else ["", invoice.customer_number or ""]
        assert fields.get("payment_reference", "") in [candidate.replace(" ", "") for candidate in references]


def test_layout_contrasts_text_with_background(documents):
    for _, document in documents[::3]:
        page = document.pages[0]
        background = rasterize(to_pdf([replace(page, words=[])]), 36)[0]
        for word in get_horizontal_words(page):
            background_level = background[int((word.baseline - word.size / 3) / 2), int((word.x + word.width / 2) / 2)]
            assert abs(np.dot(word.color, (0.3, 0.59, 0.11)) - background_level) > 60, (document.layout, word.text)


def test_layout_style_is_constant_per_supplier_and_differs_between_suppliers():
    options = replace(OPTIONS, suppliers=4, layouts=("generic",))
    fonts, placements = {}, {}
    for index in range(24):
        invoice = draw_invoice(options, index)
        words = [word for page in layout_invoice(invoice, options).pages for word in page.words]
        description = next(word for word in words if word.parts and word.parts[0].mark.name == "item_description")
        fonts.setdefault(invoice.supplier, set()).add((description.font, description.size))
        placements.setdefault(invoice.supplier, (description.font, description.size, description.x))
    assert all(len(supplier_fonts) == 1 for supplier_fonts in fonts.values())
    assert all(first != second for first, second in combinations(placements.values(), 2))


@pytest.mark.parametrize("layout", ["generic", *list_template_names()])
def test_layout_fits_long_texts_and_many_items(layout):
    options = replace(OPTIONS, layouts=(layout,))
    invoice = draw_invoice(options, len(layout))
    item = replace(invoice.items[0], description="Very long words " * 12 + "W" * 50, details=("Note " * 30,))
    buyer = replace(invoice.buyer, name="Intercontinental " * 7 + "Ltd")
    invoice = replace(invoice, items=(item,) * 14, buyer=buyer)
    document = layout_invoice(invoice, options)
    assert_words_fit_without_overlap(document)
    assert_required_content(invoice, document)


def test_layout_adds_required_content_when_template_omits_it(tmp_path):
    path = tmp_path / "bare.yaml"
    path.write_text("body: [thanks]")
    for index in range(20):
        invoice, document = layout_sample_invoice(index, str(path))
        assert document.layout == "bare"
        assert_required_content(invoice, document)


def test_layout_prints_third_party_without_label(tmp_path):
    path = tmp_path / "third.yaml"
    path.write_text("body: [{use: party, role: third_party}]")
    results = [result for index in range(30) if (result := layout_sample_invoice(index, str(path)))[0].third_party]
    assert len(results) > 4
    for invoice, document in results:
        unlabeled_text = "".join(word.text for word in document.pages[0].words if not word.parts)
        assert normalize_text(invoice.third_party.name) in normalize_text(unlabeled_text)
        assert_required_content(invoice, document)


def test_layout_labels_form_address_as_one_value(tmp_path):
    path = tmp_path / "form.yaml"
    path.write_text("body: [{use: party, role: seller}, {use: party, role: buyer}]")
    for index in range(30):
        invoice, document = layout_sample_invoice(index, str(path))
        address = extract_printed_values(document.pages)["fields"]["buyer_address"]
        assert normalize_text(address).startswith(normalize_text("".join(invoice.buyer.address.lines)))
        assert_required_content(invoice, document)
