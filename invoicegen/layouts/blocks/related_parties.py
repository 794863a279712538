"""Adds a related party, such as a guest or a remittance address, beside or below the buyer."""

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.content.related_parties import TRAVEL_TRADES, render_related_party
from invoicegen.layouts.phrases import join_phrases
from invoicegen.toolkit import Box, Column, Row, Share

_MIN_TWO_COLUMN_WIDTH = 380  # points
_RENDERED_KEY = "related_party"


def allows_variation(context: BlockContext) -> bool:
    """Return whether party blocks may differ from the template's options: in the generic layout, or if irregular."""
    return context.text_provider.irregular or context.template.name.startswith("generic")


def build_related_party(context: BlockContext, probability: float, is_beside_buyer: bool) -> Box | None:
    """Return a related party for a fraction `probability` of suppliers, at most once per invoice, otherwise None."""
    text_provider, preferences = context.text_provider, context.preferences
    if context.invoice.trade in TRAVEL_TRADES:
        probability = max(probability, 0.6)  # most of these invoices name a guest
    is_eligible = allows_variation(context) and _RENDERED_KEY not in context.rendered.fields
    if not is_eligible or not preferences.sample_bool("prints related party", probability):
        return None
    party = render_related_party(text_provider, is_beside_buyer)
    if party is None:
        return None
    context.rendered.fields.add(_RENDERED_KEY)
    if party.heading is None:
        return context.build_lines(party.lines)
    if preferences.sample_bool("related party on one line", 0.7 if len(party.lines) == 1 else 0.1):
        # Without the colon, the caption would read as the first word of the name.
        caption = text_provider.render_caption(party.heading)
        return context.build_text(join_phrases((caption, join_phrases(party.lines, ", ")), ": "))
    has_colon = preferences.sample_bool("colon after headings", 0.45)
    return context.add_heading(party.heading, context.build_lines(party.lines), has_colon)


def add_related_party(context: BlockContext, buyer: Box, may_widen: bool) -> Box:
    """Return `buyer`, possibly with a related party: beside it if `may_widen` and it fits, otherwise below it."""
    if may_widen and context.width >= _MIN_TWO_COLUMN_WIDTH:
        related = build_related_party(context, 0.5, is_beside_buyer=True)
        return Row([buyer, related], [Share(), Share()], context.theme.size * 2) if related else buyer
    related = build_related_party(context, 0.16, is_beside_buyer=False)
    return Column([buyer, related], context.theme.size * 0.9) if related else buyer
