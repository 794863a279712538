"""A progress bar on standard error."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

from invoicegen.corpus.reader import Corpus, ProgressCallback

REDRAW_INTERVAL_SECONDS = 0.25
LOG_INTERVAL_SECONDS = 15  # between plain progress lines, when standard error is not a terminal


@contextmanager
def show_progress_bar(total: int) -> Iterator[ProgressCallback]:
    """Yield a callback that shows the progress towards `total` invoices.

    The bar is redrawn in the caller's thread, because a refresh thread could hold a lock while workers are forked.
    """
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = BarColumn(), MofNCompleteColumn(), "invoices", TimeElapsedColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=console, auto_refresh=False, redirect_stdout=False, redirect_stderr=False)
    last_update_time = time.monotonic()

    def update_progress(corpus: Corpus, done_count: int) -> None:
        nonlocal last_update_time
        if not bar.task_ids:
            console.print(f"{corpus.folder}: seed {corpus.options.seed}")
            bar.add_task("", total=total, completed=done_count)
            bar.start()
        bar.update(bar.task_ids[0], completed=done_count)
        if time.monotonic() - last_update_time > (
            REDRAW_INTERVAL_SECONDS if console.is_terminal else LOG_INTERVAL_SECONDS
        ):
            last_update_time = time.monotonic()
            if console.is_terminal:
                bar.refresh()
            else:
                console.print(f"{done_count}/{total} invoices")

    try:
        yield update_progress
    finally:
        if bar.task_ids:
            bar.stop()
