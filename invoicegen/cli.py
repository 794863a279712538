"""The `invoicegen` command. Heavy modules are imported inside the commands, so that `--help` starts quickly."""

import atexit
import gc
from datetime import datetime
from pathlib import Path
from shlex import quote
from typing import Any

import click

from invoicegen.common.cli_support import (
    CONTEXT_SETTINGS,
    RESUME_HINT,
    exit_on_error,
    make_choice_type,
    scheduler_option,
    workers_option,
)
from invoicegen.corpus import Corpus
from invoicegen.corpus.option_parsing import DEFAULT_OPTIONS, FORMATS, RASTERIZERS, SCAN_LEVELS, WORDING_SPLITS
from invoicegen.options import DOCUMENT_TYPES

_PATH_TYPE = click.Path(path_type=Path)


@click.group(context_settings=CONTEXT_SETTINGS)
@click.version_option(package_name="invoicegen")
def main() -> None:
    """Generate realistic invoices with exact labels."""
    from invoicegen.common.parallel import use_one_thread

    use_one_thread()
    atexit.register(gc.freeze)  # skip the final garbage collection, which would traverse all cached data sources


@main.command("generate")
@click.option("--count", type=click.IntRange(min=1), required=True, help="Total number of invoices in the corpus.")
@click.option(
    "--country", default=",".join(DEFAULT_OPTIONS.countries), metavar="LIST", help="Seller countries, such as BE,FR,US."
)
@click.option("--out", type=_PATH_TYPE, default="out", metavar="DIR", help="Output directory of the corpus.")
@click.option("--seed", type=int, help="Random seed. Default: that of the existing corpus, otherwise a new one.")
@click.option(
    "--language", default="", metavar="LIST", help="Languages, such as nl,fr. Default: all used in the countries."
)
@click.option("--layout", default="", metavar="LIST", help="generic, template names or YAML files. Default: a mix.")
@click.option(
    "--document-type",
    default=",".join(DEFAULT_OPTIONS.document_types),
    metavar="LIST",
    help=f"Document types, from {', '.join(DOCUMENT_TYPES)}.",
)
@click.option(
    "--format",
    default=",".join(DEFAULT_OPTIONS.formats),
    metavar="LIST",
    help=f"Output formats, from {','.join(FORMATS)}.",
)
@click.option("--dpi", default=DEFAULT_OPTIONS.dpi, help="Resolution of images and GEDI coordinates.")
@click.option("--color", is_flag=True, help="Write RGB images instead of grayscale.")
@click.option(
    "--scan",
    type=make_choice_type(SCAN_LEVELS),
    default=DEFAULT_OPTIONS.scan,
    help="Make pages look scanned or photographed.",
)
@click.option("--suppliers", type=int, help="Number of distinct suppliers. Default: one per invoice.")
@click.option(
    "--wording",
    type=make_choice_type(WORDING_SPLITS),
    default=DEFAULT_OPTIONS.wording,
    help="Split of the captions to use.",
)
@click.option(
    "--irregular", is_flag=True, help="Give a few invoices missing fields, placeholder names or unusual legal forms."
)
@click.option(
    "--reference-date",
    type=click.DateTime(["%Y-%m-%d"]),
    default=DEFAULT_OPTIONS.reference_date.isoformat(),
    metavar="YYYY-MM-DD",
    help="The latest invoice date.",
)
@click.option(
    "--datasources",
    type=_PATH_TYPE,
    metavar="DIR",
    help="Directory with your companies, products, addresses and logos.",
)
@click.option(
    "--rasterizer",
    type=make_choice_type(RASTERIZERS),
    default=DEFAULT_OPTIONS.rasterizer,
    help="Library that renders PDFs to images.",
)
@workers_option
@scheduler_option
def generate_corpus(out: Path, count: int, reference_date: datetime, **arguments: Any) -> None:
    """Write a corpus of invoices, with GEDI annotations and labels.

    Run it again on the same directory to finish an interrupted corpus, or with a higher --count to extend one.
    """
    from invoicegen.common.parallel import reduce_gc_frequency

    with reduce_gc_frequency():
        from invoicegen.corpus import writer
        from invoicegen.corpus.progress import show_progress_bar

    with exit_on_error(RESUME_HINT), show_progress_bar(count) as progress:
        writer.generate(out, count, reference_date=reference_date.date(), progress=progress, **arguments)
    click.echo(f"Invoices in {out}: {len(Corpus(out))}. To see them: invoicegen preview {quote(str(out))}", err=True)


@main.command("preview")
@click.argument("corpus", type=_PATH_TYPE)
@click.option("--out", type=_PATH_TYPE, metavar="FILE", help="Output file. Default: preview.html in the corpus.")
@click.option("--count", type=click.IntRange(1, 500), default=48, help="Number of invoices to show.")
def preview_corpus(corpus: Path, out: Path | None, count: int) -> None:
    """Write one HTML file with a gallery and statistics."""
    from invoicegen.corpus.gallery.page import preview

    with exit_on_error():
        click.echo(preview(corpus, out, count))


@main.command("export")
@click.argument("corpus", type=_PATH_TYPE)
@click.option("--to", type=make_choice_type(("huggingface", "coco")), required=True, help="Export format.")
@click.option(
    "--out",
    type=_PATH_TYPE,
    metavar="DIR",
    required=True,
    help="A new or empty directory, or that of an interrupted export.",
)
def export_corpus(corpus: Path, to: str, out: Path) -> None:
    """Convert a corpus for Hugging Face datasets or to COCO."""
    from invoicegen.corpus.exporters.export import export
    from invoicegen.corpus.progress import show_progress_bar

    with exit_on_error(), show_progress_bar(len(Corpus(corpus))) as progress:
        export(corpus, to, out, progress=progress)
    click.echo(out)
