"""The block for pages attached to an invoice."""

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.key_values import layout_pairs, make_grid_rules
from invoicegen.layouts.content import attachments
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box, Column, Row, Sized, Table, TableRow

_ATTACHMENT_BUILDERS = {
    "terms": attachments.build_terms,
    "mail": attachments.build_email,
    "time_sheet": attachments.build_time_sheet,
    "return_slip": attachments.build_return_slip,
}


def build_attachment_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return an attached page. A return slip replaces a time sheet for goods, and the reverse for services."""
    kind, theme = node["kind"], context.theme
    if kind == ("time_sheet" if context.invoice.shipping else "return_slip"):
        kind = "return_slip" if context.invoice.shipping else "time_sheet"
    attachment = _ATTACHMENT_BUILDERS[kind](context.text_provider)
    style = theme.small_style.replace(align="justify") if kind == "terms" else theme.text_style
    if kind == "terms" and node["two_columns"]:
        split_index = (len(attachment.paragraphs) + 1) // 2
        halves = (attachment.paragraphs[:split_index], attachment.paragraphs[split_index:])
        text: Box = Row(
            [context.build_lines(paragraphs, style, style.size * 0.6) for paragraphs in halves], gap=theme.size * 1.5
        )
    else:
        text = context.build_lines(attachment.paragraphs, style, style.size * 0.8)
    pairs_box = layout_pairs(context, attachment.pairs, "left")
    boxes = [context.build_text(attachment.title, theme.make_title_style(1.4)), Sized(pairs_box or Box()), text]
    if attachment.table:
        header = TableRow([context.build_text(cell, theme.bold_style) for cell in attachment.table[0]])
        rows = [TableRow([context.build_text(cell) for cell in line]) for line in attachment.table[1:]]
        boxes.append(
            Table(rows, [None] * len(header.cells), [header], padding=theme.padding, rules=make_grid_rules(context))
        )
    return Column(boxes, theme.size * 1.3)
