"""Tables with content-sized columns, rules, fills and page breaks between rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

from invoicegen.display import Color, Shape
from invoicegen.toolkit.box import ALIGNMENTS, EPSILON, Box, Canvas, Padding, SplitResult, expand_padding
from invoicegen.toolkit.paths import build_rectangle
from invoicegen.toolkit.rules import Stroke
from invoicegen.toolkit.sizing import Share, Width, WidthRange, distribute_widths, resolve_width_ranges


@dataclass(slots=True)
class Cell:
    """A table cell that covers `span` columns."""

    box: Box | None
    span: int = 1
    fill: Color | None = None


@dataclass(eq=False, slots=True)
class TableRow:
    """A row of cells. Omitted trailing cells are empty, so `TableRow([], height=14)` is a blank row."""

    cells: Sequence[Box | Cell | None]
    fill: Color | None = None
    height: float = 0  # minimum
    valign: str = "top"  # top, middle or bottom
    above: Stroke | None = None  # overrides the table's rule at that edge
    below: Stroke | None = None
    joined: bool = False  # continues the previous row: no rule or page break between them
    keep_with_next: bool = False  # never the last row of a page; for headings
    padding: Padding | None = None  # None: use the table's padding


@dataclass(frozen=True, slots=True)
class Rules:
    """The line style at each edge of a table. None draws no line."""

    top: Stroke | None = None
    header: Stroke | None = None  # below the header
    rows: Stroke | None = None
    footer: Stroke | None = None  # above the footer
    bottom: Stroke | None = None
    sides: Stroke | None = None
    columns: Stroke | None = None


NO_RULES = Rules()

# Takes the number of rows before a page break, and returns the extra rows to print before and after that break.
Carry = Callable[[int], tuple[Sequence[TableRow], Sequence[TableRow]]]


@dataclass(slots=True)
class _MeasuredRow:
    """A row measured at a specific table width."""

    row: TableRow
    cells: list[tuple[Cell, float, float]]  # (cell, left edge, width)
    height: float
    padding: tuple[float, float, float, float]


@dataclass(eq=False)
class Table(Box):
    """A grid of rows and columns that can break across pages.

    `columns` gives each column a width in points, a `Share`, or None for its natural width. Without a `Share`, the
    columns widen to fill the available width.
    """

    rows: Sequence[TableRow]
    columns: Sequence[Width]
    header: Sequence[TableRow] = ()
    footer: Sequence[TableRow] = ()  # follows the last row and any extra height
    padding: Padding = (2, 4)  # of each cell
    rules: Rules = NO_RULES
    height: float = 0  # minimum; the vertical rules extend through the space below the last row
    grow: bool = False  # expand into the unused height of the page, in the same way
    repeat_header: bool = True
    carry: Carry | None = None
    _cached_layout: tuple[float, list[float], dict[TableRow, _MeasuredRow]] | None = field(
        default=None, init=False, repr=False
    )
    _cached_ranges: list[WidthRange] | None = field(default=None, init=False, repr=False)

    @property
    def is_growable(self) -> bool:
        return self.grow

    def measure_widths(self) -> tuple[float, float]:
        ranges = resolve_width_ranges(self.columns, self._measure_column_ranges())
        return sum(minimum for minimum, _ in ranges) + 2 * self._get_side_inset(), sum(
            natural for _, natural in ranges
        ) + 2 * self._get_side_inset()

    def measure_height(self, width: float) -> float:
        return max(self.height, self._measure_content_height(width))

    def get_baseline(self, width: float) -> float:
        for row in self._get_all_rows()[:1]:
            for cell, _, cell_width in self._measure_row(row, width).cells:
                if cell.box:
                    return (
                        _get_stroke_height(self.rules.top)
                        + self._get_cell_padding(row)[0]
                        + cell.box.get_baseline(cell_width)
                    )
        return 0

    def split_overflow(self, width: float, available_height: float) -> SplitResult:
        if self._measure_content_height(width) <= available_height + EPSILON:
            return self._copy_with_layout(width, height=available_height), None
        header_height = sum(self._measure_row(row, width).height for row in self.header)
        heights = (self._measure_row(row, width).height for row in self.rows[:-1])
        max_row_count = sum(1 for bottom in accumulate(heights) if header_height + bottom <= available_height)
        preferred_counts = [
            row_count
            for row_count in range(max_row_count, 0, -1)
            if not self.rows[row_count].joined and not self.rows[row_count - 1].keep_with_next
        ]
        for count in preferred_counts or (range(max_row_count, 0, -1) if max_row_count > 3 else ()):
            head, tail = self._split_after_rows(width, count)
            if head.get_height(width) <= available_height + EPSILON:
                return head, tail
        return None, self

    def force_split(self, width: float, available_height: float) -> SplitResult:
        head, tail = self.split_at_height(width, available_height)
        if head is not None:
            return head, tail
        count = next((row_count for row_count, row in enumerate(self.rows[:-1], 1) if not row.keep_with_next), None)
        return self._split_after_rows(width, count) if count else (self, None)

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        rows, strokes = self._get_all_rows(), self._get_horizontal_rules()
        extra_height, footer_index = height - self._measure_content_height(width), len(self.header) + len(self.rows)
        rule_canvas = Canvas(words=canvas.words, line_ids=canvas.line_ids)  # painted after the fills
        for index, stroke in enumerate(strokes):
            if index == footer_index and extra_height > EPSILON:
                self._draw_vertical_rules(rule_canvas, self._measure_row(TableRow([]), width), x, y, extra_height, None)
                y += extra_height
            if stroke:
                stroke.draw_horizontal(rule_canvas, x, y, width)
                y += stroke.height
            if index < len(rows):
                measured_row = self._measure_row(rows[index], width)
                self._draw_row(canvas, measured_row, x, y, width)
                self._draw_vertical_rules(rule_canvas, measured_row, x, y, measured_row.height, strokes[index + 1])
                y += measured_row.height
        canvas.graphics += rule_canvas.graphics

    def _get_all_rows(self) -> list[TableRow]:
        return [*self.header, *self.rows, *self.footer]

    def _get_horizontal_rules(self) -> list[Stroke | None]:
        """Return the rule above each row, followed by the rule below the last row."""
        rows, rules = self._get_all_rows(), self.rules
        if not rows:
            return [None]
        section_rules = {len(self.header) + len(self.rows): rules.footer, len(self.header): rules.header}
        inner_rules = [
            lower.above or upper.below or section_rules.get(index) or (None if lower.joined else rules.rows)
            for index, (upper, lower) in enumerate(pairwise(rows), 1)
        ]
        return [rows[0].above or rules.top, *inner_rules, rows[-1].below or rules.bottom]

    def _measure_content_height(self, width: float) -> float:
        return sum(self._measure_row(row, width).height for row in self._get_all_rows()) + sum(
            map(_get_stroke_height, self._get_horizontal_rules())
        )

    def _get_side_inset(self) -> float:
        """Return the distance from the table's edge to the center of its side rule."""
        return self.rules.sides.reserved_width / 2 if self.rules.sides else 0

    def _get_cell_padding(self, row: TableRow) -> tuple[float, float, float, float]:
        top, right, bottom, left = expand_padding(self.padding if row.padding is None else row.padding)
        clearance = max(self._get_side_inset(), self.rules.columns.reserved_width / 2 if self.rules.columns else 0)
        return top, right + clearance, bottom, left + clearance

    def _measure_column_ranges(self) -> list[WidthRange]:
        if self._cached_ranges is None:
            min_widths, natural_widths = [0.0] * len(self.columns), [0.0] * len(self.columns)
            spanning_cells = []
            for row in self._get_all_rows():
                _, right, _, left = self._get_cell_padding(row)
                for start, cell in _index_cells(row):
                    if cell.box and cell.span > 1:
                        spanning_cells.append((start, cell.span, cell.box.get_intrinsic_widths()[0] + left + right))
                    elif cell.box:
                        minimum, natural = cell.box.get_intrinsic_widths()
                        min_widths[start] = max(min_widths[start], minimum + left + right)
                        natural_widths[start] = max(natural_widths[start], natural + left + right)
            for start, span, required_width in spanning_cells:
                deficit = max(required_width - sum(min_widths[start : start + span]), 0)
                min_widths[start : start + span] = [
                    minimum + deficit / span for minimum in min_widths[start : start + span]
                ]
            self._cached_ranges = [
                (minimum, max(minimum, natural)) for minimum, natural in zip(min_widths, natural_widths, strict=True)
            ]
        return self._cached_ranges

    def _layout_columns(self, width: float) -> tuple[float, list[float], dict[TableRow, _MeasuredRow]]:
        """Return `width`, the x positions of the column edges, and the cache of rows measured at `width`."""
        if self._cached_layout is None or self._cached_layout[0] != width:
            available_width = width - 2 * self._get_side_inset()
            widths = distribute_widths(self.columns, self._measure_column_ranges(), available_width)
            if not any(isinstance(column, Share) for column in self.columns):
                flexible_indices = [i for i, column in enumerate(self.columns) if column is None] or list(
                    range(len(widths))
                )
                extra = (available_width - sum(widths)) / len(flexible_indices)
                widths = [
                    column_width + extra if index in flexible_indices else column_width
                    for index, column_width in enumerate(widths)
                ]
            self._cached_layout = width, list(accumulate(widths, initial=self._get_side_inset())), {}
        return self._cached_layout

    def _measure_row(self, row: TableRow, width: float) -> _MeasuredRow:
        _, column_edges, measured_rows = self._layout_columns(width)
        if row not in measured_rows:
            top, right, bottom, left = padding = self._get_cell_padding(row)
            cells = [
                (cell, column_edges[i], column_edges[i + cell.span] - column_edges[i]) for i, cell in _index_cells(row)
            ]
            remaining_edges = column_edges[sum(cell.span for cell, _, _ in cells) :]
            cells += [(_EMPTY_CELL, start, end - start) for start, end in pairwise(remaining_edges)]
            content_height = max(
                [cell.box.get_height(cell_width - left - right) for cell, _, cell_width in cells if cell.box], default=0
            )
            measured_rows[row] = _MeasuredRow(row, cells, max(row.height, content_height + top + bottom), padding)
        return measured_rows[row]

    def _copy_with_layout(self, width: float, **changes: object) -> "Table":
        """Return a copy with `changes` applied that keeps this table's column widths."""
        table = replace(self, **changes)  # type: ignore[arg-type]
        table._cached_layout, table._cached_ranges = self._layout_columns(width), self._cached_ranges
        return table

    def _split_after_rows(self, width: float, row_count: int) -> tuple["Table", "Table"]:
        """Return the tables before and after a page break that follows the first `row_count` rows."""
        carry = self.carry
        before, after = carry(row_count) if carry else ((), ())
        return self._copy_with_layout(
            width, rows=self.rows[:row_count], footer=before, height=0
        ), self._copy_with_layout(
            width,
            rows=[*(replace(row, keep_with_next=True) for row in after), *self.rows[row_count:]],
            header=self.header if self.repeat_header else (),
            carry=carry and (lambda printed_count: carry(printed_count + row_count - len(after))),
            height=0,
        )

    def _draw_row(self, canvas: Canvas, measured_row: _MeasuredRow, x: float, y: float, width: float) -> None:
        top, right, bottom, left = measured_row.padding
        if measured_row.row.fill:
            canvas.graphics.append(Shape(build_rectangle(x, y, width, measured_row.height), measured_row.row.fill))
        for cell, start, cell_width in measured_row.cells:
            if cell.fill:
                canvas.graphics.append(Shape(build_rectangle(x + start, y, cell_width, measured_row.height), cell.fill))
            if cell.box:
                content_width = cell_width - left - right
                content_height = cell.box.get_height(content_width)
                y_offset = (measured_row.height - top - bottom - content_height) * ALIGNMENTS[measured_row.row.valign]
                cell.box.draw_on_canvas(canvas, x + start + left, y + top + y_offset, content_width, content_height)

    def _draw_vertical_rules(
        self, canvas: Canvas, measured_row: _MeasuredRow, x: float, y: float, height: float, rule_below: Stroke | None
    ) -> None:
        if rule_below and not rule_below.reserved_width:
            height += rule_below.height
        if self.rules.columns:
            for _, start, _ in measured_row.cells[1:]:
                self.rules.columns.draw_vertical(canvas, x + start, y, height)
        if self.rules.sides:
            for edge in (measured_row.cells[0][1], measured_row.cells[-1][1] + measured_row.cells[-1][2]):
                self.rules.sides.draw_vertical(canvas, x + edge, y, height)


_EMPTY_CELL = Cell(None)


def _index_cells(row: TableRow) -> list[tuple[int, Cell]]:
    """Return each cell of `row` with the index of its first column."""
    indexed_cells, start = [], 0
    for item in row.cells:
        cell = item if isinstance(item, Cell) else Cell(item)
        indexed_cells.append((start, cell))
        start += cell.span
    return indexed_cells


def _get_stroke_height(stroke: Stroke | None) -> float:
    return stroke.height if stroke else 0
