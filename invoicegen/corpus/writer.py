"""Writes, resumes or extends a corpus."""

import os
import re
import secrets
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, Unpack

from invoicegen.common.files import PARTIAL_SUFFIX, encode_indented_json, encode_json_line, lock_directory, write_file
from invoicegen.common.parallel import count_usable_cores, reduce_gc_frequency, run_tasks_in_order
from invoicegen.corpus.metadata import build_metadata, validate_resume_metadata, validate_worker_environment
from invoicegen.corpus.option_parsing import GenerateArguments, parse_options
from invoicegen.corpus.reader import MANIFEST_FILE, METADATA_FILE, Corpus, Entry, ProgressCallback, get_invoice_stem
from invoicegen.corpus.samples import Sample
from invoicegen.errors import InputError
from invoicegen.layouts import check_layouts
from invoicegen.options import Options

LOCK_TIMEOUT_SECONDS = 2  # the workers of a killed run hold the lock until they exit
BATCH_SIZE = 8  # invoices per task: enough to amortize its transfer, and to gain from running stage by stage

ManifestRows = list[dict[str, Any]]


def generate(
    out: Path | str,
    count: int,
    *,
    seed: int | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressCallback | None = None,
    **arguments: Unpack[GenerateArguments],
) -> Corpus:
    """Write invoices 0 to `count` - 1 to the corpus in `out`, as `invoicegen generate` does, and return the corpus.

    Without `seed`, an existing corpus keeps its seed and a new one gets a random seed. `progress` is called with the
    corpus and the number of those invoices that are finished: at the start, and after each invoice. `scheduler` is the
    address of a Dask cluster whose workers share this file system.
    """
    directory = Path(out)
    if count < 1 or (workers is not None and workers < 1):
        raise InputError(f"count and workers must be at least 1, but count={count} and workers={workers}")
    if seed is None:
        seed = Corpus(directory).options.seed if Corpus.is_corpus(directory) else secrets.randbelow(10**9)
    options = parse_options(seed, arguments)
    with _open_corpus(directory, options) as corpus:
        _write_missing_invoices(
            corpus, options, count, workers, scheduler, progress or (lambda corpus, done_count: None)
        )
    return corpus


@contextmanager
def _open_corpus(directory: Path, options: Options) -> Iterator[Corpus]:
    """Yield the corpus in `directory`, locked and created if needed. Invalid `options` fail before any write."""
    with reduce_gc_frequency():
        metadata = build_metadata(options)
        Sample(options, 0).files()
    if not Corpus.is_corpus(directory):
        _validate_new_directory(directory)
        directory.mkdir(parents=True, exist_ok=True)
    with lock_directory(directory, LOCK_TIMEOUT_SECONDS):
        if not Corpus.is_corpus(directory):
            write_file(directory / METADATA_FILE, encode_indented_json(metadata))
        corpus = Corpus(directory)
        validate_resume_metadata(directory, corpus.record, metadata)
        yield corpus


def _validate_new_directory(directory: Path) -> None:
    """Raise InputError if a new corpus in `directory` could overwrite existing files."""
    if directory.exists() and not directory.is_dir():
        raise InputError(f"{directory}: not a directory")
    for path in sorted(directory.glob("*")):
        if path.name == MANIFEST_FILE or re.fullmatch(r"\d{4,}", path.name):
            raise InputError(
                f"{path} could be overwritten, and {directory} is not a corpus (no {METADATA_FILE}); use another --out"
            )


