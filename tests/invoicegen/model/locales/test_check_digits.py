from random import Random

from stdnum.fr import siren

from invoicegen.model.locales.check_digits import CHECK_DIGIT_SCHEMES


def test_schemes_reproduce_published_examples():
    assert CHECK_DIGIT_SCHEMES["mod97"]("0108068171") == "010806817183"
    assert CHECK_DIGIT_SCHEMES["rf"]("539007547034") == "RF18539007547034"
    assert CHECK_DIGIT_SCHEMES["nl_payment"]("000056789012345") == "5000056789012345"
    assert CHECK_DIGIT_SCHEMES["luhn"]("7992739871") == "79927398713"
    assert CHECK_DIGIT_SCHEMES["gtin"]("400638133393") == "4006381333931"


def test_luhn_scheme_produces_a_valid_siren():
    body = "".join(Random(1).choices("0123456789", k=8))
    assert siren.is_valid(CHECK_DIGIT_SCHEMES["luhn"](body))
