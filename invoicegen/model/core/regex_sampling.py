"""Samples strings from regular expressions. This is the only module that imports exrex."""

import re
import threading
from functools import cache
from random import Random
from typing import Any

import exrex

from invoicegen.errors import InputError

_LOCK = threading.Lock()
_MAX_REPEAT_COUNT = 20  # for unbounded quantifiers such as * and +


@cache
def parse_regex(pattern: str) -> Any:
    """Return the syntax tree of `pattern`. Raises InputError if it is not a valid regular expression."""
    try:
        re.compile(pattern)
    except re.error as error:
        raise InputError(f"{pattern!r} is not a regular expression: {error}") from None
    return exrex.parse(pattern)


def sample_match(rng: Random, pattern: str) -> str:
    """Return a string that matches `pattern`.

    exrex samples through two functions that it imports from the global `random` module. They are bound to `rng` for
    the duration of the call, so the global random state is neither read nor changed.
    """
    tree = parse_regex(pattern)
    with _LOCK:
        original_functions = exrex.choice, exrex.randint
        exrex.choice, exrex.randint = rng.choice, rng.randint
        try:
            return exrex._randone(tree, _MAX_REPEAT_COUNT)
        finally:
            exrex.choice, exrex.randint = original_functions
