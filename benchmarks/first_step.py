"""Times `train` up to its first step. The corpora are long manifests that link to the files of a few invoices."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from corpora import build_generate_command, create_linked_corpus, make_temporary_directory
from timing import Command, build_argument_parser, build_cli_command, build_python_command, measure_command

from invoicegen import Corpus

DISTINCT_INVOICE_COUNT = 60
TRAINING_SCRIPT = """import pathlib
from vies.train.loop import train
from vies.train.settings import Settings
data, out = map(pathlib.Path, sys.argv[1:])
train(Settings((data,)), out, "cpu", lambda *_: print("step 1 ", flush=True))"""


def measure_first_step(command: Command) -> tuple[float, float]:
    """Return the wall seconds until `command` reports its first step, and the total RSS of its processes then, in MB.

    Shared memory is counted once per process.
    """
    start, log = time.perf_counter(), []
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(list(map(str, command)), start_new_session=True, **pipes) as process:
        try:
            for line in process.stdout:
                log.append(line)
                if "step 1 " in line:
                    seconds, parent = time.perf_counter() - start, psutil.Process(process.pid)
                    rss_bytes = parent.memory_info().rss + sum(
                        child.memory_info().rss for child in parent.children(True)
                    )
                    return seconds, rss_bytes / 2**20
        finally:
            os.killpg(process.pid, signal.SIGKILL)
    sys.exit(f"training ended before its first step:\n{''.join(log)}")


def report_first_steps(work_directory: Path, scale: float) -> None:
    measure_command(build_generate_command(corpus := make_temporary_directory(work_directory), DISTINCT_INVOICE_COUNT))
    small, large = (
        create_linked_corpus(
            corpus, max(DISTINCT_INVOICE_COUNT, round(size * scale)), make_temporary_directory(work_directory)
        )
        for size in (5000, 50_000)
    )
    train_arguments = "train --device cpu --data"
    cases = [
        (
            "vies train",
            small,
            build_cli_command("vies", train_arguments, small, "--out", make_temporary_directory(work_directory)),
        ),
        (
            "vies train",
            large,
            build_cli_command("vies", train_arguments, large, "--out", make_temporary_directory(work_directory)),
        ),
        ("train()", large, build_python_command(TRAINING_SCRIPT, large, make_temporary_directory(work_directory))),
    ]
    print(f"\nManifests over {DISTINCT_INVOICE_COUNT} invoices. Targets: the first step within 15 s, under 6,000 MB.\n")
    print("| Work | Invoices | Wall s to the first step | MB then, in all processes |\n|---|---|---|---|")
    for name, data, command in cases:
        seconds, memory_mb = measure_first_step(command)
        print(f"| `{name}` | {len(Corpus(data))} | {seconds:.1f} | {memory_mb:.0f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as work_directory:
        report_first_steps(Path(work_directory), build_argument_parser(__doc__).parse_args().scale)
