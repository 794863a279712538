"""The text for the seller, buyer and delivery address. Their heading keys are `seller`, `buyer` and `delivery`."""

import re

from invoicegen.display import Phrase
from invoicegen.layouts.phrases import (
    CaptionedValue,
    convert_case,
    drop_empty_phrases,
    join_phrases,
    make_labeled_lines,
    make_labeled_phrase,
    make_plain_phrase,
    text_of,
)
from invoicegen.layouts.text.placeholders import get_main_account
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.party_nodes import Account, Address, Identifier


def get_separator(text_provider: Voice) -> str:
    """Return the string that the supplier prints between the parts of one line."""
    return text_provider.preferences.sample_weighted(
        "separator", {" - ": 5, ", ": 3, " | ": 3, " · ": 2, " • ": 2, " – ": 2, " / ": 0.5}
    )


def render_seller_address(text_provider: Voice) -> list[Phrase]:
    """Return the lines of the seller's address, without its name."""
    return _render_address(text_provider, text_provider.invoice.seller.address, "seller_address")


def render_seller_line(text_provider: Voice, with_name: bool = True) -> Phrase:
    """Return the seller's name and address on one line, for a return address or a footer."""
    line_separator = get_separator(text_provider)
    address = make_labeled_phrase(
        line_separator.join(get_address_lines(text_provider, text_provider.invoice.seller.address, "seller")),
        "seller_address",
    )
    name = (render_outlet_name(text_provider) or text_provider.render_value("seller_name")) if with_name else ()
    return join_phrases((name, address), line_separator)


def render_outlet_name(text_provider: Voice) -> Phrase:
    """Return the unlabeled name that replaces the seller's legal name outside the small print, or an empty phrase."""
    return () if text_provider.logo_only else make_plain_phrase(text_provider.invoice.seller.outlet_name)


def render_seller_names(text_provider: Voice, name: Phrase) -> list[Phrase]:
    """Return the lines above the seller's address: `name`, and possibly a contact, a trade name or a slogan."""
    seller = text_provider.invoice.seller
    if seller.trade_name:
        return _add_trade_name(text_provider, name, seller.trade_name, "seller")
    preferences = text_provider.preferences
    if seller.name != seller.brand and preferences.sample_bool("town after the name", 0.05):
        return [join_phrases((name, make_plain_phrase(seller.address.town)))]
    if seller.name != seller.brand and seller.contact and preferences.sample_bool("person above the name", 0.08):
        return [make_plain_phrase(seller.contact), name]
    lines = {"": None, "person": seller.contact, "slogan": seller.slogan}
    extra_line = lines[text_provider.preferences.sample_weighted("under the name", {"": 5, "person": 3, "slogan": 2})]
    return drop_empty_phrases(*_wrap_long_name(text_provider, name, "seller"), make_plain_phrase(extra_line))


def render_legal_name(text_provider: Voice) -> Phrase:
    """Return the seller's legal name for small print.

    Some suppliers embed it in a sentence, or continue it with a legal mention that starts with the legal form.
    """
    seller = text_provider.invoice.seller
    if sentence := _render_ownership(text_provider):
        return sentence
    legal_form = f"{seller.name.split()[-1]} "
    mention = next((text for text in seller.mentions if text.startswith(legal_form)), None)
    if mention and not text_provider.logo_only and text_provider.preferences.sample_bool("name runs into mention", 0.6):
        return join_phrases(
            (
                text_provider.render_value("seller_name"),
                text_provider.render_free_text(mention.removeprefix(legal_form)),
            )
        )
    use_sentence = not text_provider.logo_only and text_provider.preferences.sample_bool("name in a sentence", 0.22)
    return text_provider.render_sentence("legal_name") if use_sentence else text_provider.render_value("seller_name")


