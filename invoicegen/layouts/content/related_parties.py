"""The text of blocks that stand beside the buyer and resemble it: copies, contacts, guests, agencies and payees."""

from collections.abc import Callable
from typing import NamedTuple

from invoicegen.display import Phrase
from invoicegen.layouts.content import parties
from invoicegen.layouts.phrases import drop_empty_phrases, join_phrases, make_plain_phrase
from invoicegen.layouts.voice import Voice

TRAVEL_TRADES = ("hotel", "passenger_transport", "venue", "rental", "training")
_KIND_WEIGHTS = {"copy": 36, "contact": 12, "person": 14, "agency": 22, "remit": 20, "seller_vat": 18}
# Multipliers of `_KIND_WEIGHTS` by trade or country.
_KIND_FACTORS = {
    "contact": dict.fromkeys(("software", "hosting", "telecom"), 4),
    "person": dict.fromkeys(TRAVEL_TRADES, 12),
    "agency": {"US": 2},
    "remit": {"US": 4, "CA": 4},
}


class RelatedParty(NamedTuple):
    """The `lines` of a block, and the wording key of its heading, or None if it has no heading."""

    heading: str | None
    lines: list[Phrase]


def render_related_party(text_provider: Voice, is_beside_buyer: bool) -> RelatedParty | None:
    """Return the supplier's preferred block among those that the invoice has data for, or None if there is none.

    A copy of the buyer is a candidate only if `is_beside_buyer` is true.
    """
    invoice = text_provider.invoice
    if "buyer" in text_provider.omitted_fields:
        return None
    kinds = [kind for kind in _KIND_WEIGHTS if is_beside_buyer or kind != "copy"]
    factors = (_KIND_FACTORS.get(kind, {}) for kind in kinds)
    weights = [
        _KIND_WEIGHTS[kind] * factor.get(invoice.trade, 1) * factor.get(invoice.country, 1)
        for kind, factor in zip(kinds, factors, strict=True)
    ]
    ranked_kinds = text_provider.preferences.iter_weighted("related party", kinds, weights)
    return next((block for kind in ranked_kinds if (block := _RENDERERS[kind](text_provider)).lines), None)


def _render_buyer_copy(text_provider: Voice) -> RelatedParty:
    lines = [text_provider.render_value("buyer_name"), *parties.render_buyer_address(text_provider)]
    return RelatedParty(None, parties.apply_buyer_case(text_provider, lines))


def _render_billing_contact(text_provider: Voice) -> RelatedParty:
    buyer = text_provider.invoice.buyer
    person = make_plain_phrase(buyer.contact or buyer.representative)
    if buyer.kind == "person" or not person:
        return RelatedParty(None, [])
    has_company = text_provider.preferences.sample_bool("company under contact", 0.7)
    company = text_provider.render_value("buyer_name") if has_company else ()
    details = (text_provider.render_value(key) for key in ("buyer_email", "buyer_phone"))
    return RelatedParty("party_billing_contact", drop_empty_phrases(person, company, *details))


def _render_representative(text_provider: Voice) -> RelatedParty:
    """Return the guest or the person who ordered. A private buyer is the guest."""
    invoice = text_provider.invoice
    is_guest = invoice.trade in TRAVEL_TRADES
    if is_guest and invoice.buyer.kind == "person":
        name = text_provider.render_value("buyer_name")
    else:
        name = make_plain_phrase(invoice.buyer.representative)
    if name and text_provider.preferences.sample_bool("guest's honorific", 0.4):
        name = join_phrases((text_provider.render_sentence("honorific"), name))
    return RelatedParty("party_guest" if is_guest else "party_user", drop_empty_phrases(name))


def _render_agency(text_provider: Voice) -> RelatedParty:
    return RelatedParty("party_agency", drop_empty_phrases(make_plain_phrase(text_provider.invoice.buyer.affiliate)))


def _render_remittance_address(text_provider: Voice) -> RelatedParty:
    """Return the seller's name with its address, or with an unlabeled post office box."""
    invoice, preferences = text_provider.invoice, text_provider.preferences
    if not text_provider.is_invoice or invoice.credit_note or invoice.payment.mode not in ("transfer", "cheque"):
        return RelatedParty(None, [])
    if preferences.sample_bool("remit to a post box", 0.6):
        number = make_plain_phrase(str(100 + int(preferences.sample_uniform("post box") ** 2 * 90_000)))
        address = invoice.seller.address
        street_index = next(
            (index for index, line in enumerate(address.lines) if address.street.lower() in line.lower()), 0
        )
        lines = [
            text_provider.render_sentence("party_post_box", number=number),
            *map(make_plain_phrase, address.lines[street_index + 1 :]),
        ]
    else:
        lines = parties.render_seller_address(text_provider)
    return RelatedParty("party_remit", [text_provider.render_value("seller_name"), *lines])


def _render_seller_vat(text_provider: Voice) -> RelatedParty:
    """Return the seller's VAT number. Its caption may be generic only if its prefix cannot be the buyer's."""
    invoice, number = text_provider.invoice, text_provider.render_value("seller_vat")
    if not number or "imprint" in text_provider.omitted_fields:
        return RelatedParty(None, [])
    is_unambiguous = invoice.buyer.address.country != invoice.country or invoice.buyer.kind == "person"
    key = "vat_number" if is_unambiguous else "party_own_vat"
    pairs = (text_provider.make_pair("customer_number"), text_provider.make_pair(key, number))
    return RelatedParty(None, [text_provider.inline(pair) for pair in pairs if pair.value])


_RENDERERS: dict[str, Callable[[Voice], RelatedParty]] = {
    "copy": _render_buyer_copy,
    "contact": _render_billing_contact,
    "person": _render_representative,
    "agency": _render_agency,
    "remit": _render_remittance_address,
    "seller_vat": _render_seller_vat,
}
