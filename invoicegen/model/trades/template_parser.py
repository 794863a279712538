"""Parses the notation of trade files. One line holds a template in every language, with choices and placeholders:

Cable | Kabel | Câble | Kabel && [3G;5G] {10-50} m {brand} `[A-Z]{2}`
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

Translations: TypeAlias = Mapping[str, str]  # a template by language
ANY_LANGUAGE = "*"
_TOKEN = re.compile(r"`[^`]*`|\{[^{}]*\}|[^`{}\[\];]+|.")


@dataclass(frozen=True, slots=True)
class Placeholder:
    """{name}, or a number range such as {10-50}."""

    name: str


@dataclass(frozen=True, slots=True)
class Regex:
    """A regular expression between backticks."""

    pattern: str


@dataclass(frozen=True, slots=True)
class Choice:
    """[a;b;c]"""

    options: tuple["TemplateNodes", ...]


TemplateNodes: TypeAlias = tuple[str | Placeholder | Regex | Choice, ...]


def split_lines(block: object) -> list[str]:
    """Return the stripped, non-empty lines of a YAML scalar, or entries of a YAML list."""
    entries = block if isinstance(block, list) else str("" if block is None else block).splitlines()
    return [line for entry in entries if (line := str(entry).strip())]


def parse_translations(line: str, languages: Sequence[str]) -> Translations:
    """Return the template for each of `languages`, from the parts of `line` between " | ".

    A single part applies to every language, the part "-" omits its language, and the text after " && " is appended to
    all parts. Raises ValueError if the number of parts is neither 1 nor that of `languages`.
    """
    head, _, suffix = line.partition(" && ")
    templates = [f"{part.strip()} {suffix}".strip() if part.strip() != "-" else "" for part in head.split(" | ")]
    if len(templates) == 1:
        return {ANY_LANGUAGE: templates[0]}
    if len(templates) != len(languages):
        raise ValueError(f"{len(templates)} translations for the languages {', '.join(languages)} in {line!r}")
    return {language: template for language, template in zip(languages, templates, strict=True) if template}


def parse_text_block(block: object, languages: Sequence[str]) -> tuple[Translations, ...]:
    """Return the translations of each line of `block`."""
    return tuple(parse_translations(line, languages) for line in split_lines(block))


def get_translation(translations: Translations, language: str) -> str | None:
    """Return the template for `language`, else the one for all languages, else None."""
    return translations.get(language) or translations.get(ANY_LANGUAGE)


@cache
def parse_template(template: str) -> TemplateNodes:
    """Return the nodes of `template`. Raises ValueError for an unmatched delimiter."""
    return _parse_sequence(iter(_TOKEN.findall(template)), template, is_nested=False)[0]


def _parse_sequence(tokens: Iterator[str], template: str, is_nested: bool) -> tuple[TemplateNodes, str]:
    """Return the nodes up to the end of the template or, if `is_nested`, of an option, and the end delimiter."""
    nodes: list[str | Placeholder | Regex | Choice] = []
    for token in tokens:
        if is_nested and token in ";]":
            return tuple(nodes), token
        if token in ("`", "{", "}", "]"):
            raise ValueError(f"unmatched {token} in {template!r}")
        if token == "[":
            nodes.append(_parse_choice(tokens, template))
        elif token[0] == "`":
            nodes.append(Regex(token[1:-1]))
        else:
            nodes.append(Placeholder(token[1:-1]) if token[0] == "{" else token)
    if is_nested:
        raise ValueError(f"unmatched [ in {template!r}")
    return tuple(nodes), ""


def _parse_choice(tokens: Iterator[str], template: str) -> Choice:
    options, delimiter = [], ";"
    while delimiter == ";":
        option, delimiter = _parse_sequence(tokens, template, is_nested=True)
        options.append(option)
    return Choice(tuple(options))