def _render_ownership(text_provider: Voice) -> Phrase:
    """Return a sentence that relates the seller's legal name to its outlet or its group, or an empty phrase."""
    seller, preferences = text_provider.invoice.seller, text_provider.preferences
    if text_provider.logo_only:
        return ()
    if seller.outlet_name and preferences.sample_bool("names its operator", 0.5):
        key = "party_operator"
    elif seller.affiliate:
        key = "party_group"
    else:
        return ()
    return text_provider.render_sentence(
        key,
        name=text_provider.render_value("seller_name"),
        brand=make_plain_phrase(seller.outlet_name),
        other=make_plain_phrase(seller.affiliate),
    )


def drop_merged_mention(pairs: list[CaptionedValue], name: Phrase) -> list[CaptionedValue]:
    """Return `pairs` without the legal mention that `render_legal_name` has merged into `name`."""
    return [pair for pair in pairs if pair.key != "mention" or not text_of(name).endswith(text_of(pair.value))]


def build_seller_contact_pairs(text_provider: Voice) -> list[CaptionedValue]:
    """Return the seller's phone, fax, email and website. Some pairs have an empty caption, which `inline` accepts."""
    preferences = text_provider.preferences
    probabilities = {"seller_phone": 0.9, "seller_fax": 0.8, "seller_email": 0.85, "seller_website": 0.7}
    caption_probabilities = {"seller_phone": 0.85, "seller_fax": 1, "seller_email": 0.55, "seller_website": 0.3}
    caption_sample = preferences.sample_uniform("contact captions")
    pairs = [
        text_provider.make_pair(key)
        for key, probability in probabilities.items()
        if preferences.sample_bool(f"prints {key}", probability)
    ]
    return [
        pair if caption_sample < caption_probabilities[pair.key] else pair._replace(caption=())
        for pair in pairs
        if pair.value
    ]


def build_seller_legal_pairs(text_provider: Voice) -> list[CaptionedValue]:
    """Return the seller's VAT, company and registration numbers, then its legal mentions, which have no caption."""
    seller = text_provider.invoice.seller
    pairs = [_build_seller_vat_pair(text_provider, seller.vat)] if seller.vat else []
    if seller.vat and seller.foreign_vat_numbers:
        pairs = _build_country_vat_pairs(text_provider, seller.vat)
    if seller.company_number and not _is_redundant_with_vat(text_provider, seller.company_number, seller.vat):
        pairs.append(_build_identifier_pair(seller.company_number, "seller_company_number"))
    if text_provider.preferences.sample_bool("company number first", 0.4):
        pairs.reverse()
    pairs += [_build_identifier_pair(registration) for registration in seller.registrations]
    return pairs + [
        CaptionedValue((), text_provider.render_free_text(mention), "mention") for mention in seller.mentions
    ]


def _build_seller_vat_pair(text_provider: Voice, number: Identifier) -> CaptionedValue:
    is_local = number.local_caption and text_provider.preferences.sample_bool("local vat caption", 0.5)
    caption = make_plain_phrase(number.local_caption) if is_local else text_provider.render_caption("vat_number")
    value = join_phrases((text_provider.render_value("seller_vat"), make_plain_phrase(number.suffix)))
    return CaptionedValue(caption, value, "seller_vat")


def _build_country_vat_pairs(text_provider: Voice, main_number: Identifier) -> list[CaptionedValue]:
    """Return the seller's VAT numbers, captioned by country. Only `main_number`, that of its address, is labeled."""
    numbers = (main_number, *text_provider.invoice.seller.foreign_vat_numbers)
    names_country = text_provider.preferences.sample_bool("country in vat caption", 0.75)
    pairs = []
    for number in numbers:
        caption = text_provider.render_caption("vat_number")
        if names_country:
            country = make_plain_phrase(number.value[:2])
            caption = text_provider.render_sentence("party_country_vat", caption=caption, place=country)
        if number is main_number:
            pairs.append(CaptionedValue(caption, text_provider.render_value("seller_vat"), "seller_vat"))
        else:
            pairs.append(CaptionedValue(caption, make_plain_phrase(number.printed), "registration"))
    return pairs


