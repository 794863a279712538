"""Parses printed amounts and quantities as decimals."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

NUMBER = re.compile(r"\d+(?:[.,'’]\d+| \d{3}(?!\d)|[.,] \d\d$)*|(?<![\w.])[.,]\d+")
MINUS_SIGNS = "−–—‑‐‒﹣－-"  # the hyphen is last, for use in character classes
CREDIT_SUFFIX = r"(?<![A-Za-z])C[Rr]\b\.?"
_MAX_DIGITS = 18  # so that sums and rates stay within Decimal's precision of 28 digits


def infer_decimal_mark(texts: Iterable[str], decimal_places: int = 2) -> str:
    """Return the most frequent mark before the last `decimal_places` digits of the amounts in `texts`, or ""."""
    pattern = re.compile(rf"\W?\d+(?:[.,']\d{{3}})*([.,])\d{{{decimal_places}}}\W?")
    matches = map(pattern.fullmatch, texts)
    votes = Counter(match[1] for match in matches if match)
    return max(".,", key=votes.__getitem__) if votes else ""


def parse_number(text: str, decimal_mark: str = "") -> Decimal | None:
    """Return the first number in `text`, or None.

    `decimal_mark` is the document's decimal mark, or "" if it is unknown. It disambiguates 1.234 and 1,234.
    """
    text = re.sub(r"\s", " ", text)
    match = NUMBER.search(text)
    if not match or re.match(r":\d\d", text[match.end() :]):  # 3:30 is a duration
        return None
    digits = re.sub(r"[ '’]", "", match[0])
    if len(digits) > _MAX_DIGITS:
        return None
    integer_part, separator, fraction = re.fullmatch(r"(.*?)(?:([.,])(\d*))?", digits).groups("")  # type: ignore[union-attr]
    can_be_group = len(fraction) == 3 and re.fullmatch(rf"[1-9]\d{{0,2}}(?:[{separator}]\d{{3}})*", integer_part)
    # Indian digit grouping: 1,20,000
    is_lakh = separator == "," and len(fraction) == 3 and re.fullmatch(r"[1-9]\d?(?:,\d\d)+", integer_part)
    if is_lakh or (can_be_group and (separator != decimal_mark or separator in integer_part)):
        integer_part, fraction = integer_part + fraction, ""
    number = Decimal(f"0{re.sub('[.,]', '', integer_part)}.{fraction}")
    return -number if number and _is_negative(text[: match.start()], text[match.end() :]) else number


def _is_negative(prefix: str, suffix: str) -> bool:
    """Return whether the text around a number marks it as negative.

    True for "-12.50", "- € 12.50", "12,50 €-", "(12.50)" and "12.50 CR", but not for "125,-".
    """
    trailing_sign = re.match(rf" ?([^\d.,{MINUS_SIGNS}]{{1,8}}\.? ?)?([{MINUS_SIGNS}]|{CREDIT_SUFFIX})", suffix)
    is_bracketed = "(" in prefix and ")" in suffix
    return any(sign in prefix for sign in MINUS_SIGNS) or trailing_sign is not None or is_bracketed
