"""Finds the end of a company name by its legal form."""

import re
from functools import cache

from invoicegen.model import list_countries
from invoicegen.model.locales.country import load_country
from invoicegen.sources import Sources


def truncate_after_legal_form(name: str) -> str:
    """Return `name` without the words after its last legal form, if there are at least two.

    Several trailing words are a contact or a trade name. A single word is a branch, and belongs to the name.
    """
    words = name.split()
    form_indices = [index for index, word in enumerate(words) if _remove_punctuation(word) in _load_legal_forms()]
    trailing_words = words[form_indices[-1] + 1 :] if form_indices and form_indices[0] > 0 else []
    is_separate_name = len(trailing_words) > 1 and not re.match(r"[&+(]|(?i:und|and|et|en)$", trailing_words[0])
    return " ".join(words[: -len(trailing_words)]).rstrip(",") if is_separate_name else name


def has_legal_form_suffix(name: str) -> bool:
    return _remove_punctuation(name.split()[-1]) in _load_legal_forms()


def _remove_punctuation(word: str) -> str:
    return word.replace(".", "").rstrip(",")


@cache
def _load_legal_forms() -> frozenset[str]:
    """Return the last word of each legal form of the bundled countries, as written and in upper case."""
    countries = (load_country(Sources(), code) for code in list_countries())
    entries = [company_type.get("form", ()) for country in countries for company_type in country.forms]
    # An entry is one form, a list of forms, or a mapping whose values are either.
    values = [value for entry in entries for value in (entry.values() if isinstance(entry, dict) else [entry])]
    forms = [form for value in values for form in ([value] if isinstance(value, str) else value)]
    last_words = {_remove_punctuation(form.split()[-1]) for form in forms}
    return frozenset(last_words | {word.upper() for word in last_words})
