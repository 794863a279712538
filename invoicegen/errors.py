"""The exception for invalid user input."""


class InputError(ValueError):
    """An invalid option or file. The message names it and the reason, and commands print the message unchanged."""
