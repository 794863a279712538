"""Blocks for the seller (logo, name, return address and details), the buyer and the delivery address."""

import io

from invoicegen.display import Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.key_values import layout_pairs
from invoicegen.layouts.blocks.related_parties import add_related_party, allows_variation, build_related_party
from invoicegen.layouts.content import parties
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, make_bold_phrase, text_of
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box, Column, Frame, Image, Row, Rule, Share, Sized, Spacer, art

_ICONS = {"seller_phone": "phone", "seller_fax": "fax", "seller_email": "mail", "seller_website": "web"}
_SELLER_PARTS = {
    "name": ("name",),
    "address": ("name", "address"),
    "contact": ("name", "address", "contact"),
    "legal": ("name", "address", "contact", "legal"),
    "all": ("name", "address", "contact", "legal", "bank"),
    "nameless": ("address", "contact"),
    "contact_only": ("contact",),
    "legal_only": ("legal",),
    "bank_only": ("bank",),
    "numbers": ("legal", "bank"),
    "small_print": ("name", "address", "legal"),
}
_FIELD_STYLE_WEIGHTS = {"left": 5, "colons": 2, "grid": 3}
_HEADING_KEYS = {"contact": "contact", "bank": "bank_details"}


def build_logo_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the seller's logo image if it has one, otherwise a generated logo, or None if the logo is omitted."""
    theme, seller, height = context.theme, context.invoice.seller, node["size"]
    width = min(context.width, height * 3.8)
    if seller.logo:
        return Sized(_fit_image(seller.logo, width, height), align=theme.align)
    omit_logo = node["kind"] == "none" or (
        theme.style_options["terse"] and context.preferences.sample_bool("no logo", 0.35)
    )
    if omit_logo and not context.text_provider.logo_only:
        return None
    if theme.style_options["typed"]:
        return build_name_block(context, node)
    colors = [
        theme.accent_text_color,
        theme.ensure_contrast(context.create_rng("logo colour").choice(((60, 60, 60), (0, 0, 0), theme.accent))),
    ]
    if node["kind"] == "emblem" and not context.text_provider.logo_only:
        return Sized(art.emblem(context.create_rng("logo"), colors, height, theme.background), align=theme.align)
    brand = context.record_fields(context.text_provider.render_value("brand"))
    tagline = (
        context.text_provider.render_value("slogan") if node["slogan"] and not theme.style_options["terse"] else ()
    )
    return Sized(
        art.logo(brand, context.create_rng("logo"), colors, width, height, tagline, theme.background), align=theme.align
    )


def _fit_image(data: bytes, width: float, height: float) -> Box:
    from PIL import Image as Pillow

    pixel_width, pixel_height = Pillow.open(io.BytesIO(data)).size
    scale = min(width / pixel_width, height / pixel_height)
    return Image(pixel_width * scale, pixel_height * scale, data)


def build_name_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return the seller's name in a large font, as on a letterhead."""
    theme, preferences = context.theme, context.preferences
    color = theme.accent_text_color if preferences.sample_bool("coloured name", 0.5) else None
    style = theme.make_title_style(
        1.3 + preferences.sample_uniform("size of name"), color, preferences.sample_bool("bold name", 0.85)
    )
    slogan = context.text_provider.render_value("slogan") if node["slogan"] and not theme.style_options["terse"] else ()
    trade_name = context.text_provider.render_value("trade_name") if node.options.get("trade_name") else ()
    name = (
        parties.render_outlet_name(context.text_provider)
        or trade_name
        or context.text_provider.render_value("seller_name")
    )
    return Column([context.build_text(name, style), context.build_text(slogan, theme.get_emphasis_style("italic"))])


def build_sender_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return the one-line return address that shows in the window of an envelope."""
    line = context.build_text(
        parties.render_seller_line(context.text_provider),
        context.theme.small_style.replace(size=min(context.theme.size, 6.5)),
    )
    return Sized(Column([line, Rule(context.theme.pen)], 0.5)) if node["underlined"] else line


def build_seller_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the seller's details that the `details` option selects, or None if all are empty."""
    skipped_parts = ("contact", "bank") if context.theme.style_options["terse"] else ()
    parts = [part for part in _SELLER_PARTS[node["details"]] if part not in skipped_parts]
    groups = {part: pairs for part in parts if (pairs := _build_seller_part(context, part, node))}
    if "name" in groups and "legal" in groups:
        groups["legal"] = parties.drop_merged_mention(groups["legal"], groups["name"][0].value)
    if "name" in groups and "address" in groups:
        groups = {"address": groups.pop("name") + groups.pop("address"), **groups}
    if not groups:
        return None
    if node["style"] == "strip":
        return layout_pairs(context, [pair for pairs in groups.values() for pair in pairs if pair.caption], "strip")
    if node["style"] == "columns" and len(groups) > 1:
        return _layout_seller_columns(context, groups, node)
    if node["style"] in ("run", "paragraph", "columns"):
        separator = parties.get_separator(context.text_provider)
        lines = [join_phrases(map(context.render_inline, pairs), separator) for pairs in groups.values()]
        return (
            context.build_text(join_phrases(lines, separator))
            if node["style"] == "paragraph"
            else context.build_lines(lines)
        )
    key = "sold_by" if node["sold_by"] else "seller"
    first_group = next(iter(groups.values()))
    has_heading = node["heading"] and not _omits_headings(context)
    has_inline_heading = has_heading and node["inline"] and first_group[0].key == "seller_name"
    if has_inline_heading:
        first_group[0] = first_group[0]._replace(caption=context.text_provider.render_caption(key))
    boxes = [_layout_seller_part(context, part, pairs, node) for part, pairs in groups.items()]
    body = Column(boxes, context.theme.size * 0.7 * node["parted"])
    return _add_party_heading(context, key, body) if has_heading and not has_inline_heading else body


