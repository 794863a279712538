"""Blocks of running text: a letter's opening and closing, clauses, conditions and advertising."""

from collections.abc import Callable

from invoicegen.display import Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.content import attachments, prose
from invoicegen.layouts.phrases import drop_empty_phrases, join_phrases
from invoicegen.layouts.templates.design import LayoutNode
from invoicegen.layouts.voice import Voice
from invoicegen.toolkit import Box, Column, Row, Rule, Sized, Spacer, art

_SENTENCE_RENDERERS: dict[str, Callable[[Voice], Phrase]] = {
    "subject": prose.render_subject,
    "order_line": lambda text_provider: text_provider.render_sentence("order_line"),
    "thanks": prose.render_thanks,
    "advertising": prose.render_advertising,
    "made_with": prose.render_software_credit,
    "slogan": lambda text_provider: text_provider.render_value("slogan"),
    "website": lambda text_provider: text_provider.render_value("seller_website"),
}


def build_sentence_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the one-sentence block that `node.kind` selects, or None if the sentence is empty."""
    phrase = _SENTENCE_RENDERERS[node.kind](context.text_provider)
    return context.build_text(phrase, context.theme.get_emphasis_style(node["stress"])) if phrase else None


def build_introduction_block(context: BlockContext, node: LayoutNode) -> Box:
    greeting = prose.render_greeting(context.text_provider) if node["greeting"] else ()
    return context.build_lines(
        drop_empty_phrases(greeting, prose.render_introduction(context.text_provider)), gap=context.theme.size * 0.7
    )


def build_clauses_block(context: BlockContext, node: LayoutNode) -> Box | None:
    return _layout_paragraphs(context, node, prose.render_clauses(context.text_provider))


def build_conditions_block(context: BlockContext, node: LayoutNode) -> Box | None:
    return _layout_paragraphs(context, node, prose.render_conditions(context.text_provider, round(node["most"])))


def build_terms_block(context: BlockContext, node: LayoutNode) -> Box | None:
    """Return the first articles of the general terms, as small print on the invoice itself."""
    attachment = attachments.build_terms(context.text_provider)
    articles = attachment.paragraphs[: round(node["most"])]
    style = context.theme.small_style.replace(size=node["size"], line_height=1.1)
    if node["justified"]:
        style = style.replace(align="justify")
    title = context.build_text(attachment.title if node["heading"] else (), style.replace(bold=True))
    text = (
        context.build_text(join_phrases(articles), style) if node["paragraph"] else context.build_lines(articles, style)
    )
    return Column([title, text], 1)


def build_remarks_block(context: BlockContext, node: LayoutNode) -> Box | None:
    body = _layout_paragraphs(context, node, prose.render_remarks(context.text_provider, round(node["most"])))
    return context.add_heading("notes", body) if body and node["heading"] else body


def _layout_paragraphs(context: BlockContext, node: LayoutNode, phrases: list[Phrase]) -> Box | None:
    style = context.theme.small_style if node["small"] else context.theme.text_style
    if not phrases:
        return None
    return (
        context.build_text(join_phrases(phrases), style)
        if node["paragraph"]
        else context.build_lines(phrases, style, style.size * 0.2)
    )


def build_closing_block(context: BlockContext, node: LayoutNode) -> Box:
    formula, *signer = prose.render_closing(context.text_provider)
    spacer = Spacer(context.theme.size)
    signature = (
        Sized(art.signature(context.create_rng("signature")), align=context.theme.align) if node["signed"] else spacer
    )
    return Column([context.build_text(formula), signature, context.build_lines(signer)], keep_together=True)


def build_signatures_block(context: BlockContext, node: LayoutNode) -> Box:
    """Return a row of captioned lines to sign on. The `signed` option puts a signature on the first."""
    theme, boxes = context.theme, []
    for index, pair in enumerate(prose.build_signature_captions(context.text_provider)):
        is_signed = node["signed"] and not index
        signature_area = (
            art.signature(context.text_provider.create_rng("signature"), 90, 28) if is_signed else Spacer(28)
        )
        boxes.append(
            Sized(
                Column([signature_area, Rule(theme.pen), context.build_text(pair.caption, theme.small_style)], 2), 140
            )
        )
    return Row(boxes, [None] * len(boxes), theme.size * 2, align=theme.align)
