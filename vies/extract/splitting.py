"""Detects where a new document starts in a file, and which pages of a document are copies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from invoicegen.fields import FIELDS, Kind
from invoicegen.options import INVOICE_TYPES
from vies.config import Config
from vies.extract.entity_extraction import extract_entities
from vies.extract.titles import find_page_index, find_title_type
from vies.parsing.normalization import normalize_alphanumeric
from vies.parsing.values import DocumentLocale, parse_value
from vies.structures.tagged_page import TaggedPage

_MIN_CONFIDENCE = 0.5
_KEY_FIELDS = (
    "invoice_number", "invoice_date", "seller_name", "seller_vat", "iban", "buyer_name", "total_net", "total_gross",
    "item_total",
)  # fmt: skip
_OCR_CONFUSIONS = str.maketrans("oilsb", "01158")
_MIN_COPY_SIMILARITY = 0.85


@dataclass(frozen=True)
class DocumentSummary:
    """The values that identify the document of one page, or of several consecutive pages."""

    values: dict[str, str]  # of the key fields, normalized
    text: str  # all text, normalized
    title_type: str | None
    page_index: int | None  # the page number that is printed on the last page

    @property
    def is_priced(self) -> bool:
        return not self.values.keys().isdisjoint(("total_net", "total_gross", "item_total"))

    def add_page(self, page: "DocumentSummary") -> "DocumentSummary":
        """Return the summary of these pages followed by `page`. Earlier values and titles take precedence."""
        values = page.values | self.values
        return replace(page, values=values, text=self.text + page.text, title_type=self.title_type or page.title_type)


def summarize_page(page: TaggedPage, config: Config) -> DocumentSummary:
    """Return the summary of `page`, with the most confident value of each key field."""
    lines = page.tokens.segment_texts
    locale = DocumentLocale.from_lines(lines)
    values = {}
    for entity in sorted(extract_entities(page, config.classes, set()), key=lambda entity: entity.confidence):
        if entity.name in _KEY_FIELDS and entity.confidence > _MIN_CONFIDENCE:
            value = parse_value(entity.text, FIELDS.get(entity.name, Kind.AMOUNT), locale)
            if value and (key := _normalize_text(value)):
                values[entity.name] = key
    return DocumentSummary(
        values, _normalize_text("".join(lines)), find_title_type(page.tokens), find_page_index(page.tokens)
    )


def is_document_start(document: DocumentSummary, page: DocumentSummary) -> bool:
    """Return whether `page` starts a document, rather than continuing `document` or being its copy or attachment."""
    if not (document.is_priced or "invoice_number" in document.values):  # a cover letter stays with its invoice
        return False
    has_title = page.title_type in INVOICE_TYPES
    header_count = len(page.values.keys() & {"invoice_number", "invoice_date", "seller_name", "buyer_name"})
    header_score = header_count + has_title + page.is_priced + (page.page_index == 1)
    is_later_page = (page.page_index or 0) > 1
    is_addressed_first_page = page.page_index == 1 and "buyer_name" in page.values
    if not (page.is_priced or has_title or is_addressed_first_page) or header_score < 3:
        return False
    is_complete = "total_gross" in document.values
    if _has_other_issuer(document, page):
        has_start_marker = has_title or page.page_index == 1 or _has_different_value(document, page, "invoice_number")
        is_next_page = is_later_page and _is_next_page(document, page)
        return not is_next_page and (has_start_marker or is_complete or header_score > 3)
    if page.title_type not in (None, document.title_type, *INVOICE_TYPES):  # the invoice's delivery note or order
        return document.title_type not in (None, *INVOICE_TYPES)
    if _has_different_value(document, page, "invoice_number"):
        return header_score >= (5 if is_later_page or not is_complete else 4) - (not is_later_page and has_title)
    is_other_total = _has_different_value(document, page, "total_gross")
    is_other_header = _has_different_value(document, page, "invoice_date") or (page.page_index == 1 and is_other_total)
    is_other_header |= has_title and document.title_type != page.title_type and is_other_total
    has_number = "invoice_number" in page.values and "invoice_number" in document.values
    is_other_header &= is_other_total or not has_number or "total_gross" not in page.values
    return is_complete and not is_later_page and header_score >= 4 and is_other_header


def remove_copies(pages: Sequence[TaggedPage]) -> list[TaggedPage]:
    """Return `pages` without those that repeat an earlier page, apart from a stamp or a few misread words."""
    originals: list[tuple[TaggedPage, Counter[str]]] = []
    source_index = None  # in `originals`, of the page that the previous page repeats
    has_copy = False
    for page in pages:
        words = Counter(filter(None, map(_normalize_text, page.tokens.texts)))
        # A copy starts with the first page. Later pages follow in order, or each directly after its original.
        indices = {0, len(originals) - 1 if has_copy else 0, 0 if source_index is None else source_index + 1}
        matches = (
            index
            for index in sorted(indices)
            if 0 <= index < len(originals) and _is_copy(page, words, *originals[index])
        )
        if (source_index := next(matches, None)) is None:
            originals.append((page, words))
        has_copy |= source_index is not None
    return [page for page, _ in originals]


def _is_copy(page: TaggedPage, words: Counter[str], original: TaggedPage, original_words: Counter[str]) -> bool:
    if (words & original_words).total() < _MIN_COPY_SIMILARITY * max(words.total(), original_words.total()):
        return False
    if find_page_index(page.tokens) != find_page_index(original.tokens):
        return False
    # Two pages of a long table can share nearly all words, so the words with digits have to match as well.
    numbers, original_numbers = (
        Counter(_normalize_text(text) for text in tagged_page.tokens.texts if any(map(str.isdigit, text)))
        for tagged_page in (page, original)
    )
    is_exact = min(page.ocr_confidence.mean(), original.ocr_confidence.mean()) > 0.99995
    tolerance = 2 if is_exact else 2 + 0.15 * numbers.total()
    return (original_numbers - numbers).total() <= tolerance


def _has_other_issuer(document: DocumentSummary, page: DocumentSummary) -> bool:
    """Return whether `page` and `document` have no name, account or number in common."""
    names = ("seller_name", "seller_vat", "iban", "invoice_number")
    common_names = {
        name
        for source, other in ((document, page), (page, document))
        for name in names
        if len(value := source.values.get(name, "")) > 4 and value in other.text
    }
    is_pair_complete = "total_gross" in document.values and {"total_gross", "buyer_name"} <= page.values.keys()
    return not common_names or (
        common_names == {"invoice_number"} and _has_different_value(document, page, "seller_name") and is_pair_complete
    )


def _is_next_page(document: DocumentSummary, page: DocumentSummary) -> bool:
    return page.page_index == (document.page_index or 1) + 1 and not _has_different_value(
        document, page, "invoice_number"
    )


def _has_different_value(document: DocumentSummary, page: DocumentSummary, name: str) -> bool:
    return name in document.values and name in page.values and document.values[name] != page.values[name]


def _normalize_text(text: str) -> str:
    """Return the letters and digits of `text`, with characters that OCR confuses mapped to one of them."""
    return normalize_alphanumeric(text).translate(_OCR_CONFUSIONS)
