from collections import Counter
from random import Random

from small_pages import PAGES, render_small_page
from tiny_config import build_tiny_config

from invoicegen import Corpus
from invoicegen.annotation.gedi import read_gedi
from vies.augmentation.distractor_lines import DistractorLineInserter
from vies.structures.geometry import X, Y
from vies.structures.ground_truth import CLASS, build_ground_truth
from vies.structures.tokens import tokenize_words

CONFIG = build_tiny_config()


def count_annotated_words(page):
    """Count each combination of text, labels, span and graphic flag."""
    columns = (page.words.texts, map(tuple, page.labels.tolist()), map(tuple, page.spans.tolist()), page.graphic)
    return Counter(zip(*columns, strict=True))


def augment_small_page(count):
    insert_distractors = DistractorLineInserter(CONFIG.classes, Random(0))
    page = render_small_page(PAGES[0]).ground_truth
    return [insert_distractors(page) for _ in range(count)]


def test_inserter_keeps_every_word_with_its_labels_and_adds_only_unlabeled_words(corpus):
    insert_distractors, added_words = DistractorLineInserter(CONFIG.classes, Random(0)), Counter()
    for entry in Corpus(corpus):
        page = build_ground_truth(read_gedi(entry.gedi)[0], CONFIG.class_indices)
        expected = count_annotated_words(page)
        for _ in range(3):
            actual = count_annotated_words(insert_distractors(page))
            assert actual >= expected
            added_words += actual - expected
    assert {labels[CLASS] for _, labels, *_ in added_words} == {0}


def test_inserter_places_lines_so_that_tokens_get_the_class_of_their_word():
    expected_classes = {value: CONFIG.class_indices[name] for name, value in PAGES[0].items()}
    for page in augment_small_page(50):
        tokens = tokenize_words(page.words, page.size)
        assert page.label_tokens(tokens)[:, CLASS].tolist() == [expected_classes.get(text, 0) for text in tokens.texts]


def test_inserter_moves_a_value_together_with_its_caption():
    line_orders = set()
    for page in augment_small_page(50):
        boxes = dict(zip(page.words.texts, page.words.boxes, strict=True))
        assert boxes["No"][Y] == boxes["1042"][Y]
        assert boxes["No"][X] < boxes["1042"][X]
        line_orders.add(tuple(sorted(PAGES[0].values(), key=lambda value: boxes[value][Y])))
    assert len(line_orders) > 1
    assert all(order.index("Acme") < order.index("12.50") for order in line_orders)  # these two are not movable
