"""Exposes a Dask cluster as a `concurrent.futures.Executor`."""

import logging
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TypeVar

from invoicegen.errors import InputError

log = logging.getLogger(__name__)

Task = TypeVar("Task")
Result = TypeVar("Result")

CONNECT_TIMEOUT_SECONDS = 10
_TASK_LOCK = threading.Lock()


@contextmanager
def open_cluster_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """Yield an executor for the Dask scheduler at `address`, and the current worker count (at least 1).

    Dask reschedules the tasks of a lost worker. Pending tasks are cancelled when the context exits.
    """
    if not find_spec("distributed"):
        raise InputError("--scheduler needs Dask. In invoicegen's source directory, run: pip install '.[cluster]'")
    from distributed import Client, KilledWorker

    try:
        client = Client(address, timeout=CONNECT_TIMEOUT_SECONDS, set_as_default=False)
    except ValueError as error:
        raise InputError(f"scheduler {address}: not an address such as tcp://host:8786 ({error})") from None
    except OSError:
        raise ConnectionError(f"cannot connect to a Dask scheduler at {address}") from None
    with client:
        if not (worker_count := len(client.nthreads())):
            log.warning("Waiting for a worker to join %s", address)
        try:
            yield client.get_executor(pure=False), max(1, worker_count)
        except KilledWorker as error:
            raise BrokenExecutor from error
        except CancelledError:
            raise ConnectionError(f"lost the connection to the Dask scheduler at {address}") from None


def run_with_lock(function: Callable[[Task], Result], task: Task) -> Result:
    """Return `function(task)`, one call at a time: a Dask worker may have threads, and PDFium is not thread-safe."""
    with _TASK_LOCK:
        return function(task)
