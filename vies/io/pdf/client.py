"""Runs PDFium in a worker process, so that a file that hangs or crashes it affects no other file.

The worker does not import torch, and serves one document after another. It is a plain subprocess, because the daemonic
workers of Dask and of a DataLoader may not start `multiprocessing` children.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from multiprocessing.util import Finalize
from typing import TYPE_CHECKING

from invoicegen.common.parallel import THREAD_COUNT_VARIABLES
from invoicegen.errors import InputError
from vies.io import limits

if TYPE_CHECKING:
    from vies.io.pdf.pages import RenderedPage

TIMEOUT_EXIT_STATUS = 124  # of a worker that exceeds the timeout for a page

# (parent process id, worker): a forked process must not use the workers that it inherits.
_idle_workers: list[tuple[int, "_PdfWorker"]] = []


class _PdfWorker:
    def __init__(self) -> None:
        environment = {
            **os.environ,
            **dict.fromkeys(THREAD_COUNT_VARIABLES, "1"),
            "PYTHONPATH": os.pathsep.join(sys.path),
        }
        command = [sys.executable, "-P", "-m", "vies.io.pdf.worker"]
        pipe = subprocess.PIPE
        # In a separate session the worker does not receive the terminal's Ctrl-C, which the parent handles.
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, start_new_session=True)
        # Unlike atexit, Finalize also runs in the processes of a multiprocessing pool.
        self.stop = Finalize(self, _kill_process, [self.process], exitpriority=0)

    def send_request(self, request: object) -> "RenderedPage | InputError | None":
        """Return the worker's response to `request`. Raise InputError if the worker times out or crashes."""
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump(request, self.process.stdin, pickle.HIGHEST_PROTOCOL)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        except (BrokenPipeError, EOFError, pickle.UnpicklingError):
            if self.process.wait() == TIMEOUT_EXIT_STATUS:
                raise InputError(
                    f"the PDF library took more than {limits.PDF_PAGE_TIMEOUT_SECONDS:g} s for one page"
                ) from None
            raise InputError("the PDF library crashed or ran out of memory") from None
        except BaseException:  # Ctrl-C has left an incomplete message in a pipe
            self.stop()
            raise


def load_pdf_pages(data: bytes, read_mode: str, area: float) -> Iterator["RenderedPage"]:
    """Yield the pages of `pages.render_pdf_pages` from a worker. Each open document uses a separate worker."""
    worker = _acquire_worker()
    try:
        response = worker.send_request(
            (data, read_mode, area, limits.PDF_PAGE_TIMEOUT_SECONDS, limits.MAX_PDF_MEMORY_BYTES)
        )
        while isinstance(response, tuple):
            yield response
            response = worker.send_request(None)
    finally:
        _idle_workers.append((os.getpid(), worker))
    if response:
        raise response


def start_pdf_worker() -> None:
    """Start a worker unless one is idle, so that its imports overlap with the caller's work."""
    _idle_workers.append((os.getpid(), _acquire_worker()))


def stop_pdf_workers() -> None:
    """Stop the idle workers now rather than at exit, so that their CPU time is counted as that of child processes."""
    while _idle_workers:
        _idle_workers.pop()[1].stop()


def _acquire_worker() -> _PdfWorker:
    while True:
        try:
            parent_pid, worker = _idle_workers.pop()
        except IndexError:
            return _PdfWorker()
        if parent_pid == os.getpid() and worker.process.poll() is None:
            return worker


def _kill_process(process: "subprocess.Popen[bytes]") -> None:
    process.kill()
    process.communicate()
