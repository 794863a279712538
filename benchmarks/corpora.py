"""Inputs for the speed benchmarks."""

import json
from itertools import cycle, islice
from pathlib import Path
from tempfile import mkdtemp

from timing import Command, Run, build_cli_command, build_python_command, measure_command

from invoicegen.corpus.reader import MANIFEST_FILE, METADATA_FILE, Corpus

# Writes one invoice of `row_count` rows as long.pdf, long.tiff and long.xml into `directory`.
_LONG_INVOICE_SCRIPT = """import dataclasses, pathlib, invoicegen.options
directory, row_count = sys.argv[1:]
sample = invoicegen.Sample(invoicegen.options.Options(1), 0)
sample.invoice = dataclasses.replace(sample.invoice, items=sample.invoice.items[:1] * int(row_count))
for suffix, data in (sample.files() | {".xml": sample.gedi}).items():
    pathlib.Path(directory, "long" + suffix).write_bytes(data)"""


def make_temporary_directory(scratch_directory: Path) -> Path:
    """Create and return an empty directory inside `scratch_directory`."""
    return Path(mkdtemp(dir=scratch_directory))


def build_generate_command(output_directory: Path, count: int, options: str = "") -> Command:
    """Return an `invoicegen generate` command. `options` come last, so they override the seed and worker count."""
    return build_cli_command(
        "invoicegen", f"generate --count {count} --seed 1 --workers 1 {options} --out", output_directory
    )


def count_pages(corpus_directory: Path, count: int | None = None) -> int:
    """Return the total number of pages of the first `count` invoices, or of all."""
    return sum(entry.pages for entry in islice(Corpus(corpus_directory), count))


def create_linked_corpus(corpus_directory: Path, count: int, output_directory: Path) -> Path:
    """Create a corpus of `count` invoices without generating any, and return its directory.

    Its manifest cycles through the symlinked files of `corpus_directory`, with a new supplier on each row.
    """
    for path in [corpus_directory / METADATA_FILE, *corpus_directory.glob("[0-9]*")]:
        (output_directory / path.name).symlink_to(path)
    rows = islice(cycle(map(json.loads, Corpus(corpus_directory).lines())), count)
    with (output_directory / MANIFEST_FILE).open("w") as manifest:
        for index, row in enumerate(rows):
            print(json.dumps(row | {"id": index, "supplier": f"{row['country']}-{index:06}"}), file=manifest)
    return output_directory


def time_long_invoice(output_directory: Path, row_count: int) -> Run:
    """Write one invoice with `row_count` line items, and return its page count and cost."""
    cost = measure_command(build_python_command(_LONG_INVOICE_SCRIPT, output_directory, row_count))
    return Run((output_directory / "long.xml").read_bytes().count(b"<DL_PAGE "), cost)
