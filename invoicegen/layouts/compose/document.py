"""Composes the pages of an invoice from a resolved template."""

from functools import cache

from invoicegen.display import Page
from invoicegen.errors import InputError
from invoicegen.layouts.blocks.context import BlockContext, RenderedContent
from invoicegen.layouts.blocks.key_values import layout_pairs
from invoicegen.layouts.compose import required_content
from invoicegen.layouts.compose.box_builder import BoxBuilder
from invoicegen.layouts.compose.page_geometry import PageGeometry, build_background
from invoicegen.layouts.content import metadata
from invoicegen.layouts.style.frames import get_background_color
from invoicegen.layouts.style.theme import Theme
from invoicegen.layouts.templates.design import LayoutNode, ResolvedTemplate, sample_node
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.invoice import Invoice
from invoicegen.options import Options
from invoicegen.toolkit import Box, Column, Fitted, Frame, Layers, Placed, Row, Rule, Sheet, Spacer, paginate

_MAX_HEADER_FOOTER_FRACTION = 0.3  # of the page height; a taller letterhead or footer is scaled down
_SIDE_PADDING = 16
_MIN_RENDERED_FONT_SIZE = 0.05  # points


def compose_pages(invoice: Invoice, template: ResolvedTemplate, options: Options) -> list[Page]:
    """Return the pages of `invoice`, followed by its attachments.

    If a second page would hold no items, compact spacing is used where that gives one page. If the template prints the
    page count, a multi-page invoice is composed again with the actual count.
    """
    logo_only = template.style_options["logo_only"] and template.has_kind("logo") and not invoice.seller.logo
    text_provider = Voice(
        invoice, options, logo_only, template.style_options["omits"], template.style_options["bilingual"]
    )
    geometry = PageGeometry.from_template(template, invoice.country)
    theme = Theme.from_options(template.style_options, options.create_rng("fonts", invoice.supplier))
    context = BlockContext(text_provider, template, theme, geometry.body_width, RenderedContent())
    pages = _DocumentComposer(context, geometry).compose_invoice()
    if len(pages) == 2 and not _has_items(pages[1]):
        compact_pages = _DocumentComposer(_make_compact_context(context), geometry).compose_invoice()
        pages = compact_pages if len(compact_pages) == 1 else pages
    if len(pages) > 1 and context.rendered.needs_page_count:
        final_context = context.replace(page_count=len(pages), rendered=RenderedContent())
        pages = _DocumentComposer(final_context, geometry).compose_invoice()
    return _validate_font_sizes(pages + _DocumentComposer(context, geometry).compose_attachments(), template)


def _validate_font_sizes(pages: list[Page], template: ResolvedTemplate) -> list[Page]:
    """Return `pages`, or raise `InputError` if a word is smaller than `_MIN_RENDERED_FONT_SIZE`.

    The toolkit scales down content that does not fit. Only a user's template can overfill a row to this degree.
    """
    if tiny_word := next((word for page in pages for word in page.words if word.size < _MIN_RENDERED_FONT_SIZE), None):
        raise InputError(
            f"layout {template.name}: the text {tiny_word.text!r} does not fit its box; "
            "put fewer nodes in the row, or increase the node's `width`"
        )
    return pages


def _has_items(page: Page) -> bool:
    return any(part.mark.name in ("item_total", "item_quantity") for word in page.words for part in word.parts)


def _make_compact_context(context: BlockContext) -> BlockContext:
    """Return a context with reduced gaps, padding and leading, and an empty `rendered` record."""
    style_options = context.theme.style_options
    overrides = {
        "gap": style_options["gap"] * 0.5,
        "padding": style_options["padding"] * 0.5,
        "leading": min(style_options["leading"], 1.15),
    }
    return context.with_theme(style_options={**style_options, **overrides}).replace(rendered=RenderedContent())


