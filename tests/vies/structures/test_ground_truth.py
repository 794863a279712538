from invoicegen.annotation.zones import Zone, ZonePage
from vies.structures.ground_truth import build_ground_truth
from vies.structures.tokens import tokenize_words


def test_label_tokens_labels_only_value_when_caption_is_attached():
    zone = Zone("Nr.:1234", ((0, 0), (80, 0), (80, 12), (0, 12)), 0, "invoice_number", entity=7, span=(4, 8))
    ground_truth = build_ground_truth(ZonePage(100, 100, [zone]), {"invoice_number": 3})
    assert ground_truth.label_tokens(tokenize_words(ground_truth.words, ground_truth.size)).tolist() == [
        [0, -1, -1],
        [0, -1, -1],
        [3, 7, -1],
    ]
