"""Trains and runs an end-to-end invoice reader."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vies.reader import Reader

__all__ = ["Reader"]


def __getattr__(name: str) -> object:
    """Import `Reader`, and with it torch, on first use, so that `vies --help` starts quickly."""
    if name != "Reader":
        raise AttributeError(f"module 'vies' has no attribute {name!r}")
    from vies.reader import Reader

    return Reader
