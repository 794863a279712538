"""The text for payment terms, accounts and instructions. Its heading key is `payment`."""

from invoicegen.display import Phrase
from invoicegen.layouts.content.metadata import build_metadata_pair, render_customer_reference, sample_distractor_code
from invoicegen.layouts.content.parties import build_seller_accounts
from invoicegen.layouts.phrases import CaptionedValue, drop_empty_phrases, make_plain_phrase
from invoicegen.layouts.voice import Voice


def build_payment_pairs(text_provider: Voice) -> list[CaptionedValue]:
    """Return the payment terms, account and reference as non-empty pairs."""
    preferences, payment = text_provider.preferences, text_provider.invoice.payment
    probabilities = {"payment_mode": 0.4, "payment_terms": 0.45, "due_date": 0.5}
    pairs = [
        build_metadata_pair(text_provider, key)
        for key, probability in probabilities.items()
        if preferences.sample_bool(f"payment {key}", probability)
    ]
    if payment.mode == "direct_debit":
        pairs = [text_provider.make_pair("payment_mode"), *(pair for pair in pairs if pair.key != "payment_mode")]
        pairs += [text_provider.make_pair("buyer_iban"), text_provider.make_pair("mandate")]
        pairs += _build_creditor_pairs(text_provider) if preferences.sample_bool("creditor with the debit", 0.5) else []
    elif payment.paid_on:
        pairs = [text_provider.make_pair("payment_mode"), text_provider.make_pair("paid_on")]
        if preferences.sample_bool("transaction number", 0.4):
            pairs.append(text_provider.make_pair("transaction", sample_distractor_code(text_provider, "transaction")))
    else:
        pairs += build_transfer_pairs(text_provider, with_amount=preferences.sample_bool("payment amount", 0.2))
    return [pair for pair in pairs if pair.value]


def _build_creditor_pairs(text_provider: Voice) -> list[CaptionedValue]:
    """Return the creditor identifier and the IBAN with which the seller collects a direct debit."""
    identifiers = [
        identifier for identifier in text_provider.invoice.seller.registrations if identifier.kind == "creditor"
    ]
    pairs = [
        CaptionedValue(make_plain_phrase(identifier.caption), make_plain_phrase(identifier.printed), "registration")
        for identifier in identifiers
    ]
    return [*pairs, text_provider.make_pair("iban")]


def build_transfer_pairs(text_provider: Voice, with_amount: bool = True) -> list[CaptionedValue]:
    """Return the details that a payer enters in a bank transfer, in the order of a payment slip."""
    pairs = [text_provider.make_pair("amount_due")] if with_amount else []
    if text_provider.preferences.sample_bool("account holder", 0.4):
        pairs.append(text_provider.make_pair("account_holder", text_provider.render_value("seller_name")))
    pairs += next(iter(build_seller_accounts(text_provider)), [])
    return [pair for pair in (*pairs, text_provider.make_pair("payment_reference")) if pair.value]


def render_payment_sentences(text_provider: Voice) -> list[Phrase]:
    """Return the payment instructions as sentences."""
    invoice = text_provider.invoice
    payment = invoice.payment
    if invoice.credit_note:
        return drop_empty_phrases(_render_refund(text_provider))
    if invoice.totals.due < 0:
        return drop_empty_phrases(text_provider.render_sentence("sum_overpaid", amount=_format_refund(text_provider)))
    if not invoice.totals.due:
        return drop_empty_phrases(
            text_provider.render_sentence("was_paid", card=make_plain_phrase(payment.card_digits))
        )
    if payment.mode == "direct_debit":
        return drop_empty_phrases(text_provider.render_sentence("will_debit"), render_cash_discount(text_provider))
    if payment.mode != "transfer":
        return drop_empty_phrases(text_provider.render_sentence("pay_otherwise"), render_cash_discount(text_provider))
    request = text_provider.render_sentence("pay_transfer" if payment.days else "pay_now")
    has_reference = any(span.mark and span.mark.name == "payment_reference" for span in request)
    customer_sentence = text_provider.render_sentence(
        "quote_customer", reference=render_customer_reference(text_provider)
    )
    reference = () if has_reference else text_provider.render_sentence("quote_reference") or customer_sentence
    return drop_empty_phrases(request, reference, render_cash_discount(text_provider))


def _render_refund(text_provider: Voice) -> Phrase:
    if text_provider.invoice.totals.due >= 0:
        return text_provider.render_sentence("refund")
    return text_provider.render_sentence("refund", due=_format_refund(text_provider))


def _format_refund(text_provider: Voice) -> Phrase:
    """Return a negative amount due without its sign. It is unlabeled, because a label keeps the printed sign."""
    return text_provider.format_amount(-text_provider.invoice.totals.due, position="text")


def render_cash_discount(text_provider: Voice) -> Phrase:
    """Return the sentence that offers a discount for early payment, or an empty phrase if there is none."""
    return text_provider.render_sentence("cash_discount") if text_provider.invoice.payment.cash_discount else ()
