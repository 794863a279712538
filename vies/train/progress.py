"""Shows the progress of a run on standard error."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

from vies.train.loop import StepCallback

_LOG_INTERVAL_SECONDS = 30


@contextmanager
def show_progress() -> Iterator[StepCallback]:
    """Yield an `on_step` callback for `train` that shows the step count and a moving average of each loss.

    It draws a progress bar if standard error is a terminal, and otherwise prints a line every 30 seconds.
    """
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = BarColumn(), TaskProgressColumn(), TimeElapsedColumn(), "{task.description}"
    averages: dict[str, float] = {}
    last_log_time = 0.0
    with Progress(*columns, console=console, refresh_per_second=2, disable=not console.is_terminal) as bar:
        task = bar.add_task("starting", total=1)

        def report_step(progress: float, steps: int, losses: dict[str, float]) -> None:
            nonlocal last_log_time
            averages.update({name: 0.98 * averages.get(name, loss) + 0.02 * loss for name, loss in losses.items()})
            line = f"step {steps}  " + "  ".join(
                f"{name} {average:.3f}" for name, average in averages.items() if name != "learning_rate"
            )
            bar.update(task, completed=progress, description=line)
            if not console.is_terminal and time.monotonic() > last_log_time + _LOG_INTERVAL_SECONDS:
                last_log_time = time.monotonic()
                console.print(f"{progress:4.0%}  {line}")

        yield report_step
