"""Boxes that wrap other boxes: borders and backgrounds, size limits, rotation, fixed positions and layers."""

import math
from dataclasses import dataclass, replace

from invoicegen.display import Color, RasterImage, Shape
from invoicegen.toolkit.box import ALIGNMENTS, Box, Canvas, Padding, SplitResult, expand_padding
from invoicegen.toolkit.paths import Matrix, build_rectangle, build_rotation_matrix, transform_point, transform_shape
from invoicegen.toolkit.rules import Pen

_ALL_SIDES = "trbl"


@dataclass(eq=False)
class Frame(Box):
    """Adds padding, a background and a border to `child`.

    A frame with a `fill` or a `border` is split only if it is `breakable` or taller than a page.
    """

    child: Box
    padding: Padding = 0
    fill: Color | None = None
    border: Pen | None = None
    radius: float = 0
    sides: str = _ALL_SIDES  # initials of the sides with a border: top, right, bottom, left
    breakable: bool = False

    def __post_init__(self) -> None:
        self._edges = expand_padding(self.padding)
        self._horizontal_padding, self._vertical_padding = (
            self._edges.left + self._edges.right,
            self._edges.top + self._edges.bottom,
        )

    @property
    def is_growable(self) -> bool:
        return self.child.is_growable

    def measure_widths(self) -> tuple[float, float]:
        minimum, natural = self.child.get_intrinsic_widths()
        return minimum + self._horizontal_padding, natural + self._horizontal_padding

    def measure_height(self, width: float) -> float:
        return self.child.get_height(width - self._horizontal_padding) + self._vertical_padding

    def get_baseline(self, width: float) -> float:
        return self._edges.top + self.child.get_baseline(width - self._horizontal_padding)

    def split_at_height(self, width: float, available_height: float) -> SplitResult:
        if (self.fill or self.border) and not self.breakable:
            return super().split_at_height(width, available_height)
        if available_height < self._vertical_padding:
            return None, self
        head, tail = self.child.split_at_height(
            width - self._horizontal_padding, available_height - self._vertical_padding
        )
        return self._wrap_part(head), self._wrap_part(tail)

    def force_split(self, width: float, available_height: float) -> SplitResult:
        head, tail = self.child.force_split(width - self._horizontal_padding, available_height - self._vertical_padding)
        return self._wrap_part(head), self._wrap_part(
            tail if tail and tail.get_height(width - self._horizontal_padding) else None
        )

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if self.fill:
            canvas.graphics.append(Shape(build_rectangle(x, y, width, height, self.radius), self.fill))
        self.child.draw_on_canvas(
            canvas,
            x + self._edges.left,
            y + self._edges.top,
            width - self._horizontal_padding,
            height - self._vertical_padding,
        )
        if self.border:
            self._draw_border(canvas, self.border, x, y, width, height)

    def _wrap_part(self, part: Box | None) -> Box | None:
        return self if part is self.child else part and replace(self, child=part)

    def _draw_border(self, canvas: Canvas, pen: Pen, x: float, y: float, width: float, height: float) -> None:
        if set(self.sides) == set(_ALL_SIDES):
            for inset in (0, pen.height - pen.width) if pen.double else (0,):
                path = build_rectangle(x + inset, y + inset, width - 2 * inset, height - 2 * inset, self.radius)
                canvas.graphics.append(Shape(path, None, pen.color, pen.width, pen.dash))
            return
        for side in self.sides:
            if side in "tb":
                pen.draw_horizontal(canvas, x, y + (height if side == "b" else 0) - pen.height / 2, width)
            else:
                pen.draw_vertical(canvas, x + (width if side == "r" else 0), y, height)


@dataclass(eq=False)
class Sized(Box):
    """Gives `child` a narrower width or a minimum height, and aligns it in the available space."""

    child: Box
    width: float | None = None  # points; None: `fraction` of the available width, or else the natural width
    align: str = "left"
    fraction: float | None = None
    height: float = 0  # minimum
    valign: str = "stretch"  # top, middle, bottom or stretch

    @property
    def is_growable(self) -> bool:
        return self.child.is_growable

    def measure_widths(self) -> tuple[float, float]:
        minimum, natural = self.child.get_intrinsic_widths()
        return minimum, natural if self.width is None else max(minimum, self.width)

    def measure_height(self, width: float) -> float:
        return max(self.height, self.child.get_height(self._get_child_width(width)))

    def get_baseline(self, width: float) -> float:
        return self.child.get_baseline(self._get_child_width(width))

    def split_overflow(self, width: float, available_height: float) -> SplitResult:
        return (
            (None, self)
            if available_height < self.height
            else self._wrap_parts(width, self.child.split_at_height(self._get_child_width(width), available_height))
        )

    def force_split(self, width: float, available_height: float) -> SplitResult:
        if self.get_height(width) <= available_height:
            return self, None
        return self._wrap_parts(width, self.child.force_split(self._get_child_width(width), available_height))

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        child_width = self._get_child_width(width)
        child_height = height if self.valign == "stretch" else self.child.get_height(child_width)
        x += (width - child_width) * ALIGNMENTS[self.align]
        self.child.draw_on_canvas(
            canvas, x, y + (height - child_height) * ALIGNMENTS.get(self.valign, 0), child_width, child_height
        )

    def _wrap_parts(self, width: float, parts: SplitResult) -> SplitResult:
        head, tail = (part and Sized(part, self._get_child_width(width), self.align) for part in parts)
        return head, tail

    def _get_child_width(self, width: float) -> float:
        minimum, natural = self.get_intrinsic_widths()
        return min(width, max(minimum, width * self.fraction) if self.fraction and self.width is None else natural)


