"""Finds a page's title and its printed page number."""

import re
from functools import cache

from invoicegen.options import INVOICE_TYPES
from vies.extract.neighbors import get_gap_before
from vies.parsing.lexicon import load_lexicon
from vies.parsing.normalization import fold_text
from vies.structures.tokens import Tokens

_MAX_TITLE_TOP = 0.55  # fraction of the page height
_MIN_RELATIVE_HEIGHT = 0.9  # fraction of the height of the largest title on the page


def find_title_type(tokens: Tokens) -> str | None:
    """Return the `document_type` that the largest title names. Ties go to `INVOICE_TYPES`."""
    heights: dict[str, float] = {}
    segment_ends = [*tokens.segment_starts[1:].tolist(), len(tokens)]
    for line, end, (_, top, _, bottom) in zip(
        tokens.segment_texts, segment_ends, tokens.segment_rectangles.tolist(), strict=True
    ):
        if top < _MAX_TITLE_TOP * tokens.page_size[1] and (
            match := _compile_title_pattern().fullmatch(fold_text(line))
        ):
            name = next(name for name in load_lexicon()["titles"] if match[name])
            is_enlarged = bottom - top > 1.15 * tokens.line_height
            is_isolated = not match["suffix"] and get_gap_before(tokens, end) > 15
            if name in INVOICE_TYPES or is_enlarged or is_isolated:  # "Delivery note 123" is also a reference
                heights[name] = max(heights.get(name, 0), bottom - top)
    largest_types = [name for name, height in heights.items() if height >= _MIN_RELATIVE_HEIGHT * max(heights.values())]
    return min(largest_types, key=lambda name: name not in INVOICE_TYPES, default=None)


def find_page_index(tokens: Tokens) -> int | None:
    """Return n from a counter such as "Page n of m", "Seite n" or "n/m"."""
    page_words = "|".join(load_lexicon()["phrases"]["page"])
    lines = [fold_text(line) for line in tokens.segment_texts]
    captioned_pattern = (
        rf"\b(?:{page_words})\b[ .:#]*(\d{{1,3}})(?: ?(?:/|of|van|von|sur|de|di) ?\d{{1,3}})?(?: ?[-|)])?$"
    )
    matches = [re.search(captioned_pattern, line) for line in lines]
    matches += [re.fullmatch(r"(\d\d?) ?(?:/|of) ?[1-9]", line) for line in (*lines[:3], *lines[-3:])]
    return next((int(match[1]) for match in matches if match), None)


@cache
def _compile_title_pattern() -> re.Pattern[str]:
    """Return a pattern with one named group per document type.

    Later lexicon entries are tried first, so that "Proforma-Rechnung" does not match as "Rechnung".
    """
    titles = "|".join(f"(?P<{name}>{pattern})" for name, pattern in reversed(load_lexicon()["titles"].items()))
    suffix = r"[ :#-]+(?:(?:n[or°º]?|number|nummer|numero)\b[ .:°]*)?(?:\S*\d.{0,30})?"
    return re.compile(rf"(?:\d(?:\.|e|st|nd|rd|eme|er) ?)?(?:{titles})(?P<suffix>{suffix})?")
