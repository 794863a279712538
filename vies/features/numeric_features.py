"""Features for the relations among a page's numbers and dates. The token embedding treats every digit as 0."""

import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from vies.parsing.dates import infer_date_order, parse_date
from vies.parsing.numbers import parse_number
from vies.structures.geometry import Floats, Ints
from vies.structures.tokens import Tokens

Flags = NDArray[np.bool_]

# Trained weights depend on exactly what these two patterns match, so they are not shared with `parsing.numbers`.
_AMOUNT = re.compile(r"[-(−–]?(\d[\d.,'’]*)[.,](\d\d|-)[-)]?")
_NUMBER = re.compile(r"[-(−–]?(?:\d{1,5}|\d{1,3}(?:[.,'’]\d{3})+)(?:[.,](?:\d{1,4}|-))?[-)x]?")
_MAX_SUM_CANDIDATES = 40  # totals are among a page's largest amounts
_MAX_NUMBERS_PER_LINE = 9
_MAX_VAT_RATE = 0.28
_COMMON_PAYMENT_TERMS = (7, 8, 10, 14, 15, 20, 21, 28, 30, 31, 45, 60, 90)  # days


def compute_numeric_features(tokens: Tokens) -> list[Floats]:
    """Return 17 features, each of shape [N]."""
    cents = parse_cents(tokens)
    features = (
        *_compute_total_features(cents),
        *_compute_product_features(tokens, cents),
        *find_column_sums(tokens, cents),
        *_compute_date_features(tokens),
    )
    return [feature.astype(float) for feature in features]


@lru_cache(maxsize=1 << 16)
def _parse_amount_cents(text: str) -> float:
    match = _AMOUNT.fullmatch(text) if len(text) < 18 else None
    if not match or re.fullmatch(r"\d\d?\.\d\d?", match[1]):  # 5.03.26 is a date
        return 0
    return int(re.sub(r"\D", "", match[1])) * 100 + int(match[2].replace("-", "0"))


@lru_cache(maxsize=1 << 16)
def _parse_absolute_number(text: str) -> float:
    return abs(float(parse_number(text) or 0)) if len(text) < 18 and _NUMBER.fullmatch(text) else 0


def parse_cents(tokens: Tokens) -> Floats:
    """Return [N], each token's absolute amount in cents, or 0. Both tokens of "1 234,56" get the complete amount."""
    cents = np.array([_parse_amount_cents(text) for text in tokens.texts], dtype=float)
    for i in np.flatnonzero(cents[1:]) + 1:
        previous_text = tokens.texts[i - 1].lstrip("-")
        has_thousands_prefix = (
            previous_text.isdecimal() and len(previous_text) <= 3 and re.fullmatch(r"\d{3}[.,]\d\d", tokens.texts[i])
        )
        if has_thousands_prefix and tokens.segment[i - 1] == tokens.segment[i]:
            cents[i - 1 : i + 1] = cents[i] + int(previous_text) * 100_000
    return cents


def _compute_total_features(cents: Floats) -> list[Floats | Flags]:
    """Return 7 features of shape [N].

    They are: whether the token is an amount, three measures of its size among the page's amounts, and whether it is the
    net, the VAT or the gross of a sum net + VAT = gross.
    """
    amounts = np.unique(cents[cents > 0])
    largest = amounts[-_MAX_SUM_CANDIDATES:]
    net, vat = np.nonzero(np.isin(largest[:, None] + largest, largest) & (largest < _MAX_VAT_RATE * largest[:, None]))
    rank = len(amounts) - np.searchsorted(amounts, cents)
    is_amount = cents > 0
    roles = [np.isin(cents, role) for role in (largest[net], largest[vat], largest[net] + largest[vat])]
    return [is_amount, cents / max(cents.max(), 1), is_amount & (rank == 1), is_amount / rank.clip(1), *roles]