@dataclass(eq=False)
class Turned(Box):
    """Rotates `child` counter-clockwise by `angle` degrees, and occupies its axis-aligned bounding box."""

    child: Box
    angle: float
    length: float | None = None  # the child's width before rotation; None: its natural width

    def __post_init__(self) -> None:
        width = self.child.get_intrinsic_widths()[1] if self.length is None else self.length
        height = self.child.get_height(width)
        cos, sin = abs(math.cos(math.radians(self.angle))), abs(math.sin(math.radians(self.angle)))
        self._inner_size = width, height
        self._outer_size = width * cos + height * sin, width * sin + height * cos

    def measure_widths(self) -> tuple[float, float]:
        return self._outer_size[0], self._outer_size[0]

    def measure_height(self, width: float) -> float:
        return self._outer_size[1] * self._compute_scale(width)

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        child_canvas, scale = Canvas(line_ids=canvas.line_ids), self._compute_scale(width)
        self.child.draw_on_canvas(child_canvas, x, y, *self._inner_size)
        center = x + self._inner_size[0] / 2, y + self._inner_size[1] / 2
        a, b, c, d, e, f = (scale * coefficient for coefficient in build_rotation_matrix(self.angle, center, (0, 0)))
        matrix = a, b, c, d, e + x + self._outer_size[0] * scale / 2, f + y + self._outer_size[1] * scale / 2
        canvas.graphics += [
            transform_shape(graphic, matrix) if isinstance(graphic, Shape) else _transform_image(graphic, matrix)
            for graphic in child_canvas.graphics
        ]
        for word in child_canvas.words:
            word.x, word.baseline = transform_point(word.x, word.baseline, matrix)
            word.angle += self.angle
            word.width, word.size, word.tracking = word.width * scale, word.size * scale, word.tracking * scale
            word.ascent, word.descent = word.ascent * scale, word.descent * scale
        canvas.words += child_canvas.words

    def _compute_scale(self, width: float) -> float:
        return min(1, width / (self._outer_size[0] or 1))


class Fitted(Turned):
    """Lays `child` out at width `length`, then scales it down to fit `width`, `height` and the available width."""

    def __init__(self, child: Box, length: float | None = None, width: float = math.inf, height: float = math.inf):
        super().__init__(child, 0, length)
        self._max_scale = min(1, width / (self._outer_size[0] or 1), height / (self._outer_size[1] or 1))

    def measure_widths(self) -> tuple[float, float]:
        natural = self._outer_size[0] * self._max_scale
        return natural / 2, natural

    def _compute_scale(self, width: float) -> float:
        return min(self._max_scale, super()._compute_scale(width))


def _transform_image(image: RasterImage, matrix: Matrix) -> RasterImage:
    """Return `image` scaled and with its center moved by `matrix`. The image itself is not rotated."""
    scale = math.hypot(*matrix[:2])
    x, y = transform_point(image.x + image.width / 2, image.y + image.height / 2, matrix)
    width, height = image.width * scale, image.height * scale
    return RasterImage(image.data, x - width / 2, y - height / 2, width, height)


@dataclass(eq=False)
class Placed(Box):
    """Draws `child` at (`x`, `y`) on the page, and occupies no space in the layout.

    With `relative`, the coordinates are an offset from the box's position in the layout.
    """

    child: Box
    x: float
    y: float
    width: float | None = None  # None: the child's natural width
    height: float = 0  # minimum
    relative: bool = False

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        width = self.child.get_intrinsic_widths()[1] if self.width is None else self.width
        x, y = (x + self.x, y + self.y) if self.relative else (self.x, self.y)
        self.child.draw_on_canvas(canvas, x, y, width, max(self.height, self.child.get_height(width)))


@dataclass(eq=False)
class Layers(Box):
    """Draws `children` in the same area, the last on top. Wrap a child in `Sized` if it should not fill the area."""

    children: list[Box]

    @property
    def is_growable(self) -> bool:
        return any(child.is_growable for child in self.children)

    def measure_widths(self) -> tuple[float, float]:
        minimum, natural = zip(*(child.get_intrinsic_widths() for child in self.children), strict=True)
        return max(minimum), max(natural)

    def measure_height(self, width: float) -> float:
        return max(child.get_height(width) for child in self.children)

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        for child in self.children:
            child.draw_on_canvas(canvas, x, y, width, height)
