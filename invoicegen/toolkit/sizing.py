"""Distributes a width among the children of a row or the columns of a table."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Share:
    """A flexible width: a weighted part of what the fixed and natural widths leave over.

    It is never less than the minimum width of its content.
    """

    weight: float = 1


Width = float | Share | None  # points, a Share, or None for the content's natural width
WidthRange = tuple[float, float]  # minimum and natural width

_FLEXIBLE_WIDTH_FRACTION = 0.3  # fraction of the width that Shares may claim before natural widths wrap


def resolve_width_ranges(specs: Sequence[Width], content_ranges: Sequence[WidthRange]) -> list[WidthRange]:
    """Return the minimum and natural width of each column. A fixed width in `specs` overrides both."""
    return [
        (spec, spec) if isinstance(spec, int | float) else content_range
        for spec, content_range in zip(specs, content_ranges, strict=True)
    ]


def distribute_widths(
    specs: Sequence[Width], content_ranges: Sequence[WidthRange], available_width: float
) -> list[float]:
    """Return one width per spec. The sum is `available_width`, or possibly less if `specs` has no `Share`."""
    ranges = resolve_width_ranges(specs, content_ranges)
    min_widths = [minimum for minimum, _ in ranges]
    if sum(min_widths) >= available_width:
        return _shrink_widths(min_widths, available_width)
    weights = {index: spec.weight for index, spec in enumerate(specs) if isinstance(spec, Share)}
    target_widths = [natural for _, natural in ranges]
    for index in weights:
        target_widths[index] = max(
            min_widths[index], min(target_widths[index], available_width * _FLEXIBLE_WIDTH_FRACTION / len(weights))
        )
    if sum(target_widths) > available_width:
        extras = _allocate_max_min_fair(
            [natural - minimum for minimum, natural in zip(min_widths, target_widths, strict=True)],
            available_width - sum(min_widths),
        )
        return [minimum + extra for minimum, extra in zip(min_widths, extras, strict=True)]
    free_width = available_width - sum(width for index, width in enumerate(target_widths) if index not in weights)
    for index in sorted(weights, key=lambda index: -min_widths[index] / weights[index]):
        target_widths[index] = max(min_widths[index], free_width * weights[index] / sum(weights.values()))
        free_width -= target_widths[index]
        del weights[index]
    return target_widths


def _shrink_widths(widths: list[float], available_width: float) -> list[float]:
    """Scale `widths` down to `available_width` by one factor, so that all text shrinks equally.

    A width above 70% of `available_width` is reduced first.
    """
    excess = sum(widths) - available_width
    widths = [
        max(width - excess, available_width * _FLEXIBLE_WIDTH_FRACTION) if width > available_width * 0.7 else width
        for width in widths
    ]
    scale = max(available_width, 0) / (sum(widths) or 1)
    return [width * scale for width in widths]


def _allocate_max_min_fair(requests: list[float], available_width: float) -> list[float]:
    """Return one allocation per request: small requests are met in full, and large ones split the rest equally."""
    allocations = list(requests)
    for allocated_count, index in enumerate(sorted(range(len(requests)), key=requests.__getitem__)):
        allocations[index] = min(requests[index], available_width / (len(requests) - allocated_count))
        available_width -= allocations[index]
    return allocations
