"""Blocks for stamps, barcodes, rules and spacing."""

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.content import prose
from invoicegen.layouts.phrases import strip_labels
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box, Column, Filler, Frame, Pen, Rule, Sized, Spacer, art


def build_stamp_block(context: BlockContext, node: LayoutNode) -> Box:
    text_provider = context.text_provider
    if node["says"] == "seller":
        lines = [text_provider.render_value("brand"), text_provider.render_value("town")]
    else:
        lines = [
            prose.render_stamp(text_provider),
            *([strip_labels(text_provider.format_date(text_provider.invoice.date))] if node["date"] else []),
        ]
    return Sized(art.stamp(lines, text_provider.create_rng("stamp"), node["size"]), align=context.theme.align)


def build_barcode_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return a Code 128 barcode of the invoice number, or None if the number is not ASCII."""
    number = context.invoice.number
    if not number.isascii():
        return None
    width = min(context.width, 50 + 7 * len(number))
    bars = Frame(art.barcode(number, width, node["size"]), fill=(255, 255, 255))
    digits = context.build_text(
        context.text_provider.render_value("invoice_number") if node["text"] else (),
        context.with_alignment("center").theme.small_style,
    )
    return Sized(Column([bars, digits], 1, keep_together=True), width, context.theme.align)


def build_rule_block(context: BlockContext, node: LayoutNode) -> Box:
    theme = context.theme
    if theme.style_options["typed"] or node["line"] == "thin":
        return Rule(theme.line)
    return Rule(theme.strong_line if node["line"] == "strong" else Pen(2.5, theme.accent))


def build_space_block(context: BlockContext, node: LayoutNode) -> Box:
    return Spacer(node["size"])


def build_fill_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return a box that fills the remaining page height, or None if a stretched item table already does."""
    return None if context.rendered.has_stretched_table else Filler()
