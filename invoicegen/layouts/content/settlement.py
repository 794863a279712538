"""The rows after the gross total: rounding, withholding, payments, tip, cash and change, and the balance."""

from decimal import Decimal

from invoicegen.display import Phrase
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, make_plain_phrase
from invoicegen.layouts.text.formatting import AmountPosition
from invoicegen.layouts.text.placeholders import render_amount_due
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.billing_nodes import Transaction

_CARD_MASK_WEIGHTS = {
    "XXXXXXXXXXXX{}": 4,
    "************{}": 4,
    "****{}": 3,
    "*{}": 1,
    "xxxx-{}": 2,
    "XXXX XXXX XXXX {}": 1,
}


def has_signed_payments(text_provider: Voice) -> bool:
    """Return whether the supplier prints payments as negative amounts."""
    return text_provider.preferences.sample_bool("signed payments", 0.5)


def format_payment(text_provider: Voice, amount: Decimal, position: AmountPosition = "total") -> Phrase:
    """Return a received `amount` with the supplier's sign. It is labeled only if it is all that has been paid."""
    field_name = "amount_paid" if amount == text_provider.invoice.totals.paid else None
    return text_provider.format_amount(
        -amount if has_signed_payments(text_provider) else amount, field_name, None, position
    )


def format_charged_amount(text_provider: Voice, amount: Decimal) -> Phrase:
    """Return the unsigned `amount` of a tender. It is labeled only if it reads the same as `amount_paid` elsewhere."""
    return (
        text_provider.format_amount(amount)
        if has_signed_payments(text_provider)
        else format_payment(text_provider, amount)
    )


def render_card_number(text_provider: Voice) -> Phrase:
    """Return the masked card number, or an empty phrase if the payment is not by card."""
    digits = text_provider.invoice.payment.card_digits
    mask = text_provider.preferences.sample_weighted("card mask", _CARD_MASK_WEIGHTS)
    return make_plain_phrase(digits and mask.format(digits))


def render_tender_name(text_provider: Voice) -> Phrase:
    """Return the brand of the card, or else the name of the payment mode."""
    brand = text_provider.invoice.payment.card_brand
    return make_plain_phrase(brand) or text_provider.render_value("payment_mode")


def render_transaction_name(text_provider: Voice, transaction: Transaction, with_date: bool = False) -> Phrase:
    """Return the text of a payment's row, such as `Visa ****1234` or `Deposit received`."""
    tender = render_tender_name(text_provider)
    if text_provider.preferences.sample_bool("card number with the payment", 0.55):
        tender = join_phrases((tender, render_card_number(text_provider)))
    key = "sum_prepayment" if transaction.is_prepayment else "sum_payment"
    name = text_provider.render_sentence(key, card=tender)
    return join_phrases((name, text_provider.format_date(transaction.date) if with_date else ()))


def build_balance_row(text_provider: Voice) -> CaptionedValue:
    """Return what is left to pay after the payments, or what the seller owes."""
    is_refund = text_provider.invoice.totals.due < 0 and text_provider.preferences.sample_bool("credit balance", 0.5)
    caption = text_provider.render_caption("sum_credit_balance" if is_refund else "balance")
    return CaptionedValue(caption, render_amount_due(text_provider), "amount_due")


def build_settlement_rows(text_provider: Voice, is_till: bool) -> list[CaptionedValue]:
    """Return the rows from the rounding to the amount due. Some suppliers print them even if nothing has been paid."""
    totals, payment, preferences = (
        text_provider.invoice.totals,
        text_provider.invoice.payment,
        text_provider.preferences,
    )
    rows = (
        [text_provider.make_pair("rounding", text_provider.format_amount(totals.rounding))] if totals.rounding else []
    )
    is_paid_at_once = len(payment.transactions) == 1 and not totals.due
    if is_paid_at_once and (payment.tip or preferences.sample_bool("tender rows", 0.95 if is_till else 0.25)):
        return rows + _build_tender_rows(text_provider, is_till)
    if totals.withheld:
        sign = 1 if preferences.sample_bool("unsigned deductions", 0.25) else -1
        percent = text_provider.format_percent(totals.withheld.percent)
        caption = text_provider.render_caption(f"sum_{totals.withheld.reason}", percent=percent)
        rows.append(CaptionedValue(caption, text_provider.format_amount(sign * totals.withheld.amount), "withheld"))
    variant = preferences.sample_weighted("settlement", {"when needed": 82, "due": 9, "paid and due": 9})
    if payment.transactions and preferences.sample_bool("single payments", 0.3):
        with_date = preferences.sample_bool("dated payments", 0.6)
        for transaction in payment.transactions:
            name = render_transaction_name(text_provider, transaction, with_date)
            rows.append(CaptionedValue(name, format_payment(text_provider, transaction.amount), "amount_paid"))
    elif totals.paid or variant == "paid and due":
        caption = text_provider.render_caption("paid_in_full" if totals.paid and not totals.due else "amount_paid")
        rows.append(CaptionedValue(caption, format_payment(text_provider, totals.paid), "amount_paid"))
    if totals.paid and (totals.due < 0 or preferences.sample_bool("balance", 0.6)):
        rows.append(build_balance_row(text_provider))
    elif rows or variant == "due":
        rows.append(text_provider.make_pair("amount_due"))
    return rows


def _build_tender_rows(text_provider: Voice, is_till: bool) -> list[CaptionedValue]:
    """Return the rows of a payment at the counter: the tip and the card, or the cash and the change."""
    paid, payment, preferences = (
        text_provider.invoice.totals.paid,
        text_provider.invoice.payment,
        text_provider.preferences,
    )
    rows = []
    if payment.tendered:
        if text_provider.invoice.totals.rounding:
            rows.append(text_provider.make_pair("sum_rounded_total", text_provider.format_amount(paid)))
        sign = -1 if preferences.sample_bool("signed change", 0.15) else 1
        return [
            *rows,
            text_provider.make_pair("sum_tendered", format_charged_amount(text_provider, payment.tendered)),
            text_provider.make_pair("sum_change", text_provider.format_amount(sign * (payment.tendered - paid))),
        ]
    charged = paid + (payment.tip or 0)
    if payment.tip:
        rows.append(text_provider.make_pair("sum_tip", text_provider.format_amount(payment.tip)))
        if preferences.sample_bool("total with tip", 0.5):
            rows.append(text_provider.make_pair("sum_with_tip", text_provider.format_amount(charged)))
    rows.append(
        CaptionedValue(render_tender_name(text_provider), format_charged_amount(text_provider, charged), "tender")
    )
    if is_till and preferences.sample_bool("change after a card", 0.25):
        rows.append(text_provider.make_pair("sum_change", text_provider.format_amount(Decimal(0))))
    return rows
