"""A summary of the charges that precedes the item table. Its rows are sums, not items."""

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.key_values import get_header_style
from invoicegen.layouts.content import sums
from invoicegen.layouts.phrases import CaptionedValue, make_plain_phrase
from invoicegen.model.core.billing_nodes import ZERO
from invoicegen.toolkit import Box, Column, Rules, Share, Table, TableRow


def has_summary(context: BlockContext) -> bool:
    """Return whether the supplier prints a summary. It is more common on bills for a period."""
    style_options = context.theme.style_options
    if style_options["terse"] or style_options["paper"] == "receipt" or context.rendered.has_block("totals"):
        return False
    probability = 0.1 if context.invoice.period else 0.015
    return not context.invoice.items[0].date and context.preferences.sample_bool("summary first", probability)


def add_summary(context: BlockContext, item_table: Box) -> Box:
    """Return `item_table` below a table with the sum of each group of items and the invoice's totals."""
    text_provider, theme = context.text_provider, context.theme
    amounts = dict.fromkeys((item.group for item in context.invoice.items), ZERO)
    for item in context.invoice.items:
        amounts[item.group] += item.total
    pairs = [
        CaptionedValue(
            make_plain_phrase(name) or text_provider.render_caption("all_charges"),
            text_provider.format_amount(amount),
            "group",
        )
        for name, amount in amounts.items()
    ]
    rows = []
    for pair in pairs + sums.build_total_rows(text_provider, has_vat_table=False):
        style = theme.bold_style if pair.key == "total_gross" else theme.text_style
        caption = context.build_text(pair.caption, style.replace(align="left"))
        rows.append(TableRow([caption, context.build_text(pair.value, style.replace(align="right"), wrap=False)]))
    header_context, fill = get_header_style(context)
    title_style = header_context.theme.bold_style.replace(align="left")
    header = TableRow([header_context.build_text(text_provider.render_caption("sum_summary"), title_style), None], fill)
    has_row_lines = context.preferences.sample_bool("ruled summary", 0.5) and not theme.style_options["typed"]
    rules = Rules(header=theme.line, bottom=theme.line, rows=theme.line if has_row_lines else None)
    summary = Table(rows, [Share(), None], [header], padding=theme.padding, rules=rules)
    heading = context.build_text(text_provider.render_caption("sum_details"), theme.bold_style.replace(align="left"))
    return Column([Column([summary, heading], theme.gap, keep_together=True), item_table], theme.size * 0.4)
