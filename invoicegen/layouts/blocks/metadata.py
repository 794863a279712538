"""Blocks for the title and the document's numbers and dates."""

from datetime import timedelta

from invoicegen.display import Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.key_values import layout_pairs
from invoicegen.layouts.content import metadata as content
from invoicegen.layouts.content import pair_variants, parties, references, sums
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, make_plain_phrase
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box, Column

_MAIN_KEYS = ("invoice_number", "invoice_date", "due_date", "corrected_number")
_KEYS_BY_SELECTION = {"main": _MAIN_KEYS, "number": _MAIN_KEYS[:1], "date": _MAIN_KEYS[1:2], "dates": _MAIN_KEYS[1:3]}
_UNIQUE_KEYS = ("buyer_vat", "seller_vat", "subject")
_COLUMN_STYLES = ("header", "header_grid", "strip", "cells", "dense", "stacked_header", "below")
_STYLES_WITH_WRAPPED_VALUES = (*_COLUMN_STYLES, "grid", "matrix", "shaded", "boxes", "two_columns", "left")
_STYLES_WITH_OPTIONAL_CAPTIONS = ("left", "justified", "right", "lines", "run", "above")
_MAX_STACKED_REFERENCE_COUNT = 2  # in the style `above`, which takes two lines per pair


def build_title_block(context: BlockContext, node: LayoutNode) -> Box:
    text_provider, theme = context.text_provider, context.theme
    variant = "title" if "invoice_number" in text_provider.omitted_fields else node["says"]
    phrase = content.render_title(text_provider, variant in ("number", "number_and_date"), variant == "number_and_date")
    if variant == "number_alone":
        phrase = (*phrase, *make_plain_phrase(" "), *text_provider.render_value("invoice_number"))
    color = {"ink": None, "accent": theme.accent_text_color, "grey": theme.muted_color}[node["color"]]
    scale = node["size"] if variant in ("title", "number_below") else 1 + (node["size"] - 1) * 0.55
    style = theme.make_title_style(scale, color, node["bold"])
    if node["spaced"] and variant == "title":
        style = style.replace(tracking=style.size * 0.18)
    heading = context.build_text(_convert_to_uppercase(phrase) if node["capitals"] else phrase, style)
    if variant != "number_below":
        return heading
    prefix = make_plain_phrase(text_provider.preferences.sample_weighted("number prefix", {"": 3, "#": 2, "# ": 2}))
    return Column(
        [
            heading,
            context.build_text(prefix + text_provider.render_value("invoice_number"), theme.make_title_style(1.15)),
        ],
        2,
    )


def _convert_to_uppercase(phrase: Phrase) -> Phrase:
    """Return `phrase` in upper case, except for labeled values. Flags are converted, as their value is not text."""
    return tuple(
        span if span.mark and span.mark.value != "true" else span._replace(text=span.text.upper()) for span in phrase
    )


def build_metadata_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the `facts` block: the numbers and dates that no earlier list contains.

    Main fields that have been rendered elsewhere, such as in the title, are repeated only with the `repeats` option.
    """
    terse = context.theme.style_options["terse"]
    rendered_keys = context.rendered.fields.intersection(
        _UNIQUE_KEYS if node["repeats"] and not terse else _MAIN_KEYS + _UNIQUE_KEYS
    )
    if context.rendered.has_block("subject"):
        rendered_keys.add("subject")
    listed_keys = context.rendered.listed_keys
    pairs = content.build_metadata_pairs(
        context.text_provider, rendered_keys | listed_keys, round(node["most"]), context.theme.style_options["blanks"]
    )
    if node["which"] != "all":
        pairs = [pair for pair in pairs if pair.key in _KEYS_BY_SELECTION[node["which"]]]
    if terse:
        pairs = [pair for pair in pairs if pair.key in (*_MAIN_KEYS, "order_number") and pair.value]
    elif node["which"] in ("all", "main"):
        pairs = _add_references(context, node, pairs) + _build_extra_pairs(context, node)
    pairs = [pair for pair in pairs if pair.key not in listed_keys]
    if node["buyer"] and not context.rendered.has_block("buyer"):
        # Beside the buyer's name, the generic caption of the seller's VAT number would be read as the buyer's.
        pairs = [pair for pair in pairs if pair.key != "seller_vat"]
        index = int((len(pairs) + 1) * context.preferences.sample_uniform("place of the buyer"))
        pairs[index:index] = _build_buyer_pairs(context)
    context.rendered.listed_keys.update(pair.key for pair in pairs)
    return layout_pairs(context, _apply_pair_variants(context, node, pairs), node["style"])


def build_extra_facts_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the references of the supplier's trade that no earlier list contains."""
    if context.theme.style_options["terse"]:
        return None
    pairs = references.build_reference_pairs(
        context.text_provider, round(node["most"]), context.theme.style_options["blanks"]
    )
    pairs = [pair for pair in pairs if pair.key not in context.rendered.listed_keys]
    context.rendered.listed_keys.update(pair.key for pair in pairs)
    return layout_pairs(context, pairs, node["style"])


