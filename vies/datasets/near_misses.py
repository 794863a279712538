"""Detects near misses: names in label files that are probably misspellings of a known name."""

import re
from collections.abc import Collection

from rapidfuzz.distance import OSA

from vies.parsing.normalization import fold_text

_WORD_SYNONYMS = {
    "no": "number", "nr": "number", "num": "number", "id": "number", "ref": "reference", "qty": "quantity",
    "desc": "description", "addr": "address", "amt": "amount", "tax": "vat", "vendor": "seller", "supplier": "seller",
    "client": "buyer", "customer": "buyer", "po": "order", "inv": "invoice",
}  # fmt: skip
# The known names that each name may mean: fields, columns and top-level keys.
_ALIASES = {
    "total": ("total_gross",),
    "total_amount": ("total_gross", "total"),
    "grand_total": ("total_gross",),
    "gross_amount": ("total_gross",),
    "net_amount": ("total_net",),
    "subtotal": ("total_net",),
    "vat_number": ("seller_vat",),
    "seller_vat_number": ("seller_vat",),
    "buyer_vat_number": ("buyer_vat",),
    "seller": ("seller_name",),
    "buyer": ("buyer_name",),
    "date": ("invoice_date",),
    "issue_date": ("invoice_date",),
    "number": ("invoice_number",),
    "amount": ("total_gross", "total"),
    "line_total": ("total",),
    "price": ("unit_price",),
    "items": ("line_items",),
    "lines": ("line_items",),
    "rows": ("line_items",),
    "values": ("fields",),
    "missing": ("absent",),
}
_MIN_LONG_WORD_LENGTH = 7  # letters; from this length, a word may have two typos


def find_near_miss(name: str, known_names: Collection[str]) -> str | None:
    """Return the known name that differs from `name` only by separators, word order, typos or a common synonym.

    Names with different digits are distinct, as in `reference_1` and `reference_2`.
    """
    words = _split_words(name)
    aliases = (alias for alias in _ALIASES.get("_".join(words), ()) if alias in known_names)
    matches = [known for known in known_names if _is_spelling_variant(name, known)]
    return min(matches, key=lambda known: (OSA.distance(name, known), known)) if matches else next(aliases, None)


def _is_spelling_variant(name: str, known_name: str) -> bool:
    if re.sub(r"\D", "", name) != re.sub(r"\D", "", known_name):
        return False
    letters, known_letters = (re.sub(r"[\W_]", "", fold_text(text)) for text in (name, known_name))
    words, known_words = _split_words(name), _split_words(known_name)
    if OSA.distance(letters, known_letters) <= 1:
        return True
    return len(words) == len(known_words) and any(
        all(
            OSA.distance(word, known) <= 1 + (len(known) >= _MIN_LONG_WORD_LENGTH)
            for word, known in zip(order, known_words, strict=True)
        )
        for order in (words, words[::-1])
    )


def _split_words(name: str) -> list[str]:
    """Return the folded words of `name`, with synonyms and abbreviations replaced by their standard form."""
    return [_WORD_SYNONYMS.get(word, word) for word in re.findall(r"[^\W_]+", fold_text(name))]
