"""Punch holes and staples. One that would touch the page's content is omitted."""

from collections.abc import Sequence
from random import Random

from invoicegen.display import Page, Shape
from invoicegen.markings.free_space import FreeSpace, Rectangle, compute_bounds
from invoicegen.toolkit import MM
from invoicegen.toolkit.paths import build_ellipse, build_polyline, build_rotation_matrix, transform_point

_LETTER_WIDTH = 612  # points
# Distances from the middle of the left edge, in millimeters.
_ISO_HOLE_PATTERNS = ((-40, 40), (-40, 40), (-120, -40, 40, 120))
_US_HOLE_PATTERN = (-108, 0, 108)
_MIN_PUNCHED_WIDTH = 140 * MM  # a till receipt is not punched


def add_punch_holes(pages: Sequence[Page], rng: Random) -> None:
    """Add two, three or four holes along the left edge of each of `pages`."""
    pattern = _US_HOLE_PATTERN if round(pages[0].width) == _LETTER_WIDTH else rng.choice(_ISO_HOLE_PATTERNS)
    radius, x, offset = rng.uniform(2.6, 3.2) * MM, rng.uniform(6, 12) * MM, rng.uniform(-4, 4) * MM
    gray = rng.choice((rng.randint(10, 70), rng.randint(10, 70), rng.randint(190, 240)))  # the scanner's lid
    for page in (page for page in pages if page.width >= _MIN_PUNCHED_WIDTH):
        free_space = FreeSpace(page)
        for distance in pattern:
            y = page.height / 2 + offset + distance * MM
            if free_space.reserve_area(Rectangle(x, y, x, y).expand(radius + 1)):
                page.graphics += [
                    Shape(build_ellipse(x, y, radius), (gray // 2,) * 3),  # the shadow of the rim
                    Shape(build_ellipse(x + 0.3, y + 0.45, radius - 0.6), (gray,) * 3),
                ]


def add_staple(pages: Sequence[Page], rng: Random) -> None:
    """Add a staple, or the two holes of a removed one, near the top left corner of each of `pages`."""
    center = rng.uniform(7, 16) * MM, rng.uniform(6, 12) * MM
    matrix = build_rotation_matrix(rng.choice((0, 45, 45, 90)) + rng.uniform(-15, 15), (0, 0), center)
    ends = [transform_point(x * MM, 0, matrix) for x in (-5.5, 5.5)]
    is_removed = rng.random() < 0.35
    for page in pages:
        if FreeSpace(page).reserve_area(compute_bounds(ends).expand(2)):
            page.graphics += [Shape(build_ellipse(x, y, 1.1), (45, 45, 45)) for x, y in ends]
            if not is_removed:
                page.graphics += [
                    Shape(build_polyline((x + 0.4, y + 0.5) for x, y in ends), None, (50, 50, 54), 1.7),
                    Shape(build_polyline(ends), None, (160, 162, 168), 0.8),
                ]
