"""VAT, company and account numbers: sampled from a pattern, completed with check digits, formatted with a mask."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from importlib import import_module

from invoicegen.errors import InputError
from invoicegen.fields import normalize_identifier
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.party_nodes import Identifier
from invoicegen.model.locales.check_digits import CHECK_DIGIT_SCHEMES
from invoicegen.model.locales.country import (
    YamlMapping,
    get_country,
    make_country_error,
    resolve_value,
    sample_variant,
)
from invoicegen.model.locales.lexicon import Lexicon

_CHECK_DIGIT_TAG = re.compile(r"<(\w+):(\w*)>")
_MAX_ATTEMPTS = 5000


def sample_identifier_value(
    context: SamplingContext, pattern: str, variables: Mapping[str, str], validator_name: str | None = None
) -> str:
    """Return a match of `pattern`, with {name} taken from `variables` and check digits added to each <scheme:body>.

    `validator_name` is a module of python-stdnum, such as "at.uid". Values are resampled until it accepts one.
    """
    for _ in range(_MAX_ATTEMPTS):
        try:
            value = _insert_check_digits(context.sample_regex(pattern).format_map(variables))
        except (KeyError, ValueError) as error:
            raise make_country_error(context, f"invalid pattern {pattern!r}: {error}") from None
        if value is not None and (not validator_name or _load_validator(validator_name)(value)):
            return value
    raise make_country_error(context, f"the pattern {pattern!r} produced no valid number in {_MAX_ATTEMPTS} attempts")


def _insert_check_digits(text: str) -> str | None:
    """Return `text` with each <scheme:body> completed, innermost first, or None if a body has no check digit."""
    while match := _CHECK_DIGIT_TAG.search(text):
        if match[1] not in CHECK_DIGIT_SCHEMES:
            raise ValueError(f"unknown check-digit scheme {match[1]}; expected one of {', '.join(CHECK_DIGIT_SCHEMES)}")
        number = CHECK_DIGIT_SCHEMES[match[1]](match[2])
        if number is None:
            return None
        text = text[: match.start()] + number + text[match.end() :]
    return text


@cache
def _load_validator(name: str) -> Callable[[str], bool]:
    try:
        return import_module(f"stdnum.{name}").is_valid
    except (ModuleNotFoundError, AttributeError):
        raise InputError(f"valid: python-stdnum has no number named {name}") from None


def apply_mask(value: str, mask: str) -> str:
    """Return `mask` with each # replaced by the next character of `value`, and * by the remainder.

    If `mask` has no *, the remainder is appended.
    """
    if "#" not in mask:
        return value
    characters = iter(value)
    head, last_slot, tail = mask.rpartition("#")
    formatted = "".join(next(characters, "") if symbol == "#" else symbol for symbol in head + last_slot)
    remainder = "".join(characters)
    formatted += tail.replace("*", remainder) if remainder else tail
    return formatted.strip() + ("" if "*" in tail else remainder)


def build_identifier(lexicon: Lexicon, rule: YamlMapping, value: str, kind: str = "") -> Identifier:
    """Return `value` as an Identifier, with a mask and a caption sampled from `rule`."""
    printed = apply_mask(value, lexicon.context.sample_option(rule.get("masks", ["*"])))
    caption = lexicon.render_template(rule.get("caption")) or lexicon.sample_entry(f"{kind}_caption") or ""
    local_caption, suffix = (lexicon.render_template(rule.get(key)) for key in ("local_caption", "suffix"))
    return Identifier(normalize_identifier(value), printed, caption, kind, local_caption, suffix)


def sample_identifiers(lexicon: Lexicon, party_kind: str, is_requested: Callable[[str], bool]) -> dict[str, Identifier]:
    """Return the identifiers of a party of `party_kind`, by name, for the names that `is_requested` accepts.

    They are all built on one sample of the country's `root` pattern.
    """
    context, country = lexicon.context, get_country(lexicon.context)
    variables = {"root": sample_identifier_value(context, resolve_value(context, country.root), {})}
    identifiers = {}
    for name, rules in country.identifiers.items():
        if not is_requested(name):
            continue
        rule = sample_variant(context, [rule for rule in rules if party_kind in rule.get("kinds", [party_kind])])
        if rule and context.sample_bool(rule.get("chance", 1)):
            value = sample_identifier_value(context, rule["pattern"], variables, rule.get("valid"))
            identifiers[name] = build_identifier(lexicon, rule, value, name)
    return identifiers
