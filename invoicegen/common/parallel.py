"""Runs tasks in local processes or on a cluster, with ordered results and a bounded number of pending tasks."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import TypeVar

from invoicegen.common.dask_executor import open_cluster_executor, run_with_lock

Task = TypeVar("Task")
Result = TypeVar("Result")

THREAD_COUNT_VARIABLES = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")
PENDING_TASKS_PER_WORKER = 4


def count_usable_cores() -> int:
    """Return the number of CPU cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def use_one_thread() -> None:
    """Limit numeric libraries to one thread, as parallelism comes from processes.

    Call this before NumPy and OpenCV are imported.
    """
    os.environ.update(dict.fromkeys(THREAD_COUNT_VARIABLES, "1"))


@contextmanager
def reduce_gc_frequency() -> Iterator[None]:
    """Raise the garbage collector's threshold inside the context.

    A page allocates thousands of short-lived objects. At the default threshold, collection takes 10% of the time.
    """
    previous_thresholds = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*previous_thresholds)


@contextmanager
def run_tasks_in_order(
    function: Callable[[Task], Result], tasks: Iterable[Task], workers: int | None, scheduler: str | None = None
) -> Iterator[Iterator[Result]]:
    """Yield an iterator over `function(task)` for each of `tasks`, in order.

    With `scheduler`, the tasks run on that Dask cluster. `workers` defaults to the number of usable cores or of cluster
    workers. With one local worker, the tasks run in this process.
    """
    if scheduler:
        with open_cluster_executor(scheduler) as (executor, cluster_worker_count):
            yield map_in_order(
                executor,
                partial(run_with_lock, function),
                tasks,
                PENDING_TASKS_PER_WORKER * (workers or cluster_worker_count),
            )
    elif (workers := workers or count_usable_cores()) > 1:
        with open_local_executor(workers) as executor:
            yield map_in_order(executor, function, tasks, PENDING_TASKS_PER_WORKER * workers)
    else:
        yield map(function, tasks)


@contextmanager
def open_local_executor(worker_count: int) -> Iterator[Executor]:
    """Yield a process pool. On exit, including Ctrl-C, pending tasks are cancelled and running ones finish."""
    with ExitStack() as stack:
        # OpenCV's threads must stop before the fork: a child process that tries to stop them hangs.
        if cv2 := sys.modules.get("cv2"):
            stack.callback(cv2.setNumThreads, cv2.getNumThreads())
            cv2.setNumThreads(1)
        executor = ProcessPoolExecutor(worker_count, initializer=initialize_worker)
        stack.callback(executor.shutdown, cancel_futures=True)
        yield executor


def map_in_order(
    executor: Executor, function: Callable[[Task], Result], tasks: Iterable[Task], max_pending: int
) -> Iterator[Result]:
    """Yield `function(task)` for each of `tasks`, in order, with at most `max_pending` results outstanding."""
    pending: deque[Future[Result]] = deque()
    for task in tasks:
        pending.append(executor.submit(function, task))
        if len(pending) >= max_pending:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def initialize_worker() -> None:
    """Set up a worker process: it uses one thread, ignores Ctrl-C and exits with its parent."""
    use_one_thread()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent process handles Ctrl-C
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Wait for the parent process to end, then exit. A parent that gets SIGKILL cannot stop its workers itself."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
