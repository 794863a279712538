"""The `vies` command. Heavy modules are imported inside the commands, so that `--help` starts quickly."""

import json
import logging
import shlex
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from invoicegen.common.cli_support import (
    CONTEXT_SETTINGS,
    EXIT_FAILURE,
    RESUME_HINT,
    exit_on_error,
    make_choice_type,
    scheduler_option,
    workers_option,
)
from invoicegen.errors import InputError
from vies.config import ABLATIONS, PRESETS
from vies.io.discovery import GROUND_TRUTH, READ_MODES

if TYPE_CHECKING:
    from vies.reader import Reader

_INPUT_DIRECTORY = click.Path(exists=True, file_okay=False, path_type=Path)
_OUTPUT_DIRECTORY = click.Path(file_okay=False, path_type=Path)
_POSITIVE_FLOAT = click.FloatRange(min=0, min_open=True)
_model_option = click.option(
    "--model",
    type=_INPUT_DIRECTORY,
    metavar="DIR",
    help="The directory of a trained model. Default: the bundled model.",
)
_device_option = click.option(
    "--device",
    type=make_choice_type(("auto", "cpu", "cuda")),
    default="auto",
    help="auto selects CUDA if it is available.",
)
_READ_HELP = "The source of the text. auto uses a PDF's visible text layer, and OCR for the rest of the page."


@click.group(context_settings=CONTEXT_SETTINGS)
@click.version_option(package_name="invoicegen")
def main() -> None:
    """Train and run an end-to-end invoice reader."""
    logging.basicConfig(format="%(message)s")
    if not all(map(find_spec, ("torch", "safetensors", "tensorboard", "pillow_heif"))):
        raise click.UsageError(
            "vies requires extra packages. In invoicegen's source directory, run: pip install '.[vies]'"
        )


@main.command("train")
@click.option(
    "--data",
    type=_INPUT_DIRECTORY,
    metavar="DIR",
    multiple=True,
    required=True,
    help="Training data: a corpus, invoices with label files, SROIE, EPHOIE or GEDI. May be repeated.",
)
@click.option(
    "--val",
    type=_INPUT_DIRECTORY,
    metavar="DIR",
    help="Validation data. Default: suppliers and layouts held out of --data.",
)
@click.option(
    "--out", type=_OUTPUT_DIRECTORY, metavar="DIR", help="The output directory. Default: a new directory under runs/."
)
@click.option(
    "--preset",
    type=make_choice_type(tuple(PRESETS)),
    help="The model architecture. Default: that of the model in --init, else fast.",
)
@click.option(
    "--init",
    metavar="bundled|imagenet|none|DIR",
    help="The initial weights. Default: bundled for fast, imagenet for paper, none for gcn.",
)
@click.option("--max-minutes", type=_POSITIVE_FLOAT, default=30.0, help="The time limit, including validation.")
@click.option(
    "--replay",
    type=click.FloatRange(0, 1),
    metavar="SHARE",
    help="The fraction of examples that are newly generated invoices of all countries. "
    "Default: 0.5 when training on invoices from the bundled weights, else 0.",
)
@click.option(
    "--learning-rate",
    type=_POSITIVE_FLOAT,
    help="The peak learning rate. Default: 0.003 from random weights, else 0.0006; twice that for gcn. "
    "For paper, it applies to pretraining only.",
)
@click.option(
    "--batch", type=_POSITIVE_FLOAT, default=1.0, metavar="FACTOR", help="A multiplier for the default batch size."
)
@click.option(
    "--ablation",
    "ablations",
    type=make_choice_type(tuple(ABLATIONS)),
    multiple=True,
    help="A part of the network to remove or replace. May be repeated.",
)
@click.option(
    "--bpemb",
    type=_INPUT_DIRECTORY,
    metavar="DIR",
    help="BPEmb's subword files, for gcn. Default: subwords learned from --data.",
)
@click.option("--seed", type=click.IntRange(min=0), default=0)
@_device_option
def run_training(out: Path | None, device: str, **settings: Any) -> None:
    """Train a model on generated invoices.

    To resume an interrupted run, repeat the command with the same options.
    """
    with exit_on_error(RESUME_HINT):
        from vies.train import loop
        from vies.train.progress import show_progress
        from vies.train.settings import Settings

        with show_progress() as on_step:
            result = loop.train(Settings(**settings), out, device, on_step)
    if not result.leads:
        return
    click.echo(f"Steps: {result.steps}. F1 on documents that the model did not train on:")
    for subset_name, scores in result.scores["parts"].items():
        f1_text = f"fields {scores['fields_f1']:.3f}  line items {scores['line_items_f1']:.3f}"
        click.echo(f"  {subset_name:18} {f1_text}  ({scores['documents']} documents)")
    if not result.improved:
        click.echo("Training did not beat the starting weights on validation, so the model keeps those.")
    click.echo(f"To use it: vies predict --model {shlex.quote(str(result.folder))} invoice.pdf")


