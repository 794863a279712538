"""Builds the table rows of one item: its cells, and the sub-lines below its description."""

from invoicegen.display import Color, Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.totals import split_currency
from invoicegen.layouts.content import items as content
from invoicegen.layouts.phrases import (
    CaptionedValue,
    convert_case,
    join_phrases,
    make_plain_phrase,
    strip_labels,
    text_of,
)
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box, Cell, Column, Frame, Row, Share, Style, TableRow

_QUANTITY_AND_PRICE_COLUMNS = ("quantity", "quantity_unit", "unit", "unit_price", "other_price", "base")


class ItemRowBuilder:
    """Builds the rows of each item for a table with the given `columns` and their text `styles`."""

    def __init__(self, context: BlockContext, node: LayoutNode, columns: list[str], styles: list[Style]) -> None:
        self.context, self.node, self.text_provider, self.theme = context, node, context.text_provider, context.theme
        self.preferences = context.preferences
        self.columns, self.styles = columns, dict(zip(columns, styles, strict=True))
        self.detail_style = self.theme.get_emphasis_style(node["details"]).replace(align="left")
        self.description_style = self.styles["description"].replace(bold=node["bold_items"])
        self.description_index = columns.index("description")
        side_padding = self.theme.size * node["column_gap"]
        self.continuation_padding = (0, side_padding, self.theme.padding[0], side_padding)
        self.is_quantity_first = node["count_first"] and not {"quantity", "quantity_unit"} & set(columns)
        is_till_list = (
            self.theme.style_options["paper"] == "receipt" and node["form"] == "list" and columns[0] == "description"
        )
        self.has_till_rows = (
            is_till_list and not self.is_quantity_first and self.preferences.sample_bool("till rows", 0.45)
        )
        self.is_uppercase = is_till_list and self.preferences.sample_bool("till capitals", 0.55)
        self.has_inline_code = node["code_in_name"] and "code" not in columns
        self.separate_row_keys = {"levy", "price", "part"} if node["amounts_below"] else set()
        if node["discount"] == "own_line" and not {"vat_amount", "other_total"} & set(columns):
            self.separate_row_keys.add("discount")

    def build_rows(self, index: int, fill: Color | None) -> list[TableRow]:
        """Return the main rows of item `index`, then one row per sub-line whose amount is printed in a column."""
        sub_lines = self._select_sub_lines(index)
        amount_lines = [
            line
            for line in sub_lines
            if line.key in self.separate_row_keys and (line.key != "discount" or _has_rate(line))
        ]
        boxes = {column: self._build_cell(column, index) for column in self.columns}
        if any(line.key == "discount" for line in amount_lines):
            item = self.context.invoice.items[index]
            boxes["total"] = self._build_value_cell(
                "total", self.text_provider.format_amount(item.total + item.discount, "item_total", index, "item")
            )
            if self.preferences.sample_bool("sum of each item", 0.4):
                amount_lines.append(content.build_running_sum(self.text_provider, "group_total", item.total))
        lines_above = [line for line in sub_lines if line.key == self.node["above"] and not self.node["two_rows"]][:1]
        if lines_above:
            boxes["description"] = Column(
                [self.context.build_text(lines_above[0].caption, self.detail_style), boxes["description"]]
            )
        notes = [
            join_phrases((line.caption, line.value)) for line in sub_lines if line not in amount_lines + lines_above
        ]
        if self.has_till_rows:
            return [
                *self._build_till_rows(index, boxes, notes),
                *(self._build_amount_row(line, index, None) for line in amount_lines),
            ]
        if "unit_price" not in boxes and self.node["form"] != "counted" and not self.is_quantity_first:
            notes[:0] = self._format_quantity_and_price(index)
        return [
            *self._build_main_rows(boxes, notes, fill),
            *(self._build_amount_row(line, index, fill) for line in amount_lines),
        ]

    def _select_sub_lines(self, index: int) -> list[CaptionedValue]:
        lines = content.build_sub_lines(self.text_provider, index, tuple(self.columns))
        skipped_keys = (
            ("detail", "code", "period", "price")
            if self.theme.style_options["terse"]
            else ("code",) * self.has_inline_code
        )
        return [line for line in lines if line.key not in skipped_keys]

    def _build_cell(self, column: str, index: int) -> Box:
        item = self.context.invoice.items[index]
        is_lump_sum = self.node["lump_sums"] and item.quantity == 1 and item.unit_price == item.total
        if column == "description":
            return self.context.build_text(self._render_description(index), self.description_style)
        is_blank = is_lump_sum and column in _QUANTITY_AND_PRICE_COLUMNS
        phrase = () if is_blank else content.render_cell(self.text_provider, column, index)
        return self._build_value_cell(column, phrase)

    def _render_description(self, index: int) -> Phrase:
        """Return the description. In a list, the quantity may precede it: `3 x Toner`."""
        text_provider = self.text_provider
        description = (
            content.render_description_with_code(text_provider, index)
            if self.has_inline_code
            else content.render_cell(text_provider, "description", index)
        )
        if self.is_uppercase and "ß" not in text_of(description):
            description = convert_case([description])[0]
        if not self.is_quantity_first:
            return description
        sign = text_provider.preferences.sample_weighted("sign before the name", {"x": 4, "×": 1, "": 3})
        quantity = text_provider.format_number(text_provider.invoice.items[index].quantity, "item_quantity", index)
        return join_phrases(
            (quantity, make_plain_phrase(sign) or content.render_cell(text_provider, "unit", index), description)
        )

    def _build_value_cell(self, column: str, phrase: Phrase) -> Box:
        style = self.styles[column]
        if self.node["currency_apart"] and style.align == "right":
            currency, number = split_currency(phrase)
            if currency:
                parts = [self.context.build_text(part, style, wrap=False) for part in (currency, number)]
                return Row(parts, [None, Share()], style.size * 0.5)
        return self.context.build_text(phrase, style, wrap=False)

    def _build_main_rows(self, boxes: dict[str, Box], notes: list[Phrase], fill: Color | None) -> list[TableRow]:
        description, notes_box = boxes["description"], self.context.build_lines(notes, self.detail_style)
        if self.node["indent"] and notes:
            notes_box = Frame(notes_box, (0, 0, 0, self.theme.size))
        if self.node["two_rows"] and "unit_price" in boxes and self.node["rules"] not in ("grid", "columns"):
            cells, index = list((boxes | {"description": notes_box}).values()), self.description_index
            first_row = TableRow([*cells[:index], Cell(description, len(cells) - index)], fill)
            return [
                first_row,
                TableRow([*[None] * index, *cells[index:]], fill, joined=True, padding=self.continuation_padding),
            ]
        cells = list((boxes | {"description": Column([description, notes_box]) if notes else description}).values())
        return [TableRow(cells, fill, valign="middle" if self.node["middle"] else self.node["valign"])]

    def _build_till_rows(self, index: int, boxes: dict[str, Box], notes: list[Phrase]) -> list[TableRow]:
        """Return a row with the description over the full width, and one with the quantity, price and amount."""
        description = Column([boxes["description"], self.context.build_lines(notes, self.detail_style)])
        style = self.styles["description"].replace(
            align=self.preferences.sample_weighted("till figures", {"left": 2, "right": 1})
        )
        figures = self.context.build_lines(self._format_quantity_and_price(index, is_required=True), style)
        cells = list((boxes | {"description": Frame(figures, (0, 0, 0, self.theme.size))}).values())
        return [
            TableRow([Cell(description, len(cells))]),
            TableRow(cells, joined=True, padding=self.continuation_padding),
        ]

    def _format_quantity_and_price(self, index: int, is_required: bool = False) -> list[Phrase]:
        """Return a line such as `3 x 12,50`, for a table without quantity and price columns."""
        item = self.context.invoice.items[index]
        if item.quantity == 1 and not item.discount and not is_required:
            return []
        sign = self.preferences.sample_weighted("times sign", {"x": 6, "×": 1, "@": 1, "*": 1})
        is_unit_omitted = item.quantity % 1 == 0 and self.preferences.sample_bool("count without unit", 0.5)
        quantity = (
            self.text_provider.format_number(item.quantity, "item_quantity", index)
            if is_unit_omitted
            else content.render_cell(self.text_provider, "quantity_unit", index)
        )
        price = content.render_cell(self.text_provider, "unit_price", index)
        return [join_phrases((quantity, make_plain_phrase(sign), price))]

    def _build_amount_row(self, line: CaptionedValue, index: int, fill: Color | None) -> TableRow:
        amount = self.context.build_text(
            line.value, self.detail_style.replace(align=self.styles["total"].align), wrap=False
        )
        amount_column = "unit_price" if line.key == "price" and "unit_price" in self.columns else "total"
        boxes = {"description": self.context.build_text(line.caption, self.detail_style), amount_column: amount}
        if line.key == "levy" and self.preferences.sample_bool("levy like a row", 0.4):
            repeated_columns = {"quantity", "vat_rate"}.intersection(self.columns)
            boxes |= {
                name: self._build_value_cell(name, strip_labels(content.render_cell(self.text_provider, name, index)))
                for name in repeated_columns
            }
        return TableRow(
            [boxes.get(column) for column in self.columns], fill, joined=True, padding=self.continuation_padding
        )


def _has_rate(discount: CaptionedValue) -> bool:
    return any(span.mark for span in discount.caption)
