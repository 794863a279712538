"""The base class of all boxes, and the canvas that boxes draw on."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from invoicegen.display import RasterImage, Shape, Word

EPSILON = 0.01  # rounding tolerance of size comparisons, in points

# The fraction of the free space that precedes an aligned box.
ALIGNMENTS = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}


class Edges(NamedTuple):
    top: float = 0
    right: float = 0
    bottom: float = 0
    left: float = 0


Padding = float | tuple[float, float] | tuple[float, float, float, float]


def expand_padding(padding: Padding) -> Edges:
    """Return the four sides of `padding`.

    As in CSS, `padding` is one length, (vertical, horizontal) or (top, right, bottom, left).
    """
    if not isinstance(padding, tuple):
        return Edges(padding, padding, padding, padding)
    return Edges(*padding) if len(padding) == 4 else Edges(*padding, *padding)


@dataclass(slots=True)
class Canvas:
    """Collects the graphics and words of one page."""

    graphics: list[Shape | RasterImage] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    line_ids: Iterator[int] = field(default_factory=count)  # yields the values of Word.line


SplitResult = tuple["Box | None", "Box | None"]  # the parts before and after a page break


class Box:
    """A layout element: its parent assigns it a width, and it reports the height that it needs.

    Measurements are cached, so a box must not be modified once it has been measured. A plain `Box()` is empty.
    """

    _cached_widths: tuple[float, float] | None = None
    _cached_height: tuple[float, float] | None = None  # (width, height) of the last measurement

    @property
    def is_growable(self) -> bool:
        """Whether the box expands into the height that its siblings leave unused."""
        return False

    def get_intrinsic_widths(self) -> tuple[float, float]:
        """Return the minimum width, at which nothing shrinks, and the natural width, at which nothing wraps."""
        if self._cached_widths is None:
            self._cached_widths = self.measure_widths()
        return self._cached_widths

    def get_height(self, width: float) -> float:
        """Return the height that the box needs at `width`."""
        if self._cached_height is None or self._cached_height[0] != width:
            self._cached_height = width, self.measure_height(width)
        return self._cached_height[1]

    def split_at_height(self, width: float, available_height: float) -> SplitResult:
        """Return the part that fits in `available_height` and the part for the next page. Either may be None."""
        return (
            (self, None)
            if self.get_height(width) <= available_height + EPSILON
            else self.split_overflow(width, available_height)
        )

    def force_split(self, width: float, available_height: float) -> SplitResult:
        """Split the box at the top of an empty page.

        The first part is never None, but it may exceed `available_height`.
        """
        head, tail = self.split_at_height(width, available_height)
        return (self, None) if head is None else (head, tail)

    def measure_widths(self) -> tuple[float, float]:
        """Return the minimum and natural width, uncached. Subclasses override this."""
        return 0, 0

    def measure_height(self, width: float) -> float:
        """Return the height at `width`, uncached. Subclasses override this."""
        return 0

    def get_baseline(self, width: float) -> float:
        """Return the distance from the top of the box to the baseline of its first line of text."""
        return self.get_height(width)

    def split_overflow(self, width: float, available_height: float) -> SplitResult:
        """Split a box that is known to exceed `available_height`. By default, all of it moves to the next page."""
        return None, self

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        """Append the box's graphics and words to `canvas`. `height` is at least the measured height at `width`."""
