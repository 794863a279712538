"""The rows around the gross total, and the fields that label them."""

import re
from dataclasses import replace
from decimal import Decimal

from invoicegen.layouts.content import sums
from invoicegen.layouts.content.card_terminal import build_terminal_pairs
from invoicegen.layouts.content.payment import render_payment_sentences
from invoicegen.layouts.phrases import text_of

UNLABELED_KEYS = {"conversion", "jurisdiction", "withheld", "sum_tip", "sum_with_tip", "sum_change"}


def get_amount_marks(phrase):
    return [span.mark for span in phrase if span.mark and span.mark.name != "currency"]


def test_ladder_labels_only_the_totals_of_the_invoice(text_providers):
    keys = set()
    for text_provider in text_providers:
        totals = text_provider.invoice.totals
        expected = {"total_gross": totals.gross, "total_net": totals.net, "total_vat": totals.vat}
        expected |= {"amount_paid": totals.paid, "amount_due": totals.due}
        for row in sums.ladder(text_provider, is_till=True) + build_terminal_pairs(text_provider):
            keys.add(row.key)
            for mark in get_amount_marks(row.value):
                assert row.key not in UNLABELED_KEYS
                assert mark.name not in expected or abs(Decimal(mark.value)) == abs(expected[mark.name])
            assert row.key != "conversion" or not any(span.mark for span in row.value)
    assert keys >= UNLABELED_KEYS | {"sum_tendered", "sum_authorization", "sum_item_count"}


def test_gross_caption_before_a_commission_is_unlabeled(text_providers):
    first_rows = [
        next(row for row in sums.ladder(text_provider) if row.key == "subtotal")
        for text_provider in text_providers
        if any(adjustment.reason == "commission" for adjustment in text_provider.invoice.adjustments)
    ]
    assert any(re.search("gross|brut", text_of(row.caption), re.IGNORECASE) for row in first_rows)
    assert not any(get_amount_marks(row.value) for row in first_rows)


def test_refund_sentence_has_no_negative_amount(make_supplier_providers, german_invoice):
    totals = replace(german_invoice.totals, gross=Decimal("-821.59"), due=Decimal("-821.59"))
    providers = make_supplier_providers(credit_note=True, totals=totals)
    texts = [text_of(sentence) for provider in providers for sentence in render_payment_sentences(provider)]
    assert any("821" in text for text in texts)
    assert not any(re.search(r"[-–]\D{0,5}821|59\W{0,3}-", text) for text in texts)


def test_negative_amounts_have_each_sign_position(text_providers):
    texts = {text_of(provider.format_amount(Decimal("-12.50"), position="final")) for provider in text_providers}
    for pattern in (r"-\s€", r"-€", r"-EUR", r"€-$", r"CR$", r"–", r"\(\$"):
        assert any(re.search(pattern, text) for text in texts), pattern
