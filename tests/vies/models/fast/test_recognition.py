import numpy as np
import torch

from vies import Reader
from vies.features.line_crops import pack_line_crops
from vies.models.fast.recognition import compute_ctc_nll


def test_recognize_lines_gives_the_same_output_in_chunks(monkeypatch):
    spotter = Reader(device="cpu").model.spotter
    crops = pack_line_crops([np.random.default_rng(0).random((32, 1600), dtype=np.float32)], np.zeros((1, 5)))
    with torch.inference_mode():
        expected = spotter.recognize_lines(crops)
        monkeypatch.setattr("vies.models.fast.network._CHUNK_FRAMES", 100)
        torch.testing.assert_close(spotter.recognize_lines(crops), expected, atol=1e-3, rtol=1e-3)


def test_compute_ctc_nll_gives_the_same_result_in_small_groups(monkeypatch):
    scores, lengths = torch.randn(200, 5).log_softmax(1), np.arange(5, 20)
    arguments = scores, np.cumsum(lengths) - lengths, lengths, [[1 + line % 4, 2] for line in range(15)]
    expected = compute_ctc_nll(*arguments)
    monkeypatch.setattr("vies.models.fast.recognition._MAX_GROUP_FRAMES", 18)
    torch.testing.assert_close(compute_ctc_nll(*arguments), expected)
