"""Check-digit schemes, by the names that data files use.

Each scheme takes a number without check digits (the body), and returns it with them, or None if no check digit exists.
"""

from collections.abc import Callable, Iterable
from itertools import cycle

from stdnum import ean, luhn
from stdnum.es import ccc
from stdnum.iso7064 import mod_11_10, mod_97_10


def _compute_weighted_sum(digits: Iterable[str], weights: Iterable[int]) -> int:
    return sum(int(digit) * weight for digit, weight in zip(digits, cycle(weights)))


def _append_mod11(body: str) -> str | None:
    check_digit = -_compute_weighted_sum(reversed(body), range(2, 11)) % 11
    return f"{body}{check_digit}" if check_digit < 10 else None


def _append_mod11_remainder(body: str) -> str | None:
    check_digit = _compute_weighted_sum(reversed(body), range(2, 11)) % 11
    return f"{body}{check_digit}" if check_digit < 10 else None


def _build_dutch_payment_reference(body: str) -> str:
    check_digit = 11 - _compute_weighted_sum(reversed(body), (2, 4, 8, 5, 10, 9, 7, 3, 6, 1)) % 11
    return f"{check_digit if check_digit < 10 else 11 - check_digit}{body}"


def _append_weighted_mod10(body: str, weights: Iterable[int]) -> str:
    """Return `body` with the digit that makes its weighted sum a multiple of 10. `weights` start at the last digit."""
    return f"{body}{-_compute_weighted_sum(reversed(body), weights) % 10}"


def _append_czech_mod11(body: str) -> str | None:
    check_digit = -_compute_weighted_sum(reversed(body), (2, 4, 8, 5, 10, 9, 7, 3, 6)) % 11
    return f"{body}{check_digit}" if check_digit < 10 else None


def _prepend_italian_cin(body: str) -> str:
    odd_sum = sum((1, 0, 5, 7, 9, 13, 15, 17, 19, 21)[int(digit)] for digit in body[::2])
    return chr(ord("A") + (odd_sum + sum(map(int, body[1::2]))) % 26) + body


def build_iban(body: str) -> str:
    """Return `body`, a country code followed by a domestic account number, with the check digits between the two."""
    return body[:2] + mod_97_10.calc_check_digits(body[2:] + body[:2]) + body[2:]


CHECK_DIGIT_SCHEMES: dict[str, Callable[[str], str | None]] = {
    "luhn": lambda body: body + luhn.calc_check_digit(body),
    "gtin": lambda body: body + ean.calc_check_digit(body),
    "mod11": _append_mod11,
    "mod11_remainder": _append_mod11_remainder,
    "mod11_10": lambda body: body + mod_11_10.calc_check_digit(body),
    "mod89": lambda body: f"{body}{int(body) % 89:02}",
    "mod97": lambda body: f"{body}{int(body) % 97 or 97:02}",
    "mod97_complement": lambda body: f"{body}{97 - int(body) % 97:02}",
    "mod97_10": lambda body: body + mod_97_10.calc_check_digits(body),
    "rib": lambda body: f"{body}{97 - int(body) * 100 % 97:02}",
    "ccc": lambda body: body[:8] + ccc.calc_check_digits(f"{body[:8]}00{body[8:]}") + body[8:],
    "cin": _prepend_italian_cin,
    "cz_account": _append_czech_mod11,
    "ee_account": lambda body: _append_weighted_mod10(body, (7, 3, 1)),
    "hu_account": lambda body: _append_weighted_mod10(body, (3, 7, 9, 1)),
    "fr_vat": lambda body: f"{(12 + 3 * int(body)) % 97:02}{body}",
    "gb_vat": lambda body: f"{body}{-_compute_weighted_sum(body, range(8, 1, -1)) % 97:02}",
    "nl_payment": _build_dutch_payment_reference,
    "rf": lambda body: build_iban("RF" + body),
    "creditor": lambda body: build_iban(body)[:4] + "ZZZ" + body[2:],
}
