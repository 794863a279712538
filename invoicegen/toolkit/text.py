"""The text box: splits a phrase into words, wraps them and preserves their labels."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from invoicegen.display import BLACK, Color, LabeledRange, Phrase, Span, Word
from invoicegen.fonts import ASCENT, DESCENT, measure_word, resolve_face_name
from invoicegen.toolkit.box import ALIGNMENTS, EPSILON, Box, Canvas, Edges, Padding, SplitResult, expand_padding

_WORD_PATTERN = re.compile(r"(\s*)(\S+)")
_NO_BREAK_SPACES = "\u00a0\u202f\u2007"
_INVISIBLE_PATTERN = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_MIN_SPACE_WIDTH = 0.24  # fraction of the font size; PDF text extraction and OCR miss narrower gaps
_WORD_HEIGHT = ASCENT + DESCENT
_NO_PADDING = Edges()


class Style(NamedTuple):
    """The font, color and alignment of a text."""

    family: str = "arimo"
    size: float = 10
    bold: bool = False
    italic: bool = False
    color: Color = BLACK
    line_height: float = 1.2  # multiple of `size`; values below 1.1, the height of a word's box, count as 1.1
    align: str = "left"  # left, center, right or justify
    tracking: float = 0  # points after each letter
    outlined: bool = False
    overprint: bool = False

    def replace(self, **changes: Any) -> "Style":
        """Return a copy with the fields in `changes` replaced."""
        return self._replace(**changes)

    @property
    def leading(self) -> float:
        """The distance between consecutive baselines."""
        return self.size * (self.line_height if self.line_height > _WORD_HEIGHT else _WORD_HEIGHT)


DEFAULT_STYLE = Style()


# A word's text, face, width and labeled ranges, and its offset from the start of its run.
_Token = tuple[str, str, float, tuple[LabeledRange, ...], float]


@dataclass(slots=True)
class _Run:
    """Words that must stay on one line, such as those joined by no-break spaces."""

    tokens: list[_Token]
    width: float
    gap: float  # width of the preceding whitespace
    newline_count: int  # newlines in the preceding whitespace


@dataclass(slots=True)
class _Line:
    runs: list[_Run]
    width: float
    is_wrapped: bool  # ended by wrapping, not by a newline or the end of the text


@dataclass(eq=False)
class Text(Box):
    """Text that wraps at spaces and breaks at newlines.

    A word that is wider than the box shrinks. Empty text has zero height.
    """

    content: str | Phrase
    style: Style = DEFAULT_STYLE
    padding: Padding = 0
    wrap: bool = True  # False: break only at newlines, and shrink a line that is too long
    _runs: list[_Run] = field(init=False, repr=False)
    _edges: Edges = field(init=False, repr=False)
    _cached_lines: tuple[float, list[_Line]] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        phrase = (Span(self.content),) if isinstance(self.content, str) else self.content
        self._runs = _split_into_runs(phrase, self.style, self.wrap)
        self._edges = expand_padding(self.padding) if self.padding else _NO_PADDING
        self._cached_lines = -1, []

    def measure_widths(self) -> tuple[float, float]:
        minimum = natural = line_width = 0.0
        for run in self._runs:
            line_width = run.width if run.newline_count or not line_width else line_width + run.gap + run.width
            if run.width > minimum:
                minimum = run.width
            if line_width > natural:
                natural = line_width
        horizontal_padding = self._edges.left + self._edges.right
        return minimum + horizontal_padding, natural + horizontal_padding

    def measure_height(self, width: float) -> float:
        return len(self._get_wrapped_lines(width)) * self.style.leading + self._edges.top + self._edges.bottom

    def get_baseline(self, width: float) -> float:
        return self._edges.top + (self.style.leading + self.style.size * (ASCENT - DESCENT)) / 2

    def split_overflow(self, width: float, available_height: float) -> SplitResult:
        """Split between lines, leaving at least two lines on each page."""
        lines = self._get_wrapped_lines(width)
        line_count = min(
            int((available_height - self._edges.top - self._edges.bottom) / self.style.leading), len(lines) - 2
        )
        if line_count < 2:
            return None, self
        return self._copy_with_lines(lines[:line_count]), self._copy_with_lines(lines[line_count:])

    def draw_on_canvas(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        available_width = max(width - self._edges.left - self._edges.right, 1)
        baseline = y + self.get_baseline(width)
        for line in self._get_wrapped_lines(width):
            _draw_line(canvas, line, self.style, x + self._edges.left, baseline, available_width)
            baseline += self.style.leading

    def _get_wrapped_lines(self, width: float) -> list[_Line]:
        if self._cached_lines[0] != width:
            self._cached_lines = width, _wrap_runs(self._runs, width - self._edges.left - self._edges.right)
        return self._cached_lines[1]

    def _copy_with_lines(self, lines: list[_Line]) -> "Text":
        text = Text("", self.style, self.padding)
        text._runs = [run for line in lines for run in line.runs]
        return text


def _split_into_runs(phrase: Phrase, style: Style, wrap: bool) -> list[_Run]:
    text = "".join([span.text for span in phrase])
    if not text.isascii() and (_INVISIBLE_PATTERN.search(text) or not unicodedata.is_normalized("NFC", text)):
        phrase = tuple(Span(_INVISIBLE_PATTERN.sub("", unicodedata.normalize("NFC", s.text)), *s[1:]) for s in phrase)
        text = "".join([span.text for span in phrase])
    base_face, bold_face, unit_space_width = _resolve_faces(style.family, style.bold, style.italic)
    size, tracking = style.size, style.tracking
    space_width = unit_space_width * size + 2 * tracking
    styled_spans = _find_styled_spans(phrase)
    runs: list[_Run] = []
    end = 0
    for whitespace, word in _WORD_PATTERN.findall(text):
        length, whitespace_length = len(word), len(whitespace)
        end += whitespace_length + length
        parts, bold = _resolve_word_spans(styled_spans, end - length, end) if styled_spans else ((), False)
        face, advance = measure_word(bold_face if bold else base_face, word)
        width = advance * size + tracking * (length - 1)
        gap, newline_count = space_width * whitespace_length, whitespace.count("\n") if "\n" in whitespace else 0
        if runs and not newline_count and not (wrap and whitespace.strip(_NO_BREAK_SPACES)):
            run = runs[-1]
            run.tokens.append((word, face, width, parts, run.width + gap))
            run.width += gap + width
        else:
            runs.append(_Run([(word, face, width, parts, 0)], width, gap, newline_count))
    return runs


@cache
def _resolve_faces(family: str, bold: bool, italic: bool) -> tuple[str, str, float]:
    """Return the face of a style, the face of its bold spans, and the width of its space at font size 1."""
    base_face = resolve_face_name(family, bold, italic)
    return base_face, resolve_face_name(family, True, italic), max(measure_word(base_face, " ")[1], _MIN_SPACE_WIDTH)


def _find_styled_spans(phrase: Phrase) -> list[tuple[int, int, Span]]:
    """Return (start, end, span) for each labeled or bold span, with character offsets into `phrase`."""
    styled_spans, start = [], 0
    for span in phrase:
        end = start + len(span.text)
        if span.text and (span.mark or span.bold):
            styled_spans.append((start, end, span))
        start = end
    return styled_spans


def _resolve_word_spans(
    spans: list[tuple[int, int, Span]], start: int, end: int
) -> tuple[tuple[LabeledRange, ...], bool]:
    """Return the labeled ranges of the word at `start:end`, and whether any of its characters is bold."""
    parts: tuple[LabeledRange, ...] = ()
    bold = False
    for span_start, span_end, span in spans:
        if span_start < end and span_end > start:
            bold = bold or span.bold
            if span.mark:
                part = LabeledRange(
                    span_start - start if span_start > start else 0,
                    (span_end if span_end < end else end) - start,
                    span.mark,
                )
                if parts and parts[-1].mark is span.mark and parts[-1].end == part.start:
                    parts, part = parts[:-1], part._replace(start=parts[-1].start)
                parts += (part,)
    return parts, bold


def _wrap_runs(runs: list[_Run], available_width: float) -> list[_Line]:
    if not runs:
        return []
    lines, line_runs, width = [], [runs[0]], runs[0].width
    for run in runs[1:]:
        if run.newline_count or width + run.gap + run.width > available_width + EPSILON:
            lines.append(_Line(line_runs, width, not run.newline_count))
            lines += [_Line([], 0, False)] * (run.newline_count - 1)
            line_runs, width = [run], run.width
        else:
            line_runs.append(run)
            width += run.gap + run.width
    lines.append(_Line(line_runs, width, False))
    return lines


def _draw_line(canvas: Canvas, line: _Line, style: Style, x: float, baseline: float, available_width: float) -> None:
    free_width = available_width - line.width
    scale = available_width / line.width if free_width < -EPSILON else 1
    extra_gap = 0.0
    if style.align != "justify":
        x += free_width * ALIGNMENTS[style.align] if free_width > 0 else 0
    elif line.is_wrapped and len(line.runs) > 1:
        extra_gap = min(free_width / (len(line.runs) - 1), style.size)
    size, line_id, words = style.size * scale, next(canvas.line_ids), canvas.words
    ascent, descent, color = size * ASCENT, size * DESCENT, style.color
    word_options = 0.0, style.tracking * scale, style.outlined, style.overprint
    for index, run in enumerate(line.runs):
        if index:
            x += run.gap + extra_gap
        for text, face, width, parts, offset in run.tokens:
            left, scaled_width = x + offset * scale, width * scale
            words.append(
                Word(
                    text,
                    left,
                    baseline,
                    scaled_width,
                    ascent,
                    descent,
                    face,
                    size,
                    color,
                    line_id,
                    parts,
                    *word_options,
                )
            )
        x += run.width
