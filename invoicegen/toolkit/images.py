"""Raster images and vector drawings."""

from collections.abc import Sequence
from dataclasses import dataclass

from invoicegen.display import RasterImage, Shape
from invoicegen.toolkit.box import Box, Canvas
from invoicegen.toolkit.paths import transform_shape


@dataclass(eq=False)
class FixedAspectBox(Box):
    """A box that keeps its aspect ratio, and shrinks if the available width is less than `width`."""

    width: float
    height: float

    def measure_widths(self) -> tuple[float, float]:
        return self.width, self.width

    def measure_height(self, width: float) -> float:
        return self.height * self.compute_scale(width)

    def compute_scale(self, width: float) -> float:
        """Return the scale factor, at most 1, that fits the box into `width`."""
        return min(1, width / self.width)


@dataclass(eq=False)
class Image(FixedAspectBox):
    """A raster image."""

    data: bytes  # a PNG or JPEG file

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        canvas.graphics.append(RasterImage(self.data, x, y, min(width, self.width), self.get_height(width)))


@dataclass(eq=False)
class Drawing(FixedAspectBox):
    """A group of vector shapes."""

    shapes: Sequence[Shape]  # coordinates are relative to the drawing's top left corner
    unit: float = 1  # points per coordinate unit of `shapes`

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        scale = self.unit * self.compute_scale(width)
        canvas.graphics += [transform_shape(shape, (scale, 0, 0, scale, x, y)) for shape in self.shapes]
