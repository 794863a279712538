"""Shared code of the speed benchmarks. Each case runs in a separate process and becomes one row of a table.

CPU time includes start-up, workers and writing. Memory is the peak of the largest process. Requires a Unix system.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[object]


class Cost(NamedTuple):
    cpu: float  # seconds
    wall: float  # seconds
    memory: float  # MB


class Run(NamedTuple):
    pages: int
    cost: Cost
    out: Path | None = None  # the output directory


def build_cli_command(program: str, argument_string: str, *extra_arguments: object) -> Command:
    """Return the command that runs the installed `program` with the split `argument_string`, then `extra_arguments`."""
    return [Path(sys.executable).with_name(program), *argument_string.split(), *extra_arguments]


def build_python_command(code: str, *arguments: object) -> Command:
    """Return the command that runs the Python `code`, which can read `arguments` from `sys.argv`."""
    return [sys.executable, "-c", f"import sys\n{code}", *arguments]


def measure_command(command: Command) -> Cost:
    """Run `command`, and return its CPU time, wall time and peak memory. Exit with its error output if it fails."""
    arguments = list(map(str, command))
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        if status:
            log.seek(0)
            sys.exit(f"{' '.join(arguments)} failed:\n{log.read()}")
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def print_wall_time(name: str, target_seconds: float, build_command: Callable[[], Command]) -> None:
    """Print the shortest wall time of three runs."""
    cost = min((measure_command(build_command()) for _ in range(3)), key=lambda cost: cost.wall)
    print(f"- `{name}`: {cost.wall:.2f} s wall time, best of three (target {target_seconds}), {cost.memory:.0f} MB")


class Table:
    """Prints a Markdown table that compares workloads, at two input sizes, with a baseline's CPU seconds per page."""

    def __init__(self, baseline_name: str, baseline_seconds: float, scale: float) -> None:
        self.baseline_seconds, self.scale = baseline_seconds, scale
        print(
            f"\n{baseline_name}: {1000 * baseline_seconds:.0f} CPU ms per page. In brackets: marginal time per page.\n"
        )
        print(
            "| Work | Pages | CPU s | Peak MB | CPU ms per page | Relative to baseline | Target |\n" + "|---" * 7 + "|"
        )

    def measure_workload(
        self, name: str, size: int, run_workload: Callable[[int], Run], target: int | None = None
    ) -> Run:
        """Run the workload at `size` and at a tenth of it, print its row, and return the larger run.

        A `target` of 8 means an eighth of the baseline's time.
        """
        small_size = max(1, round(size * self.scale / 10))
        (small_page_count, small_cost, _), large_run = run_workload(small_size), run_workload(10 * small_size)
        large_page_count, large_cost, _ = large_run
        seconds_per_page = large_cost.cpu / large_page_count
        marginal_seconds = max(large_cost.cpu - small_cost.cpu, 1e-3) / max(large_page_count - small_page_count, 1)
        cells = (
            f"`{name}`",
            f"{small_page_count}, {large_page_count}",
            f"{small_cost.cpu:.1f}, {large_cost.cpu:.1f}",
            f"{small_cost.memory:.0f}, {large_cost.memory:.0f}",
            f"{1000 * seconds_per_page:.1f} ({1000 * marginal_seconds:.1f})",
            f"1/{self.baseline_seconds / seconds_per_page:.1f} (1/{self.baseline_seconds / marginal_seconds:.1f})",
            f"1/{target}" if target else "",
        )
        print(f"| {' | '.join(cells)} |", flush=True)
        return large_run


def build_argument_parser(description: str | None) -> argparse.ArgumentParser:
    """Return an argument parser with the `--scale` option."""
    argument_parser = argparse.ArgumentParser(description=description)
    argument_parser.add_argument("--scale", type=float, default=1, help="multiplier for the input sizes")
    return argument_parser
