"""Lays out caption-value pairs in the styles that templates select with the `style` option."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from invoicegen.display import Color, Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.content.parties import get_separator
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, make_bold_phrase, make_plain_phrase, text_of
from invoicegen.toolkit import Box, Cell, Column, Frame, Row, Rule, Rules, Share, Spacer, Table, TableRow

CaptionedValues = Sequence[CaptionedValue]

# Replacements for the styles that a line printer cannot produce.
_TYPED_STYLES = {"grid": "colons", "boxes": "colons", "cells": "strip", "shaded": "left", "matrix": "two_columns"}


def layout_pairs(context: BlockContext, pairs: CaptionedValues, style: str) -> Box | None:
    """Return a box with `pairs` in `style` and record their keys, or return None if `pairs` is empty."""
    context.rendered.fields.update(pair.key for pair in pairs)
    if context.theme.style_options["typed"]:
        style = _TYPED_STYLES.get(style, style)
    return _STYLE_BUILDERS[style](context, pairs) if pairs else None


def render_emphasized_pair(context: BlockContext, pair: CaptionedValue) -> Phrase:
    """Return `pair` as running text, with the caption or the value in bold if the theme requires it."""
    theme = context.theme
    if pair.caption and theme.caption_style.bold:
        pair = pair._replace(caption=make_bold_phrase(pair.caption))
    elif pair.caption and theme.value_style.bold:
        pair = pair._replace(value=make_bold_phrase(pair.value))
    return context.render_inline(pair)


def get_header_style(context: BlockContext) -> tuple[BlockContext, Color | None]:
    """Return the context for the text of a header row, and the fill color of that row."""
    theme = context.theme
    fills = {"accent": theme.accent, "dark": (52, 54, 58), "shade": theme.shade_color, "grey": (204, 204, 204)}
    fill = None if theme.style_options["typed"] else fills.get(theme.style_options["header_fill"])
    return context.with_background(fill), fill


def make_grid_rules(context: BlockContext) -> Rules:
    """Return the rules of a full grid. A `typed` theme gets only horizontal ones, and none between body rows."""
    line = context.theme.line
    return Rules(line, line, None, line, line) if context.theme.style_options["typed"] else Rules(*[line] * 7)


def _build_value(context: BlockContext, pair: CaptionedValue) -> Box:
    """Return the value's text box. Short values, such as numbers, dates and accounts, do not wrap."""
    return context.build_text(
        pair.value, context.theme.value_style, wrap=len(text_of(pair.value)) > (34 if pair.key == "iban" else 22)
    )


def _build_caption(context: BlockContext, caption: Phrase) -> Box:
    return context.build_text(caption, context.theme.caption_style, wrap=len(text_of(caption)) > 20)


def _layout_side_by_side(context: BlockContext, pairs: CaptionedValues, caption_align: str, value_align: str) -> Box:
    caption_context = context.with_alignment(caption_align)
    value_context = context.with_alignment(value_align)
    font_size = context.theme.size
    rows = []
    for pair in pairs:
        cells = [
            _build_caption(caption_context, context.text_provider.punctuate_caption(pair.caption)),
            None,
            _build_value(value_context, pair),
        ]
        rows.append(TableRow(cells if pair.caption else [Cell(context.build_text(pair.value), 3)]))
    gutter = font_size * (0.7 if caption_align == "right" != value_align else context.theme.style_options["gutter"])
    return Table(rows, [None, gutter, Share()], padding=(context.theme.padding[0] * 0.35, 0))


def _layout_with_colons(context: BlockContext, pairs: CaptionedValues) -> Box:
    context = context.with_alignment("left")
    rows = [
        TableRow(
            [
                _build_caption(context, pair.caption),
                context.build_text(make_plain_phrase(":")),
                _build_value(context, pair),
            ]
        )
        if pair.caption
        else TableRow([Cell(context.build_text(pair.value), 3)])
        for pair in pairs
    ]
    return Table(rows, [None, None, Share()], padding=(0, context.theme.size * 0.6, 0, 0))


