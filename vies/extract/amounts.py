"""Reads the sign and the currency marks around an amount, whether or not the model tagged them."""

import re
from dataclasses import dataclass

from vies.extract.neighbors import get_gap_before, get_segment_text, get_segment_tokens
from vies.parsing.currency_marks import CURRENCY_MARK_PATTERN, parse_currency_mark
from vies.parsing.numbers import CREDIT_SUFFIX, MINUS_SIGNS, NUMBER
from vies.structures.tokens import Tokens

_MINUS = f"[{MINUS_SIGNS}]"
_PREFIX = re.compile(rf"(?:(?<!{_MINUS}){_MINUS}|\(|(?<![^\W\d]){CURRENCY_MARK_PATTERN}) ?$")
_SUFFIX = re.compile(
    rf"(?: ?{CREDIT_SUFFIX}| ?\)| ?{_MINUS}$|{_MINUS}(?![\w{MINUS_SIGNS}])| ?{CURRENCY_MARK_PATTERN}(?![^\W\d]))"
)
_MAX_DASH_GAP = 1.2  # line heights; a dash that is further away is an empty cell
_MAX_SUFFIX_GAP = 4  # line heights
_MAX_AFFIX_COUNT = 4  # on each side of the number


@dataclass(frozen=True)
class PrintedAmount:
    text: str  # with the sign, if there is one
    currency_mark: str  # the most specific one, or ""
    has_ambiguous_dash: bool  # whether a dash before it is either a minus or a separator; `text` omits it


def read_amount(tokens: Tokens, token_indices: list[int]) -> PrintedAmount:
    """Return the amount in the tagged tokens `token_indices`, extended by the sign and marks that adjoin it."""
    text = tokens.join_text(token_indices)
    if not (number := NUMBER.search(text)):
        return PrintedAmount(text, "", False)
    left, right = _get_left_context(tokens, token_indices[0]), _get_right_context(tokens, token_indices[-1])
    prefixes, caption = _split_prefixes(left + text[: number.start()])
    suffixes = _split_suffixes(text[number.end() :] + right)
    marks = filter(parse_currency_mark, map(str.strip, (*prefixes, *suffixes)))
    mark = min(marks, key=lambda mark: len(parse_currency_mark(mark)), default="")
    if text[number.end() :].startswith((",", ".")):  # the dash of "125,-" stands for the cents
        suffixes = []
    is_ambiguous = bool(caption and prefixes) and re.fullmatch(r"[-–—] ", prefixes[0]) is not None
    is_ambiguous = is_ambiguous and not caption.endswith(": ")
    is_attached_to_caption = bool(prefixes) and caption[-1:].isalnum() and prefixes[0] in MINUS_SIGNS
    if is_ambiguous or is_attached_to_caption:
        prefixes = prefixes[1:]
    signed_text = "".join([*prefixes, number[0], *suffixes]).strip()
    has_sign = re.search(rf"{_MINUS}|{CREDIT_SUFFIX}|\(.*\)", signed_text) is not None
    return PrintedAmount(signed_text if has_sign or is_ambiguous else text, mark, is_ambiguous and not has_sign)


def _get_left_context(tokens: Tokens, first: int) -> str:
    """Return the text before token `first` in its segment, after the segment to its left if that has only prefixes.

    Accounting formats put "-€" or "(" at the far left of a cell, where it forms a separate segment.
    """
    start = get_segment_tokens(tokens, first).start
    context = tokens.join_text(list(range(start, first))) + " " * (first > start and not tokens.start[first])
    if (gap := get_gap_before(tokens, start)) < float("inf"):
        previous_text = get_segment_text(tokens, start - 1)
        prefixes, caption = _split_prefixes(previous_text)
        is_empty_cell = gap > _MAX_DASH_GAP and re.search(rf"{_MINUS}( |$)", previous_text)
        if prefixes and not caption and not is_empty_cell:
            return f"{previous_text} {context}"
    return context


def _get_right_context(tokens: Tokens, last: int) -> str:
    """Return the text after token `last` in its segment, and the next segment if that is a sign or a currency code."""
    stop = get_segment_tokens(tokens, last).stop
    context = " " * (last + 1 < stop and not tokens.start[last + 1]) + tokens.join_text(list(range(last + 1, stop)))
    if (gap := get_gap_before(tokens, stop)) < _MAX_SUFFIX_GAP:
        following_text = get_segment_text(tokens, stop)
        is_dash = re.fullmatch(_MINUS, following_text) and gap < min(_MAX_DASH_GAP, get_gap_before(tokens, stop + 1))
        is_code = (
            following_text.isalpha() and parse_currency_mark(following_text) and get_gap_before(tokens, stop + 1) > gap
        )
        if is_dash or is_code or re.fullmatch(CREDIT_SUFFIX, following_text):
            return f"{context} {following_text}"
    return context


def _split_prefixes(text: str) -> tuple[list[str], str]:
    """Return the signs, brackets and currency marks at the end of `text`, and the caption before them."""
    prefixes: list[str] = []
    while len(prefixes) < _MAX_AFFIX_COUNT and (match := _PREFIX.search(text[-16:])) and _is_affix(match[0]):
        prefixes.insert(0, match[0])
        text = text[: -len(match[0])]
    return prefixes, text


def _split_suffixes(text: str) -> list[str]:
    """Return the signs, brackets and currency marks at the start of `text`."""
    suffixes: list[str] = []
    while len(suffixes) < _MAX_AFFIX_COUNT and (match := _SUFFIX.match(text)) and _is_affix(match[0]):
        suffixes.append(match[0])
        text = text[match.end() :]
    return suffixes


def _is_affix(text: str) -> bool:
    return bool(re.fullmatch(rf"[(){MINUS_SIGNS}]|{CREDIT_SUFFIX}", text.strip()) or parse_currency_mark(text.strip()))
