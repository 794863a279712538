"""Settings, options and error handling that the `invoicegen` and `vies` commands share."""

import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import NoReturn

import click

from invoicegen.errors import InputError

EXIT_FAILURE = 1
EXIT_USAGE_ERROR = 2
EXIT_INTERRUPTED = 130
RESUME_HINT = "; run the same command again to resume"
CONTEXT_SETTINGS = {"help_option_names": ["-h", "--help"], "show_default": True, "max_content_width": 110}

workers_option = click.option(
    "--workers",
    type=click.IntRange(min=1),
    help="Number of worker processes. Default: one per core, or all workers of the cluster.",
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on the Dask cluster with this scheduler, such as tcp://host:8786."
)


def make_choice_type(values: tuple[str, ...]) -> "click.Choice[str]":
    """Return a case-insensitive click parameter type that accepts `values`."""
    return click.Choice(values, case_sensitive=False)


@contextmanager
def exit_on_error(hint: str = "") -> Iterator[None]:
    """Turn expected errors into a message on standard error and an exit status.

    `hint` is appended to the message unless the error is an InputError, which a second run would raise again.
    """
    try:
        yield
    except InputError as error:
        _exit_with_message(EXIT_USAGE_ERROR, f"Error: {error}")
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error
        _exit_with_message(EXIT_FAILURE, f"Error: {message}{hint}")
    except BrokenExecutor:
        _exit_with_message(EXIT_FAILURE, f"Error: a worker was killed{hint}")
    except KeyboardInterrupt:
        _exit_with_message(EXIT_INTERRUPTED, f"Interrupted{hint}")


def _exit_with_message(status: int, message: str) -> NoReturn:
    click.echo(message, err=True)
    sys.exit(status)
