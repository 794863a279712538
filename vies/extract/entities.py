"""An entity: one printed occurrence of a value, with its class, its box and the text around it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from invoicegen.fields import CLASSES, Kind
from vies.extract.amounts import read_amount
from vies.extract.neighbors import get_caption, get_text_before
from vies.structures import geometry
from vies.structures.tagged_page import TaggedPage
from vies.structures.words import join_words

_SIGNED_CLASSES = {"item_quantity", *(name for name, kind in CLASSES.items() if kind is Kind.AMOUNT)}


@dataclass(frozen=True)
class Entity:
    name: str  # its class
    text: str
    confidence: float
    page: int  # from 1
    box: tuple[float, ...]  # left, top, right, bottom as fractions of the page size
    row: int | None = None  # index on its page, from the top; None outside tables and for alternative entities
    from_pixels: bool = False
    lines: tuple[range, ...] = ()  # its token indices on each line
    caption: str = ""  # the text before it on its line
    currency_mark: str = ""  # the symbol or code beside an amount
    has_ambiguous_dash: bool = False  # whether a dash before an amount may be either a minus or a separator
    review_reason: str | None = None


def build_entity(page: TaggedPage, name: str, lines: Sequence[Sequence[int]], probability: float) -> Entity:
    """Return the entity of class `name` whose token indices on each line are `lines`.

    Its confidence is `probability` times the square root of its lowest OCR confidence.
    """
    tokens = page.tokens
    token_indices = [index for line in lines for index in line]
    ocr_confidence = float(page.ocr_confidence[token_indices].min())
    entity = Entity(
        name,
        join_words(tokens.join_text(list(line)) for line in lines),
        probability * ocr_confidence**0.5,
        page.number,
        _compute_relative_box(page, token_indices),
        from_pixels=ocr_confidence < 1,
        lines=tuple(range(line[0], line[-1] + 1) for line in lines),
        caption=get_caption(tokens, token_indices[0]),
    )
    if name in ("iban", "bic"):
        return replace(entity, caption=get_text_before(tokens, token_indices[0]))
    if name not in _SIGNED_CLASSES:
        return entity
    amount = read_amount(tokens, token_indices)
    is_ambiguous = amount.has_ambiguous_dash and name != "item_quantity"
    return replace(entity, text=amount.text, currency_mark=amount.currency_mark, has_ambiguous_dash=is_ambiguous)


def _compute_relative_box(page: TaggedPage, token_indices: list[int]) -> tuple[float, ...]:
    """Return the tokens' bounding box as fractions of the page size, in the orientation that a viewer shows."""
    rectangles = geometry.compute_bounds(page.tokens.boxes[token_indices]) / (page.tokens.page_size * 2)
    box = np.concatenate([rectangles[:, :2].min(0), rectangles[:, 2:].max(0)]).clip(0, 1)
    for _ in range(page.quarter_turns):
        box = np.array([1 - box[3], box[0], 1 - box[1], box[2]])
    return tuple(box.round(4).tolist())
