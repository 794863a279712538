"""A small version of the preset `paper`. It needs torchvision: `make test-paper`."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from PIL import Image
from small_pages import PAGES, SIZE, render_small_page

from vies import Reader
from vies.config import ABLATIONS, PaperConfig
from vies.layers.base import ParameterGroups
from vies.layers.gat import GraphFusion
from vies.layers.vcm import compute_bin_centers
from vies.models.registry import build_network
from vies.models.serialization import load_model, save_model
from vies.structures import geometry
from vies.train.data.loader import DataLoaderFactory
from vies.train.data.streams import TrainingData
from vies.train.optimizers import ADAM, OptimizerGroup
from vies.train.settings import Settings
from vies.train.setup import prepare_training

pytest.importorskip("torchvision")
from vies.models.paper.mask_head import fit_rotated_boxes
from vies.train.recipes.paper import PaperRecipe, compute_page_losses

pytestmark = pytest.mark.usefixtures("small_pages")
SMALL_CONFIG = PaperConfig(
    page_area=SIZE[0] * SIZE[1],
    blocks=(1, 1, 1, 1),
    bottleneck_width=8,
    pyramid_width=24,
    most_lines=48,
    width=48,
    layers=1,
)


def build_small_model(*ablations):
    return build_network(replace(SMALL_CONFIG, ablations=ablations))


def compute_joint_losses(model, page):
    return compute_page_losses(model, page, page.lines.boxes, is_joint=True)


def find_children_with_gradients(module):
    return {name.split(".")[0] for name, parameter in module.named_parameters() if parameter.grad is not None}


def test_small_model_reads_its_training_pages_from_pixels(tmp_path):
    model, step_count = build_small_model(), 240
    entries, recognizer_parameters = list(model.get_parameter_groups()), set(model.spotter.recogniser.parameters())
    recognizer_optimizer, other_optimizer = (
        OptimizerGroup(ParameterGroups(tuple(selected_entries)), ADAM)
        for selected_entries in (
            [entry for entry in entries if entry.parameter in recognizer_parameters],
            [entry for entry in entries if entry.parameter not in recognizer_parameters],
        )
    )
    pages = [render_small_page(fields, offset) for offset, fields in enumerate(PAGES)]
    for step in range(step_count):
        sum(compute_joint_losses(model.train(), pages[step % len(pages)]).values()).backward()
        rate_scale = min(1, (step + 1) / 20, 2 - 2 * step / step_count)
        other_optimizer.step(2e-3 * rate_scale)
        recognizer_optimizer.step(1e-2 * rate_scale)
    save_model(model, tmp_path, {})
    reader = Reader(load_model(tmp_path))
    for page, expected in zip(pages, PAGES, strict=True):
        fields = reader.read(Image.fromarray(page.image))["fields"]
        assert {name: field["value"] for name, field in fields.items() if field["text"]} == expected


@pytest.mark.parametrize(
    ("ablations", "expected_unused"),
    [
        ((), set()),
        (("detached",), {"spotter"}),
        (("roi-pool",), set()),
        (("scm-end",), {"scm"}),
        (("scm-frames",), set()),
        (("no-vision",), {"vcm"}),
        (("no-location",), {"places"}),
        (("gat",), set()),
    ],
    ids=["none", *ABLATIONS],
)
def test_extraction_loss_reaches_every_module_that_the_ablation_keeps(ablations, expected_unused):
    model = build_small_model(*ablations)
    compute_joint_losses(model, render_small_page(PAGES[0]))["extraction"].backward()
    assert dict(model.named_children()).keys() - find_children_with_gradients(model) == expected_unused
    expected_spotting_modules = set() if "detached" in ablations else {"backbone", "recogniser"}
    assert find_children_with_gradients(model.spotter) == expected_spotting_modules


@pytest.mark.parametrize("ablation", ABLATIONS)
def test_ablation_changes_the_extraction_loss_at_equal_weights_unless_it_only_detaches(ablation):
    baseline, model = build_small_model(), build_small_model(ablation)
    model.load_state_dict(baseline.state_dict(), strict=ablation != "gat")
    losses = []
    for network in (baseline, model):
        torch.manual_seed(0)
        losses.append(compute_joint_losses(network, render_small_page(PAGES[0])))
    expected, actual = losses
    assert isinstance(model.affm, GraphFusion) == (ablation == "gat")
    assert (actual["detection"], actual["recognition"]) == (expected["detection"], expected["recognition"])
    assert actual["extraction"].equal(expected["extraction"]) == (ablation == "detached")


def test_prepare_training_validates_on_pixels_when_init_is_a_paper_model(corpus, tmp_path):
    save_model(build_small_model(), tmp_path, {})
    _, _, validation = prepare_training(Settings((corpus,), init=str(tmp_path)))
    assert {name: read for name, (_, read) in validation.subsets.items()} == {"pixels": "pixels"}


def test_fit_rotated_boxes_recovers_a_rotated_box_from_its_mask():
    box = np.array([[200, 50, 180, 20, 0.1]])
    points = compute_bin_centers(torch.from_numpy(geometry.compute_bounds(box)).float(), (28, 28))
    corners = geometry.convert_boxes_to_quads(box)[0]
    cross_products = [
        np.linalg.det(np.stack(np.broadcast_arrays(end - start, points[0].numpy() - start), 1))
        for start, end in zip(corners, np.roll(corners, -1, 0), strict=True)
    ]
    mask = torch.from_numpy(np.all(np.array(cross_products) > 0, 0)).float()[None]
    assert fit_rotated_boxes(mask, points).numpy() == pytest.approx(box, rel=0.04)


def test_paper_recipe_pretrains_text_spotting_and_then_divides_the_joint_rates_by_ten_twice():
    loader_factory = DataLoaderFactory(TrainingData([]), (0,), on_cpu=True, core_count=1)
    recipe = PaperRecipe(build_small_model(), Settings((), preset="paper"), loader_factory)
    assert recipe.compute_learning_rates(0.1) == [3e-4, 0, 0]
    joint_rates = np.array([recipe.compute_learning_rates(progress) for progress in (0.5, 0.7, 0.9)])
    assert joint_rates == pytest.approx(np.array([[0, 0.1, 1], [0, 0.01, 0.1], [0, 0.001, 0.01]]))
