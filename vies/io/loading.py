"""Loads PDFs and images as pages: grayscale pixels at the reading size, and the words of a text layer."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from PIL import Image as Pillow

from invoicegen.errors import InputError
from vies.io import limits
from vies.io.containers import reject_container
from vies.io.image_decoding import DECODING_ERRORS, compute_display_size, convert_to_grayscale, iter_image_pages
from vies.io.pdf.client import load_pdf_pages
from vies.structures.geometry import Image
from vies.structures.images import READING_AREA, compute_area_scale, resize_image
from vies.structures.input_page import InputPage

Source = str | Path | bytes | Pillow.Image


def load_pages(sources: Sequence[Source], read_mode: str) -> Iterator[InputPage]:
    """Yield the pages of the document in `sources`. A file's format is detected from its content, not its name."""
    for source in sources:
        content = _read_file(source) if isinstance(source, str | Path) else source
        if isinstance(content, bytes):
            limits.check_file_size(len(content))
            reject_container(content)
        if isinstance(content, bytes) and b"%PDF-" in content[:1024]:
            for rendered_page in load_pdf_pages(content, read_mode, READING_AREA):
                page = InputPage(*rendered_page)
                limits.check_word_count(len(page.words))  # the worker's count is per layer, and splits at spaces only
                yield page
        else:
            yield from _load_image_pages(content, read_mode)


def load_page_image(files: Sequence[Path], page_index: int) -> Image:
    """Return a page of an annotated document at its original size.

    `files` is either one file with all pages, or one file per page.
    """
    with _wrap_decoding_errors(files[0]):
        file, index = (files[page_index], 0) if len(files) > 1 else (files[0], page_index)
        for image in islice(iter_image_pages(file.read_bytes()), index, None):
            return convert_to_grayscale(image)
        raise EOFError(f"the file has no page {index + 1}")


def read_page_size(file: Path) -> tuple[int, int]:
    """Return the width and height of the first page as `load_page_image` returns it, without decoding the pixels."""
    with _wrap_decoding_errors(file):
        return compute_display_size(next(iter_image_pages(file.read_bytes())))


def _read_file(file: str | Path) -> bytes:
    try:
        if (path := Path(file)).is_dir():
            for child in islice(path.iterdir(), 1):
                child.lstat()  # raises PermissionError, as `iterdir` does, for a directory that cannot be searched
            raise InputError("the directory contains no PDFs or images")
        limits.check_file_size(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise InputError(error.strerror or str(error)) from None


def _load_image_pages(content: bytes | Pillow.Image, read_mode: str) -> Iterator[InputPage]:
    if not content:
        raise InputError("the file is empty")
    try:
        for frame in iter_image_pages(content):
            if read_mode == "text-layer":
                raise InputError("an image has no text layer; use --read auto or --read pixels")
            limits.check_image_size(*frame.size)
            image = convert_to_grayscale(frame)
            image = resize_image(image, compute_area_scale(image, READING_AREA))
            yield InputPage((image.shape[1], image.shape[0]), image)
    except InputError:
        raise
    except Pillow.DecompressionBombError:
        raise InputError(limits.PIXEL_LIMIT_MESSAGE) from None
    except DECODING_ERRORS as error:
        raise InputError(f"corrupt image: {error}") from None


@contextmanager
def _wrap_decoding_errors(file: Path) -> Iterator[None]:
    """Re-raise read and decoding errors as an InputError that names `file`."""
    try:
        yield
    except (*DECODING_ERRORS, Pillow.DecompressionBombError) as error:
        raise InputError(f"{file}: {error}") from None
