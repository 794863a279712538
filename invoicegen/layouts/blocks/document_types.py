"""The blocks that differ on documents other than invoices and credit notes."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import islice

from invoicegen.display import Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.key_values import get_header_style, make_grid_rules
from invoicegen.layouts.content import items
from invoicegen.layouts.phrases import drop_empty_phrases, make_plain_phrase
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.invoice import OpenInvoice
from invoicegen.toolkit import Box, Cell, Column, Rules, Share, Table, TableRow, Width

BlockBuilder = Callable[[BlockContext, LayoutNode], Box | None]

_NUMERIC_COLUMNS = ("quantity", "ordered", "backorder", "overdue", "amount", "paid", "open", "balance")
_OPEN_INVOICE_COLUMN_PROBABILITIES = {
    "number": 1,
    "date": 1,
    "due_date": 0.8,
    "overdue": 0.35,
    "amount": 0.75,
    "paid": 0.5,
    "open": 1,
    "balance": 0.3,
}


def build_notice_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return the sentences that replace the payment instructions, such as how long a quote is valid."""
    text_provider = context.text_provider
    remarks = islice(text_provider.iter_sentences("notice"), int(3 * context.preferences.sample_uniform("notices")))
    return context.build_lines(drop_empty_phrases(text_provider.render_sentence("request"), *remarks))


def build_delivered_items_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return the items with their quantities and without prices."""
    text_provider, preferences, invoice_items = context.text_provider, context.preferences, context.invoice.items
    is_included = {
        "position": node["position"],
        "code": node["code"] and any(item.code for item in invoice_items),
        "description": True,
        "ordered": preferences.sample_bool("ordered column", 0.35),
        "quantity": True,
        "unit": node["unit"] != "none" and any(item.unit for item in invoice_items),
        "backorder": preferences.sample_bool("ordered column", 0.2),
    }
    columns = [column for column, is_printed in is_included.items() if is_printed]
    header = [items.render_header(text_provider, column) for column in columns]
    rows = [[items.render_cell(text_provider, column, row) for column in columns] for row in range(len(invoice_items))]
    return _build_table(context, node, columns, header, rows)


def build_open_invoices_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return the opening sentence and a table of open invoices. Only the table's total is labeled."""
    text_provider, invoice = context.text_provider, context.invoice
    columns = [
        column
        for column, probability in _OPEN_INVOICE_COLUMN_PROBABILITIES.items()
        if context.preferences.sample_bool(f"open {column}", probability)
    ]
    rows, balance = [], Decimal(0)
    for entry in invoice.open_invoices:
        balance += entry.amount - entry.paid
        cells = _render_open_invoice(text_provider, entry, balance)
        rows.append([cells[column] for column in columns])
    fee = invoice.totals.gross - balance
    sums = [(text_provider.render_caption("open_fee"), text_provider.format_amount(fee))] if fee else []
    sums.append((text_provider.render_caption("open_total"), text_provider.render_value("total_gross")))
    header = [text_provider.render_caption(f"open_{column}") for column in columns]
    greeting = text_provider.render_sentence("greeting") if invoice.document_type == "reminder" else ()
    opening = context.build_lines(
        drop_empty_phrases(greeting, text_provider.render_sentence("introduction")), gap=context.theme.size * 0.7
    )
    return Column([opening, _build_table(context, node, columns, header, rows, sums)], context.theme.size * 1.2)


def _render_open_invoice(text_provider: Voice, entry: OpenInvoice, balance: Decimal) -> dict[str, Phrase]:
    amounts = {"amount": entry.amount, "paid": entry.paid, "open": entry.amount - entry.paid, "balance": balance}
    return {
        "number": make_plain_phrase(entry.number),
        "date": text_provider.format_date(entry.date),
        "due_date": text_provider.format_date(entry.due_date),
        "overdue": make_plain_phrase(str(max(0, (text_provider.invoice.date - entry.due_date).days))),
        **{column: text_provider.format_amount(amount, position="item") for column, amount in amounts.items()},
    }


def _build_table(
    context: BlockContext,
    node: LayoutNode,
    columns: Sequence[str],
    header: Sequence[Phrase],
    rows: Sequence[Sequence[Phrase]],
    sums: Sequence[tuple[Phrase, Phrase]] = (),
) -> Box:
    """Return a table of `rows`, followed by one row per caption and amount in `sums`."""
    theme = context.theme
    header_context, fill = get_header_style(context)
    alignments = ["right" if column in _NUMERIC_COLUMNS else "left" for column in columns]

    def build_cells(phrases: Sequence[Phrase], is_header: bool = False) -> list[Box]:
        style = header_context.theme.bold_style if is_header else theme.text_style
        return [
            context.build_text(phrase, style.replace(align=align), is_header or column == "description")
            for phrase, align, column in zip(phrases, alignments, columns, strict=True)
        ]

    sum_style = theme.bold_style.replace(align="right")
    body = [TableRow(build_cells(row)) for row in rows] + [
        TableRow([Cell(context.build_text(caption, sum_style), len(columns) - 1), context.build_text(value, sum_style)])
        for caption, value in sums
    ]
    rules = make_grid_rules(context) if node["rules"] in ("grid", "columns", "box") else Rules(header=theme.line)
    widths: list[Width] = [Share() if column == "description" else None for column in columns]
    return Table(body, widths, [TableRow(build_cells(header, True), fill)], padding=theme.padding, rules=rules)


_COMMON_BUILDERS: dict[str, BlockBuilder | None] = {
    **dict.fromkeys(("due", "qr", "slip", "account", "attachment")),
    "payment": build_notice_block,
}
_UNPRICED_BUILDERS = _COMMON_BUILDERS | dict.fromkeys(("totals", "vat", "adjustments", "advertising"))
_ACCOUNT_BUILDERS = _UNPRICED_BUILDERS | {
    **dict.fromkeys(("introduction", "thanks", "delivery", "extra_facts", "signatures")),
    "items": build_open_invoices_block,
}
# For each document type, the builders that override `BLOCK_BUILDERS`. A block whose builder is None is omitted.
BUILDERS_BY_DOCUMENT_TYPE: dict[str, dict[str, BlockBuilder | None]] = {
    "invoice": {},
    "credit_note": {},
    "pro_forma": _COMMON_BUILDERS,
    "quote": _COMMON_BUILDERS,
    "order": _COMMON_BUILDERS,
    "delivery_note": _UNPRICED_BUILDERS | {"items": build_delivered_items_block},
    "reminder": _ACCOUNT_BUILDERS,
    "statement": _ACCOUNT_BUILDERS,
}
