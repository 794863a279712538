"""Infers the seller's country, which determines the date order and the meaning of a shared currency symbol."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from babel import Locale

from vies.extract.candidates import Candidate
from vies.parsing.lexicon import load_lexicon
from vies.parsing.normalization import fold_text

_MIN_CONFIDENCE = 0.5
_NAME_LOCALES = ("en", "nl", "fr", "de", "es", "it")


def find_seller_countries(fields: Mapping[str, Candidate], lines: Sequence[str]) -> list[str]:
    """Return the ISO codes that the seller's details indicate, strongest evidence first.

    "EU" stands for an unknown European country. The IBAN is used only if there is no other evidence.
    """
    values = {name: field.value for name, field in fields.items() if field.confidence > _MIN_CONFIDENCE}
    lexicon, text = load_lexicon(), "\n".join(lines)
    countries = list(_iter_address_countries(values.get("seller_address", "")))[:1]
    if (prefix := values.get("seller_vat", "")[:2]) in Locale("en").territories and prefix != "EU":
        countries.append(prefix)
    captions = lexicon["tax_number_captions"].items()
    countries += [code for code, caption in captions if re.search(rf"\b({caption})\b\.?(:| ?[#(\d]| N[or°])", text)]
    name = values.get("seller_name", "")
    countries += [code for code, form in lexicon["legal_forms"].items() if re.search(rf"\b({form})\b", name)]
    is_us_party = _has_us_address(text) and not _has_us_address(values.get("buyer_address", ""))
    return countries or ([values["iban"][:2]] if "iban" in values and not is_us_party else [])


def _iter_address_countries(address: str) -> Iterator[str]:
    if _has_us_address(address):
        yield "US"
    words = re.findall(r"[^\W\d][\w.']*", fold_text(address))
    for word_count in (4, 3, 2, 1):
        if country := _build_country_table().get(" ".join(words[-word_count:]).rstrip(".")):
            yield country
    yield from (code for code, pattern in load_lexicon()["address_patterns"].items() if re.search(pattern, address))


def _has_us_address(text: str) -> bool:
    """Return whether `text` has a US state followed by a ZIP code of that state."""
    states = load_lexicon()["us_states"]
    return any(
        (state == code or state.lower().endswith(name.lower())) and min_prefix <= int(prefix) <= max_prefix
        for previous_word, last_word, prefix in re.findall(r"(\w+ )?\b([A-Za-z]{2,})\.?,? (\d\d)\d{3}(?!\d)", text)
        for code, (name, min_prefix, max_prefix) in states.items()
        for state in (last_word, previous_word + last_word)
    )


@cache
def _build_country_table() -> dict[str, str]:
    """Return the ISO code of each folded country name."""
    names = (item for locale in _NAME_LOCALES for item in Locale(locale).territories.items())
    return {fold_text(name): code for code, name in names if code.isalpha()} | load_lexicon()["country_names"]
