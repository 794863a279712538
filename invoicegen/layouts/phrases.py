"""Creates and joins phrases: tuples of spans, each with an optional label (`Mark`). An empty phrase prints nothing."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from invoicegen.display import Mark, Phrase, Span
from invoicegen.fields import CLASSES, Kind, normalize_identifier

NO_BREAK_SPACE = "\u00a0"


class CaptionedValue(NamedTuple):
    """A caption-value pair, identified by `key`.

    `caption` has no trailing punctuation. `value` is empty if the field is left blank, as on a form.
    """

    caption: Phrase
    value: Phrase
    key: str


def make_plain_phrase(text: str | None) -> Phrase:
    """Return `text` as a phrase without a label, or an empty phrase if `text` is empty or None."""
    return (Span(text),) if text else ()


def make_labeled_phrase(text: str | None, field_name: str | None, row: int | None = None) -> Phrase:
    """Return `text` with a new `Mark` for `field_name`, or without a label if `field_name` is None.

    The field must be a text, code, identifier or flag, because the mark's value is derived from `text`.
    """
    if not text or field_name is None:
        return make_plain_phrase(text)
    return (Span(text, Mark(field_name, _normalize_value(text, CLASSES[field_name]), row)),)


def make_labeled_lines(lines: Iterable[str], field_name: str) -> list[Phrase]:
    """Return one phrase per line. All share one `Mark`, as the lines of an address do."""
    lines = list(lines)
    mark = Mark(field_name, _normalize_value(" ".join(lines), Kind.TEXT))
    return [(Span(line, mark),) for line in lines]


def _normalize_value(text: str, kind: Kind) -> str:
    match kind:
        case Kind.FLAG:
            return "true"
        case Kind.IDENTIFIER:
            return normalize_identifier(text)
        case Kind.CODE:
            return "".join(text.split())
        case _:
            return " ".join(text.split())


def join_phrases(phrases: Iterable[Phrase], separator: str = " ") -> Phrase:
    """Concatenate the non-empty `phrases`, with `separator` between them."""
    spans: list[Span] = []
    for phrase in filter(None, phrases):
        spans += (Span(separator), *phrase) if spans and separator else phrase
    return tuple(spans)


def drop_empty_phrases(*phrases: Phrase) -> list[Phrase]:
    return list(filter(None, phrases))


def text_of(phrase: Phrase) -> str:
    """Return the concatenated text of the spans of `phrase`."""
    return "".join([span.text for span in phrase])


def strip_labels(phrase: Phrase) -> Phrase:
    return tuple(Span(span.text, None, span.bold) for span in phrase)


def make_bold_phrase(phrase: Phrase) -> Phrase:
    return tuple(Span(span.text, span.mark, True) for span in phrase)


def convert_case(lines: Iterable[Phrase], convert_text: Callable[[str], str] = str.upper) -> list[Phrase]:
    """Return `lines` with `convert_text` applied to each span, and to the label value of text and code fields."""
    converted_marks: dict[Mark, Mark] = {}

    def convert_mark(mark: Mark | None) -> Mark | None:
        if mark is None or CLASSES[mark.name] not in (Kind.TEXT, Kind.CODE):
            return mark
        return converted_marks.setdefault(mark, Mark(mark.name, convert_text(mark.value), mark.row))

    return [tuple(Span(convert_text(span.text), convert_mark(span.mark), span.bold) for span in line) for line in lines]
