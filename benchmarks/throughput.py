"""Wall-time throughput of reading from pixels on each device, and a profile of the default training step."""

import argparse
import sys
import tempfile
import threading
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import torch
from torch.autograd import DeviceType
from torch.profiler import ProfilerActivity, profile

import vies
from invoicegen import Invoices, generate
from vies.train.data.loader import DataLoaderFactory
from vies.train.data.text_batch import TextBatch
from vies.train.distributed import DistributedContext
from vies.train.optimizers import OptimizerGroup
from vies.train.settings import Settings
from vies.train.setup import prepare_training
from vies.train.step import StepRunner

PACKAGE_DIRECTORY = str(Path(vies.__file__).parent)
SAMPLING_INTERVAL_SECONDS = 0.003
PROFILED_STEPS = 12  # a multiple of the interval between joint steps
PROFILED_CODE = (StepRunner._accumulate_gradients.__code__, OptimizerGroup.step.__code__)


def report_reading() -> None:
    """Print the pages per second that the bundled model reads from pixels, on each device."""
    samples = list(Invoices(40, seed=78, images=False))
    pdfs, page_count = [sample.pdf for sample in samples], sum(len(sample.zones) for sample in samples)
    for device in ("cpu", "cuda") if torch.cuda.is_available() else ("cpu",):
        reader = vies.Reader(device=device)
        reader.read(pdfs[0], "pixels")
        start = time.perf_counter()
        for pdf in pdfs:
            reader.read(pdf, "pixels")
        print(f"Reading on {device}: {page_count / (time.perf_counter() - start):.1f} pages per second", flush=True)


@contextmanager
def sample_stacks() -> Iterator[Counter[str]]:
    """Count the innermost `vies` source line of each thread that computes losses or steps an optimizer."""
    counts: Counter[str] = Counter()
    stop_event = threading.Event()

    def count_source_lines() -> None:
        while not stop_event.wait(SAMPLING_INTERVAL_SECONDS):
            for innermost_frame in sys._current_frames().values():
                stack = [(frame.f_code, line) for frame, line in traceback.walk_stack(innermost_frame)]
                stack = [(code, line) for code, line in stack if code.co_filename.startswith(PACKAGE_DIRECTORY)]
                if any(code in PROFILED_CODE for code, _ in stack):
                    code, line = stack[0]
                    counts[f"{Path(code.co_filename).name}:{line} {code.co_qualname}"] += 1

    thread = threading.Thread(target=count_source_lines)
    thread.start()
    try:
        yield counts
    finally:
        stop_event.set()
        thread.join()


def run_steps(runner: StepRunner, seconds: float) -> float:
    """Train for `seconds`, and return the mean wall time of a step."""
    start, step_count = time.perf_counter(), 0
    while time.perf_counter() < start + seconds or step_count % 4:
        runner.run_step(0.2, step_count)
        step_count += 1
    return (time.perf_counter() - start) / step_count


def report_kernels(runner: StepRunner, step_seconds: float, row_count: int) -> None:
    """Print the busy time of the CUDA device, and its `row_count` slowest kernels.

    `step_seconds` must be measured without the profiler, which slows the host.
    """
    with profile(activities=[ProfilerActivity.CUDA]) as profiler:
        for step in range(1, PROFILED_STEPS + 1):
            runner.run_step(0.2, step)
        torch.cuda.synchronize()
    events = profiler.key_averages()
    kernels = sorted((e for e in events if e.device_type == DeviceType.CUDA), key=lambda e: -e.device_time_total)
    busy_seconds = sum(event.device_time_total for event in kernels) / 1e6 / PROFILED_STEPS
    launch_count = sum(event.count for event in kernels) / PROFILED_STEPS
    sync_count = sum(event.count for event in events if "Synchronize" in event.key) / PROFILED_STEPS
    print(f"Device busy: {1000 * busy_seconds:.1f} ms per step, {busy_seconds / step_seconds:.0%} of the time")
    print(f"A step has {launch_count:.0f} kernels and copies, and {sync_count:.0f} host synchronizations")
    for event in kernels[:row_count]:
        print(f"  {event.device_time_total / 1000 / PROFILED_STEPS:6.2f} ms  {event.key[:100]}")


def report_training(corpus: Path, batch: float, seconds: float, row_count: int) -> None:
    """Print the step time, the page rate and `row_count` rows of each profile, for the default preset."""
    settings, distributed = Settings((corpus,), batch=batch), DistributedContext("auto")
    model, data, _ = prepare_training(settings)
    loader_factory = DataLoaderFactory(data, (0, 0, 0), distributed.device.type == "cpu", distributed.core_count)
    page_counts: list[int] = []

    def count_pages(text_batch: TextBatch) -> TextBatch:
        page_counts.append(len(text_batch.runs))
        return text_batch

    with closing(StepRunner(model.to(distributed.device), settings, loader_factory, distributed)) as runner:
        runner.recipe.text_batches = map(count_pages, runner.recipe.text_batches)
        run_steps(runner, seconds)  # warm-up: loader processes start, and kernels are selected
        page_counts.clear()
        start, step_seconds = time.perf_counter(), run_steps(runner, seconds)
        page_rate = sum(page_counts) / (time.perf_counter() - start)
        device_name = "cpu" if loader_factory.on_cpu else torch.cuda.get_device_name()
        print(
            f"Training on {device_name}: {1000 * step_seconds:.0f} ms per step, {page_rate:.0f} text pages per second"
        )
        with sample_stacks() as counts:
            run_steps(runner, seconds / 2)
        print("Host time:")
        for location, count in counts.most_common(row_count):
            print(f"  {count / counts.total():6.1%}  {location}", flush=True)
        if not loader_factory.on_cpu:
            report_kernels(runner, step_seconds, row_count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("reading", "training"))
    parser.add_argument("--data", type=Path, help="a corpus; default: 300 generated invoices")
    parser.add_argument("--batch", type=float, default=1, help="as in `vies train`")
    parser.add_argument("--seconds", type=float, default=10, help="the duration of the warm-up and of the measurement")
    parser.add_argument("--rows", type=int, default=10, help="the length of each profile table")
    arguments = parser.parse_args()
    if arguments.only != "training":
        report_reading()
    if arguments.only != "reading":
        with tempfile.TemporaryDirectory() as temporary_directory:
            if not (corpus := arguments.data):
                generate(corpus := Path(temporary_directory) / "corpus", 300, seed=78)
            report_training(corpus, arguments.batch, arguments.seconds, arguments.rows)
