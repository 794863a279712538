"""Converts a corpus, one page at a time, to the formats of other tools."""

from collections.abc import Iterator
from pathlib import Path

from invoicegen.annotation.gedi import read_gedi
from invoicegen.corpus.exporters import coco, huggingface
from invoicegen.corpus.exporters.staging import stage_output
from invoicegen.corpus.page_images import ExportedPage, iter_page_images
from invoicegen.corpus.reader import Corpus, Entry, ProgressCallback, get_invoice_stem, list_file_suffixes
from invoicegen.errors import InputError
from invoicegen.render.image_codecs import encode_jpeg, encode_png

_EXPORTERS = {"huggingface": huggingface, "coco": coco}


def export(corpus: Path | str, to: str, out: Path | str, *, progress: ProgressCallback | None = None) -> None:
    """Export the corpus in the directory `corpus` to the directory `out`. `to` is "huggingface" or "coco".

    `out` must be new or empty, or hold an earlier run of the same export, finished or not.
    """
    source, out = Corpus(corpus), Path(out)
    if to not in _EXPORTERS:
        raise InputError(f"export format {to!r} is unknown: expected one of {', '.join(_EXPORTERS)}")
    if not len(source):
        raise InputError(f"{corpus}: the corpus has no finished invoices")
    exporter = _EXPORTERS[to]
    with stage_output(out, exporter.OUTPUT_NAMES) as staged_directory:
        exporter.write_dataset(
            _export_pages(source, staged_directory / exporter.IMAGE_DIRECTORY, progress), staged_directory
        )


def _export_pages(corpus: Corpus, image_directory: Path, progress: ProgressCallback | None) -> Iterator[ExportedPage]:
    """Yield each page of `corpus` after writing its image to `image_directory`."""
    for done_count, entry in enumerate(corpus, 1):
        document = read_gedi(entry.gedi)
        image_names = _write_images(corpus, entry, image_directory)
        for page_number, (image_name, page) in enumerate(zip(image_names, document, strict=True), 1):
            yield ExportedPage(entry, page_number, image_name, page, document)
        if progress:
            progress(corpus, done_count)


def _write_images(corpus: Corpus, entry: Entry, image_directory: Path) -> list[str]:
    """Write one image per page and return the names. PNG and JPG files are copied; other formats are converted."""
    default_format = "png" if corpus.options.scan == "none" else "jpg"
    format = next((format for format in (default_format, "png", "jpg") if format in entry.formats), default_format)
    if format in entry.formats:
        encoded_images = (path.read_bytes() for path in entry.list_paths(format))
    else:
        encode_image = encode_png if format == "png" else encode_jpeg
        encoded_images = (encode_image(image, corpus.options.dpi) for image in iter_page_images(corpus, entry))
    names = [get_invoice_stem(entry.id) + suffix for suffix in list_file_suffixes(format, entry.pages)]
    (image_directory / names[0]).parent.mkdir(parents=True, exist_ok=True)
    for name, data in zip(names, encoded_images, strict=True):
        (image_directory / name).write_bytes(data)
    return names
