import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from vies.structures.tokens import split_word


@pytest.mark.parametrize(
    ("word", "tokens"),
    [
        ("Nr.:2026/14", ["Nr.", ":", "2026/14"]),
        ("Datum:05.03.2026", ["Datum", ":", "05.03.2026"]),
        ("#1042", ["#", "1042"]),
        ("N°77", ["N°", "77"]),
        ("€1.205,80", ["€", "1.205,80"]),
        ("12.50EUR", ["12.50", "EUR"]),
        ("21%", ["21", "%"]),
        ("2026.", ["2026", "."]),
        ("10:30", ["10:30"]),
        ("BE0123.456.749", ["BE0123.456.749"]),
        ("B.V.", ["B.V."]),
    ],
)
def test_split_word_separates_attached_captions_and_symbols(word, tokens):
    assert [word[start:end] for start, end in split_word(word)] == tokens


@settings(derandomize=True, max_examples=200)
@given(st.text("aZ09.,:;#€%-/()°", min_size=1, max_size=12))
def test_split_word_keeps_every_character(word):
    assert "".join(word[start:end] for start, end in split_word(word)) == word