def _build_seller_part(context: BlockContext, part: str, node: LayoutNode) -> list[CaptionedValue]:
    text_provider = context.text_provider
    match part:
        case "name" if outlet_name := _render_outlet_name(context, node):
            return [CaptionedValue((), outlet_name, "outlet_name")]
        case "name":
            return [CaptionedValue((), line, "seller_name") for line in _render_seller_names(context, node)]
        case "address":
            is_inline = node["style"] in ("run", "paragraph")
            lines = (
                [parties.render_seller_line(text_provider, with_name=False)]
                if is_inline
                else parties.render_seller_address(text_provider)
            )
            return [CaptionedValue((), line, "seller_address") for line in lines if line]
        case "contact":
            return parties.build_seller_contact_pairs(text_provider)
        case "legal":
            with_mentions = node["mentions"] or node["style"] != "lines"
            skipped_key = (
                "registration" if context.theme.style_options["terse"] else None if with_mentions else "mention"
            )
            return [pair for pair in parties.build_seller_legal_pairs(text_provider) if pair.key != skipped_key]
    accounts = parties.build_seller_accounts(text_provider)[: None if node["style"] == "run" else 2]
    return [pair for account in accounts for pair in account]


def _render_outlet_name(context: BlockContext, node: LayoutNode) -> Phrase:
    """Return the name of the seller's outlet, or an empty phrase if it has none or `node` is small print.

    If no other block prints the legal name, the legal footer does.
    """
    has_legal_details = "legal" in _SELLER_PARTS[node["details"]]
    if node["details"] == "small_print" or (has_legal_details and node["style"] != "lines"):
        return ()
    name = parties.render_outlet_name(context.text_provider)
    return make_bold_phrase(name) if node["bold_name"] else name


def _omits_headings(context: BlockContext) -> bool:
    """Return whether the seller and the buyer have no heading, regardless of the template's options."""
    return allows_variation(context) and context.preferences.sample_bool("no party headings", 0.08)


def _render_seller_names(context: BlockContext, node: LayoutNode) -> list[Phrase]:
    text_provider = context.text_provider
    if text_provider.logo_only:
        return []
    is_inline = node["style"] in ("run", "paragraph")
    is_small_print = is_inline and "legal" in _SELLER_PARTS[node["details"]]
    name = parties.render_legal_name(text_provider) if is_small_print else text_provider.render_value("seller_name")
    if len(name) > 1:
        return [name]
    name = make_bold_phrase(name) if node["bold_name"] else name
    lines = [name] if context.theme.style_options["terse"] else parties.render_seller_names(text_provider, name)
    outlet_name = parties.render_outlet_name(text_provider)
    if outlet_name and context.preferences.sample_bool("outlet in small print", 0.5):
        return [outlet_name, name]
    is_wrapped = sum(_has_field_suffix(line, "_name") for line in lines) > 1
    return [name] if is_inline and is_wrapped else lines


def _layout_seller_part(context: BlockContext, part: str, pairs: list[CaptionedValue], node: LayoutNode) -> Box:
    theme = context.theme
    if part == "contact" and node["icons"] and theme.align == "left" and not theme.style_options["typed"]:
        icons = [art.icon(_ICONS[pair.key], theme.size * 0.85, theme.accent_text_color) for pair in pairs]
        rows = zip(icons, pairs, strict=True)
        return Column(
            [Row([icon, context.build_text(pair.value)], [None, Share()], 4, "middle") for icon, pair in rows]
        )
    if node["tabbed"] and node["style"] == "lines" and theme.align == "left" and all(pair.caption for pair in pairs):
        return layout_pairs(context, pairs, "left") or Box()
    lines = [context.render_inline(pair) for pair in pairs]
    if node["style"] == "columns":
        return Column([context.build_text(line, wrap=len(text_of(line)) > 40) for line in lines])
    return Column([_build_address_line(context, line) for line in lines])