def _add_references(context: BlockContext, node: LayoutNode, pairs: list[CaptionedValue]) -> list[CaptionedValue]:
    """Return `pairs` with the references of the supplier's trade, unless an `extra_facts` block prints them."""
    is_receipt = context.theme.style_options["paper"] == "receipt"
    if node["which"] != "all" or is_receipt or context.template.has_kind("extra_facts"):
        return pairs
    max_count = round(node["extra"])
    if node["style"] == "above":
        max_count = min(max_count, _MAX_STACKED_REFERENCE_COUNT)
    text_provider, with_blanks = context.text_provider, context.theme.style_options["blanks"]
    return content.insert_references(
        text_provider, pairs, references.build_reference_pairs(text_provider, max_count, with_blanks)
    )


def _apply_pair_variants(context: BlockContext, node: LayoutNode, pairs: list[CaptionedValue]) -> list[CaptionedValue]:
    """Return `pairs` rewritten by the options `abbreviated`, `joint`, `merged`, `uncaptioned` and `wrapped`."""
    text_provider, style = context.text_provider, node["style"]
    if node["abbreviated"] and text_provider.is_invoice:
        pairs = pair_variants.abbreviate_captions(text_provider, pairs)
    if node["joint"]:
        pairs = content.merge_numbers_with_dates(text_provider, pairs)
    elif node["merged"]:
        pairs = pair_variants.merge_two_numbers(text_provider, pairs)
    elif node["uncaptioned"] and style in _STYLES_WITH_OPTIONAL_CAPTIONS and context.rendered.has_block("title"):
        pairs = pair_variants.remove_main_captions(pairs)
    elif node["wrapped"] and style in _STYLES_WITH_WRAPPED_VALUES:
        line_length = 7 + int(5 * context.preferences.sample_uniform("cell length"))
        pairs = pair_variants.wrap_pairs(pairs, line_length, style in _COLUMN_STYLES)
    return pairs


def _build_buyer_pairs(context: BlockContext) -> list[CaptionedValue]:
    text_provider = context.text_provider
    address = text_provider.make_pair("party_address", join_phrases(parties.render_buyer_address(text_provider), ", "))
    return [
        pair
        for pair in (text_provider.make_pair("buyer", text_provider.render_value("buyer_name")), address)
        if pair.value
    ]


def _build_extra_pairs(context: BlockContext, node: LayoutNode) -> list[CaptionedValue]:
    pairs = []
    if node["contact"] and node["which"] == "all" and "seller_phone" not in context.rendered.fields:
        pairs += [pair for pair in parties.build_seller_contact_pairs(context.text_provider) if pair.caption][:2]
    if node["page"]:
        pairs.append(_build_page_number_pair(context))
    if node["total"] and context.text_provider.is_invoice:
        with_due_date = context.preferences.sample_bool("dated total among facts", 0.35)
        pairs.append(sums.build_amount_due(context.text_provider, with_due_date))
    return pairs


def _build_page_number_pair(context: BlockContext) -> CaptionedValue:
    context.rendered.blocks.add("page_number")
    pattern = context.preferences.sample_weighted("page fact", {"{}": 3, "{}/{}": 2, "{} / {}": 2})
    return context.text_provider.make_pair(
        "page", make_plain_phrase(pattern.format(context.page_number, context.page_count))
    )


def build_dateline_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return the invoice date without a caption, as in a letter."""
    text_provider = context.text_provider
    date = content.render_dateline(text_provider) if node["town"] else text_provider.render_value(node["form"])
    return context.build_text(references.add_time(text_provider, date, "invoice_date") if node["time"] else date)


def build_print_date_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return the date on which the page was printed. It is unlabeled."""
    rng = context.text_provider.create_rng("print date")
    date = context.text_provider.format_date(context.invoice.date + timedelta(rng.randint(1, 12)))
    timestamp = date + make_plain_phrase(f" {rng.randint(8, 19):02}:{rng.randrange(60):02}" if node["time"] else "")
    return context.build_text(
        context.text_provider.inline(context.text_provider.make_pair("printed_on", timestamp))
        if node["caption"]
        else timestamp,
        context.theme.small_style,
    )


def build_page_number_block(context: BlockContext, node: LayoutNode) -> Box:
    return context.build_text(
        content.render_page_number(context.text_provider, context.page_number, context.page_count),
        context.theme.small_style,
    )
