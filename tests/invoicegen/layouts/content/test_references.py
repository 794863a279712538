import datetime
from dataclasses import replace

import pytest

from invoicegen.annotation.labels import extract_printed_values
from invoicegen.layouts import layout_invoice
from invoicegen.layouts.content import metadata, pair_variants, references
from invoicegen.layouts.phrases import text_of
from invoicegen.layouts.templates.design import load_bundled_yaml
from invoicegen.layouts.text.wording import load_wordings
from invoicegen.model import draw_invoice
from invoicegen.sources import Sources


@pytest.mark.parametrize("language", ["nl", "fr", "de", "en"])
def test_every_reference_has_a_value_and_a_caption(language):
    data = load_bundled_yaml("grammar/references")
    names = {name for group in data["groups"].values() for name in group["names"]}
    assert names == data["values"].keys()
    assert {f"ref_{name}" for name in names} <= load_wordings(Sources(), language).keys()


def test_hotel_references_have_no_number_or_date_labels(make_supplier_providers):
    providers = make_supplier_providers(trade="hotel")
    pairs = [pair for provider in providers for pair in references.build_reference_pairs(provider, 8)]
    assert {"ref_room", "ref_folio", "ref_booking", "ref_arrival", "ref_printed"} <= {pair.key for pair in pairs}
    assert {span.mark.name for pair in pairs for span in pair.value if span.mark} <= {"buyer_name"}


def test_add_time_labels_only_the_date(make_supplier_providers):
    for provider in make_supplier_providers():
        phrase = references.add_time(provider, provider.render_value("invoice_date"), "test")
        assert [span.mark.value for span in phrase if span.mark] == ["2024-02-01"]
        assert ":" in text_of(phrase)


def test_wrapped_number_keeps_its_label(make_supplier_providers):
    provider = make_supplier_providers(number="2024-00012345")[0]
    (pair,) = pair_variants.wrap_pairs([provider.make_pair("invoice_number")], 8, wrap_captions=False)
    assert [(span.text, span.mark.value) for span in pair.value] == [("2024-\n00012345", "2024-00012345")]


def test_some_irregular_invoice_numbers_have_no_digits(german_options):
    def count_numbers_without_digits(options):
        return sum(not any(map(str.isdigit, draw_invoice(options, index).number)) for index in range(150))

    assert count_numbers_without_digits(german_options) > 0
    assert count_numbers_without_digits(replace(german_options, irregular=False)) == 0


@pytest.mark.parametrize("style", ["dense", "matrix", "stacked_header", "distant", "below", "left"])
@pytest.mark.parametrize("variant", ["abbreviated", "merged", "uncaptioned", "wrapped"])
def test_facts_variant_labels_number_and_date(german_options, german_invoice, tmp_path, style, variant):
    options = {"joint": False, "merged": False, "uncaptioned": False, variant: True}
    path = tmp_path / "layout.yaml"
    path.write_text(str({"body": [{"use": "title", "says": "title"}, {"use": "facts", "style": style, **options}]}))
    invoice = replace(german_invoice, number="2024-00012345", customer_number="K77", trade="hotel")
    document = layout_invoice(invoice, replace(german_options, layouts=(str(path),)))
    fields = extract_printed_values(document.pages)["fields"]
    assert fields["invoice_number"] == "2024-00012345"
    assert fields["invoice_date"] == datetime.date(2024, 2, 1).isoformat()


def test_titles_follow_the_trade(make_supplier_providers):
    def collect_titles(trade):
        return " ".join(text_of(provider.render_sentence("title")) for provider in make_supplier_providers(trade=trade))

    assert "Werkstatt" in collect_titles("garage")
    assert not any(word in collect_titles("wholesaler") for word in ("Werkstatt", "Honorar", "Proforma"))


def test_captions_without_values_require_the_blanks_option(make_supplier_providers):
    providers = make_supplier_providers(order_number=None)
    assert all(pair.value for provider in providers for pair in metadata.build_metadata_pairs(provider))
    assert not all(pair.value for pair in metadata.build_metadata_pairs(providers[0], with_blanks=True))
