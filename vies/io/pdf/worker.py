"""The worker process of `client`. It responds to each request with a page, an error, or None after the last page."""

import os
import pickle
import sys
from collections.abc import Iterator
from queue import SimpleQueue
from threading import Thread, Timer
from typing import Any

from invoicegen.errors import InputError
from vies.io.pdf.client import TIMEOUT_EXIT_STATUS
from vies.io.pdf.pages import RenderedPage, render_pdf_pages


def serve_requests() -> None:
    """Serve requests from standard input. A request opens a document, or is None for the document's next page.

    PDFium releases the GIL, so another thread can end the process while it hangs.
    """
    requests: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_read_requests, args=[requests], daemon=True).start()
    responses = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not mix with the responses
    while True:
        if request := requests.get():
            data, read_mode, area, timeout_seconds, max_memory_bytes = request
            _limit_memory(max_memory_bytes)
            pages = render_pdf_pages(data, read_mode, area)
        pickle.dump(_render_next_page(pages, timeout_seconds), responses, pickle.HIGHEST_PROTOCOL)
        responses.flush()


def _read_requests(requests: SimpleQueue[Any]) -> None:
    """Queue requests until the pipe closes, then exit. It closes when the parent ends, even by `kill -9`."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _limit_memory(max_bytes: int) -> None:
    if sys.platform == "linux":
        import resource

        hard_limit = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(
            resource.RLIMIT_DATA,
            (max_bytes if hard_limit == resource.RLIM_INFINITY else min(max_bytes, hard_limit), hard_limit),
        )
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def _render_next_page(pages: Iterator[RenderedPage], timeout_seconds: float) -> RenderedPage | InputError | None:
    watchdog = Timer(timeout_seconds, os._exit, [TIMEOUT_EXIT_STATUS])
    watchdog.start()
    try:
        return next(pages, None)
    except InputError as error:
        return error
    except Exception as error:
        return InputError(f"corrupt PDF: {type(error).__name__}: {error}")
    finally:
        watchdog.cancel()


if __name__ == "__main__":
    serve_requests()
