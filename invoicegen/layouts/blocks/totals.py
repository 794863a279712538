"""Blocks for the totals, the VAT breakdown and the amount due."""

from invoicegen.display import Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.key_values import get_header_style, layout_pairs, make_grid_rules
from invoicegen.layouts.content import sums
from invoicegen.layouts.content.metadata import build_metadata_pair
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, make_bold_phrase, text_of
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box, Column, Pen, Row, Rules, Share, Table, TableRow

_MAX_STRIP_COLUMNS = 6
# Entries of `RenderedContent.blocks` with which the item table records what it has printed.
BALANCE_IN_TABLE = "balance in table"
TAX_CODES_IN_TABLE = "tax codes in table"


def has_vat_table(context: BlockContext) -> bool:
    """Return whether the template has a `vat` block and the invoice's VAT rates or the style options require it."""
    totals = context.invoice.totals
    is_in_scope = totals.breakdown[0].tax.category != "O"
    has_amount = bool(totals.vat) or (is_in_scope and context.preferences.sample_bool("table of zero tax", 0.35))
    is_requested = len(totals.breakdown) > 1 or (has_amount and context.theme.style_options["vat_table"] == "always")
    return is_requested and context.template.has_kind("vat")


def _is_vat_table_sole_total(context: BlockContext) -> bool:
    """Return whether the sums of the VAT table replace the totals block. The invoice must have no adjustments."""
    invoice, totals = context.invoice, context.invoice.totals
    is_plain = not (invoice.adjustments or invoice.payment.cash_discount or invoice.payment.tip or totals.rounding)
    return (
        context.preferences.sample_bool("totals in the VAT table", 0.15)
        and is_plain
        and totals.gross > 0
        and totals.due in (0, totals.gross)
        and context.theme.style_options["paper"] != "receipt"
        and has_vat_table(context)
    )


def select_total_rows(context: BlockContext) -> tuple[list[CaptionedValue], set[str]]:
    """Return the rows of the totals and the keys of those to emphasize, and record the totals as rendered."""
    context.rendered.blocks.add("totals")
    is_till, has_balance = (
        context.theme.style_options["paper"] == "receipt",
        context.rendered.has_block(BALANCE_IN_TABLE),
    )
    pairs = sums.ladder(context.text_provider, has_vat_table(context), is_till, with_settlement=not has_balance)
    if context.theme.style_options["terse"]:
        pairs = _drop_redundant_rows(context, pairs)
    emphasize_last_only = context.preferences.sample_bool("stress the last rung", 0.4) and pairs[-1].key == "amount_due"
    return pairs, {"amount_due"} if emphasize_last_only else {"total_gross", "amount_due"}


def _drop_redundant_rows(context: BlockContext, pairs: list[CaptionedValue]) -> list[CaptionedValue]:
    """Return `pairs` without the rows that are zero or repeat another row."""
    invoice = context.invoice
    skipped_keys = {"total_quantity", "early_total", "discount", "shipping", "fee"} - {
        adjustment.kind for adjustment in invoice.adjustments
    }
    if invoice.totals.due == invoice.totals.gross:
        skipped_keys |= {"amount_paid", "amount_due", "previous_balance", "previous_payment"}
    keys = [pair.key for pair in pairs]
    duplicate_indices = {index for index, key in enumerate(keys) if key.startswith("total_") and key in keys[:index]}
    return [pair for index, pair in enumerate(pairs) if pair.key not in skipped_keys and index not in duplicate_indices]