def build_seller_accounts(text_provider: Voice) -> list[list[CaptionedValue]]:
    """Return the pairs of each of the seller's accounts.

    Only the first account's IBAN and BIC are labeled, so it must be printed first.
    """
    main_account = get_main_account(text_provider.invoice)
    if main_account is None:
        return []
    other_accounts = [account for account in text_provider.invoice.seller.accounts if account is not main_account]
    return [
        _build_account_pairs(text_provider, main_account, True),
        *(_build_account_pairs(text_provider, account, False) for account in other_accounts),
    ]


def render_buyer_lines(text_provider: Voice, with_vat: bool = True) -> list[Phrase]:
    """Return the lines of the buyer block. `with_vat` includes the buyer's VAT number if it has one."""
    buyer, preferences = text_provider.invoice.buyer, text_provider.preferences
    note = text_provider.render_sentence("postal_note") if preferences.sample_bool("postal note", 0.04) else ()
    address = render_buyer_address(text_provider)
    is_nameless = text_provider.irregular and address and preferences.sample_bool("nameless buyer", 0.015)
    addressee = [] if is_nameless else _render_addressee(text_provider)
    lines = apply_buyer_case(text_provider, drop_empty_phrases(note, *addressee, *address))
    if with_vat and buyer.vat and preferences.sample_bool("buyer vat above the name", 0.14):
        pair = text_provider.make_pair("vat_number", text_provider.render_value("buyer_vat"))
        lines.insert(0, pair.value if preferences.sample_bool("bare buyer vat", 0.6) else text_provider.inline(pair))
        with_vat = False
    elif preferences.sample_bool("customer number above the name", 0.04):
        lines = drop_empty_phrases(text_provider.render_value("customer_number"), *lines)
    extra_pairs = [text_provider.make_pair("vat_number", text_provider.render_value("buyer_vat"))] if with_vat else []
    if buyer.company_number and preferences.sample_bool("buyer company number", 0.3):
        extra_pairs.append(_build_identifier_pair(buyer.company_number))
    if preferences.sample_bool("customer number with buyer", 0.06):
        extra_pairs.append(text_provider.make_pair("customer_number"))
    if preferences.sample_bool("buyer phone", 0.1):
        extra_pairs.append(text_provider.make_pair("seller_phone", text_provider.render_value("buyer_phone")))
    if preferences.sample_bool("buyer email", 0.12):
        extra_pairs.append(CaptionedValue((), text_provider.render_value("buyer_email"), "buyer_email"))
    if with_vat and preferences.sample_bool("bare buyer vat", 0.08):
        extra_pairs[0] = extra_pairs[0]._replace(caption=())
    if preferences.sample_bool("buyer vat last", 0.4):
        extra_pairs.reverse()
    return lines + [text_provider.inline(pair) for pair in extra_pairs if pair.value]


def apply_buyer_case(text_provider: Voice, lines: list[Phrase]) -> list[Phrase]:
    """Return `lines` in upper case if the supplier prints its customers that way, otherwise unchanged."""
    return convert_case(lines) if text_provider.preferences.sample_bool("buyer in capitals", 0.12) else lines


def render_buyer_address(text_provider: Voice) -> list[Phrase]:
    """Return the lines of the buyer's address.

    Most suppliers print it in full. Some print it on one line, without the postcode, or as only the town or country.
    """
    address = text_provider.invoice.buyer.address
    full_lines = get_address_lines(text_provider, address, "buyer")
    variants = {
        "whole": full_lines,
        "line": (", ".join(full_lines),),
        "town": (address.town,),
        "country": (address.country_name,),
    }
    postcode = re.compile(rf"(\b[A-Z]{{1,2}}-)?{re.escape(address.postcode)}")
    variants["no postcode"] = tuple(filter(None, (postcode.sub("", line).strip(" ,-") for line in full_lines)))
    variant = text_provider.preferences.sample_weighted(
        "buyer's address", {"whole": 87, "line": 6, "no postcode": 4, "town": 1.5, "country": 1.5}
    )
    return make_labeled_lines(variants[variant] if full_lines else (), "buyer_address")


