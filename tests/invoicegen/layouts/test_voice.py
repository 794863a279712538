from dataclasses import replace

import check_labels

from invoicegen.layouts.content import attachments, items, metadata, parties, payment, prose, sums
from invoicegen.layouts.phrases import NO_BREAK_SPACE, CaptionedValue, make_plain_phrase, text_of
from invoicegen.layouts.voice import Voice
from invoicegen.model import draw_invoice

CHECKED_CLASSES = {
    *("invoice_number", "order_number", "customer_number", "delivery_note_number"),
    *("invoice_date", "due_date", "order_date", "shipping_date"),
    *("total_net", "total_vat", "total_gross", "currency", "iban", "seller_vat", "buyer_vat"),
}
COLUMNS = ("position", "date", "code", "description", "quantity", "quantity_unit", "unit_price", "discount", "total")


def render_all_content(text_provider):
    rows = range(min(3, len(text_provider.invoice.items)))
    return [
        [
            metadata.render_title(text_provider, True, True),
            metadata.render_dateline(text_provider),
            metadata.build_metadata_pairs(text_provider, max_count=40),
        ],
        [
            parties.render_seller_line(text_provider),
            parties.build_seller_contact_pairs(text_provider),
            parties.build_seller_legal_pairs(text_provider),
        ],
        [
            parties.build_seller_accounts(text_provider),
            parties.render_buyer_lines(text_provider),
            parties.render_delivery_lines(text_provider),
        ],
        [
            [
                items.render_header(text_provider, column),
                [items.render_cell(text_provider, column, row) for row in rows],
            ]
            for column in COLUMNS
        ],
        [items.build_sub_lines(text_provider, row) for row in rows],
        [
            sums.ladder(text_provider),
            sums.ladder(text_provider, vat_table=True),
            sums.build_vat_breakdown(text_provider),
            sums.build_amount_due(text_provider),
        ],
        [
            payment.build_payment_pairs(text_provider),
            payment.render_payment_sentences(text_provider),
            prose.render_clauses(text_provider),
            prose.render_stamp(text_provider),
        ],
        [
            prose.render_introduction(text_provider),
            prose.render_closing(text_provider),
            prose.render_remarks(text_provider),
            prose.render_advertising(text_provider),
        ],
        [
            attachments.build_email(text_provider),
            attachments.build_return_slip(text_provider),
            attachments.build_time_sheet(text_provider),
            attachments.build_terms(text_provider),
        ],
    ]


def iter_spans(content):
    if hasattr(content, "mark"):
        yield content
    elif not isinstance(content, str):
        for part in content:
            yield from iter_spans(part)


def get_texts_by_mark(content):
    """Return the printed text of each mark in `content`."""
    texts = {}
    for span in iter_spans(content):
        if span.mark:
            texts[span.mark] = f"{texts.get(span.mark, '')} {span.text.replace(NO_BREAK_SPACE, ' ')}".strip()
    return texts


def test_marks_equal_parsed_text_and_agree_across_occurrences(text_providers):
    for text_provider in text_providers:
        texts = get_texts_by_mark(render_all_content(text_provider))
        entities = [(mark.name, mark.row, text) for mark, text in texts.items()]
        parser = check_labels.ValueParser(entities, text_provider.invoice.language, text_provider.invoice.country)
        longest_values = {(mark.name, mark.row): mark.value for mark in sorted(texts, key=lambda mark: len(mark.value))}
        for mark, text in texts.items():
            assert parser.matches_label(mark.name, text, mark.value), (text, mark)
            assert parser.matches_label(mark.name, text, longest_values[mark.name, mark.row]), (text, mark)


def get_expected_values(invoice):
    """Return the label value that each class of `CHECKED_CLASSES` must have, or None where it must not occur."""
    seller, buyer, shipping = invoice.seller, invoice.buyer, invoice.shipping
    codes = {
        "invoice_number": invoice.number,
        "order_number": invoice.order_number,
        "customer_number": invoice.customer_number,
        "delivery_note_number": shipping and shipping.delivery_note_number,
    }
    dates = {
        "invoice_date": invoice.date,
        "due_date": invoice.payment.due_date,
        "order_date": invoice.order_date,
        "shipping_date": shipping and shipping.date,
    }
    return {
        **{name: code and "".join(code.split()) for name, code in codes.items()},
        **{name: date and date.isoformat() for name, date in dates.items()},
        **{f"total_{name}": f"{getattr(invoice.totals, name) + 0:.2f}" for name in ("net", "vat", "gross")},
        "currency": invoice.currency,
        "iban": next((account.iban.value for account in seller.accounts if account.iban), None),
        "seller_vat": seller.vat and seller.vat.value,
        "buyer_vat": buyer.vat and buyer.vat.value,
    }


def test_marks_of_checked_classes_equal_invoice_values(text_providers):
    occurring_classes = set()
    for text_provider in text_providers:
        expected = get_expected_values(text_provider.invoice)
        for mark in get_texts_by_mark(render_all_content(text_provider)):
            if mark.name in CHECKED_CLASSES:
                assert mark.value == expected[mark.name], mark
                occurring_classes.add(mark.name)
    assert occurring_classes == CHECKED_CLASSES


def test_captions_depend_on_supplier_and_not_on_call_order(provider_options):
    invoice = replace(draw_invoice(provider_options, 0), credit_note=False)
    keys = ["invoice_number", "total_net", "total_gross", "due_date", "buyer"]
    first, second = Voice(invoice, provider_options), Voice(replace(invoice, index=9, number="X1"), provider_options)
    assert [first.render_caption(key) for key in keys] == [second.render_caption(key) for key in reversed(keys)][::-1]


def test_render_value_creates_new_mark_per_call(text_providers):
    assert (
        text_providers[0].render_value("invoice_number")[0].mark
        is not text_providers[0].render_value("invoice_number")[0].mark
    )


def test_inline_omits_space_for_some_suppliers(text_providers):
    lines = {
        text_of(text_provider.inline(CaptionedValue(make_plain_phrase(caption), make_plain_phrase("123"), "")))
        for text_provider in text_providers
        for caption in ("Nr.", "#")
    }
    assert lines >= {"Nr.: 123", "Nr. 123", f"Nr.{NO_BREAK_SPACE}: 123", "Nr.:123", "#123"}


def test_render_free_text_labels_currency_mentions(text_providers):
    text_provider = next(
        text_provider
        for text_provider in text_providers
        if text_provider.invoice.language == "fr" and text_provider.invoice.currency == "EUR"
    )
    phrase = text_provider.render_free_text("40 € ou 40 euros, en Europe, à Saint-Fleur")
    assert [span.text for span in phrase if span.mark] == ["€", "euros"]


def test_brand_is_labeled_as_seller_name_only_with_logo_only(text_providers, provider_options):
    invoice = next(
        text_provider.invoice
        for text_provider in text_providers
        if text_provider.invoice.seller.brand != text_provider.invoice.seller.name
    )
    assert Voice(invoice, provider_options).render_value("brand")[0].mark is None
    texts = get_texts_by_mark(render_all_content(Voice(invoice, provider_options, logo_only=True)))
    assert {mark.value for mark in texts if mark.name == "seller_name"} == {invoice.seller.brand}


def test_render_caption_adds_english_when_bilingual(make_supplier_providers):
    captions = {
        text_of(text_provider.render_caption("customer_number")).casefold()
        for text_provider in make_supplier_providers(bilingual=True)
    }
    assert "Kundennummer / Customer number".casefold() in captions
