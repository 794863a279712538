"""Rows, columns and the spacing between their children."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from invoicegen.toolkit.box import ALIGNMENTS, Box, Canvas, SplitResult
from invoicegen.toolkit.sizing import Share, Width, distribute_widths, resolve_width_ranges


@dataclass(eq=False)
class Spacer(Box):
    """Empty space of a fixed size. It is dropped at a page break."""

    height: float = 0
    width: float = 0

    def measure_widths(self) -> tuple[float, float]:
        return self.width, self.width

    def measure_height(self, width: float) -> float:
        return self.height

    def split_overflow(self, width: float, available_height: float) -> SplitResult:
        return Box(), None


class Filler(Spacer):
    """A spacer that takes the unused height of its column, which pushes later boxes to the bottom of the page."""

    @property
    def is_growable(self) -> bool:
        return True


class PageBreak(Box):
    """Starts a new page, in a column that is paginated."""

    def split_at_height(self, width: float, available_height: float) -> SplitResult:
        return Box(), Spacer()


@dataclass(eq=False)
class Column(Box):
    """Stacks `children` vertically, each at the full width. No `gap` is added for a child of zero height."""

    children: Sequence[Box]
    gap: float = 0
    keep_together: bool = False  # move to the next page instead of splitting

    @property
    def is_growable(self) -> bool:
        return any(child.is_growable for child in self.children)

    def measure_widths(self) -> tuple[float, float]:
        ranges = [child.get_intrinsic_widths() for child in self.children]
        return max((minimum for minimum, _ in ranges), default=0), max((natural for _, natural in ranges), default=0)

    def measure_height(self, width: float) -> float:
        heights = [height for child in self.children if (height := child.get_height(width))]
        return sum(heights) + self.gap * max(len(heights) - 1, 0)

    def get_baseline(self, width: float) -> float:
        return next((child.get_baseline(width) for child in self.children if child.get_height(width)), 0)

    def split_at_height(self, width: float, available_height: float) -> SplitResult:
        return (
            super().split_at_height(width, available_height)
            if self.keep_together
            else self._split_children(width, available_height)
        )

    def force_split(self, width: float, available_height: float) -> SplitResult:
        head, tail = self._split_children(width, available_height)
        if head is not None:
            return head, tail
        first_index = next(index for index, child in enumerate(self.children) if child.get_height(width))
        head, tail = self.children[first_index].force_split(width, available_height)
        remainder = Column([tail or Box(), *self.children[first_index + 1 :]], self.gap)
        return Column([*self.children[:first_index], head or Box()]), remainder

    def _split_children(self, width: float, available_height: float) -> SplitResult:
        fitted_boxes: list[Box] = []
        is_unchanged = True
        for index, child in enumerate(self.children):
            head, tail = child.split_at_height(width, max(available_height, 0))
            is_unchanged = is_unchanged and head is child
            if head is not None:
                fitted_boxes.append(head)
                available_height -= height + self.gap if (height := head.get_height(width)) else 0
            if tail is not None:
                remaining_boxes = [*([] if type(tail) is Spacer else [tail]), *self.children[index + 1 :]]
                if head is None and not any(box.get_height(width) for box in fitted_boxes):
                    return None, self
                return Column(fitted_boxes, self.gap), Column(remaining_boxes, self.gap)
            if head is not child:
                available_height = 0
        return self if is_unchanged else Column(fitted_boxes, self.gap), None

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        free_space = height - self.get_height(width)
        growable_children = [child for child in self.children if child.is_growable] if free_space > 0 else []
        for child in self.children:
            child_height = child.get_height(width)
            extra_height = free_space / len(growable_children) if child in growable_children else 0
            child.draw_on_canvas(canvas, x, y, width, child_height + extra_height)
            y += child_height + extra_height + (self.gap if child_height else 0)


@dataclass(eq=False)
class Row(Box):
    """Arranges `children` side by side.

    `sizes` gives each child a width in points, a `Share`, or None for its natural width. Without `sizes`, all children
    get equal shares.
    """

    children: Sequence[Box]
    sizes: Sequence[Width] | None = None
    gap: float = 0
    valign: str = "top"  # top, middle, bottom, baseline or stretch
    align: str = "left"  # used if `sizes` has no Share: left, center, right or spread
    _cached_layout: tuple[float, list[float]] | None = field(default=None, init=False, repr=False)

    @property
    def is_growable(self) -> bool:
        return any(child.is_growable for child in self.children)

    def measure_widths(self) -> tuple[float, float]:
        ranges = resolve_width_ranges(
            self._get_width_specs(), [child.get_intrinsic_widths() for child in self.children]
        )
        return sum(minimum for minimum, _ in ranges) + self._get_total_gap(), sum(
            natural for _, natural in ranges
        ) + self._get_total_gap()

    def measure_height(self, width: float) -> float:
        cells = zip(self._layout_cells(width), self._compute_baseline_offsets(width), strict=True)
        return max((y_offset + child.get_height(child_width) for (child, child_width), y_offset in cells), default=0)

    def get_baseline(self, width: float) -> float:
        baselines = [child.get_baseline(child_width) for child, child_width in self._layout_cells(width)] or [0]
        return max(baselines) if self.valign == "baseline" else baselines[0]

    def split_overflow(self, width: float, available_height: float) -> SplitResult:
        """Split the row only if every child can be split, as for a column beside a sidebar."""
        splits = [
            child.split_at_height(child_width, available_height) for child, child_width in self._layout_cells(width)
        ]
        return (None, self) if any(head is None for head, _ in splits) else self._build_split_rows(width, splits)

    def force_split(self, width: float, available_height: float) -> SplitResult:
        if self.get_height(width) <= available_height:
            return self, None
        return self._build_split_rows(
            width,
            [child.force_split(child_width, available_height) for child, child_width in self._layout_cells(width)],
        )

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        cells, gap = self._layout_cells(width), self.gap
        free_space = width - self._get_total_gap() - sum(child_width for _, child_width in cells)
        if self.align == "spread":
            gap += free_space / max(len(cells) - 1, 1)
        else:
            x += free_space * ALIGNMENTS[self.align]
        for (child, child_width), y_offset in zip(cells, self._compute_baseline_offsets(width), strict=True):
            child_height = (
                height - y_offset if self.valign == "stretch" or child.is_growable else child.get_height(child_width)
            )
            child.draw_on_canvas(
                canvas,
                x,
                y + y_offset + (height - child_height) * ALIGNMENTS.get(self.valign, 0),
                child_width,
                child_height,
            )
            x += child_width + gap

    def _build_split_rows(self, width: float, splits: list[SplitResult]) -> SplitResult:
        fixed_width_row = replace(
            self, sizes=[child_width for _, child_width in self._layout_cells(width)], valign="stretch"
        )
        heads, tails = ([part or Box() for part in parts] for parts in zip(*splits, strict=True))
        return replace(fixed_width_row, children=heads), replace(fixed_width_row, children=tails)

    def _get_width_specs(self) -> Sequence[Width]:
        return self.sizes or [Share()] * len(self.children)

    def _get_total_gap(self) -> float:
        return self.gap * max(len(self.children) - 1, 0)

    def _layout_cells(self, width: float) -> list[tuple[Box, float]]:
        """Return each child with its width, for a row of `width`."""
        if self._cached_layout is None or self._cached_layout[0] != width:
            content_ranges = [child.get_intrinsic_widths() for child in self.children]
            self._cached_layout = (
                width,
                distribute_widths(self._get_width_specs(), content_ranges, width - self._get_total_gap()),
            )
        return list(zip(self.children, self._cached_layout[1], strict=True))

    def _compute_baseline_offsets(self, width: float) -> list[float]:
        """Return the downward offset of each child that aligns the baselines."""
        if self.valign != "baseline":
            return [0] * len(self.children)
        baselines = [child.get_baseline(child_width) for child, child_width in self._layout_cells(width)]
        return [max(baselines) - baseline for baseline in baselines]