def render_delivery_lines(text_provider: Voice) -> list[Phrase]:
    """Return the name and address of the recipient, or no lines if nothing is shipped."""
    shipping = text_provider.invoice.shipping
    if shipping is None:
        return []
    lines = [
        make_labeled_phrase(shipping.name, "shipping_name"),
        *_render_address(text_provider, shipping.address, "shipping_address"),
    ]
    return apply_buyer_case(text_provider, lines)


def _render_addressee(text_provider: Voice) -> list[Phrase]:
    """Return the lines above the buyer's address.

    Billing systems that have separate fields for the customer and the company sometimes print the same name in both.
    """
    buyer, preferences = text_provider.invoice.buyer, text_provider.preferences
    name = text_provider.render_value("buyer_name")
    variant = preferences.sample_weighted("addressee", {"usual": 86, "repeated": 4.5, "attention": 5, "care of": 4.5})
    if variant == "repeated":
        return drop_empty_phrases(name, text_provider.render_value("buyer_name"), _render_department(text_provider))
    if variant == "attention" and buyer.kind == "company":
        return [text_provider.render_sentence("party_attention", name=name)]
    lines = _render_name_and_contact(text_provider)
    if variant == "care of" and buyer.affiliate and not buyer.premises:
        lines.append(text_provider.render_sentence("party_care_of", other=make_plain_phrase(buyer.affiliate)))
    return lines


def _render_name_and_contact(text_provider: Voice) -> list[Phrase]:
    buyer, preferences = text_provider.invoice.buyer, text_provider.preferences
    name = text_provider.render_value("buyer_name")
    if buyer.kind == "person":
        style = preferences.sample_weighted("honorific", {"none": 6, "before": 2, "above": 1})
        honorific = () if style == "none" else text_provider.render_sentence("honorific")
        return drop_empty_phrases(honorific, name) if style == "above" else [join_phrases((honorific, name))]
    contact = make_plain_phrase(buyer.contact) if preferences.sample_bool("prints contact", 0.88) else ()
    if contact and preferences.sample_bool("attention", 0.33):
        contact = text_provider.render_sentence("attention")
    elif contact and preferences.sample_bool("contact's honorific", 0.35):
        contact = join_phrases((text_provider.render_sentence("honorific"), contact))
    department = _render_department(text_provider)
    if contact and preferences.sample_bool("contact on the name's line", 0.16):
        line_parts = (contact, name) if preferences.sample_bool("contact first", 0.4) else (name, contact)
        return drop_empty_phrases(
            join_phrases(
                line_parts,
                preferences.sample_weighted(
                    "before the contact", {", ": 4, " - ": 2, " / ": 1, " ": 3 * (buyer.name != buyer.brand)}
                ),
            ),
            department,
        )
    trade_name = buyer.trade_name
    names = (
        _add_trade_name(text_provider, name, trade_name, "buyer")
        if trade_name
        else _wrap_long_name(text_provider, name, "buyer")
    )
    if contact and preferences.sample_bool("contact first", 0.36):
        return drop_empty_phrases(contact, *names, department, make_plain_phrase(buyer.premises))
    opening = (
        text_provider.render_sentence("company_honorific") if preferences.sample_bool("company honorific", 0.04) else ()
    )
    lines_below = (
        (contact, department) if preferences.sample_bool("contact over department", 0.4) else (department, contact)
    )
    return drop_empty_phrases(opening, *names, *lines_below, make_plain_phrase(buyer.premises))


def _render_department(text_provider: Voice) -> Phrase:
    department = text_provider.invoice.buyer.department
    pattern = text_provider.preferences.sample_weighted("department", {"": 15, "{}": 75, "- {} -": 7, "({})": 3})
    return make_plain_phrase(pattern.format(department)) if department else ()


