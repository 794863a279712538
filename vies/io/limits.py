"""The limits above which a document is rejected, all far above those of real invoices.

Each `check_` function raises InputError if its limit is exceeded.
"""

from invoicegen.errors import InputError

MAX_FILE_BYTES = 500_000_000
MAX_PAGES = 1000
MAX_IMAGE_PIXELS = 150_000_000  # of one image; A3 at 600 dpi has 70 million
MAX_ASPECT_RATIO = 100  # a page's long side divided by its short side
MAX_PAGE_WORDS = 40_000  # a full page of an invoice has under 1,000
PDF_PAGE_TIMEOUT_SECONDS = 30.0
MAX_PDF_MEMORY_BYTES = 4_000_000_000  # enforced on Linux only

PIXEL_LIMIT_MESSAGE = f"image too large: the limit is {MAX_IMAGE_PIXELS // 10**6} million pixels"


def check_file_size(byte_count: int) -> None:
    if byte_count > MAX_FILE_BYTES:
        raise InputError(f"file too large: it has {byte_count:,} bytes, and the limit is {MAX_FILE_BYTES // 10**6} MB")


def check_page_count(page_count: int) -> None:
    if page_count > MAX_PAGES:
        raise InputError(f"too many pages: the limit is {MAX_PAGES} pages per file")


def check_word_count(word_count: int) -> None:
    if word_count > MAX_PAGE_WORDS:
        raise InputError(f"too dense: a page has {word_count:,} words, and the limit is {MAX_PAGE_WORDS:,} a page")


def check_image_size(width: int, height: int) -> None:
    if width * height > MAX_IMAGE_PIXELS:
        raise InputError(PIXEL_LIMIT_MESSAGE)
    check_aspect_ratio(width, height)


def check_aspect_ratio(width: float, height: float) -> None:
    if not 0 < max(width, height) <= MAX_ASPECT_RATIO * min(width, height):
        raise InputError(f"page size {width:g} x {height:g}: the limit is {MAX_ASPECT_RATIO} times as long as wide")
