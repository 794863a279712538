"""Loads the decoder's words and tables from lexicon.yaml."""

import re
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from invoicegen.common.strict_yaml import LOADER


@cache
def load_lexicon() -> dict[str, Any]:
    return yaml.load(files(__package__).joinpath("lexicon.yaml").read_text("utf-8"), LOADER)


@cache
def compile_phrases(key: str) -> re.Pattern[str]:
    """Return a pattern that matches any phrase of the list `key` as whole words of folded text."""
    return re.compile(rf"\b(?:{'|'.join(load_lexicon()['phrases'][key])})\b")
