import re
from random import Random

from small_pages import PAGES, render_small_page
from tiny_config import build_tiny_config

from invoicegen import Corpus
from invoicegen.annotation.gedi import read_gedi
from vies.augmentation.word_substitution import WordSubstitution
from vies.structures.ground_truth import build_ground_truth

CONFIG = build_tiny_config()


def test_substitution_replaces_each_word_with_text_that_fits_its_class():
    substitute_words, page = WordSubstitution(CONFIG.classes, Random(0)), render_small_page(PAGES[0]).ground_truth
    results = zip(*(substitute_words(page) for _ in range(300)), strict=True)
    replacements = dict(zip(page.words.texts, map(set, results), strict=True))
    assert (replacements["No"], replacements["12.50"]) == ({"No"}, {"12.50"})
    patterns = {"From": "[A-Z][a-z]{3}", "Total": "[A-Z][a-z]{4}", "Acme": "[A-Z][A-Za-z]+", "1042": r"\S*\d\S*"}
    for word, pattern in patterns.items():
        assert {word} < replacements[word]
        assert all(re.fullmatch(pattern, text) for text in replacements[word])


def test_substitution_gives_all_occurrences_of_a_word_the_same_replacement(corpus):
    substitute_words, changed_count = WordSubstitution(CONFIG.classes, Random(0)), 0
    for entry in Corpus(corpus):
        page = build_ground_truth(read_gedi(entry.gedi)[0], CONFIG.class_indices)
        pairs = set(zip(page.words.texts, substitute_words(page), strict=True))
        assert len(pairs) == len(set(page.words.texts))
        changed_count += sum(old != new for old, new in pairs)
    assert changed_count > 20
