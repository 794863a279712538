"""Joint training of the preset `fast`: gradients across its branches, ablations, and overfitting a few pages."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from small_pages import PAGES, SIZE, render_small_page
from tiny_config import build_tiny_config

from vies import Reader
from vies.config import FastConfig
from vies.features import line_crops
from vies.features.collation import TokenPage
from vies.layers.alphabet import encode_text
from vies.layers.gat import GraphFusion
from vies.models.fast.ctc_decoding import CtcHypothesis
from vies.models.fast.network import SpottingFeatures, Vies
from vies.structures import geometry
from vies.structures.tokens import tokenize_words
from vies.train.data.text_batch import build_text_batch
from vies.train.optimizers import OptimizerGroup
from vies.train.recipes.fast_losses import compute_page_losses, compute_text_losses

pytestmark = pytest.mark.usefixtures("small_pages")


def build_tiny_model(*ablations):
    return Vies(replace(build_tiny_config(), ablations=ablations))


def compute_first_page_losses(model):
    return compute_page_losses(
        model, render_small_page(PAGES[0]), True, True, np.random.default_rng(0), drop_probability=0
    )


def list_parameters_with_gradients(module):
    return [name for name, p in module.named_parameters() if p.grad is not None and p.grad.any()]


def find_spotting_modules_with_gradients(model, use_vcm, use_scm):
    """Backpropagate only the extraction loss, and return the names of the spotter's modules that get a gradient."""
    page = render_small_page(PAGES[0])
    words = page.ground_truth.words
    features, _ = model.spotter.detect_lines(line_crops.normalize_image(page.image, 32)[None])
    crops = line_crops.crop_lines(page.image, words.boxes)
    frames, _ = model.spotter.recognize_lines(crops)
    lengths = np.array([len(text) for text in words.texts])
    frame_indices = [start + 2 * np.arange(length) for start, length in zip(crops.starts, lengths, strict=True)]
    codes = np.array(encode_text("".join(words.texts), model.config.alphabet))
    word_starts = np.cumsum(lengths) - lengths
    hypothesis = CtcHypothesis(words, np.ones(len(words)), word_starts, codes, np.concatenate(frame_indices))
    tokens = tokenize_words(words, SIZE)
    spotting = SpottingFeatures(features.coarse if use_vcm else None, 1.0, frames if use_scm else None, hypothesis)
    batch = build_text_batch([TokenPage(tokens, True, True, page.ground_truth.label_tokens(tokens))], model.config)
    compute_text_losses(model, batch, (tokens, spotting))["extraction"].backward()
    return {".".join(name.split(".")[:2]) for name in list_parameters_with_gradients(model.spotter)}


def test_extraction_loss_reaches_the_backbone_through_vcm():
    modules = find_spotting_modules_with_gradients(build_tiny_model(), use_vcm=True, use_scm=False)
    assert modules == {"backbone.stem", "backbone.middle", "backbone.deep", "backbone.merge"}


def test_extraction_loss_reaches_the_recognizer_through_scm():
    modules = find_spotting_modules_with_gradients(build_tiny_model(), use_vcm=False, use_scm=True)
    assert modules == {"recogniser.encode", "backbone.stem"}


def test_extraction_loss_does_not_reach_text_spotting_without_vcm_and_scm():
    assert find_spotting_modules_with_gradients(build_tiny_model(), use_vcm=False, use_scm=False) == set()


def test_extraction_loss_does_not_reach_text_spotting_when_detached():
    assert find_spotting_modules_with_gradients(build_tiny_model("detached"), use_vcm=True, use_scm=True) == set()


@pytest.mark.parametrize(
    ("ablation", "expected_unused"),
    [("no-vision", {"vcm"}), ("no-location", {"token_places", "segment_places"}), ("gat", set()), ("roi-pool", set())],
)
def test_ablation_disables_only_its_modules(ablation, expected_unused):
    model = build_tiny_model(ablation)
    sum(compute_first_page_losses(model).values()).backward()
    used = {name.split(".")[0] for name in list_parameters_with_gradients(model)}
    assert dict(model.named_children()).keys() - used - {"decoder"} == expected_unused


@pytest.mark.parametrize("ablation", sorted(FastConfig.supported_ablations))
def test_ablation_changes_the_extraction_loss_at_equal_weights_unless_it_only_detaches(ablation):
    baseline, model = build_tiny_model(), build_tiny_model(ablation)
    model.load_state_dict(baseline.state_dict(), strict=ablation != "gat")
    expected, actual = compute_first_page_losses(baseline), compute_first_page_losses(model)
    assert isinstance(model.affm, GraphFusion) == (ablation == "gat")
    assert (actual["detection"], actual["recognition"]) == (expected["detection"], expected["recognition"])
    assert actual["extraction"].equal(expected["extraction"]) == (ablation == "detached")


def test_tiny_model_reads_its_training_pages_from_pixels():
    model, rng = build_tiny_model(), np.random.default_rng(0)
    optimizer = OptimizerGroup(model.get_parameter_groups())
    pages = [render_small_page(fields, offset) for offset, fields in enumerate(PAGES)]
    step_count = 480
    for step in range(step_count):
        model.train(step < 0.7 * step_count)  # as in a real run, full pages end with frozen batch normalization
        sum(compute_page_losses(model, pages[step % len(pages)], True, True, rng).values()).backward()
        optimizer.step(6e-3 * min(1, 2 - 2 * step / step_count))
    reader = Reader(model.eval())
    for page, expected in zip(pages, PAGES, strict=True):
        file = io.BytesIO()
        Image.fromarray(page.image).save(file, "PNG")
        fields = reader.read(file.getvalue())["fields"]
        assert {name: field["value"] for name, field in fields.items() if field["text"]} == expected
        expected_box = geometry.compute_bounds(page.ground_truth.words.boxes)[-1] / (SIZE * 2)
        assert fields["total_gross"]["box"] == pytest.approx(expected_box, abs=0.04)