def _add_trade_name(text_provider: Voice, name: Phrase, trade_name: str, role: str) -> list[Phrase]:
    position = text_provider.preferences.sample_weighted(f"{role}'s trade name", {"above": 4, "below": 3, "beside": 3})
    if position == "beside":
        return [text_provider.render_sentence("both_names", name=name, other=make_plain_phrase(trade_name))]
    return [make_plain_phrase(trade_name), name] if position == "above" else [name, make_plain_phrase(trade_name)]


def _wrap_long_name(text_provider: Voice, name: Phrase, role: str) -> list[Phrase]:
    """Return `name` on one line, or on two if it is long, as happens with short address fields."""
    span, words = name[0], name[0].text.split(" ")
    party = text_provider.invoice.seller if role == "seller" else text_provider.invoice.buyer
    legal_form = span.text.removeprefix(f"{party.brand} ")
    if legal_form != span.text and text_provider.preferences.sample_bool(f"{role}'s legal form below", 0.03):
        return [(span._replace(text=text),) for text in (party.brand, legal_form)]
    if (
        len(words) < 3
        or len(span.text) < 24
        or not text_provider.preferences.sample_bool(f"{role}'s name over two lines", 0.25)
    ):
        return [name]
    split_index = text_provider.create_rng(f"break in {role}").randint(
        len(words) // 2, max(len(words) // 2, len(words) - 2)
    )
    return [(span._replace(text=" ".join(part)),) for part in (words[:split_index], words[split_index:])]


def _render_address(text_provider: Voice, address: Address, field_name: str) -> list[Phrase]:
    return make_labeled_lines(
        get_address_lines(text_provider, address, field_name.removesuffix("_address")), field_name
    )


def get_address_lines(text_provider: Voice, address: Address, role: str) -> tuple[str, ...]:
    """Return the lines of `address`, or none if it is omitted. `role` is "seller", "buyer" or "shipping"."""
    invoice = text_provider.invoice
    if f"{role}_address" in text_provider.omitted_fields:
        return ()
    is_cross_border = invoice.buyer.address.country != invoice.country or address.country != invoice.country
    prefers_country = text_provider.preferences.sample_bool("prints country", 0.2 if role == "seller" else 0.3)
    return (*address.lines, address.country_name) if is_cross_border or prefers_country else address.lines


def _build_identifier_pair(identifier: Identifier, field_name: str | None = None) -> CaptionedValue:
    return CaptionedValue(
        make_plain_phrase(identifier.caption),
        make_labeled_phrase(identifier.printed, field_name),
        field_name or "registration",
    )


def _is_redundant_with_vat(text_provider: Voice, number: Identifier, vat: Identifier | None) -> bool:
    """Return whether to omit the company `number`, as most suppliers do if `vat` is that number with a prefix."""
    return (
        vat is not None and vat.value[2:] == number.value and text_provider.preferences.sample_bool("number once", 0.75)
    )


def _build_account_pairs(text_provider: Voice, account: Account, is_main: bool) -> list[CaptionedValue]:
    preferences = text_provider.preferences
    pairs = []
    if preferences.sample_bool("prints bank", 0.55):
        bank = text_provider.make_pair("bank", make_plain_phrase(account.bank))
        pairs.append(bank if preferences.sample_bool("bank caption", 0.5) else bank._replace(caption=()))
    if not account.iban or preferences.sample_bool("domestic account", 0.4):
        pairs += [_build_identifier_pair(identifier)._replace(key="domestic") for identifier in account.domestic]
    if account.iban:
        iban = text_provider.make_pair("iban", make_labeled_phrase(account.iban.printed, "iban" if is_main else None))
        pairs.append(iban._replace(caption=()) if pairs and preferences.sample_bool("bare iban", 0.14) else iban)
    if account.bic and preferences.sample_bool("prints bic", 0.8):
        bic = text_provider.make_pair("bic", make_labeled_phrase(account.bic, "bic" if is_main else None))
        pairs.insert(len(pairs) - preferences.sample_bool("bic first", 0.12), bic)
    return pairs
