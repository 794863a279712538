"""Results that a refactoring must not change: those of a stored format 1 model, and the bundled model's scores."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch
from click.testing import CliRunner

from invoicegen import generate
from invoicegen.annotation.gedi import read_gedi
from vies import Reader
from vies.cli import main
from vies.features.line_crops import crop_lines, normalize_image
from vies.io.loading import load_page_image
from vies.structures.ground_truth import build_ground_truth
from vies.structures.input_page import InputPage

MODEL_DIRECTORY = Path(__file__).parent / "format-1"
PAGE_PATH = Path(__file__).parents[1] / "invoicegen/corpus/format-1/0000/000000.xml"


def compute_outputs():
    """Return the outputs of each branch of the stored model, in float32."""
    reader = Reader(MODEL_DIRECTORY, "cpu")
    ground_truth = build_ground_truth(read_gedi(PAGE_PATH)[0], {})
    image = load_page_image([PAGE_PATH.with_suffix(".tiff")], 0)
    (page,) = reader.tag_pages([InputPage(ground_truth.size, None, ground_truth.words)])
    with torch.inference_mode():
        _, maps = reader.model.spotter.detect_lines(normalize_image(image[:160, :256], 32)[None])
        _, scores = reader.model.spotter.recognize_lines(crop_lines(image, ground_truth.words.boxes[:4]))
    return {"tags": page.probabilities, "detection": maps[0, :, ::4, ::4].numpy(), "recognition": scores[:64:4].numpy()}


def test_format_1_model_gives_its_stored_outputs():
    expected = np.load(MODEL_DIRECTORY / "outputs.npz")
    for name, actual in compute_outputs().items():
        np.testing.assert_allclose(actual, expected[name], rtol=1e-3, atol=1e-5, err_msg=name)


@pytest.mark.parametrize(
    ("options", "read", "min_fields_f1", "min_line_items_f1"),
    [({"format": "pdf"}, "auto", 0.95, 0.96), ({"format": "tiff", "scan": "mixed", "dpi": 200}, "pixels", 0.95, 0.93)],
    ids=["PDFs", "scans"],
)
def test_bundled_model_reaches_its_minimum_f1(tmp_path, options, read, min_fields_f1, min_line_items_f1):
    generate(tmp_path, 14, seed=13, country="BE,FR,NL,DE,LU,GB,US", workers=1, **options)
    result = CliRunner().invoke(main, ["eval", "--data", str(tmp_path), "--read", read])
    scores = json.loads(result.stdout.splitlines()[-1])
    assert (result.exit_code, scores["documents"]) == (0, 14)
    assert scores["fields_f1"] >= min_fields_f1
    assert scores["line_items_f1"] >= min_line_items_f1