def _build_address_line(context: BlockContext, line: Phrase) -> Box:
    """Return the box of an address line. A name gets the size and color that the `names` option selects."""
    theme, name_emphasis = context.theme, context.theme.style_options["names"]
    if name_emphasis == "plain" or theme.style_options["typed"] or not _has_field_suffix(line, "_name"):
        return context.build_text(line)
    size = theme.text_style.size * (1.3 if name_emphasis == "large" else 1.1)
    style = theme.text_style.replace(
        size=size, color=theme.accent_text_color if name_emphasis == "accent" else theme.text_style.color
    )
    return Frame(context.build_text(line, style), (0, 0, theme.size * 0.25, 0))


def _layout_seller_columns(context: BlockContext, groups: dict[str, list[CaptionedValue]], node: LayoutNode) -> Box:
    context, boxes = context.with_alignment("left"), []
    for part, pairs in groups.items():
        box = _layout_seller_part(context, part, pairs, node)
        if node["heading"] and part in _HEADING_KEYS:
            caption = context.text_provider.render_caption(_HEADING_KEYS[part])
            box = Column([context.build_text(caption, context.theme.bold_style), box])
        boxes.append(box)
    return Row(boxes, [None] * len(boxes), context.theme.size * 1.2, align="spread")


def build_buyer_block(context: BlockContext, node: LayoutNode) -> Box:
    is_vat_separate = node["vat_apart"] or "buyer_vat" in context.rendered.fields
    lines = parties.render_buyer_lines(context.text_provider, with_vat=not is_vat_separate)
    if context.theme.style_options["terse"] and context.preferences.sample_bool("terse buyer", 0.6):
        lines = [line for line in lines if _has_field_suffix(line, ("_name", "_address", "_vat"))]
    box = _layout_address(context, "buyer", lines, node)
    may_widen = node["place"] == "fill" and node["frame"] == "none" and context.theme.align == "left"
    return box if context.theme.style_options["terse"] else add_related_party(context, box, may_widen)


def build_delivery_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the delivery address. Without the `always` option, it is omitted if it equals the buyer's address.

    A related party, such as a remittance address, may replace an omitted one.
    """
    shipping = context.invoice.shipping
    if shipping is None or (shipping.address == context.invoice.buyer.address and not node["always"]):
        return build_related_party(context, 0.45, is_beside_buyer=node["heading"] == "above")
    return _layout_address(context, "delivery", parties.render_delivery_lines(context.text_provider), node)


def _layout_address(context: BlockContext, key: str, lines: list[Phrase], node: LayoutNode) -> Box:
    theme, text_provider = context.theme, context.text_provider
    if theme.style_options["bold_names"]:
        lines = [make_bold_phrase(line) if _has_field_suffix(line, "_name") else line for line in lines]
    heading = "none" if key == "buyer" and _omits_headings(context) else node["heading"]
    if heading == "run":
        return context.build_text(
            context.render_inline(CaptionedValue(text_provider.render_caption(key), join_phrases(lines, ", "), key))
        )
    if heading == "inline":
        lines[0] = context.render_inline(CaptionedValue(text_provider.render_caption(key), lines[0], key))
    address_indices = [index for index, line in enumerate(lines) if _has_field_suffix(line, "_address")]
    start, end = (address_indices[0], address_indices[-1] + 1) if address_indices else (len(lines), len(lines))
    if heading == "fields" and address_indices:
        separator = context.preferences.sample_weighted("address field", {", ": 1, "\n": 1})
        pairs = [
            text_provider.make_pair(key, join_phrases(lines[:start], "\n")),
            text_provider.make_pair("party_address", join_phrases(lines[start:end], separator)),
        ]
        style = context.preferences.sample_weighted("party fields", _FIELD_STYLE_WEIGHTS)
        return Column([layout_pairs(context, pairs, style) or Box(), context.build_lines(lines[end:])], 2)
    if allows_variation(context) and end and context.preferences.sample_bool("name runs into address", 0.03):
        separator = context.preferences.sample_weighted("after the name", {", ": 3, " - ": 1, " · ": 1})
        lines, end = [join_phrases(lines[:end], separator), *lines[end:]], 1
    boxes = [_build_address_line(context, line) for line in lines]
    if end < len(lines) and text_provider.preferences.sample_bool("line before numbers", 0.5):
        boxes.insert(end, Spacer(theme.size * 0.8))
    if heading == "beside":
        caption = context.build_text(
            text_provider.punctuate_caption(text_provider.render_caption(key)), theme.caption_style
        )
        return Row([caption, Column(boxes)], [None, None], theme.size * 1.2)
    return _add_party_heading(context, key, Column(boxes)) if heading == "above" else Column(boxes)


def _has_field_suffix(line: Phrase, suffix: str | tuple[str, ...]) -> bool:
    return any(span.mark and span.mark.name.endswith(suffix) for span in line)


def _add_party_heading(context: BlockContext, key: str, body: Box) -> Box:
    return context.add_heading(key, body, context.preferences.sample_bool("colon after headings", 0.45))
