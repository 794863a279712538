"""The cardholder's copy that a payment terminal prints on a receipt or a folio."""

from invoicegen.layouts.content.settlement import format_charged_amount, render_card_number, render_tender_name
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, make_plain_phrase
from invoicegen.layouts.voice import Voice

# By wording key: the probability that a supplier prints the code, its prefix, and its number of random digits.
_TERMINAL_CODES = {
    "sum_terminal": (0.8, "", 8),
    "sum_merchant": (0.6, "", 10),
    "sum_trace": (0.6, "", 6),
    "sum_application": (0.5, "A00000000", 5),
    "sum_authorization": (0.85, "", 6),
}


def build_terminal_pairs(text_provider: Voice) -> list[CaptionedValue]:
    """Return the card, the terminal's codes and the amount charged, or nothing if no card has been charged."""
    payment, preferences = text_provider.invoice.payment, text_provider.preferences
    if not payment.card_brand or not payment.transactions:
        return []
    rng, transaction = text_provider.create_rng("card terminal"), payment.transactions[-1]
    time = make_plain_phrase(f"{rng.randint(7, 22):02}:{rng.randrange(60):02}")
    pairs = [CaptionedValue(render_tender_name(text_provider), render_card_number(text_provider), "card")]
    if preferences.sample_bool("terminal time", 0.5):
        moment = join_phrases((text_provider.format_date(transaction.date), time))
        pairs.append(text_provider.make_pair("sum_payment_time", moment))
    for key, (probability, prefix, length) in _TERMINAL_CODES.items():
        if preferences.sample_bool(key, probability):
            pairs.append(
                text_provider.make_pair(key, make_plain_phrase(f"{prefix}{rng.randrange(10**length):0{length}}"))
            )
    if preferences.sample_bool("entry mode", 0.5):
        pairs.append(text_provider.make_pair("sum_entry", text_provider.render_sentence("sum_entry_mode")))
    amount = format_charged_amount(text_provider, transaction.amount + (payment.tip or 0))
    return [*pairs, text_provider.make_pair("sum_charged", amount)]
