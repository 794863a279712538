"""Measures the reader's speed against Tesseract, which does OCR only. Both use one thread."""

import json
import os
import tempfile
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import pypdfium2
from corpora import build_generate_command, make_temporary_directory, time_long_invoice
from timing import (
    Command,
    Run,
    Table,
    build_argument_parser,
    build_cli_command,
    build_python_command,
    measure_command,
    print_wall_time,
)

from invoicegen.model import list_countries

TESSERACT_LANGUAGES = {"nl": "nld", "fr": "fra", "de": "deu", "en": "eng"}
THREAD_COUNT_VARIABLES = ("OMP_NUM_THREADS", "OMP_THREAD_LIMIT", "OPENCV_FOR_THREADS_NUM", "OPENBLAS_NUM_THREADS")
GENERATED_FILE_COUNT = 15

# A `vies` command or a Python call -> its file count, and its target. A target of 2 is half of Tesseract's time.
WORKLOADS = {
    "predict --read pixels": (30, 2),
    "predict --read auto": (30, None),
    "predict --read text-layer": (90, 10),
    "eval --read text-layer": (60, None),
    "list(reader.read_all(files, 'pixels'))": (30, 2),
    "list(reader.read_all(files, 'text-layer'))": (90, 10),
    "evaluate_model(reader, find_labeled_documents(directory, 'text-layer'), 'text-layer')": (30, None),
}
SCRIPT_TEMPLATE = """import pathlib, sys, vies
from vies.datasets.label_files import find_labeled_documents
from vies.io.pdf.client import stop_pdf_workers
from vies.evaluation.evaluate import evaluate_model
directory, *model = map(pathlib.Path, sys.argv[1:])
reader, files = vies.Reader(*model, device="cpu"), ([path] for path in sorted(directory.glob("*.pdf")))
{}
stop_pdf_workers()  # a child's CPU time is counted only after it has exited"""


def time_tesseract(pdfs: list[Path], temporary_directory: Path) -> float:
    """Return Tesseract's mean CPU seconds per page of `pdfs`. Rendering, at 200 dpi, is not counted."""
    seconds, image_path = [], temporary_directory / "page.pgm"
    for pdf in pdfs:
        language = TESSERACT_LANGUAGES[json.loads(pdf.with_suffix(".json").read_bytes())["language"]]
        for page in pypdfium2.PdfDocument(pdf):
            page.render(200 / 72, grayscale=True).to_pil().save(image_path)
            seconds.append(measure_command(["tesseract", image_path, "-", "-l", language, "--dpi", 200]).cpu)
    return sum(seconds) / len(seconds)


def build_workload_command(workload: str, model: Path | None, path: Path) -> Command:
    """Return the command that runs `workload`, a `vies` command or a Python call, on `path`."""
    if workload.endswith(")"):
        return build_python_command(SCRIPT_TEMPLATE.format(workload), path, *filter(None, [model]))
    last_option = "--data" if workload.startswith("eval") else "--workers=1"
    model_options = ["--model", model] if model else []
    return build_cli_command("vies", f"{workload} --device cpu", *model_options, last_option, path)


def time_directory(
    temporary_directory: Path, pdfs: list[Path], model: Path | None, workload: str, file_count: int
) -> Run:
    """Run `workload` on a directory of `file_count` files. `pdfs` are repeated if there are fewer."""
    directory, page_count = make_temporary_directory(temporary_directory), 0
    for index, pdf in enumerate(islice(cycle(pdfs), file_count)):
        page_count += len(pypdfium2.PdfDocument(pdf))
        for suffix in (".pdf", ".json"):
            (directory / f"{index}{suffix}").write_bytes(pdf.with_suffix(suffix).read_bytes())
    return Run(page_count, measure_command(build_workload_command(workload, model, directory)))


def time_long_file(temporary_directory: Path, model: Path | None, row_count: int) -> Run:
    """Run `vies predict` on one generated invoice with `row_count` line items."""
    directory = make_temporary_directory(temporary_directory)
    page_count = time_long_invoice(directory, row_count).pages
    return Run(page_count, measure_command(build_workload_command("predict", model, directory / "long.pdf")))


def print_report(temporary_directory: Path, pdf_directory: Path | None, model: Path | None, scale: float) -> None:
    """Measure all workloads on the PDFs in `pdf_directory`, or on generated ones, and print a Markdown table."""
    if not pdf_directory:
        pdf_directory = make_temporary_directory(temporary_directory)
        count = max(2, round(GENERATED_FILE_COUNT * min(scale, 1)))
        options = f"--format pdf --country {','.join(list_countries())}"
        measure_command(build_generate_command(pdf_directory, count, options))
    pdfs = sorted(pdf_directory.rglob("*.pdf"))
    table = Table("Tesseract", time_tesseract(pdfs, temporary_directory), scale)
    for workload, (file_count, target) in WORKLOADS.items():
        run_workload = partial(time_directory, temporary_directory, pdfs, model, workload)
        table.measure_workload(workload, max(file_count, len(pdfs)), run_workload, target)
    run_long_file = partial(time_long_file, temporary_directory, model)
    table.measure_workload("predict, one invoice of many rows", 600, run_long_file)
    print()
    print_wall_time("vies --help", 0.3, lambda: build_cli_command("vies", "--help"))
    print_wall_time("predict of one file", 3, lambda: build_workload_command("predict", model, pdfs[0]))


if __name__ == "__main__":
    parser = build_argument_parser(__doc__)
    parser.add_argument("directory", type=Path, nargs="?", help="PDFs, each with a label file that has `language`")
    parser.add_argument("--model", type=Path, help="a model directory; default: the bundled model")
    arguments = parser.parse_args()
    os.environ.update(dict.fromkeys(THREAD_COUNT_VARIABLES, "1"))
    with tempfile.TemporaryDirectory() as temporary_directory:
        print_report(Path(temporary_directory), arguments.directory, arguments.model, arguments.scale)