class _DocumentComposer:
    """Runs one layout pass, which records its content in `context.rendered`."""

    def __init__(self, context: BlockContext, geometry: PageGeometry) -> None:
        self.context, self.geometry, self.parts = context, geometry, context.template.parts
        self.builder = BoxBuilder(geometry.bleed)

    def compose_invoice(self) -> list[Page]:
        """Return the pages of the invoice itself, with any required content that the template omits."""
        context, geometry = self.context, self.geometry
        letterhead, side_bar = self._build_header_or_footer(context, "letterhead"), self._build_side_bar()
        body = self.builder.build_boxes(context, self.parts["body"])
        if context.rendered.has_block("page_number"):
            context.rendered.needs_page_count = True
        footer = self._build_header_or_footer(context, "footer")
        body = self._add_required_content(body)
        legal_footer = required_content.build_legal_footer(context)
        background = Layers([build_background(context, geometry), side_bar])

        def build_header(page_number: int, page_count: int) -> Box:
            box = self._apply_page_number(letterhead, "letterhead", page_number, page_count)
            return self._stack_with_gap(
                [box] if page_number == 1 else self._build_running_header(box, page_number, page_count)
            )

        def build_footer(page_number: int, page_count: int) -> Box:
            box = self._apply_page_number(footer, "footer", page_number, page_count)
            return self._stack_with_gap([legal_footer, box], above=True)

        sheet = Sheet(
            geometry.width,
            geometry.height,
            geometry.margins,
            cache(build_header),
            cache(build_footer),
            lambda *_: background,
        )
        return paginate(Column(body, context.theme.gap), sheet)

    def compose_attachments(self) -> list[Page]:
        """Return the attached pages. Each node starts a new page, without letterhead, footer or background."""
        geometry, style_options = self.geometry, self.context.theme.style_options
        sheet = Sheet(
            geometry.width,
            geometry.height,
            (style_options["top"], style_options["margin"]) if geometry.height else geometry.margins,
        )
        boxes = self.builder.build_boxes(self.context.replace(width=sheet.body_width), self.parts["annex"])
        return [page for box in boxes for page in paginate(box, sheet)]

    def _build_header_or_footer(self, context: BlockContext, part: str) -> Box:
        box = Column(self.builder.build_boxes(context, self.parts[part]), context.theme.size * 0.6)
        max_height = (self.geometry.height or float("inf")) * _MAX_HEADER_FOOTER_FRACTION
        return Fitted(box, context.width, height=max_height) if box.get_height(context.width) > max_height else box

    def _apply_page_number(self, box: Box, part: str, page_number: int, page_count: int) -> Box:
        """Return the letterhead or footer `box`, rebuilt for `page_number` only if it prints page numbers."""
        is_up_to_date = page_count == self.context.page_count == page_number
        if is_up_to_date or not any(node.has_kind("page_number") for node in self.parts[part]):
            return box
        return self._build_header_or_footer(
            self.context.replace(page_number=page_number, page_count=page_count, rendered=RenderedContent()), part
        )

    def _stack_with_gap(self, boxes: list[Box], above: bool = False) -> Box:
        """Return `boxes` as a column, with a gap below (or `above`) it that separates it from the body."""
        theme, box = self.context.theme, Column(boxes, self.context.theme.size * 0.5)
        gap = min(theme.gap, theme.size) if above else theme.gap
        if not box.get_height(self.context.width):
            return box
        return Frame(box, (gap, 0, 0, 0) if above else (0, 0, gap, 0))

    def _build_running_header(self, letterhead: Box, page_number: int, page_count: int) -> list[Box]:
        """Return the header boxes of a page after the first."""
        context, theme = self.context, self.context.theme
        with_date = context.preferences.sample_bool("dated running head", 0.5)
        title = metadata.render_title(context.text_provider, with_number=True, with_date=with_date)
        cells = [
            context.build_text(title, theme.bold_style),
            context.build_text(metadata.render_page_number(context.text_provider, page_number, page_count)),
        ]
        line = Row(cells, [None, None], theme.size, align="spread")
        return (
            [letterhead, Spacer(theme.size), line]
            if theme.style_options["repeat_letterhead"]
            else [line, Rule(theme.line)]
        )

    def _build_side_bar(self) -> Box:
        geometry, theme = self.geometry, self.context.theme
        if not geometry.side_bar or not geometry.height:
            return Box()
        (left, width), fill = geometry.side_bar, get_background_color(theme.style_options["side_fill"], theme)
        context = self.context.with_background(fill).replace(width=width - 2 * _SIDE_PADDING)
        column: Box = Column(self.builder.build_boxes(context, self.parts["side"]), theme.gap)
        available_height = geometry.height - geometry.margins.top - geometry.margins.bottom
        if column.get_height(context.width) > available_height:
            column = Fitted(column, context.width, height=available_height)
        padding = geometry.margins.top, _SIDE_PADDING, geometry.margins.bottom, _SIDE_PADDING
        return Placed(Frame(column, padding, fill), left, 0, width, geometry.height)

    def _add_required_content(self, body: list[Box]) -> list[Box]:
        """Return `body` with the required blocks and fields that have not been rendered yet."""
        context = self.context
        before = self.builder.build_boxes(context, self._build_fallback_nodes(required_content.BLOCKS_BEFORE))
        after = self.builder.build_boxes(context, self._build_fallback_nodes(required_content.BLOCKS_AFTER))
        if not context.text_provider.is_invoice:  # its payment block holds a quote's validity and similar statements
            after += self.builder.build_boxes(context, self._build_fallback_nodes(("payment",)))
        payment_pairs = (
            required_content.get_missing_payment_pairs(context)
            if context.text_provider.is_invoice and context.preferences.sample_bool("account in the body", 0.5)
            else []
        )
        pairs_box = layout_pairs(context, required_content.get_missing_metadata(context) + payment_pairs, "lines")
        after += [pairs_box or Box(), required_content.build_missing_cash_discount(context)]
        return [*before, *body, *after]

    def _build_fallback_nodes(self, kinds: tuple[str, ...]) -> list[LayoutNode]:
        context = self.context
        return [sample_node(kind, context.create_rng(kind)) for kind in kinds if not context.rendered.has_block(kind)]
