from statistics import mode

import numpy as np
from small_pages import PAGES, render_small_page

from vies.augmentation.ocr_noise import augment_text_page

# After one OCR error, the most frequent letter still identifies the word.
LETTERS = "bcdefg"
TEXTS = [letter * 6 for letter in LETTERS]


def test_augment_text_page_keeps_each_label_on_its_word_while_it_changes_texts_and_boxes():
    ground_truth, rng = render_small_page(PAGES[0]).ground_truth, np.random.default_rng(0)
    original_boxes = ground_truth.words.boxes.copy()
    pages = [augment_text_page(ground_truth, TEXTS, True, True, rng) for _ in range(200)]
    for page in pages:
        word_indices = [LETTERS.index(mode(text.lower())) for text in page.tokens.texts]
        np.testing.assert_array_equal(page.labels, ground_truth.labels[word_indices])
    assert any(len(page.tokens) < len(TEXTS) for page in pages)
    assert any(text.lower() not in TEXTS for page in pages for text in page.tokens.texts)
    assert all(not np.allclose(page.tokens.boxes[0], original_boxes[0]) for page in pages)
    np.testing.assert_array_equal(ground_truth.words.boxes, original_boxes)


def test_augment_text_page_returns_none_when_every_word_is_dropped():
    ground_truth, rng = render_small_page(PAGES[0]).ground_truth, np.random.default_rng(0)
    ground_truth.graphic[:] = 1  # graphic words are dropped together
    pages = [augment_text_page(ground_truth, TEXTS, True, True, rng) for _ in range(20)]
    assert {page is None for page in pages} == {True, False}