def find_numeric_lines(tokens: Tokens, cents: Floats) -> tuple[Floats, list[Ints]]:
    """Return [N], each token's numeric value or 0, and the indices of the last numbers of each line, left to right."""
    values = np.where(cents > 0, cents / 100, [_parse_absolute_number(text) for text in tokens.texts])
    left, top, _, bottom = tokens.rectangles.T
    indices = np.flatnonzero(values)
    indices = indices[np.argsort((top + bottom)[indices])]
    breaks = np.flatnonzero(np.diff((top + bottom)[indices]) > (bottom - top)[indices[1:]]) + 1
    return values, [line[np.argsort(left[line])][-_MAX_NUMBERS_PER_LINE:] for line in np.split(indices, breaks)]


def find_products(values: Floats) -> Ints:
    """Return [P, 3], the indices in `values` of two factors and of their product, which comes after both."""
    a, b, c = np.nonzero(np.abs(values[:, None, None] * values[:, None] - values) <= 0.006 + 0.002 * values)
    return np.column_stack([a, b, c])[(a != b) & (a < c) & (b < c)]


def _compute_product_features(tokens: Tokens, cents: Floats) -> Flags:
    """Return [3, N], whether each token is the smaller factor, the larger factor or the product within its line."""
    values, lines = find_numeric_lines(tokens, cents)
    roles = np.zeros((3, len(tokens)), dtype=bool)
    for line in (line for line in lines if len(line) > 2):
        triples = line[find_products(values[line])]
        roles[np.arange(3), triples[values[triples[:, 0]] <= values[triples[:, 1]]]] = True
    return roles


def find_column_sums(tokens: Tokens, cents: Floats) -> Flags:
    """Return [2, N], whether each token is a term of a column sum, and whether it is such a sum.

    The terms are the first amounts of a right-aligned column, and their sum is printed after them.
    """
    _, top, right, bottom = tokens.rectangles.T
    amounts = np.flatnonzero(
        (cents > 0) & (cents != np.append(cents[1:], 0) * (np.diff(tokens.segment, append=-1) == 0))
    )
    by_right_edge = amounts[np.argsort(right[amounts])]
    breaks = np.flatnonzero(np.diff(right[by_right_edge]) > (bottom - top)[by_right_edge[1:]]) + 1
    roles = np.zeros((2, len(tokens)), dtype=bool)
    last_token_by_amount = dict(zip(cents[amounts].tolist(), amounts.tolist(), strict=True))
    for column in (np.sort(column) for column in np.split(by_right_edge, breaks) if len(column) > 1):
        sums = np.cumsum(cents[column]).tolist()
        last = next((i for i in range(1, len(column)) if last_token_by_amount.get(sums[i], -1) > column[i]), None)
        if last is not None:
            totals = amounts[(cents[amounts] == sums[last]) & (amounts > column[last])]
            roles[0, column[: last + 1]] = roles[1, totals] = True
    return roles


def _compute_date_features(tokens: Tokens) -> Flags:
    """Return [5, N] features of the tokens that start with a digit.

    They are: whether the token is in a date, whether that is the page's earliest or latest date, and whether it is a
    common payment term before or after another date.
    """
    lines = tokens.segment_texts
    month_first = infer_date_order(lines).month_first
    days = np.array([_parse_date_ordinal(line, month_first) for line in lines])
    distinct_days = np.unique(days[days > 0])
    first, last = (distinct_days[0], distinct_days[-1]) if len(distinct_days) > 1 else (-1, -1)
    before, after = (
        np.isin(days[:, None] + sign * np.array(_COMMON_PAYMENT_TERMS), distinct_days).any(1) for sign in (1, -1)
    )
    line_features = np.stack([days > 0, days == first, days == last, before, after])
    return line_features[:, tokens.segment] & [text[0].isdigit() for text in tokens.texts]


@lru_cache(maxsize=1 << 14)
def _parse_date_ordinal(line: str, month_first: bool) -> int:
    parsed_date = parse_date(line, month_first) if re.search(r"\d[-/.]\d\d?[-/.]\d|\b20\d\d\b", line) else None
    return parsed_date.toordinal() if parsed_date else 0
