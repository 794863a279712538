"""Running text: greetings, clauses, conditions and advertising. The heading key for remarks is `notes`."""

from decimal import Decimal
from itertools import islice

from invoicegen.display import Phrase
from invoicegen.layouts.phrases import CaptionedValue, drop_empty_phrases, make_plain_phrase
from invoicegen.layouts.voice import Voice


def render_subject(text_provider: Voice) -> Phrase:
    """Return the subject line with its caption, or an empty phrase if the invoice has no subject."""
    pair = text_provider.make_pair("subject")
    return text_provider.inline(pair) if pair.value else ()


def render_greeting(text_provider: Voice) -> Phrase:
    return text_provider.render_sentence("greeting")


def render_introduction(text_provider: Voice) -> Phrase:
    return text_provider.render_sentence("introduction")


def render_thanks(text_provider: Voice) -> Phrase:
    return text_provider.render_sentence("thanks")


def render_closing(text_provider: Voice) -> list[Phrase]:
    """Return the last lines of a letter: the closing formula, then the signer."""
    return drop_empty_phrases(text_provider.render_sentence("closing"), text_provider.render_sentence("signer"))


def render_clauses(text_provider: Voice) -> list[Phrase]:
    """Return the legally required clauses of the invoice. Every layout prints these."""
    invoice = text_provider.invoice
    return drop_empty_phrases(*map(text_provider.render_free_text, (invoice.exemption, *invoice.clauses)))


def render_conditions(text_provider: Voice, max_count: int = 3) -> list[Phrase]:
    """Return up to `max_count` sentences about the conditions of sale."""
    return _select_sentences(text_provider, "conditions", max_count)


def render_remarks(text_provider: Voice, max_count: int = 2) -> list[Phrase]:
    """Return up to `max_count` general remarks, such as whom to contact or what the prices include."""
    return _select_sentences(text_provider, "remarks", max_count)


def render_advertising(text_provider: Voice) -> Phrase:
    """Return an advertisement, with an unlabeled amount or percentage."""
    rng = text_provider.create_rng("advertising")
    offer = text_provider.format_amount(Decimal(rng.choice((10, 25, 50, 75, 100, 250))), position="text")
    return text_provider.render_sentence(
        "advertising", offer=offer, percent=make_plain_phrase(f"{rng.choice((5, 10, 15, 20))}%")
    )


def render_software_credit(text_provider: Voice) -> Phrase:
    """Return a line that names the invoicing software's vendor, a company other than the seller and the buyer."""
    return text_provider.render_sentence("made_with", software=make_plain_phrase(text_provider.get_wording("software")))


def render_stamp(text_provider: Voice) -> Phrase:
    """Return a short text for a stamp or watermark. It says "paid" only if the invoice is fully paid."""
    invoice = text_provider.invoice
    return text_provider.render_sentence("stamp_paid" if invoice.totals.paid and not invoice.totals.due else "stamp")


def build_signature_captions(text_provider: Voice) -> list[CaptionedValue]:
    """Return up to 3 pairs with empty values, to be filled in by hand."""
    return [CaptionedValue(caption, (), "signature") for caption in _select_sentences(text_provider, "signature", 3)]


def _select_sentences(text_provider: Voice, key: str, max_count: int) -> list[Phrase]:
    return list(
        islice(
            text_provider.iter_sentences(key),
            1 + int(max_count * text_provider.preferences.sample_uniform(f"number of {key}")),
        )
    )
