from string import ascii_uppercase, digits

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vies.parsing.identifiers import correct_ocr_confusions, verify_check_digits


def test_correct_ocr_confusions_changes_value_only_when_result_is_valid():
    assert correct_ocr_confusions("iban", "NL91A8NAO417I643OO") == "NL91ABNA0417164300"
    assert correct_ocr_confusions("iban", "NL92ABNAO417164300") == "NL92ABNAO417164300"


def test_verify_check_digits_distinguishes_valid_invalid_and_unchecked():
    assert verify_check_digits("iban", "BE68539007547034") is True
    assert verify_check_digits("iban", "BE68539007547035") is False
    assert verify_check_digits("seller_vat", "BE0123456748") is False
    assert verify_check_digits("total_vat", "12.50") is None


def assert_only_check_digits_are_valid(template, check_digits):
    """Assert that `template` is a valid reference with `check_digits`, and invalid with their last digit changed."""
    for digit in digits:
        reference = template.format(check_digits[:-1] + digit)
        assert verify_check_digits("payment_reference", reference) is (digit == check_digits[-1]), reference


@settings(derandomize=True, max_examples=50)
@given(st.text(digits, min_size=10, max_size=10), st.sampled_from(["+++", "***", ""]))
def test_verify_check_digits_checks_belgian_reference_modulo_97(body, delimiter):
    template = f"{delimiter}{body[:3]}/{body[3:7]}/{body[7:]}{{}}{delimiter}"
    assert_only_check_digits_are_valid(template, f"{int(body) % 97 or 97:02}")


@settings(derandomize=True, max_examples=50)
@given(st.text(digits + ascii_uppercase, min_size=1, max_size=21))
def test_verify_check_digits_checks_iso_11649_reference(body):
    remainder = int("".join(str(int(character, 36)) for character in f"{body}RF00")) % 97
    assert_only_check_digits_are_valid(f"RF{{}}{body}", f"{98 - remainder:02}")


@settings(derandomize=True, max_examples=50)
@given(st.integers(1, 10**26 - 1))
def test_verify_check_digits_checks_swiss_reference_by_recursive_modulo_10(number):
    body, carry = f"{number:026}", 0
    for digit in body:
        carry = int("0946827135"[(carry + int(digit)) % 10])
    assert_only_check_digits_are_valid(f"{body}{{}}", str(-carry % 10))


@pytest.mark.parametrize("reference", ["INV-2026-0147", "20260147", "RF", "2026/0147"])
def test_verify_check_digits_returns_none_for_unstructured_reference(reference):
    assert verify_check_digits("payment_reference", reference) is None
