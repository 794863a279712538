"""Loads the page images of a stored invoice, whichever formats its corpus has."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageSequence

from invoicegen.annotation.zones import ZonePage
from invoicegen.corpus.reader import Corpus, Entry
from invoicegen.errors import InputError
from invoicegen.render.image_codecs import Pixels


@dataclass(frozen=True)
class ExportedPage:
    """One page of a corpus, as passed to an exporter."""

    entry: Entry
    page_number: int  # starts at 1
    image_name: str  # relative to the image directory
    page: ZonePage
    document: list[ZonePage]  # all pages of the invoice


def iter_page_images(corpus: Corpus, entry: Entry) -> Iterator[Pixels]:
    """Yield each page of `entry` at the size of its GEDI coordinates: from its image files, otherwise from its PDF."""
    if entry.images:
        for path in entry.images:
            with Image.open(path) as file:
                yield from map(np.asarray, ImageSequence.Iterator(file))
    elif entry.pdf:
        from invoicegen.render.raster import rasterize

        yield from rasterize(entry.pdf.read_bytes(), corpus.options.dpi, corpus.options.color, "pdfium")
    else:
        raise InputError(f"{corpus.folder}: this corpus has neither images nor PDFs")