def build_totals_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the totals, or None if the item table or the VAT table contains them."""
    if context.rendered.has_totals_in_table or _is_vat_table_sole_total(context):
        return None
    pairs, emphasized_keys = select_total_rows(context)
    if node["style"] == "lines":
        lines = [
            make_bold_phrase(context.render_inline(pair))
            if pair.key in emphasized_keys
            else context.render_inline(pair)
            for pair in pairs
        ]
        return Column([context.build_lines(lines, gap=context.theme.padding[0])], keep_together=True)
    if node["style"] in ("strip", "header", "header_grid") and len(pairs) <= _MAX_STRIP_COLUMNS:
        pairs = [
            pair._replace(value=make_bold_phrase(pair.value)) if pair.key in emphasized_keys else pair for pair in pairs
        ]
        due_date = build_metadata_pair(context.text_provider, "due_date")
        pairs += [due_date] if due_date.value and len(pairs) < _MAX_STRIP_COLUMNS and node["due_date"] else []
        return layout_pairs(context.with_alignment("right"), pairs, node["style"])
    return _build_totals_table(context, node, pairs, emphasized_keys)


def _build_totals_table(
    context: BlockContext, node: LayoutNode, pairs: list[CaptionedValue], emphasized_keys: set[str]
) -> Box:
    theme, style = context.theme, node["style"]
    rows = [_build_total_row(context, node, pair, pair.key in emphasized_keys) for pair in pairs]
    rules = {"ruled": Rules(rows=theme.line), "top": Rules(top=theme.line), "grid": make_grid_rules(context)}.get(style)
    if style == "box" and not theme.style_options["typed"]:
        rules = Rules(top=theme.line, bottom=theme.line, sides=theme.line)
    columns = [Share(), *[None] * (len(rows[0].cells) - 1)]
    padding = theme.padding[0] * 0.8, theme.padding[1]
    return Column([Table(rows, columns, padding=padding, rules=rules or Rules())], keep_together=True)


def _build_total_row(context: BlockContext, node: LayoutNode, pair: CaptionedValue, is_emphasized: bool) -> TableRow:
    theme, emphasis = context.theme, node["stress"] if is_emphasized else "none"
    fill = None if theme.style_options["typed"] else {"shade": theme.shade_color, "accent": theme.accent}.get(emphasis)
    row_theme = context.with_background(fill).theme
    style = row_theme.text_style if emphasis == "none" else row_theme.bold_style
    if is_emphasized and node["large"] and not theme.style_options["typed"]:
        style = style.replace(
            size=style.size * 1.25, color=row_theme.accent_text_color if emphasis == "bold" else style.color
        )
    caption = context.text_provider.punctuate_caption(pair.caption) if node["colons"] else pair.caption
    caption_style = theme.bold_style if node["bold_captions"] and emphasis == "none" else style
    value_style = style.replace(align="right")
    cells = [context.build_text(caption, caption_style.replace(align=node["captions"]))]
    parts = split_currency(pair.value) if node["currency_column"] and node["style"] != "grid" else (pair.value,)
    if len(parts) > 1 and not pair.caption:
        parts = ((), pair.value)
    cells += [context.build_text(part, value_style, wrap=False) for part in parts]
    above = theme.line if emphasis in ("rule", "rules", "double") else None
    double_line = theme.strong_line if theme.style_options["typed"] else Pen(0.5, theme.text_style.color, double=True)
    below = {"rules": theme.strong_line, "double": double_line}.get(emphasis)
    return TableRow(cells, fill, valign="middle", above=above, below=below)


def split_currency(amount: Phrase) -> tuple[Phrase, Phrase]:
    """Return the currency and the number of `amount` as separate phrases, for separate columns."""
    currency = tuple(span for span in amount if span.mark and span.mark.name == "currency")
    return currency, tuple(span for span in amount if span not in currency and span.text.strip())


def build_vat_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the VAT breakdown table, or None if `has_vat_table` is false."""
    if not has_vat_table(context):
        return None
    captions, lines = sums.build_vat_breakdown(
        context.text_provider, context.rendered.has_block(TAX_CODES_IN_TABLE), _is_vat_table_sole_total(context)
    )
    context = context.with_alignment(node["numbers"])
    header_context, fill = get_header_style(context) if node["filled"] else (context, None)
    header = TableRow(
        [header_context.build_text(caption, header_context.theme.caption_style) for caption in captions],
        fill,
        valign="bottom",
    )
    rows = [TableRow([context.build_text(cell, wrap=False) for cell in line]) for line in lines]
    rules_by_name = {"grid": make_grid_rules(context), "header": Rules(header=context.theme.line), "none": Rules()}
    rules = rules_by_name[node["rules"]]
    padding = context.theme.padding[0] * 0.6, context.theme.padding[1]
    table = Table(rows, [None] * len(captions), [header], padding=padding, rules=rules)
    return Column([table], keep_together=True)


def build_amount_due_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return the amount due in a large font, optionally with the due date."""
    theme, pair = context.theme, sums.build_amount_due(context.text_provider)
    large_style = theme.make_title_style(node["size"], theme.accent_text_color if node["colored"] else None)
    due_date = build_metadata_pair(context.text_provider, "due_date")
    with_date = node["date"] and context.invoice.totals.due > 0 and text_of(due_date.value)
    date = context.build_text(context.render_inline(due_date) if with_date else ())
    if node["style"] == "sentence" and with_date and not context.invoice.credit_note:
        return context.build_text(
            context.text_provider.render_sentence("due_banner"),
            large_style.replace(size=min(large_style.size, theme.size * 1.6)),
        )
    if node["style"] == "stacked":
        return Column(
            [
                context.build_text(pair.caption, theme.caption_style),
                context.build_text(pair.value, large_style, wrap=False),
                date,
            ],
            2,
        )
    if node["style"] == "line":
        line = join_phrases((context.text_provider.punctuate_caption(pair.caption), pair.value))
        return Column(
            [context.build_text(line, large_style.replace(size=min(large_style.size, theme.size * 1.6))), date], 2
        )
    caption = Column([context.build_text(pair.caption, theme.make_title_style(1.15).replace(align="left")), date])
    return Row(
        [caption, context.build_text(pair.value, large_style, wrap=False)], [Share(), None], theme.size, "middle"
    )
