"""Horizontal and vertical lines: stroked, or made of repeated characters."""

from dataclasses import dataclass

from invoicegen.display import BLACK, Color, Shape
from invoicegen.toolkit.box import Box, Canvas
from invoicegen.toolkit.text import DEFAULT_STYLE, Style, Text


@dataclass(frozen=True, slots=True)
class Pen:
    """The style of a stroked line: solid, dashed or double."""

    width: float = 0.5
    color: Color = BLACK
    dash: tuple[float, ...] = ()
    double: bool = False

    @property
    def height(self) -> float:
        """The height that a horizontal line occupies."""
        return 2 * self.width + 1.2 if self.double else self.width

    @property
    def reserved_width(self) -> float:
        """The width that a vertical line takes from the adjacent cells."""
        return 0

    def draw_horizontal(self, canvas: Canvas, x: float, y: float, length: float) -> None:
        """Draw a horizontal line whose top edge is at `y`."""
        for offset in self._get_stroke_offsets():
            center_y = y + self.height / 2 + offset
            self._draw_segment(canvas, x, center_y, x + length, center_y)

    def draw_vertical(self, canvas: Canvas, x: float, y: float, length: float) -> None:
        """Draw a vertical line centered on `x`."""
        for offset in self._get_stroke_offsets():
            self._draw_segment(canvas, x + offset, y, x + offset, y + length)

    def _get_stroke_offsets(self) -> tuple[float, ...]:
        offset = (self.height - self.width) / 2
        return (-offset, offset) if self.double else (0,)

    def _draw_segment(self, canvas: Canvas, x1: float, y1: float, x2: float, y2: float) -> None:
        canvas.graphics.append(Shape([("M", x1, y1), ("L", x2, y2)], None, self.color, self.width, self.dash))


@dataclass(frozen=True, slots=True)
class Typed:
    """A line made of repetitions of `character`, as from a line printer. It is emitted as ordinary words."""

    character: str = "-"
    style: Style = DEFAULT_STYLE

    @property
    def height(self) -> float:
        return self.style.leading

    @property
    def reserved_width(self) -> float:
        return Text(self.character, self.style).get_intrinsic_widths()[1]

    def draw_horizontal(self, canvas: Canvas, x: float, y: float, length: float) -> None:
        Text(self.character * int(length / self.reserved_width), self.style).draw_on_canvas(
            canvas, x, y, length, self.height
        )

    def draw_vertical(self, canvas: Canvas, x: float, y: float, length: float) -> None:
        text = Text("\n".join([self.character] * int(length / self.height + 0.01)), self.style)
        text.draw_on_canvas(canvas, x - self.reserved_width / 2, y, self.reserved_width, length)


Stroke = Pen | Typed
THIN_PEN = Pen()


@dataclass(eq=False)
class Rule(Box):
    """A horizontal line of the full width, with `margin` above and below it."""

    pen: Stroke = THIN_PEN
    margin: float = 0

    def measure_height(self, width: float) -> float:
        return self.pen.height + 2 * self.margin

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        self.pen.draw_horizontal(canvas, x, y + self.margin, width)
