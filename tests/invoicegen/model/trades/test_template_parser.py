import pytest

from invoicegen.model.trades.template_parser import parse_template, parse_translations


def test_parse_translations_appends_the_suffix_and_omits_a_dash():
    translations = parse_translations("Cable | - | Câble && 3 m", ("en", "nl", "fr"))
    assert translations == {"en": "Cable 3 m", "fr": "Câble 3 m"}


def test_parse_translations_raises_when_a_language_is_missing():
    with pytest.raises(ValueError, match="2 translations for the languages en, nl, fr"):
        parse_translations("Cable | Kabel", ("en", "nl", "fr"))


@pytest.mark.parametrize("template", ["[a;b", "a]", "{a", "`a"])
def test_parse_template_raises_when_a_delimiter_is_unmatched(template):
    with pytest.raises(ValueError, match="unmatched"):
        parse_template(template)
