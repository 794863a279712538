"""Formats and check digits of IBANs, VAT numbers and payment references."""

import re
from collections.abc import Iterator
from itertools import product

from stdnum import iban, iso11649
from stdnum.be import ogm_vcs
from stdnum.ch import esr
from stdnum.eu import vat as eu_vat
from stdnum.gb import vat as gb_vat

from invoicegen.fields import normalize_identifier

IDENTIFIER_PATTERNS = {
    "iban": re.compile(r"[A-Z]{2}[\dOI]{2}[A-Z\d]{8,32}"),
    "seller_vat": re.compile(r"(?=(?:.*\d){5})[A-Z\d]{7,16}"),
    "buyer_vat": re.compile(r"(?=(?:.*\d){5})[A-Z\d]{7,16}"),
}
_TO_DIGITS, _TO_LETTERS = str.maketrans("OILS", "0115"), str.maketrans("0158", "OISB")


def parse_identifier(text: str) -> str:
    """Return the normalized identifier in `text`, without a caption that ends in a colon."""
    return normalize_identifier(text.rpartition(":")[2])


def verify_check_digits(name: str, value: str) -> bool | None:
    """Return whether the check digits of `value` are valid for the field `name`, or None if no scheme applies."""
    if name == "iban":
        return iban.is_valid(value, check_country=False)
    if name == "payment_reference":
        return _verify_payment_reference(value)
    if name in IDENTIFIER_PATTERNS and value[:2] == "GB":
        return gb_vat.is_valid(value)
    return eu_vat.is_valid(value) if name in IDENTIFIER_PATTERNS and value[:2].lower() in eu_vat.MEMBER_STATES else None


def _verify_payment_reference(value: str) -> bool | None:
    """Return whether a Belgian, ISO 11649 or Swiss structured reference is valid, or None for any other format."""
    if re.fullmatch(r"[+*]*\d{3}/\d{4}/\d{5}[+*]*|[+*]{2,}[\d/]+[+*]*", value):
        return ogm_vcs.is_valid(parse_identifier(value))
    if re.fullmatch(r"RF\d\d[A-Z\d]{1,21}", value):
        return iso11649.is_valid(value)
    return esr.is_valid(value) if re.fullmatch(r"\d{27}", value) else None


def find_printed_identifiers(line: str) -> Iterator[tuple[str, int, int]]:
    """Yield (field name, start, end) for each IBAN or VAT number in `line` that is valid or captioned "IBAN"."""
    for match in re.finditer(r"\b[A-Z]{2,3}[ .-]?\d[\dA-Z .-]{5,44}", line):
        ends = [match.start() + word.end() for word in re.finditer(r"[\dA-Z]+", match[0])]
        for name, end in product(("iban", "seller_vat"), reversed(ends)):
            value = parse_identifier(line[match.start() : end])
            has_caption = name == "iban" and re.search(r"IBAN\W*$", line[: match.start()]) and value[-1].isdigit()
            if IDENTIFIER_PATTERNS[name].fullmatch(value) and (has_caption or verify_check_digits(name, value)):
                yield name, match.start(), end
                break


def correct_ocr_confusions(name: str, value: str) -> str:
    """Return `value` with O/0, I/1 and similar OCR confusions corrected, if that makes its check digits valid.

    Otherwise return `value` unchanged. `name` is the field name.
    """
    country, digits = value[:2].translate(_TO_LETTERS), value.translate(_TO_DIGITS)
    # The bank code of a Dutch or British IBAN consists of letters, and a Dutch VAT number has a B.
    variants_with_letters = (
        country + digits[2:start] + value[start:end].translate(_TO_LETTERS) + digits[end:]
        for start, end in ((4, 8), (11, 12))
    )
    candidates = (value, country + digits[2:], *variants_with_letters)
    return next((candidate for candidate in candidates if verify_check_digits(name, candidate)), value)
