import re

import pytest

from invoicegen.model.trades import load_trade
from invoicegen.model.trades.template_renderer import TemplateRenderer
from invoicegen.sources import Sources

SALE_PLACEHOLDERS = ("item", "it", "date", "from", "to", "month", "mm", "quarter", "week", "year", "last_year")
LANGUAGE_SPECIFIC_WORDS = {
    "en": r"and|with|from|the",
    "nl": r"het|voor|volgens|naar",
    "fr": r"pour|avec|selon|et",
    "de": r"und|mit|für|gemäß",
}


@pytest.fixture
def collect_renderings(make_context, locale_providers):
    def collect_renderings(template, **context_arguments):
        """Return the distinct results of rendering `template` with 80 seeds."""
        contexts = (make_context(seed, **context_arguments) for seed in range(80))
        trade = load_trade(Sources(), "garage")
        return {TemplateRenderer(context, trade, locale_providers).render_template(template) for context in contexts}

    return collect_renderings


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("a [b;c[d;e];] f", {"a b f", "a cd f", "a ce f", "a f"}),
        ("{08-11}", {"08", "09", "10", "11"}),
        ("`[AB]{2}`; x", {"AA; x", "AB; x", "BA; x", "BB; x"}),
        ("{TOWN} 1{.}5", {"GENT 1,5"}),
    ],
)
def test_render_template_expands_choices_and_placeholders(collect_renderings, template, expected):
    assert collect_renderings(template) == expected


def test_render_template_samples_facts_once_and_words_at_each_use(collect_renderings):
    assert all(len(set(text.split("="))) == 1 for text in collect_renderings("{vehicle}={vehicle}"))
    assert any(len(set(text.split("="))) == 2 for text in collect_renderings("{car}={car}"))


def test_render_template_prefers_the_word_list_of_the_country(collect_renderings):
    assert all(plate[0] in "12" for plate in collect_renderings("{plate}"))
    assert all(plate[0].isalpha() for plate in collect_renderings("{plate}", country="FR", language="fr"))


@pytest.mark.parametrize(("country", "language"), [("BE", "nl"), ("FR", "fr"), ("DE", "de"), ("US", "en")])
def test_bundled_templates_render_without_foreign_words_or_markup(make_context, locale_providers, country, language):
    foreign_words = "|".join(words for code, words in LANGUAGE_SPECIFIC_WORDS.items() if code != language)
    foreign_word = re.compile(rf"\b({foreign_words})\b")
    for name in Sources().list_names("trades"):
        trade = load_trade(Sources(), name)
        texts = [*trade.names, *trade.slogans, *trade.subjects, *trade.references]
        for section in trade.sections:
            texts += [*section.heading, *section.forms, *section.details]
            texts += [spec.text for spec in section.product_specs]
        renderer = TemplateRenderer(make_context(country=country, language=language), trade, locale_providers)
        renderer.variables |= dict.fromkeys(SALE_PLACEHOLDERS, "1")
        for template in renderer.select_translations(texts) * 3:
            text = renderer.render_template(template)
            assert text and not foreign_word.search(text) and not re.search(r"[][{}`|@]|&&", text), (name, text)
