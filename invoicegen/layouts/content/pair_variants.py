"""Rewrites caption-value pairs as business software prints them: abbreviated, wrapped, merged or without captions."""

import re
import textwrap

from invoicegen.display import Phrase, Span
from invoicegen.fields import CLASSES, Kind
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, text_of
from invoicegen.layouts.voice import Voice

_IDENTIFYING_KEYS = ("invoice_number", "invoice_date")
_WRAPPED_KEYS = ("invoice_number", "invoice_date", "due_date", "order_number", "order_date", "payment_reference")
_MERGEABLE_KEYS = ("customer_number", "ref_booking_code", "ref_booking", "ref_folio", "ref_job", "our_reference")
_MIN_LINE_LENGTH = 2  # characters on either side of a break inside a value


def abbreviate_captions(text_provider: Voice, pairs: list[CaptionedValue]) -> list[CaptionedValue]:
    """Return `pairs` with the wording `short_KEY` as the caption, where that exists.

    A pair keeps its caption if that has a label, or if its value has the label of a field other than its key.
    """

    def abbreviate_caption(pair: CaptionedValue) -> CaptionedValue:
        key = f"short_{pair.key}"
        is_required = any(span.mark for span in pair.caption) or any(
            span.mark and span.mark.name == "payment_reference" for span in pair.value
        )
        if is_required or not text_provider.has_wording(key):
            return pair
        return pair._replace(caption=text_provider.render_caption(key) or pair.caption)

    return list(map(abbreviate_caption, pairs))


def remove_main_captions(pairs: list[CaptionedValue]) -> list[CaptionedValue]:
    """Return `pairs` with the document's number and date first, without their captions."""
    main_pairs = [pair._replace(caption=()) for pair in pairs if pair.key in _IDENTIFYING_KEYS]
    return main_pairs + [pair for pair in pairs if pair.key not in _IDENTIFYING_KEYS]


def merge_two_numbers(text_provider: Voice, pairs: list[CaptionedValue]) -> list[CaptionedValue]:
    """Return `pairs` with the document's number and another in one pair: `Customer no. / Invoice no.  77 / 123`."""
    pairs_by_key = {pair.key: pair for pair in pairs if pair.value and pair.caption}
    number = pairs_by_key.get("invoice_number")
    other = next((pairs_by_key[key] for key in _MERGEABLE_KEYS if key in pairs_by_key), None)
    if number is None or other is None:
        return pairs
    parts = (number, other) if text_provider.preferences.sample_bool("own number first", 0.5) else (other, number)
    merged = CaptionedValue(
        join_phrases((part.caption for part in parts), " / "),
        join_phrases((part.value for part in parts), " / "),
        number.key,
    )
    return [merged if pair is number else pair for pair in pairs if pair is not other]


def wrap_pairs(pairs: list[CaptionedValue], line_length: int, wrap_captions: bool) -> list[CaptionedValue]:
    """Return `pairs` with line breaks in the numbers and dates that exceed `line_length` characters."""
    wrapped_pairs = []
    for pair in pairs:
        if pair.key in _WRAPPED_KEYS or pair.key.startswith("ref_"):
            pair = pair._replace(value=tuple(_wrap_span(span, line_length) for span in pair.value))
        wrapped_pairs.append(pair._replace(caption=_wrap_caption(pair.caption, line_length)) if wrap_captions else pair)
    return wrapped_pairs


def _wrap_caption(caption: Phrase, line_length: int) -> Phrase:
    if len(caption) != 1:
        return caption
    text = textwrap.fill(text_of(caption), line_length + 2, break_long_words=False, break_on_hyphens=False)
    return (caption[0]._replace(text=text),)


def _wrap_span(span: Span, line_length: int) -> Span:
    """Break `span` once: at its last space or hyphen that fits, else, for a code, after `line_length` characters."""
    text = span.text
    if len(text) < line_length + _MIN_LINE_LENGTH or (span.mark and CLASSES[span.mark.name] == Kind.TEXT):
        return span
    is_code = CLASSES[span.mark.name] == Kind.CODE if span.mark else text.isalnum() and not text.isalpha()
    offsets = [
        match.end()
        for match in re.finditer(r"[\s/-]" if is_code else r"[\s-]", text[: line_length + 1])
        if _MIN_LINE_LENGTH < match.end() <= len(text) - _MIN_LINE_LENGTH
    ]
    if not offsets and not is_code:
        return span
    offset = offsets[-1] if offsets else line_length
    return span._replace(text=f"{text[:offset].rstrip()}\n{text[offset:].lstrip()}")
