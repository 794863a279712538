"""Validation of values that must come from a fixed set."""

from collections.abc import Collection

from invoicegen.errors import InputError


def validate_choice(name: str, value: object, choices: Collection[str]) -> str:
    """Return `value` if it is in `choices`, otherwise raise InputError. `name` describes the value, such as "unit"."""
    if value not in choices:
        raise InputError(format_unknown_choice(name, value, choices))
    return str(value)


def format_unknown_choice(name: str, value: object, choices: Collection[str], suggestion: str | None = None) -> str:
    """Return the error message for a `value` that is not in `choices`."""
    hint = f" (did you mean {suggestion}?)" if suggestion else ""
    return f"unknown {name} {value!r}{hint}; expected one of {', '.join(sorted(choices))}"