def _write_missing_invoices(
    corpus: Corpus, options: Options, count: int, workers: int | None, scheduler: str | None, progress: ProgressCallback
) -> None:
    """Regenerate incomplete invoices, then add new ones up to `count`.

    The manifest grows in id order, so it is identical for any number of workers and after any interruption.
    """
    listed_count, incomplete_ids = _scan_manifest(corpus)
    new_ids = range(listed_count, count)
    done_count = count - len(new_ids) - sum(index < count for index in incomplete_ids)
    progress(corpus, done_count)
    missing_count = len(new_ids) + len(incomplete_ids)
    if scheduler:
        write_batch, batch_size = _build_cluster_task(corpus, options), BATCH_SIZE
    else:
        workers = max(1, min(workers or count_usable_cores(), missing_count))
        write_batch, batch_size = (
            partial(_write_batch, corpus.folder, options),
            max(1, min(BATCH_SIZE, missing_count // (4 * workers))),
        )
    batches = chain(_split_batches(incomplete_ids, batch_size), _split_batches(new_ids, batch_size))
    with (
        (corpus.folder / MANIFEST_FILE).open("ab") as manifest,
        run_tasks_in_order(write_batch, batches, workers, scheduler) as results,
    ):
        for row in chain.from_iterable(results):
            if row["id"] >= listed_count:
                manifest.write(encode_json_line(row))
                manifest.flush()
            done_count += row["id"] < count
            progress(corpus, done_count)


def _build_cluster_task(corpus: Corpus, options: Options) -> Callable[[Sequence[int]], ManifestRows]:
    """Return the function that writes a batch on a cluster. Paths are absolute, as working directories differ."""
    user_templates = check_layouts(options.layouts)
    layouts = tuple(str(Path(name).absolute()) if Path(name) in user_templates else name for name in options.layouts)
    options = replace(options, layouts=layouts, datasources=options.datasources and options.datasources.absolute())
    return partial(_write_cluster_batch, corpus.record, corpus.folder.absolute(), options)


def _split_batches(indices: Sequence[int], batch_size: int) -> Iterator[Sequence[int]]:
    return (indices[start : start + batch_size] for start in range(0, len(indices), batch_size))


def _scan_manifest(corpus: Corpus) -> tuple[int, list[int]]:
    """Return the number of listed invoices, and the ids of those with a missing or changed file.

    Also removes what an interruption left: a truncated manifest line and partial files.
    """
    listed_count, incomplete_ids = 0, []
    for entry in corpus:
        if entry.id != listed_count:
            raise InputError(
                f"{corpus.folder / MANIFEST_FILE}, line {listed_count + 1}: expected id {listed_count}, got {entry.id}"
            )
        if not _has_intact_files(entry):
            incomplete_ids.append(entry.id)
        listed_count += 1
    if (corpus.folder / MANIFEST_FILE).exists():
        os.truncate(corpus.folder / MANIFEST_FILE, sum(map(len, corpus.lines())))
    for path in corpus.folder.glob(f"[0-9][0-9][0-9][0-9]*/[0-9]*{PARTIAL_SUFFIX}"):
        path.unlink()
    return listed_count, incomplete_ids


def _has_intact_files(entry: Entry) -> bool:
    """Return whether the documents have their recorded size, and GEDI and labels are not empty.

    The sizes of GEDI and labels are not compared, because a user may have edited them.
    """
    try:
        size = sum(path.stat().st_size for format in entry.formats for path in entry.list_paths(format))
        return size == entry.size and all(path.stat().st_size for path in (entry.gedi, entry.labels))
    except FileNotFoundError:
        return False


def _write_cluster_batch(
    metadata: dict[str, Any], directory: Path, options: Options, indices: Sequence[int]
) -> ManifestRows:
    validate_worker_environment(metadata, options)
    return _write_batch(directory, options, indices)


@reduce_gc_frequency()
def _write_batch(directory: Path, options: Options, indices: Sequence[int]) -> ManifestRows:
    """Write the invoices at `indices`, and return their manifest rows.

    The cheap stages run for the entire batch first, because rendering an image evicts their code and data from the CPU
    caches. Each sample is released once it is written, which frees its scanned images.
    """
    samples = deque(Sample(options, index) for index in indices)
    has_plain_pdf = options.scan == "none" and options.formats != ("ubl",)
    for stage in ("invoice", "document", "labels", "gedi", *["pdf"] * has_plain_pdf):
        for sample in samples:
            getattr(sample, stage)
    return [_write_invoice(directory, samples.popleft()) for _ in indices]


def _write_invoice(directory: Path, sample: Sample) -> dict[str, Any]:
    """Write the files of `sample`, and return its manifest row."""
    documents = sample.files()
    files = {**documents, ".xml": sample.gedi, ".json": encode_indented_json(sample.labels)}
    relative_stem = get_invoice_stem(sample.index)
    (directory / relative_stem).parent.mkdir(exist_ok=True)
    for suffix, data in files.items():
        write_file(directory / (relative_stem + suffix), data)
    return {
        "id": sample.index,
        "path": relative_stem,
        "pages": len(sample.document.pages),
        "layout": sample.document.layout,
        "supplier": sample.invoice.supplier,
        "language": sample.invoice.language,
        "country": sample.invoice.country,
        "size": sum(map(len, documents.values())),
    }
