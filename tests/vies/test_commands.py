"""The commands `vies train`, `vies predict` and `vies eval`, from their arguments to their output."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from training_helpers import save_tiny_model, speed_up_training

from invoicegen import Corpus
from vies.cli import main
from vies.layers.gat import GraphFusion
from vies.models.serialization import load_model, read_model_config


def invoke_vies(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture(scope="module")
def untrained_model_directory(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("untrained"))


def test_train_saves_best_and_last_model_and_refuses_to_overwrite_them(corpus, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ("train", "--data", corpus, "--init", "none", "--max-minutes", 0.02)
    result = invoke_vies(*command)
    assert result.exit_code == 0
    assert "vies predict --model runs/corpus " in result.stdout
    assert load_model(Path("runs/corpus")).config == load_model(Path("runs/corpus/last")).config
    assert list(Path("runs/corpus/logs").glob("events.out.tfevents*"))
    second_result = invoke_vies(*command, "--out", "runs/corpus")
    assert second_result.exit_code == 2
    assert "finished model" in second_result.stderr


def test_train_applies_and_stores_each_ablation(corpus, untrained_model_directory, tmp_path, monkeypatch):
    speed_up_training(monkeypatch)
    options = ("--init", untrained_model_directory, "--out", tmp_path, "--max-minutes", 0.001, "--batch", 0.1)
    result = invoke_vies("train", "--data", corpus, *options, "--ablation", "no-vision", "--ablation", "gat")
    assert result.exit_code == 0
    model = load_model(tmp_path / "last")
    assert model.config.ablations == ("gat", "no-vision")
    assert isinstance(model.affm, GraphFusion)
    assert read_model_config(tmp_path / "last")["training"]["ablations"] == ["no-vision", "gat"]


@pytest.mark.parametrize(
    ("options", "expected_message"),
    [
        ("--ablation scm-end", "the preset fast does not support --ablation scm-end; it has detached, gat,"),
        ("--preset gcn --ablation gat", "the preset gcn does not support --ablation gat; it has none"),
        ("--init imagenet", "--init imagenet requires --preset paper"),
        ("--init none --bpemb .", "--bpemb requires --preset gcn and --init none"),
        ("--preset gcn --init bundled", "--init bundled is a model of the preset fast, not gcn"),
    ],
)
def test_train_rejects_an_option_that_the_preset_does_not_support(corpus, tmp_path, options, expected_message):
    result = invoke_vies("train", "--data", corpus, "--out", tmp_path / "run", *options.split())
    assert result.exit_code == 2
    assert expected_message in result.stderr
    assert not (tmp_path / "run").exists()


def test_predict_prints_an_error_line_for_each_unreadable_file_and_continues(
    corpus, untrained_model_directory, tmp_path
):
    (tmp_path / "empty.pdf").touch()
    valid_path = Corpus(corpus).entries[0].pdf
    paths = (tmp_path / "empty.pdf", tmp_path / "missing.png", valid_path)
    result = invoke_vies("predict", "--model", untrained_model_directory, *paths)
    empty, missing, valid = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert (empty["error"], missing["error"]) == ("the file is empty", "No such file or directory")
    assert valid["source"] == str(valid_path)
    assert "fields" in valid


def test_eval_prints_a_json_summary_that_separates_the_bundled_from_an_untrained_model(
    corpus, untrained_model_directory
):
    bundled, untrained = (
        json.loads(invoke_vies("eval", "--data", corpus, "--read", "text-layer", *options).stdout.splitlines()[-1])
        for options in ((), ("--model", untrained_model_directory))
    )
    assert bundled["documents"] == untrained["documents"] == 12
    assert bundled["fields_f1"] > 0.9
    assert untrained["fields_f1"] < 0.3