@main.command("predict")
@click.argument("paths", metavar="FILE_OR_FOLDER...", type=click.Path(path_type=Path), nargs=-1, required=True)
@_model_option
@click.option("--read", type=make_choice_type(READ_MODES), default="auto", help=_READ_HELP)
@click.option(
    "--format",
    type=make_choice_type(("jsonl", "csv")),
    default="jsonl",
    help="The output format. csv omits line items.",
)
@click.option(
    "--overlay",
    type=_OUTPUT_DIRECTORY,
    metavar="DIR",
    help="Write an image of each page with the predicted fields to this directory.",
)
@_device_option
@workers_option
@scheduler_option
def run_prediction(paths: tuple[Path, ...], format: str, overlay: Path | None, **options: Any) -> None:
    """Read PDFs and images, and print one line per document."""
    from invoicegen.common.parallel import use_one_thread

    use_one_thread()
    has_failure = False
    with exit_on_error():
        from vies.batch import BatchPredictor
        from vies.output import csv_rows

        predictor = BatchPredictor(paths, **options)
        if format == "csv":
            _print_line(csv_rows.format_header(predictor.fields))
        for files, predictions in predictor:
            for prediction in predictions:
                if format == "csv":
                    _print_line(csv_rows.format_row(prediction, predictor.fields))
                else:
                    _print_line(json.dumps(prediction, ensure_ascii=False))
            if "error" in predictions[0]:
                has_failure = True
                click.echo(f"{predictions[0]['source']}: {predictions[0]['error']}", err=True)
            elif overlay:
                from vies.output.overlay import save_overlays

                save_overlays(files, predictions, overlay)
    sys.exit(EXIT_FAILURE if has_failure else 0)


@main.command("eval")
@click.option(
    "--data", type=_INPUT_DIRECTORY, metavar="DIR", required=True, help="A corpus, or documents with label files."
)
@_model_option
@click.option("--read", type=make_choice_type((*READ_MODES, GROUND_TRUTH)), default="auto", help=_READ_HELP)
@click.option("--report", type=click.Path(dir_okay=False, path_type=Path), help="Write an HTML report to this file.")
@_device_option
def run_evaluation(data: Path, model: Path | None, read: str, report: Path | None, device: str) -> None:
    """Evaluate a model: print F1 per field, then all metrics as one JSON line."""
    with exit_on_error():
        from vies.datasets.label_checks import check_label_files
        from vies.datasets.label_files import find_labeled_documents
        from vies.evaluation.evaluate import evaluate_model
        from vies.evaluation.field_metrics import LABEL_COUNT, TRUE_POSITIVES, compute_f1
        from vies.evaluation.html_report import check_report_path, write_report

        if report:
            check_report_path(report)
        reader, documents = _load_reader(model, device), list(find_labeled_documents(data, read))
        check_label_files(documents, reader.model.config.fields)
        result = evaluate_model(reader, documents, read)
        if not result.scores.documents:
            raise InputError(f"{data}: no documents with a label file of the same name, ending in .json")
        for error in result.errors:
            click.echo(error, err=True)
        for name, counts in sorted(result.scores.fields.items()):
            totals = f"{counts[TRUE_POSITIVES]:6} right of {counts[LABEL_COUNT]}"
            _print_line(f"{name:24} F1 {compute_f1(counts):.3f} {totals}")
        _print_line(json.dumps(result.summarize_metrics()))
        if report:
            write_report(report, result, f"vies eval --data {data} --read {read}")
    sys.exit(EXIT_FAILURE if result.errors else 0)


def _print_line(line: str) -> None:
    """Print `line` as UTF-8, regardless of the terminal's encoding."""
    click.echo(line.encode(errors="backslashreplace"))


def _load_reader(model: Path | None, device: str) -> "Reader":
    from vies.models.serialization import BUNDLED_MODEL_DIRECTORY
    from vies.reader import Reader

    return Reader(model or BUNDLED_MODEL_DIRECTORY, device)