def _layout_with_dot_leaders(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return rows in which a line of dots connects each caption to its value."""
    context, max_length = context.with_alignment("left"), max(len(text_of(pair.caption)) for pair in pairs)
    rows = []
    for pair in pairs:
        dots = "." * (
            4 + (max_length - len(text_of(pair.caption))) * (1 if context.theme.style_options["typed"] else 2)
        )
        caption = context.build_text(
            join_phrases((pair.caption, make_plain_phrase(dots))) if pair.caption else (),
            context.theme.caption_style,
            False,
        )
        rows.append(TableRow([caption, _build_value(context, pair)]))
    return Table(rows, [None, Share()], padding=(0, context.theme.size * 0.4, 0, 0))


def _layout_as_lines(context: BlockContext, pairs: CaptionedValues) -> Box:
    return context.build_lines(render_emphasized_pair(context, pair) for pair in pairs)


def _layout_as_paragraph(context: BlockContext, pairs: CaptionedValues) -> Box:
    separator = (
        get_separator(context.text_provider) if context.preferences.sample_bool("separated pairs", 0.6) else "    "
    )
    return context.build_text(join_phrases((render_emphasized_pair(context, pair) for pair in pairs), separator))


def _layout_as_inline_table(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return a table of two or three columns, in which each cell holds a pair as running text."""
    column_count = (
        3 if context.width > context.theme.size * 55 and context.preferences.sample_bool("three across", 0.5) else 2
    )
    cells = [context.build_text(render_emphasized_pair(context, pair)) for pair in pairs]
    rows = [TableRow(cells[start : start + column_count]) for start in range(0, len(cells), column_count)]
    has_rules = context.preferences.sample_bool("ruled facts", 0.35)
    padding = (
        context.theme.padding
        if has_rules
        else (context.theme.padding[0], context.theme.size, context.theme.padding[0], 0)
    )
    return Table(
        rows, [None] * len(rows[0].cells), padding=padding, rules=make_grid_rules(context) if has_rules else Rules()
    )


def _build_stacked_pair(context: BlockContext, pair: CaptionedValue) -> Box:
    caption = (
        context.text_provider.punctuate_caption(pair.caption)
        if context.preferences.sample_bool("colon above", 0.25)
        else pair.caption
    )
    style = (
        context.theme.bold_style
        if context.theme.caption_style == context.theme.value_style
        else context.theme.caption_style
    )
    return Column([context.build_text(caption, style), _build_value(context, pair)])


def _layout_with_captions_above(context: BlockContext, pairs: CaptionedValues) -> Box:
    return Column([_build_stacked_pair(context, pair) for pair in pairs], context.theme.size * 0.55)


def _split_into_rows(context: BlockContext, pairs: CaptionedValues) -> list[CaptionedValues]:
    """Split `pairs` into the fewest rows of similar length that are estimated to fit `context.width`."""
    character_count = sum(
        max(len(text_of(pair.caption)) * 0.8, min(len(text_of(pair.value)), 30)) + 3 for pair in pairs
    )
    row_count = min(len(pairs), math.ceil(character_count * context.theme.size * 0.58 / context.width))
    row_length = math.ceil(len(pairs) / row_count)
    return [pairs[start : start + row_length] for start in range(0, len(pairs), row_length)]


def _layout_as_strip(context: BlockContext, pairs: CaptionedValues) -> Box:
    chunks, font_size = _split_into_rows(context, pairs), context.theme.size
    rows = [TableRow([_build_stacked_pair(context, pair) for pair in chunk]) for chunk in chunks]
    padding = (
        (font_size * 0.3, 0, font_size * 0.3, font_size)
        if context.theme.align == "right"
        else (font_size * 0.3, font_size, font_size * 0.3, 0)
    )
    return Table(rows, [None] * len(chunks[0]), padding=padding)


def _layout_as_form_cells(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return ruled cells with a small caption in the corner of each, as on a printed form."""

    def build_cell(pair: CaptionedValue) -> Box:
        return Column([context.build_text(pair.caption, context.theme.small_style), _build_value(context, pair)], 1.5)

    rows = [TableRow([build_cell(pair) for pair in chunk]) for chunk in _split_into_rows(context, pairs)]
    return Column(
        [Table([row], [None] * len(row.cells), padding=(2, 4), rules=make_grid_rules(context)) for row in rows], -0.3
    )


def _layout_with_header_row(context: BlockContext, pairs: CaptionedValues, boxed: bool) -> Box:
    context = (
        context.with_alignment("center") if boxed and context.preferences.sample_bool("centred cells", 0.7) else context
    )
    header_context, fill = get_header_style(context)
    rules = make_grid_rules(context) if boxed else Rules(header=None if fill else context.theme.line)
    tables = []
    for chunk in _split_into_rows(context, pairs):
        captions = TableRow(
            [context.build_text(pair.caption, header_context.theme.bold_style) for pair in chunk], fill, valign="middle"
        )
        values = TableRow([_build_value(context, pair) for pair in chunk], height=context.theme.size * 1.5)
        tables.append(Table([values], [None] * len(chunk), [captions], padding=context.theme.padding, rules=rules))
    return Column(tables, context.theme.size * 0.5, keep_together=True)


def _layout_as_grid(context: BlockContext, pairs: CaptionedValues, ruled: bool) -> Box:
    left_context = context.with_alignment("left")
    header_context, fill = (
        get_header_style(left_context)
        if ruled
        else (left_context.with_background(context.theme.shade_color), context.theme.shade_color)
    )
    rows = [
        TableRow([Cell(_build_caption(header_context, pair.caption), fill=fill), _build_value(context, pair)])
        for pair in pairs
    ]
    padding = context.theme.padding[0] * 0.7, context.theme.padding[1]
    return Table(rows, [None, None], padding=padding, rules=make_grid_rules(context) if ruled else Rules())


def _layout_with_value_boxes(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return rows with a border around each value, as in a spreadsheet."""
    rows = [
        TableRow(
            [
                _build_caption(context, context.text_provider.punctuate_caption(pair.caption)),
                Frame(
                    _build_value(context, pair) if pair.value else context.build_text(make_plain_phrase("-")),
                    (1.5, 5),
                    border=context.theme.pen,
                ),
            ],
            valign="middle",
        )
        for pair in pairs
    ]
    return Table(rows, [None, Share()], padding=(1.2, 3))


def _layout_in_two_columns(context: BlockContext, pairs: CaptionedValues) -> Box:
    split_index = math.ceil(len(pairs) / 2)
    layout_half = _STYLE_BUILDERS["colons" if context.preferences.sample_bool("colons in columns", 0.3) else "left"]
    columns = [layout_half(context, half) if half else Box() for half in (pairs[:split_index], pairs[split_index:])]
    return Row(columns, gap=context.theme.size * 2)


def _layout_as_dense_grid(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return alternating rows of small captions and of values, with shared columns and without gaps."""
    context = context.with_alignment(context.preferences.sample_weighted("dense alignment", {"left": 3, "center": 2}))
    header_context, fill = get_header_style(context)
    chunks, rows = _split_into_rows(context, pairs), []
    for chunk in chunks:
        rows.append(
            TableRow([context.build_text(pair.caption, header_context.theme.small_style) for pair in chunk], fill)
        )
        rows.append(TableRow([_build_value(context, pair) for pair in chunk], height=context.theme.size * 1.3))
    table = Table(rows, [None] * len(chunks[0]), padding=(1, 3), rules=make_grid_rules(context))
    return Column([table], keep_together=True)


def _layout_with_stacked_header(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return a table whose header cells list two captions each, above cells that list their two values."""
    columns = [pairs[start : start + 2] for start in range(0, len(pairs), 2)]
    if len(pairs) < 4 or not all(pair.value for pair in pairs) or len(columns) * context.theme.size * 9 > context.width:
        return _layout_as_dense_grid(context, pairs)
    context = context.with_alignment("left")
    header_context, fill = get_header_style(context)
    style = header_context.theme.bold_style
    captions = TableRow([context.build_lines([pair.caption for pair in column], style) for column in columns], fill)
    values = TableRow([Column([_build_value(context, pair) for pair in column]) for column in columns])
    return Table([values], [None] * len(columns), [captions], padding=(2, 4), rules=make_grid_rules(context))


def _layout_as_matrix(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return a ruled grid with up to three pairs per row, each as a caption cell and a value cell."""
    context = context.with_alignment("left")
    header_context, fill = get_header_style(context)
    row_count = math.ceil(len(pairs) / max(1, min(3, int(context.width / (context.theme.size * 21)))))
    rows = []
    for row_index in range(row_count):
        cells: list[Box | Cell | None] = []
        for pair in pairs[row_index::row_count]:
            cells += [Cell(_build_caption(header_context, pair.caption), fill=fill), _build_value(context, pair)]
        rows.append(TableRow(cells))
    return Table(rows, [None] * len(rows[0].cells), padding=(1.5, 3), rules=make_grid_rules(context))


def _layout_with_distant_values(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return rows with a wide gap after the captions. Some suppliers print the values off the captions' baseline."""
    context, font_size = context.with_alignment("left"), context.theme.size
    gap = min(context.width * 0.3, font_size * (7 + 12 * context.preferences.sample_uniform("distance of values")))
    offset = font_size * context.preferences.sample_weighted("offset of values", {0.0: 3, 0.25: 1, 0.4: 1})
    rows = [
        TableRow(
            [
                _build_caption(context, context.text_provider.punctuate_caption(pair.caption)),
                None,
                Column([Spacer(offset), _build_value(context, pair)]),
            ]
        )
        for pair in pairs
    ]
    return Table(rows, [None, gap, Share()], padding=(context.theme.padding[0] * 0.35, 0))


def _layout_with_captions_below(context: BlockContext, pairs: CaptionedValues) -> Box:
    """Return values on ruled lines, each with a small caption under the line."""

    def build_cell(pair: CaptionedValue) -> Box:
        value = _build_value(context, pair) if pair.value else Spacer(context.theme.value_style.leading)
        return Column([value, Rule(context.theme.line), context.build_text(pair.caption, context.theme.small_style)], 1)

    chunks, font_size = _split_into_rows(context, pairs), context.theme.size
    rows = [TableRow([build_cell(pair) for pair in chunk], valign="bottom") for chunk in chunks]
    return Table(rows, [None] * len(chunks[0]), padding=(font_size * 0.5, font_size, font_size * 0.5, 0))


_STYLE_BUILDERS: dict[str, Callable[[BlockContext, CaptionedValues], Box]] = {
    "left": partial(_layout_side_by_side, caption_align="left", value_align="left"),
    "justified": partial(_layout_side_by_side, caption_align="left", value_align="right"),
    "gutter": partial(_layout_side_by_side, caption_align="right", value_align="left"),
    "right": partial(_layout_side_by_side, caption_align="right", value_align="right"),
    "colons": _layout_with_colons,
    "dotted": _layout_with_dot_leaders,
    "lines": _layout_as_lines,
    "run": _layout_as_paragraph,
    "spread": _layout_as_inline_table,
    "above": _layout_with_captions_above,
    "strip": _layout_as_strip,
    "cells": _layout_as_form_cells,
    "header": partial(_layout_with_header_row, boxed=False),
    "header_grid": partial(_layout_with_header_row, boxed=True),
    "grid": partial(_layout_as_grid, ruled=True),
    "shaded": partial(_layout_as_grid, ruled=False),
    "boxes": _layout_with_value_boxes,
    "two_columns": _layout_in_two_columns,
    "dense": _layout_as_dense_grid,
    "stacked_header": _layout_with_stacked_header,
    "matrix": _layout_as_matrix,
    "distant": _layout_with_distant_values,
    "below": _layout_with_captions_below,
}
