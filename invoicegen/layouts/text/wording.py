"""Loads a language's wordings from `datasources/wording`. `docs/wording.md` describes the files."""

import re
from functools import cache
from typing import NamedTuple

from invoicegen.errors import InputError
from invoicegen.fields import CLASSES, Kind
from invoicegen.layouts.text.placeholders import PLACEHOLDERS
from invoicegen.sources import Sources

# Splits a wording into literal text, `<flag words>` and `{placeholder}`.
MARKUP_PATTERN = re.compile(r"(<\w+ [^<>{}]+>|\{\w+\})")
_TAGS_PATTERN = re.compile(r"\[([\w,-]+)\] ")
_UNSPLIT_TOPIC = "spelling"
_DATE_PARTS = "d dd dth m mm month Month mon MON mon_ yy yyyy weekday wkd"
# Placeholders that are available only in the keys that match a pattern.
_PLACEHOLDERS_BY_KEY_PATTERN = {
    r".*date_format|month_format": _DATE_PARTS,
    r"money_format": "n sign code word",
    r"(negative|percent)_format": "n",
    r"whole_format": "n decimals point",
    r"caption_end": "nothing space",
    r"time_format": "hh h12 mm ss am AM",
    r"date_with_time": "date time",
    r"date_range": "start end",
    r".*_with_base": "base",
    r"discount|shipping|fee|advance": "percent reference",
    r"item_discount": "percent",
    r"item_levy": "levy",
    r"with_currency|and_date": "caption",
    r"both_names": "name other",
    r"quote_customer": "reference",
    r"page_number": "page pages",
    r"terms_.*": "days",
    r"was_paid": "card",
    r"advertising": "offer percent",
    r"third_party_sentence": "party",
    r"made_with": "software",
    r"party_.*": "name other brand person address place number caption",
    r"sum_.*": "percent base rate amount code other reference card day count",
}
# Keys whose wordings have a fixed format: its regular expression, and its description for error messages.
_FIXED_FORMATS = {
    "number_format": (r"1\D?234[.,]56", "a number such as 1.234,56"),
    "money_format": (r"\{n\} ?\{(sign|code|word)\}|\{(sign|code|word)\} ?\{n\}", "a pattern such as {sign} {n}"),
    "caption_case": (r"written|upper|lower|title", "written, upper, lower or title"),
    "months": (r"(\S+ ){11}\S+", "twelve names separated by spaces"),
    "short_months": (r"(\S+ ){11}\S+", "twelve names separated by spaces"),
    "weekdays": (r"(\S+ ){6}\S+", "seven names separated by spaces"),
}


class Wording(NamedTuple):
    """One alternative text for a key, with its sampling weight and the conditions for using it."""

    text: str
    weight: float
    required_traits: frozenset[str]  # if not empty, the invoice must have at least one of these
    excluded_traits: frozenset[str]
    split: str  # "train", "validation", or "all" for both

    def is_applicable(self, traits: frozenset[str]) -> bool:
        return self.excluded_traits.isdisjoint(traits) and not (
            self.required_traits and self.required_traits.isdisjoint(traits)
        )


@cache
def load_wordings(sources: Sources, language: str) -> dict[str, tuple[Wording, ...]]:
    """Return the wordings of `language` by key, concatenating those of files that share a key.

    Raises `InputError` if the language has no wording files or one of them is invalid.
    """
    topics = sources.list_names(f"wording/{language}")
    if not topics:
        raise InputError(f"no wording for the language {language!r}: add wording/{language}/ to the data sources")
    wordings_by_key: dict[str, tuple[Wording, ...]] = {}
    for topic in topics:
        file_name = f"wording/{language}/{topic}.yaml"
        entries = sources.load_yaml(file_name)
        if not isinstance(entries, dict):
            raise InputError(f"{sources.get_path(file_name)}, line 1: expected a mapping from keys to wordings")
        for key, block in entries.items():
            parsed = _parse_wordings(block, topic != _UNSPLIT_TOPIC) if isinstance(block, str) else ()
            if message := _find_error(str(key), parsed):
                raise InputError(
                    f"{sources.get_path(file_name)}, line {_find_line_number(sources, file_name, key)}: {key} {message}"
                )
            wordings_by_key[key] = wordings_by_key.get(key, ()) + parsed
    return wordings_by_key


