"""Blocks for the sections of a form, and for parties other than the seller and the buyer."""

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.key_values import layout_pairs
from invoicegen.layouts.content import forms as content
from invoicegen.layouts.content import sums
from invoicegen.layouts.phrases import (
    CaptionedValue,
    drop_empty_phrases,
    join_phrases,
    make_bold_phrase,
    make_plain_phrase,
)
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box

_FORM_STYLE_WEIGHTS = {
    "left": 30,
    "colons": 10,
    "grid": 14,
    "lines": 26,
    "shaded": 8,
    "gutter": 6,
    "boxes": 3,
    "justified": 3,
}
_IDENTIFIER_KEYS = ("vat_number", "seller_vat", "seller_company_number", "registration")


def build_form_section(
    context: BlockContext, heading: str | None, pairs: list[CaptionedValue], style: str = "own"
) -> Box | None:
    """Return `pairs` below an optional `heading`. The `style` "own" selects the supplier's style for all forms."""
    body = layout_pairs(
        context,
        pairs,
        context.preferences.sample_weighted("form style", _FORM_STYLE_WEIGHTS) if style == "own" else style,
    )
    return context.add_heading(heading, body) if body and heading else body


def build_party_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return a party as a form. Its role is the heading if there is one, otherwise the caption of the name."""
    text_provider, role, third_party = context.text_provider, node["role"], context.invoice.third_party
    name_key = "party_name" if node["heading"] else role
    if role == "seller":
        pairs = content.build_seller_fields(text_provider, name_key)
    elif role == "buyer":
        pairs = content.build_buyer_fields(text_provider, name_key, "buyer_vat" not in context.rendered.fields)
    else:
        pairs = content.build_third_party_fields(text_provider, third_party, name_key) if third_party else []
    if node["numbers"] != "within":
        pairs = [pair for pair in pairs if (pair.key in _IDENTIFIER_KEYS) == (node["numbers"] == "alone")]
    context.rendered.blocks.add(role)
    heading = (
        f"{role}_section"
        if role != "third_party" and text_provider.preferences.sample_bool("section headings", 0.4)
        else role
    )
    return build_form_section(context, heading if node["heading"] else None, pairs, node["style"])


def build_references_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the section selected by the `which` option, without the keys that another list has rendered."""
    pairs = [
        pair
        for pair in content.build_section(context.text_provider, node["which"])
        if pair.key not in context.rendered.listed_keys
    ]
    context.rendered.listed_keys.update(pair.key for pair in pairs)
    return build_form_section(context, node["which"], pairs, node["style"])


def build_vat_numbers_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the seller's and the buyer's VAT numbers together, or None unless both exist."""
    keys = ("buyer_vat", "seller_vat") if node["buyer_first"] else ("seller_vat", "buyer_vat")
    pairs = [context.text_provider.make_pair(key) for key in keys]
    return layout_pairs(context, pairs, node["style"]) if all(pair.value for pair in pairs) else None


def build_third_party_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return an agent, factor, end customer or other third party, always with text that states its role."""
    text_provider, party = context.text_provider, context.invoice.third_party
    if party is None or context.rendered.has_block("third_party"):
        return None
    if node["style"] == "bank":
        bank = text_provider.render_value("bank")
        return (
            context.add_heading("bank", context.build_lines([bank, *map(make_plain_phrase, party.address.lines)]))
            if bank
            else None
        )
    name = (
        make_bold_phrase(make_plain_phrase(party.name))
        if context.theme.style_options["bold_names"]
        else make_plain_phrase(party.name)
    )
    vat = (
        text_provider.inline(text_provider.make_pair("vat_number", make_plain_phrase(party.vat.printed)))
        if party.vat and node["vat"]
        else ()
    )
    lines = drop_empty_phrases(name, *map(make_plain_phrase, party.address.lines), vat)
    if node["style"] == "block":
        return context.add_heading(
            "third_party",
            context.build_lines(lines),
            text_provider.preferences.sample_bool("colon after headings", 0.45),
        )
    if node["style"] == "run":
        return context.build_text(
            text_provider.inline(text_provider.make_pair("third_party", join_phrases(lines, ", ")))
        )
    return context.build_text(
        text_provider.render_sentence(
            "third_party_sentence", party=join_phrases(lines[: 3 if node["vat"] else 1], ", ")
        )
    )


def build_contact_person_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the seller's contact person, formatted like an address."""
    text_provider = context.text_provider
    name = text_provider.render_value("seller_contact")
    pairs = [pair for key in ("seller_phone", "seller_email") if (pair := text_provider.make_pair(key)).value]
    lines = [text_provider.inline(pair) if node["captions"] else pair.value for pair in pairs]
    return context.add_heading("seller_contact", context.build_lines([name, *lines])) if name else None


def build_adjustments_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return a separate list of the document's allowances and charges, or None if the totals precede it."""
    if context.rendered.has_totals_in_table or context.rendered.has_block("totals"):
        return None
    pairs = [
        sums.build_adjustment_row(context.text_provider, adjustment)
        for adjustment in context.invoice.adjustments
        if adjustment.kind != "advance"
    ]
    return build_form_section(context, "adjustments", pairs, node["style"])
