import pytest

from invoicegen.errors import InputError
from invoicegen.model.core.choices import validate_choice


def test_validate_choice_returns_a_known_value():
    assert validate_choice("unit", "kg", ("m", "kg")) == "kg"


def test_validate_choice_lists_the_choices_when_the_value_is_unknown():
    with pytest.raises(InputError, match=r"^unknown unit 'mile'; expected one of kg, m$"):
        validate_choice("unit", "mile", ("m", "kg"))