def select_wordings(
    sources: Sources, language: str, key: str, traits: frozenset[str], split: str
) -> tuple[tuple[str, ...], tuple[float, ...]]:
    """Return the texts and weights of the wordings for `key` that apply to `traits` and belong to `split`.

    If `split` contains none of them, all applicable wordings are returned.
    """
    # Few keys depend on any trait, so dropping the irrelevant traits lets most calls share a cache entry.
    return _filter_wordings(sources, language, key, traits & _collect_tags(sources, language, key), split)


@cache
def _filter_wordings(
    sources: Sources, language: str, key: str, traits: frozenset[str], split: str
) -> tuple[tuple[str, ...], tuple[float, ...]]:
    applicable = [wording for wording in load_wordings(sources, language)[key] if wording.is_applicable(traits)]
    in_split = [wording for wording in applicable if wording.split in (split, "all")] if split != "all" else applicable
    return tuple(wording.text for wording in in_split or applicable), tuple(
        wording.weight for wording in in_split or applicable
    )


@cache
def _collect_tags(sources: Sources, language: str, key: str) -> frozenset[str]:
    if key not in load_wordings(sources, language):
        raise InputError(f"wording/{language}: no file defines the key {key!r}")
    return frozenset(
        tag
        for wording in load_wordings(sources, language)[key]
        for tag in wording.required_traits | wording.excluded_traits
    )


def _parse_wordings(block: str, is_split: bool) -> tuple[Wording, ...]:
    parsed = []
    for rank, text in enumerate(filter(None, map(str.strip, re.split(r"[|\n]", block)))):
        tags: list[str] = []
        if match := _TAGS_PATTERN.match(text):
            tags, text = match[1].split(","), text[match.end() :]
        required_traits = frozenset(tag for tag in tags if tag[:1].isalpha())
        excluded_traits = frozenset(tag[1:] for tag in tags if tag[:1] == "-")
        split = "all" if not is_split else "validation" if rank % 5 == 3 else "train"
        weight = next((int(tag) for tag in tags if tag.isdecimal()), 1) / (rank + 2.5 if is_split else 1)
        parsed.append(Wording(text, weight, required_traits, excluded_traits, split))
    return tuple(parsed)


def _find_error(key: str, parsed: tuple[Wording, ...]) -> str | None:
    """Return a message for the first error in the wordings `parsed` of `key`, or None if they are valid."""
    text = "\n".join(wording.text for wording in parsed)
    key_placeholders = [
        name
        for key_pattern, names in _PLACEHOLDERS_BY_KEY_PATTERN.items()
        if re.fullmatch(key_pattern, key)
        for name in names.split()
    ]
    valid_names = (
        key_placeholders if key.endswith(("_format", "caption_end")) else [*key_placeholders, *PLACEHOLDERS, "tax"]
    )
    if not parsed:
        return "must be a string of wordings separated by | or by newlines"
    if not all(wording.weight for wording in parsed):
        return "has a wording with a weight of 0; weights must be positive"
    if re.search(r"[<>{}]", MARKUP_PATTERN.sub("", text)):
        return "has a bracket that is not part of a {placeholder} or a <flag words>"
    if unknown_names := [name for name in re.findall(r"<(\w+) ", text) if CLASSES.get(name) != Kind.FLAG]:
        return f"uses the unknown flag {unknown_names[0]!r}"
    if unknown_names := [name for name in re.findall(r"\{(\w+)\}", text) if name not in valid_names]:
        return f"uses the unknown placeholder {unknown_names[0]!r}"
    if key in _FIXED_FORMATS and not all(re.fullmatch(_FIXED_FORMATS[key][0], wording.text) for wording in parsed):
        return f"has an invalid format; expected {_FIXED_FORMATS[key][1]}"
    return None


def _find_line_number(sources: Sources, file_name: str, key: object) -> int:
    lines = sources.get_path(file_name).read_text(encoding="utf-8-sig").splitlines()
    return next((line_number for line_number, line in enumerate(lines, 1) if line.startswith(f"{key}:")), 1)
