"""Parties and references in form style, with a caption on every line."""

import re
from itertools import islice

from stdnum import ean

from invoicegen.layouts.content import parties
from invoicegen.layouts.content.metadata import build_metadata_pair, iter_coded_references, sample_distractor_code
from invoicegen.layouts.phrases import CaptionedValue, make_labeled_lines, make_plain_phrase
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.party_nodes import Address, Party

# For each section heading, the metadata keys and the probability that a supplier prints each.
_SECTION_KEY_PROBABILITIES = {
    "our_references": {"customer_number": 0.9, "our_reference": 0.6, "quote_number": 0.4, "seller_contact": 0.4},
    "your_references": {"order_date": 0.7, "contract_number": 0.6, "project_number": 0.5, "cost_centre": 0.4},
    "delivery_details": {"delivery_note_number": 1, "shipping_date": 1, "period": 1, "service_date": 0.5},
}


def build_seller_fields(text_provider: Voice, name_key: str) -> list[CaptionedValue]:
    """Return the seller's form fields. `name_key` is the wording key for the caption of the name."""
    seller = text_provider.invoice.seller
    name = CaptionedValue(
        text_provider.render_caption(name_key),
        () if text_provider.logo_only else text_provider.render_value("seller_name"),
        "seller_name",
    )
    identifiers = [pair for pair in parties.build_seller_legal_pairs(text_provider) if pair.caption]
    contact_details = [
        text_provider.make_pair(key)
        for key in ("seller_phone", "seller_email")
        if text_provider.preferences.sample_bool(f"form {key}", 0.6)
    ]
    return _build_party_fields(text_provider, "seller", seller, name, identifiers, contact_details)


def build_buyer_fields(text_provider: Voice, name_key: str, with_vat: bool) -> list[CaptionedValue]:
    """Return the buyer's form fields. `name_key` is the wording key for the caption of the name."""
    name = text_provider.make_pair(name_key, text_provider.render_value("buyer_name"))
    contact_details = [
        text_provider.make_pair(f"seller_{key}", text_provider.render_value(f"buyer_{key}"))._replace(key=key)
        for key in ("phone", "email")
    ]
    return _build_party_fields(
        text_provider,
        "buyer",
        text_provider.invoice.buyer,
        name,
        build_buyer_identifiers(text_provider, with_vat),
        contact_details,
    )


def build_third_party_fields(text_provider: Voice, party: Party, name_key: str) -> list[CaptionedValue]:
    """Return the unlabeled form fields of `party`. `name_key` is the wording key for the caption of the name."""
    identifiers = [text_provider.make_pair("vat_number", make_plain_phrase(party.vat.printed))] if party.vat else []
    return _build_party_fields(
        text_provider, "third", party, text_provider.make_pair(name_key, make_plain_phrase(party.name)), identifiers, []
    )


def build_buyer_identifiers(text_provider: Voice, with_vat: bool = True) -> list[CaptionedValue]:
    """Return the buyer's customer, company and VAT numbers.

    They appear under a heading that names the buyer, so the VAT number has a generic caption.
    """
    company_number = text_provider.invoice.buyer.company_number
    pairs = (
        [text_provider.make_pair("customer_number")]
        if text_provider.preferences.sample_bool("form customer number", 0.5)
        else []
    )
    pairs += (
        [
            CaptionedValue(
                make_plain_phrase(company_number.caption), make_plain_phrase(company_number.printed), "registration"
            )
        ]
        if company_number
        else []
    )
    pairs += [text_provider.make_pair("vat_number", text_provider.render_value("buyer_vat"))] if with_vat else []
    return [pair for pair in pairs if pair.value]


def build_section(text_provider: Voice, heading: str) -> list[CaptionedValue]:
    """Return the non-empty pairs of the form section whose wording key is `heading`."""
    if heading == "your_identifiers":
        return [*_build_location_number(text_provider, "buyer"), *build_buyer_identifiers(text_provider)]
    probabilities = _SECTION_KEY_PROBABILITIES[heading]
    pairs = [
        build_metadata_pair(text_provider, key)
        for key, probability in probabilities.items()
        if text_provider.preferences.sample_bool(f"section {key}", probability)
    ]
    if heading == "your_references":
        pairs += [
            *_build_order_pairs(text_provider),
            *islice(
                iter_coded_references(text_provider), 1 + int(4 * text_provider.preferences.sample_uniform("codes"))
            ),
        ]
        pairs.sort(key=lambda pair: text_provider.preferences.sample_uniform(f"place of {pair.key}"))
    return [pair for pair in pairs if pair.value]


