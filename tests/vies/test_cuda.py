"""Compares CUDA with the CPU, and trains each preset on CUDA: `make test-gpu`."""

from copy import deepcopy

import numpy as np
import pytest
import torch
from small_pages import PAGES, render_dense_page, render_small_page
from tiny_config import build_tiny_config

from invoicegen import Corpus
from vies import Reader
from vies.config import PaperConfig
from vies.device import use_mixed_precision
from vies.evaluation.field_metrics import MAIN_FIELDS
from vies.models.fast.network import Vies
from vies.models.registry import build_network
from vies.train.loop import train
from vies.train.recipes.fast_losses import compute_page_losses
from vies.train.settings import Settings

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")


@pytest.mark.usefixtures("small_pages")
def test_page_losses_and_gradients_on_cuda_equal_those_on_the_cpu():
    cpu_model = Vies(build_tiny_config())
    results = []
    for model in (deepcopy(cpu_model).cuda(), cpu_model):
        rng = np.random.default_rng(0)
        losses = compute_page_losses(model, render_small_page(PAGES[0]), True, True, rng, drop_probability=0)
        sum(losses.values()).backward()
        results.append((losses, model.spotter.recogniser.classify.weight.grad, model.tagger.emit.weight.grad))
    torch.testing.assert_close(*results, check_device=False, rtol=0.02, atol=0.01)


def test_bundled_model_reads_the_same_fields_on_cuda_and_on_the_cpu(corpus):
    def read_main_fields(device):
        reader = Reader(device=device)
        predictions = (reader.read(entry.pdf, "pixels")["fields"] for entry in Corpus(corpus))
        return [fields.get(name, {}).get("value") for fields in predictions for name in MAIN_FIELDS]

    assert np.mean(np.equal(read_main_fields("cuda"), read_main_fields("cpu"))) > 0.97


@pytest.mark.parametrize(
    ("preset", "loss_name"), [("fast", "recognition"), ("gcn", "extraction"), ("paper", "recognition")]
)
def test_train_on_cuda_lowers_the_loss(corpus, tmp_path, preset, loss_name):
    if preset == "paper":
        pytest.importorskip("torchvision")
    history = []
    settings = Settings((corpus,), preset=preset, init="none", max_minutes=1)
    train(settings, tmp_path, "cuda", lambda progress, steps, losses: history.append(losses[loss_name]))
    assert history[-1] < history[0]


def test_full_size_paper_model_backpropagates_a_page_of_500_lines_within_16_gb():
    pytest.importorskip("torchvision")
    from vies.train.recipes import paper

    model, page = build_network(PaperConfig()).cuda().train(), render_dense_page()
    with use_mixed_precision(model.device):
        losses = paper.compute_page_losses(model, page, page.lines.boxes, is_joint=True)
    sum(losses.values()).backward()
    assert len(page.lines) == 500
    assert losses.keys() == {"detection", "recognition", "extraction"}
    assert all(parameter.grad.isfinite().all() for parameter in model.parameters())
    assert torch.cuda.max_memory_allocated() < 16e9
