"""Times the generator against a baseline: pdf2image, then Pillow with LZW, on the same PDFs. Requires Poppler."""

import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from corpora import (
    build_generate_command,
    count_pages,
    create_linked_corpus,
    make_temporary_directory,
    time_long_invoice,
)
from timing import (
    Run,
    Table,
    build_argument_parser,
    build_cli_command,
    build_python_command,
    measure_command,
    print_wall_time,
)

from invoicegen import Corpus

BASELINE_FILE_COUNT = 50
BASELINE_SCRIPT = """import io, pdf2image
for image in (image for path in sys.argv[1:] for image in pdf2image.convert_from_path(path, 300)):
    image.save(io.BytesIO(), "TIFF", compression="tiff_lzw")"""

# Workload -> (invoice count, target). A target of 8 means an eighth of the baseline's time.
COMMAND_WORKLOADS = {
    "": (1000, 8),
    "--workers 2": (1000, 8),
    "--color": (200, 4),
    "--scan mixed": (200, 2),
    "--format pdf": (1000, 12),
}
PYTHON_WORKLOADS = {
    "generate(out, count, seed=1, workers=1)": (500, 8),
    "Invoices(count, seed=1)": (300, 8),
    "Invoices(count, seed=1, images=False)": (1000, 25),
}
# Command or Python call that reads a finished corpus -> invoice count.
CONVERSION_WORKLOADS = {
    "preview --count 10": 1000,
    "export --to huggingface": 100,
    "export --to coco": 100,
    "preview(corpus, out, 10)": 200,
    "export(corpus, 'coco', out)": 50,
}


def time_generate_command(scratch_directory: Path, options: str, count: int) -> Run:
    cost = measure_command(
        build_generate_command(output_path := make_temporary_directory(scratch_directory), count, options)
    )
    return Run(count_pages(output_path), cost, output_path)


def time_baseline(corpus_directory: Path, user_script: Path | None) -> float:
    """Return the CPU seconds per page of the baseline, or of `user_script` if there is one."""
    pdfs = [str(entry.pdf) for entry in Corpus(corpus_directory)]
    if user_script:
        return float(subprocess.check_output([sys.executable, user_script, *pdfs]).split()[0]) / 1000
    return measure_command(build_python_command(BASELINE_SCRIPT, *pdfs)).cpu / count_pages(corpus_directory)


def time_python_call(scratch_directory: Path, corpus_directory: Path, code: str, count: int) -> Run:
    """Time the iteration over `code`. `corpus_directory` has the same invoices, and supplies their page count."""
    setup_code = "from invoicegen import generate, Invoices\nout, count = sys.argv[1], int(sys.argv[2])"
    cost = measure_command(
        build_python_command(
            f"{setup_code}\nfor _ in {code}: pass", output_path := make_temporary_directory(scratch_directory), count
        )
    )
    shutil.rmtree(output_path)
    return Run(count_pages(corpus_directory, count), cost)


def time_conversion(scratch_directory: Path, corpus_directory: Path, workload: str, count: int) -> Run:
    source, output_path = (
        create_linked_corpus(corpus_directory, count, make_temporary_directory(scratch_directory)),
        make_temporary_directory(scratch_directory) / "out.html",
    )
    if workload.endswith(")"):
        command = build_python_command(
            f"import invoicegen\ncorpus, out = sys.argv[1:]\ninvoicegen.{workload}", source, output_path
        )
    else:
        command = build_cli_command("invoicegen", workload, source, "--out", output_path)
    return Run(count_pages(source), measure_command(command))


def print_report(scratch_directory: Path, baseline_script: Path | None, scale: float) -> None:
    baseline_corpus = time_generate_command(
        scratch_directory, "--format pdf", max(3, round(BASELINE_FILE_COUNT * min(scale, 1)))
    ).out
    table = Table("Baseline", time_baseline(baseline_corpus, baseline_script), scale)
    runs = {}
    for options, (size, target) in COMMAND_WORKLOADS.items():
        name = f"generate {options}".strip()
        runs[name] = table.measure_workload(
            name, size, partial(time_generate_command, scratch_directory, options), target
        )
    _, single_worker_cost, corpus_directory = runs["generate"]
    for code, (size, target) in PYTHON_WORKLOADS.items():
        table.measure_workload(code, size, partial(time_python_call, scratch_directory, corpus_directory, code), target)
    table.measure_workload(
        "one invoice of many rows",
        2000,
        lambda rows: time_long_invoice(make_temporary_directory(scratch_directory), rows),
    )
    for conversion, size in CONVERSION_WORKLOADS.items():
        table.measure_workload(
            conversion, size, partial(time_conversion, scratch_directory, corpus_directory, conversion)
        )
    speedup = single_worker_cost.wall / runs["generate --workers 2"].cost.wall
    print(f"\n- Two workers: {speedup:.2f} times as fast as one (target 1.8)")
    for name, (pages, _, output_path) in runs.items():
        total_bytes = sum(path.stat().st_size for path in output_path.glob("*/*"))
        print(f"- `{name}`: {total_bytes / pages / 1000:.0f} kB per page")
    print_wall_time("invoicegen --help", 0.3, lambda: build_cli_command("invoicegen", "--help"))
    print_wall_time(
        "generate --count 1", 1.5, lambda: build_generate_command(make_temporary_directory(scratch_directory), 1)
    )


if __name__ == "__main__":
    argument_parser = build_argument_parser(__doc__)
    argument_parser.add_argument(
        "baseline", type=Path, nargs="?", help="script that takes PDF paths and prints its CPU ms per page"
    )
    arguments = argument_parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch_directory:
        print_report(Path(scratch_directory), arguments.baseline, arguments.scale)