def _build_order_pairs(text_provider: Voice) -> list[CaptionedValue]:
    """Return the order number and a distractor number that resembles it.

    The distractor is printed only beside an order number, which has an unambiguous caption here.
    """
    order = text_provider.make_pair("purchase_order", text_provider.render_value("order_number"))._replace(
        key="order_number"
    )
    has_distractor = order.value and text_provider.preferences.sample_bool("second order", 0.6)
    return [
        order,
        text_provider.make_pair(
            "beside_order", sample_distractor_code(text_provider, "beside_order") if has_distractor else ()
        ),
    ]


def _build_party_fields(
    text_provider: Voice,
    role: str,
    party: Party,
    name: CaptionedValue,
    identifiers: list[CaptionedValue],
    contact_details: list[CaptionedValue],
) -> list[CaptionedValue]:
    preferences = text_provider.preferences
    names = [
        name,
        text_provider.make_pair("party_trade_name", make_plain_phrase(party.trade_name if name.value else None)),
    ]
    contact = [
        text_provider.make_pair("party_contact", make_plain_phrase(party.contact)),
        text_provider.make_pair("party_unit", make_plain_phrase(party.department)),
    ]
    address = (
        []
        if f"{role}_address" in text_provider.omitted_fields
        else _build_address_fields(text_provider, party.address, role)
    )
    location_number = (
        _build_location_number(text_provider, role) if party.kind != "person" and not party.registrations else []
    )
    orderings = (
        [*names, *address, *location_number, *identifiers, *contact, *contact_details],
        [*names, *contact, *address, *contact_details, *identifiers, *location_number],
        [*location_number, *names, *address, *contact, *contact_details, *identifiers],
        [*names, *identifiers, *location_number, *address, *contact, *contact_details],
    )
    return [
        pair for pair in orderings[int(len(orderings) * preferences.sample_uniform("order of fields"))] if pair.value
    ]


def _build_location_number(text_provider: Voice, role: str) -> list[CaptionedValue]:
    uniform_sample = (
        text_provider.preferences.sample_uniform("location number")
        if role == "seller"
        else text_provider.create_rng(f"number of {role}").random()
    )
    digits = f"{int(uniform_sample * 10**13):013}"[
        : text_provider.preferences.sample_weighted("party number", {0: 5, 13: 3, 6: 1, 9: 1})
    ]
    if len(digits) == 13:
        return [
            text_provider.make_pair("party_gln", make_plain_phrase(digits[:12] + ean.calc_check_digit(digits[:12])))
        ]
    return [text_provider.make_pair("party_id", make_plain_phrase(digits))] if digits else []


def _build_address_fields(text_provider: Voice, address: Address, role: str) -> list[CaptionedValue]:
    """Return `address` as form fields in postal order. For the seller and the buyer, all share one label."""
    texts = [
        *address.lines,
        *([address.country_name] if text_provider.preferences.sample_bool("form country", 0.7) else []),
    ]
    if role != "third" and len(texts) < len(full_texts := parties.get_address_lines(text_provider, address, role)):
        texts = list(full_texts)
    style = text_provider.preferences.sample_weighted("address fields", {"split": 5, "lines": 2, "one": 3})
    if style == "split":
        town_boundary = re.compile(rf"(?<={re.escape(address.postcode)}) (?={re.escape(address.town)})", re.IGNORECASE)
        texts = [part for text in texts for part in town_boundary.split(text)]
    texts = [", ".join(texts)] if style == "one" else texts
    lines = list(map(make_plain_phrase, texts)) if role == "third" else make_labeled_lines(texts, f"{role}_address")
    keys = ["party_address"] if style == "one" else [_get_address_key(address, text) for text in texts]
    return [text_provider.make_pair(key, line) for key, line in zip(keys, lines, strict=True)]


def _get_address_key(address: Address, text: str) -> str:
    if text == address.country_name:
        return "party_country"
    if address.street.casefold() in text.casefold():
        return "party_street"
    if address.town.casefold() in text.casefold():
        return "party_town"
    return "party_postcode" if address.postcode in text else "party_extra"
