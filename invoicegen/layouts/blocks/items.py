"""The item table block: rows, sub-lines, groups, and sums carried over page breaks."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import groupby

from invoicegen.display import Color, Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.item_columns import select_item_columns
from invoicegen.layouts.blocks.item_rows import ItemRowBuilder
from invoicegen.layouts.blocks.item_summary import add_summary, has_summary
from invoicegen.layouts.blocks.key_values import get_header_style
from invoicegen.layouts.blocks.ledger import LedgerRowBuilder
from invoicegen.layouts.blocks.totals import TAX_CODES_IN_TABLE, select_total_rows
from invoicegen.layouts.content import items as content
from invoicegen.layouts.phrases import NO_BREAK_SPACE, CaptionedValue, make_plain_phrase
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.model.core.billing_nodes import ZERO
from invoicegen.toolkit import Box, Cell, Pen, Rules, Share, Style, Table, TableRow, Width

_TEXT_COLUMNS = (
    "position",
    "date",
    "code",
    "ean",
    "buyer_code",
    "description",
    "unit",
    "lot",
    "staff",
    "job",
    "period",
    "site",
    *content.TRADE_COLUMNS,
)
_UNSHARED_COLUMNS = ("position", "code", "date", "ean", "period", "tax_code", *content.TRADE_COLUMNS)
_CENTERED_COLUMNS = ("quantity", "quantity_unit", "vat_rate", "discount")
_NARROW_DESCRIPTION_ITEM_LIMIT = 9
# For each value of the `rules` option, the fields of `Rules` that get a line.
_RULE_POSITIONS = {
    "none": "",
    "header": "header",
    "header_bottom": "header bottom footer",
    "booktabs": "top header bottom footer",
    "rows": "header rows bottom footer",
    "all_rows": "top header rows bottom footer",
    "dotted": "header rows bottom footer",
    "box": "top header bottom footer sides",
    "columns": "top header bottom footer sides columns",
    "open_columns": "header columns",
    "grid": "top header rows bottom footer sides columns",
}


def build_items_block(context: BlockContext, node: LayoutNode) -> Box:
    if node["stretch"]:
        context.rendered.has_stretched_table = True
    requires_prices = not context.text_provider.irregular or any(item.discount for item in context.invoice.items)
    with_summary = not node["stretch"] and not node["height"] and has_summary(context)
    table = _ItemTableBuilder(context, _require_prices(node) if requires_prices else node).build_table()
    return add_summary(context, table) if with_summary else table


def _require_prices(node: LayoutNode) -> LayoutNode:
    """Return `node` without the options that print quantities without prices.

    Those are allowed only on irregular invoices without item discounts: a valid invoice, or one with a discount, states
    the unit price of whatever it counts.
    """
    form = "table" if node["form"] == "counted" else node["form"]
    return replace(node, options={**node.options, "form": form, "count_first": False})


class _ItemTableBuilder:
    def __init__(self, context: BlockContext, node: LayoutNode) -> None:
        self.context, self.node, self.text_provider, self.theme = context, node, context.text_provider, context.theme
        self.preferences = context.preferences
        self.columns = select_item_columns(context, node)
        self.alignments = [self._get_alignment(column) for column in self.columns]
        self.styles = [self.theme.text_style.replace(align=align) for align in self.alignments]
        self.description_index, self.total_index = self.columns.index("description"), self.columns.index("total")
        self.row_builder = ItemRowBuilder(context, node, self.columns, self.styles)
        self.rows: list[TableRow] = []
        self.cumulative_item_counts: list[int] = []  # for each row, the number of items up to and including it

    def build_table(self) -> Box:
        node, theme = self.node, self.theme
        self._add_order_reference()
        ledger = LedgerRowBuilder(self.context, self.columns, self.styles)
        for row in ledger.build_opening_rows():
            self._add_row(row)
        self._add_items()
        for row in ledger.build_closing_rows():
            self._add_row(row)
        if "tax_code" in self.columns:
            self.context.rendered.blocks.add(TAX_CODES_IN_TABLE)
        blank_count = max(0, round(node["blank_rows"]) - len(self.rows))
        for index in range(len(self.rows), len(self.rows) + blank_count):
            self._add_row(
                TableRow(
                    self._build_blank_cells(),
                    self._get_stripe_color(index),
                    theme.text_style.leading + 2 * theme.padding[0],
                )
            )
        return Table(
            self.rows,
            [self._get_column_width(column) for column in self.columns],
            [self._build_header()] if node["header"] else [],
            self._build_total_rows() if node["totals"] else ledger.build_footer_rows() or self._build_column_sums(),
            (theme.padding[0], theme.size * node["column_gap"]),
            self._build_rules(),
            grow=node["stretch"],
            carry=self._build_carry_rows if node["carry"] and not ledger.transactions else None,
        )

    def _build_blank_cells(self) -> list[Box | None]:
        """Return the cells of an unused row. Some show a zero total, as a spreadsheet formula does."""
        if not self.preferences.sample_bool("noughts in blank rows", 0.3):
            return []
        zero = (
            make_plain_phrase("-")
            if self.preferences.sample_bool("dash for nought", 0.5)
            else self.text_provider.format_amount(ZERO, position="item")
        )
        return [*[None] * self.total_index, self.context.build_text(zero, self.styles[self.total_index], wrap=False)]

    def _get_column_width(self, column: str) -> Width:
        use_even_widths = self.node["even_columns"] and self.context.width > self.theme.size * 8 * len(self.columns)
        if column == "description":
            is_narrow = (
                use_even_widths
                and self.node["narrow"]
                and len(self.context.invoice.items) < _NARROW_DESCRIPTION_ITEM_LIMIT
            )
            return Share(1.2 if is_narrow else self.node["description_width"] + len(self.columns) / 4)
        return Share() if use_even_widths and column not in _UNSHARED_COLUMNS else None

    def _get_alignment(self, column: str) -> str:
        if column in _TEXT_COLUMNS:
            return "left"
        if self.theme.style_options["paper"] == "receipt":
            return "right"
        if self.node["numbers"] == "mixed":
            return "center" if column in _CENTERED_COLUMNS else "right"
        return self.node["numbers"]

    def _build_rules(self) -> Rules:
        theme, kind = self.theme, self.node["rules"]
        lines = dict.fromkeys(_RULE_POSITIONS[kind].split(), theme.line)
        if theme.style_options["typed"]:
            return Rules(**{name: line for name, line in lines.items() if name not in ("sides", "columns", "rows")})
        if "rows" in lines and kind != "grid":
            lines["rows"] = Pen(0.5, theme.muted_color, (1, 1.5)) if kind == "dotted" else Pen(0.4, (200, 200, 200))
        if self.node["strong_header"] and "header" in lines:
            lines["header"] = theme.strong_line
        return Rules(**lines)

    def _build_header(self) -> TableRow:
        header_context, fill = get_header_style(self.context)
        style = header_context.theme.get_emphasis_style(self.node["header_style"])
        prefers_centered = self.node["centred_header"]
        cells: list[Box] = []
        for column, align in zip(self.columns, self.alignments, strict=True):
            caption = content.render_header(
                self.text_provider, "debit" if column == "total" and "credit" in self.columns else column
            )
            if column == "tax_code" and self.theme.style_options["paper"] == "receipt":
                caption = ()
            if self.node["capital_header"]:
                caption = tuple(span._replace(text=span.text.upper()) for span in caption)
            if self.node["two_line_header"] and column != "description":
                caption = _insert_line_break(caption)
            is_centered = prefers_centered and "columns" in _RULE_POSITIONS[self.node["rules"]]
            cells.append(header_context.build_text(caption, style.replace(align="center" if is_centered else align)))
        return TableRow(cells, fill, valign="middle" if fill else "bottom")

    def _add_row(self, row: TableRow, item_count: int | None = None) -> None:
        self.rows.append(row)
        self.cumulative_item_counts.append(item_count or (self.cumulative_item_counts or [0])[-1])

    def _add_order_reference(self) -> None:
        """Add a first row that names the order or delivery to which all items belong."""
        phrase = self.text_provider.render_sentence("order_line") if self.node["cites"] else ()
        if phrase:
            line = self.context.build_text(
                phrase, self.row_builder.detail_style.replace(bold=self.preferences.sample_bool("bold citation", 0.5))
            )
            empty_cells = [None] * self.description_index
            self._add_row(
                TableRow([*empty_cells, Cell(line, len(self.columns) - len(empty_cells))], keep_with_next=True)
            )

    def _add_items(self) -> None:
        items = self.context.invoice.items
        groups = [(name, list(group)) for name, group in groupby(range(len(items)), lambda index: items[index].group)]
        for name, indices in groups:
            is_grouped = name and self.node["groups"] != "none"
            amount = sum((items[index].total for index in indices), ZERO)
            if self.node["groups"] == "sums_above" and (name or len(groups) == 1 < len(indices)):
                title = make_plain_phrase(name) or self.text_provider.render_caption("all_charges")
                self._add_row(self._build_heading_with_sum(title, amount))
            elif is_grouped:
                heading = self.context.build_text(make_plain_phrase(name), self.theme.bold_style.replace(align="left"))
                empty_cells = [None] * self.description_index if "code" not in self.columns[:2] else []
                self._add_row(
                    TableRow([*empty_cells, Cell(heading, len(self.columns) - len(empty_cells))], keep_with_next=True)
                )
            for index in indices:
                for row in self.row_builder.build_rows(index, self._get_stripe_color(index)):
                    self._add_row(row, index + 1)
            if is_grouped and self.node["groups"] == "subtotals" and len(groups) > 1:
                subtotal = content.build_running_sum(self.text_provider, "group_total", amount)
                self._add_row(self._build_sum_row(subtotal, self.theme.bold_style))

    def _build_heading_with_sum(self, name: Phrase, amount: Decimal) -> TableRow:
        """Return a group heading with the group's sum on the same line. The sum is unlabeled, as it is not an item."""
        bold_style = self.theme.bold_style
        amount_box = self.context.build_text(
            self.text_provider.format_amount(amount, position="item"),
            bold_style.replace(align=self.alignments[self.total_index]),
            False,
        )
        fill = None if self.theme.style_options["typed"] or self.node["stripes"] else self.theme.shade_color
        heading = Cell(self.context.build_text(name, bold_style.replace(align="left")), self.total_index)
        return TableRow([heading, amount_box], fill, keep_with_next=True)

    def _get_stripe_color(self, index: int) -> Color | None:
        is_striped = self.node["stripes"] and index % 2 and not self.theme.style_options["typed"]
        return self.theme.shade_color if is_striped else None

    def _build_sum_row(self, pair: CaptionedValue, style: Style, amount_index: int | None = None) -> TableRow:
        """Return a row with the value of `pair` in column `amount_index`, and its caption across earlier columns."""
        amount_index = self.total_index if amount_index is None else amount_index
        position = self.node["sum_captions"]
        caption = self.context.build_text(pair.caption, style.replace(align="right" if position == "right" else "left"))
        amount = self.context.build_text(pair.value, style.replace(align=self.alignments[amount_index]), wrap=False)
        start_index = {
            "description": self.description_index,
            "figures": min(self.description_index + 1, amount_index - 1),
        }.get(position, 0)
        return TableRow(
            [*[Cell(None, start_index)] * bool(start_index), Cell(caption, amount_index - start_index), amount]
        )

    def _build_total_rows(self) -> list[TableRow]:
        self.context.rendered.has_totals_in_table = True
        amount_index = self.columns.index("other_total") if "other_total" in self.columns else self.total_index
        pairs, emphasized_keys = select_total_rows(self.context)
        rows = [
            self._build_sum_row(
                pair, self.theme.bold_style if pair.key in emphasized_keys else self.theme.text_style, amount_index
            )
            for pair in pairs
        ]
        last_line = self.theme.line if self.node["rules"] != "none" else None
        return [*rows[:-1], replace(rows[-1], above=last_line)]

    def _build_column_sums(self) -> list[TableRow]:
        """Return a final row with the sum of each column, if those sums equal the invoice's totals."""
        invoice, totals = self.context.invoice, self.context.invoice.totals
        total_field = "total_gross" if invoice.prices_include_vat else "total_net"
        if not self.node["column_sums"] or totals.items != (totals.gross if invoice.prices_include_vat else totals.net):
            return []
        field_names = {"total": total_field, "vat_amount": "total_vat", "other_total": "total_gross"}
        phrases = {
            column: self.text_provider.render_value(name)
            for column, name in field_names.items()
            if column in self.columns
        }
        phrases["description"] = self.text_provider.render_caption("vat_sum")
        is_complete = field_names.keys() <= phrases.keys() and totals.due == totals.gross and not invoice.adjustments
        is_complete = is_complete and "vat_rate" in self.columns and not invoice.payment.cash_discount
        if is_complete and self.preferences.sample_bool("column sums alone", 0.5):
            self.context.rendered.blocks.add("totals")
            self.context.rendered.has_totals_in_table = True
        if len({item.unit for item in invoice.items}) == 1:
            phrases["quantity"] = self.text_provider.format_number(sum((item.quantity for item in invoice.items), ZERO))
        cells = zip(self.columns, self.styles, strict=True)
        return [
            TableRow(
                [self.context.build_text(phrases.get(key, ()), style.replace(bold=True), False) for key, style in cells]
            )
        ]

    def _build_carry_rows(self, row_count: int) -> tuple[Sequence[TableRow], Sequence[TableRow]]:
        """Return the rows that end a page after `row_count` rows, and those that start the next page."""
        amount = sum(
            (item.total for item in self.context.invoice.items[: self.cumulative_item_counts[row_count - 1]]), ZERO
        )
        carried_rows, brought_rows = (
            [self._build_sum_row(content.build_running_sum(self.text_provider, key, amount), self.theme.bold_style)]
            for key in ("carried_forward", "brought_forward")
        )
        return carried_rows, brought_rows


def _insert_line_break(caption: Phrase) -> Phrase:
    """Return `caption` with a newline in place of the first space at offset 4 or later in a span."""
    for index, span in enumerate(caption):
        if (space_index := span.text.replace(NO_BREAK_SPACE, " ").find(" ", 4)) > 0:
            text = f"{span.text[:space_index]}\n{span.text[space_index + 1 :]}"
            return (*caption[:index], span._replace(text=text), *caption[index + 1 :])
    return caption
