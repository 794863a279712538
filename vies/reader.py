"""Reads documents with a trained model."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from pathlib import Path

import torch

from invoicegen.errors import InputError
from vies.device import choose_device
from vies.extract.decode import decode_document, list_field_names
from vies.extract.splitting import is_document_start, summarize_page
from vies.io.discovery import READ_MODES
from vies.io.loading import Source, load_pages
from vies.io.tesseract import read_tesseract_words
from vies.layers.base import Network
from vies.models.registry import SpottedPage, get_model_spec
from vies.models.serialization import BUNDLED_MODEL_DIRECTORY, load_model
from vies.structures.input_page import InputPage
from vies.structures.predictions import Prediction
from vies.structures.tagged_page import TaggedPage

TaggedDocument = tuple[list[TaggedPage], range]  # the pages that have text, and the numbers of all pages


class Reader:
    """Loads a model once, and reads any number of documents: `Reader("runs/out").read("invoice.pdf")["fields"]`.

    `model` is a model directory or a loaded network. `device` is "auto", "cpu" or "cuda", and applies to a directory.
    """

    def __init__(self, model: str | Path | Network = BUNDLED_MODEL_DIRECTORY, device: str = "auto") -> None:
        self.model = model if isinstance(model, Network) else load_model(Path(model)).to(choose_device(device))
        self._spec = get_model_spec(self.model.config.preset)

    @property
    def fields(self) -> list[str]:
        """The names that a prediction's `fields` can hold."""
        return list_field_names(self.model.config)

    def read(self, source: Source | Sequence[Source], read: str = "auto") -> Prediction:
        """Return the first prediction of `read_documents`, with a reason for review if there are more."""
        first, *others = self.read_documents(source, read)
        if others:
            first["reasons"].append(f"the file holds {1 + len(others)} documents; read_documents returns them all")
            first["review"] = True
        return first

    def read_documents(self, source: Source | Sequence[Source], read: str = "auto") -> list[Prediction]:
        """Return a prediction for each document in `source`: a path, bytes or a PIL image.

        A list of several sources is one document. `read` is one of `READ_MODES`. Raises InputError for a file that
        cannot be read.
        """
        sources = [source] if isinstance(source, Source) else source
        source_name = str(sources[0]) if sources and isinstance(sources[0], str | Path) else None
        return [
            {"source": source_name, "pages": list(page_numbers), **decode_document(pages, self.model.config)}
            for pages, page_numbers in self.tag_documents(sources, read, may_split=len(sources) == 1)
        ]

    def read_all(self, documents: Iterable[Sequence[Path]], read: str = "auto") -> Iterator[Prediction]:
        """Yield the predictions for each list of files in `documents`. Any exception becomes their `error`."""
        for files in documents:
            try:
                predictions = self.read_documents(files, read)
            except Exception as error:
                predictions = [{"source": str(files[0]), "error": describe_error(error)}]
            yield from predictions

    def tag_sources(self, sources: Sequence[Source], read: str) -> list[TaggedPage]:
        """Return the tagged pages of `sources`, treated as one document."""
        return next(self.tag_documents(sources, read, may_split=False))[0]

    def tag_documents(self, sources: Sequence[Source], read: str, may_split: bool) -> Iterator[TaggedDocument]:
        """Yield the documents in `sources`: at least one, and exactly one unless `may_split`."""
        if read not in READ_MODES:
            raise InputError(f"read must be one of {', '.join(READ_MODES)}, not {read!r}")
        use_tesseract = read == "tesseract"
        input_pages = map(_run_tesseract, load_pages(sources, "pixels")) if use_tesseract else load_pages(sources, read)
        for pages, page_numbers in self._split_documents(input_pages, may_split):
            if not pages and read == "text-layer":
                raise InputError("the PDF has no text layer; use --read auto or --read pixels")
            yield pages, page_numbers

    def tag_pages(self, pages: Iterable[InputPage]) -> list[TaggedPage]:
        """Return those of one document's `pages` that have text, with each token's class probabilities."""
        return next(self._split_documents(pages, may_split=False))[0]

    def _split_documents(self, input_pages: Iterable[InputPage], may_split: bool) -> Iterator[TaggedDocument]:
        """Tag `input_pages`, and yield them grouped into documents.

        Whether a page is first or last in its document is an input of the network, so extraction is repeated for the
        two pages at a boundary. Text spotting is not: the features of the current and the previous page are kept.
        """
        config, first_number, page_number = self.model.config, 1, 0
        pages: list[TaggedPage] = []
        summary = previous_spotted = None
        for page_number, (input_page, next_page) in enumerate(pairwise(chain(input_pages, [None])), 1):
            assert input_page is not None
            if not (spotted := self._spot_page(input_page)):
                continue
            page = _tag_page(spotted, page_number, is_first=not pages, is_last=next_page is None)
            if may_split and previous_spotted:
                summary = summary or summarize_page(pages[0], config)
                if is_document_start(summary, page_summary := summarize_page(page, config)):
                    pages[-1] = _tag_page(previous_spotted, pages[-1].number, is_first=len(pages) == 1, is_last=True)
                    yield pages, range(first_number, page_number)
                    page = _tag_page(spotted, page_number, is_first=True, is_last=next_page is None)
                    pages, first_number, summary = [], page_number, None
                else:
                    summary = summary.add_page(page_summary)
            pages.append(page)
            previous_spotted = spotted
        yield pages, range(first_number, page_number + 1)

    @torch.inference_mode()
    def _spot_page(self, page: InputPage) -> SpottedPage | None:
        return self._spec.spot_page(self.model, page)


def describe_error(error: Exception) -> str:
    """Return the `error` text of the prediction for a file whose reading raised `error`."""
    return str(error) if isinstance(error, InputError) else f"reading failed: {type(error).__name__}: {error}"[:300]


@torch.inference_mode()
def _tag_page(page: SpottedPage, page_number: int, is_first: bool, is_last: bool) -> TaggedPage:
    return page.tag_tokens(page_number, is_first, is_last)


def _run_tesseract(page: InputPage) -> InputPage:
    """Return `page` with the words that Tesseract reads in its image."""
    assert page.image is not None
    return replace(page, words=read_tesseract_words(page.image), skip_ocr=True)
