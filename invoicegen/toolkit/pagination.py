"""Breaks a box tree into pages."""

from collections.abc import Callable
from dataclasses import dataclass

from invoicegen.display import Page
from invoicegen.errors import InputError
from invoicegen.toolkit.box import EPSILON, Box, Canvas, Padding, expand_padding
from invoicegen.toolkit.wrappers import Fitted

A4 = (595.28, 841.89)
LETTER = (612.0, 792.0)
MM = 72 / 25.4

# Takes the one-based page number and the page count. It is called again if the page count changes.
PerPage = Callable[[int, int], Box | None]


@dataclass(frozen=True)
class Sheet:
    """The page size and margins, and the boxes that repeat on every page."""

    width: float = A4[0]
    height: float | None = A4[1]  # None: a single page as long as its content, like a receipt
    margins: Padding = 50
    header: PerPage | None = None  # inside the margins, above the body
    footer: PerPage | None = None  # inside the margins, at the bottom
    backdrop: PerPage | None = None  # covers the whole page; drawn first
    overlay: PerPage | None = None  # covers the whole page; drawn last

    @property
    def body_width(self) -> float:
        margins = expand_padding(self.margins)
        return self.width - margins.left - margins.right


@dataclass(frozen=True)
class _PageBoxes:
    header: Box
    body: Box
    footer: Box


def paginate(body: Box, sheet: Sheet, before: int = 0, after: int = 0) -> list[Page]:
    """Lay `body` out on `sheet` and return the pages, breaking columns, tables and text where needed.

    `before` and `after` are the numbers of other pages that precede and follow these in the document.
    """
    page_count = 1
    while len(pages := _break_into_pages(body, sheet, before, before + page_count + after)) > page_count:
        page_count = len(pages)
    total_pages = before + len(pages) + after
    if len(pages) < page_count:
        pages = _break_into_pages(body, sheet, before, before + page_count + after, min_page_count=page_count)
        total_pages = before + page_count + after
    return [_draw_page(boxes, sheet, page_number, total_pages) for page_number, boxes in enumerate(pages, before + 1)]


def _break_into_pages(
    body: Box, sheet: Sheet, before: int, total_pages: int, min_page_count: int = 1
) -> list[_PageBoxes]:
    width, margins = sheet.body_width, expand_padding(sheet.margins)
    pages: list[_PageBoxes] = []
    remainder: Box | None = body
    while len(pages) < min_page_count or (remainder is not None and remainder.get_height(width)):
        page_number = before + len(pages) + 1
        header, footer = (
            _build_page_part(build_part, page_number, max(total_pages, page_number))
            for build_part in (sheet.header, sheet.footer)
        )
        if sheet.height is None:
            return [_PageBoxes(header, body, footer)]
        available_height = (
            sheet.height - margins.top - margins.bottom - header.get_height(width) - footer.get_height(width)
        )
        if available_height <= 0:
            raise InputError(
                f"the margins, header and footer leave no height for the body: page height is {sheet.height:g} points"
            )
        head, remainder = (remainder or Box()).force_split(width, available_height)
        if head and head.get_height(width) > available_height + EPSILON:
            head = Fitted(head, width, height=available_height)
        pages.append(_PageBoxes(header, head or Box(), footer))
    return pages


def _build_page_part(build_part: PerPage | None, page_number: int, page_count: int) -> Box:
    return (build_part and build_part(page_number, page_count)) or Box()


def _draw_page(boxes: _PageBoxes, sheet: Sheet, page_number: int, page_count: int) -> Page:
    width, margins, canvas = sheet.body_width, expand_padding(sheet.margins), Canvas()
    header_height, footer_height = boxes.header.get_height(width), boxes.footer.get_height(width)
    reserved_height = margins.top + header_height + footer_height + margins.bottom
    height = sheet.height or reserved_height + boxes.body.get_height(width)
    _build_page_part(sheet.backdrop, page_number, page_count).draw_on_canvas(canvas, 0, 0, sheet.width, height)
    boxes.header.draw_on_canvas(canvas, margins.left, margins.top, width, header_height)
    boxes.body.draw_on_canvas(canvas, margins.left, margins.top + header_height, width, height - reserved_height)
    boxes.footer.draw_on_canvas(canvas, margins.left, height - margins.bottom - footer_height, width, footer_height)
    _build_page_part(sheet.overlay, page_number, page_count).draw_on_canvas(canvas, 0, 0, sheet.width, height)
    return Page(sheet.width, height, canvas.graphics, canvas.words)
