"""Converts the nodes of a resolved template to toolkit boxes."""

from collections.abc import Sequence
from dataclasses import dataclass

from invoicegen.layouts.blocks import BLOCK_BUILDERS
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.document_types import BUILDERS_BY_DOCUMENT_TYPE
from invoicegen.layouts.style.frames import Bleed, add_frame, get_background_color, resolve_frame_kind
from invoicegen.layouts.style.theme import resolve_font_family
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.toolkit import Box, Column, Filler, Row, Share, Sized, Spacer

_UNIQUE_BLOCKS = ("subject", "delivery", "vat", "payment", "clauses", "conditions", "remarks", "thanks", "advertising")
_BUYER_BLOCKS = ("buyer", "delivery")
_BLOCKS_OMITTED_IF_TERSE = (
    "sender",
    "due",
    "slogan",
    "page_number",
    "delivery",
    "third_party",
    "contact_person",
    "order_line",
    "vat_numbers",
    "adjustments",
)


@dataclass(frozen=True, slots=True)
class BoxBuilder:
    """Builds the boxes of nodes recursively. `bleed` gives the extent of banners."""

    bleed: Bleed

    def build_boxes(self, context: BlockContext, nodes: Sequence[LayoutNode]) -> list[Box]:
        """Return the boxes of the non-empty `nodes`, each sized and aligned horizontally within a column."""
        boxes = []
        for node in nodes:
            child_context = context.replace(width=context.width * min(node["width"], 1)) if node["width"] else context
            if box := self.build_box(child_context, node):
                boxes.append(_align_box(box, node, min(node["width"], 1)))
        return boxes

    def build_box(self, context: BlockContext, node: LayoutNode) -> Box | None:
        """Return the styled and framed box of `node`, or None if it has nothing to print."""
        frame_kind = resolve_frame_kind(node["frame"], context.theme)
        child_context = _apply_node_style(context, node).with_background(
            get_background_color(frame_kind, context.theme)
        )
        if node.kind == "row":
            box = self._build_row(child_context, node)
        elif node.kind == "column":
            box = self._build_column(child_context, node)
        elif _is_skipped(context, node.kind):
            box = None
        else:
            overrides = BUILDERS_BY_DOCUMENT_TYPE[context.invoice.document_type]
            build_block = overrides.get(node.kind, BLOCK_BUILDERS[node.kind])
            box = build_block(child_context, node) if build_block else None
            context.rendered.blocks.add(node.kind)
        if box is None:
            return None
        if node["height"]:
            box = Sized(box, fraction=1, height=node["height"], valign="top")
        return box if frame_kind == "none" else add_frame(box, frame_kind, context.theme, self.bleed)

    def _build_column(self, context: BlockContext, node: LayoutNode) -> Box | None:
        boxes = self.build_boxes(context, node.children)
        if all(type(box) in (Spacer, Filler) for box in boxes):
            return None
        return Column(boxes, context.theme.gap * node["gap"])

    def _build_row(self, context: BlockContext, node: LayoutNode) -> Box | None:
        """Return the children of `node` side by side, or None if all are empty.

        Children with a `width` divide the available width in that proportion. If none has one, all keep their intrinsic
        widths and are spread across the row.
        """
        weights = [child["width"] for child in node.children]
        fractions = [weight / sum(weights) if weight else 1 / len(weights) for weight in weights]
        cells = zip(node.children, fractions, strict=True)
        boxes = [self.build_box(context.replace(width=context.width * fraction), child) for child, fraction in cells]
        if not any(boxes):
            return None
        aligned_boxes = [
            _align_box(box, child, 0) if box else Box() for box, child in zip(boxes, node.children, strict=True)
        ]
        widths = [Share(weight) if weight else None for weight in weights]
        row = Row(aligned_boxes, widths, context.theme.size * node["gap"], node["valign"], "spread")
        return Column([row], keep_together=not node.has_kind("items"))


def _is_skipped(context: BlockContext, kind: str) -> bool:
    if kind in _BUYER_BLOCKS and "buyer" in context.text_provider.omitted_fields:
        return True
    return (kind in _UNIQUE_BLOCKS and context.rendered.has_block(kind)) or (
        kind in _BLOCKS_OMITTED_IF_TERSE and context.theme.style_options["terse"]
    )


def _align_box(box: Box, node: LayoutNode, fraction: float) -> Box:
    if node["place"] == "fill" and fraction in (0, 1):
        return box
    return Sized(box, None, "left" if node["place"] == "fill" else node["place"], fraction or None)


def _apply_node_style(context: BlockContext, node: LayoutNode) -> BlockContext:
    theme = context.theme
    changes: dict[str, object] = {}
    if node["align"] not in ("inherit", theme.align):
        changes["align"] = node["align"]
    if node["scale"] != 1 and not theme.style_options["typed"]:
        changes["size"] = max(theme.size * node["scale"], 6)
    if node["graphic"]:
        changes["outlined"] = True
    if node["font"] != "inherit":
        changes["family"] = changes["heading_family"] = resolve_font_family(
            node["font"], context.create_rng("second font")
        )
    return context.with_theme(**changes) if changes else context
