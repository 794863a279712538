"""Data-parallel training. Run as a program, this file is one of the training processes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch.distributed.elastic.utils.distributed import get_free_port
from training_helpers import build_subprocess_environment, return_zero_score, save_tiny_model

from vies.features.detection_maps import build_detection_maps
from vies.models.fast.detection import compute_detection_loss
from vies.models.serialization import read_model_config
from vies.structures.words import NO_WORDS
from vies.train import loop
from vies.train.recipes.fast import FastRecipe
from vies.train.settings import Settings

TIMEOUT_SECONDS = 200
MANUAL_PATH = Path(__file__).parents[3] / "docs/training.md"


def test_two_processes_end_with_equal_weights_when_one_has_only_empty_pages(corpus, tmp_path):
    save_tiny_model(tmp_path / "initial")
    environment = build_subprocess_environment() | {
        "WORLD_SIZE": "2",
        "LOCAL_WORLD_SIZE": "2",
        "MASTER_ADDR": "127.0.0.1",
        "MASTER_PORT": str(get_free_port()),
    }
    command = [sys.executable, __file__, corpus, tmp_path]
    processes = [subprocess.Popen(command, env=environment | {"RANK": rank, "LOCAL_RANK": rank}) for rank in "01"]
    try:
        assert [process.wait(TIMEOUT_SECONDS) for process in processes] == [0, 0]
    finally:
        for process in processes:
            process.kill()
    first, second, initial = (load_file(tmp_path / name) for name in ("0", "1", "initial/model.safetensors"))
    assert all(first[name].equal(second[name]) for name in first)
    assert (second["tagger.emit.weight"] - initial["tagger.emit.weight"]).abs().max() > 1e-3
    assert read_model_config(tmp_path / "run" / "last")["training"]["steps"] == 3


def test_documented_launch_command_starts_one_process_per_rank(tmp_path):
    (line,) = re.findall(r"^accelerate launch .*", MANUAL_PATH.read_text(), re.M)
    launcher_options = line.partition(" -m ")[0].split()[2:]
    (tmp_path / "record_rank.py").write_text("import os\nopen('rank-' + os.environ.get('RANK', 'none'), 'w').close()")
    port_option = ["--main_process_port", str(get_free_port())]
    command = [sys.executable, "-m", "accelerate.commands.launch", *launcher_options, *port_option, "-m", "record_rank"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=TIMEOUT_SECONDS)
    assert sorted(path.name for path in tmp_path.glob("rank-*")) == [f"rank-{rank}" for rank in range(4)]


def iter_empty_page_losses(model):
    """Yield only a detection loss, so that most parameters get no gradient."""
    _, maps = model.spotter.detect_lines(torch.zeros(1, 64, 64).numpy())
    targets = torch.from_numpy(build_detection_maps(NO_WORDS.boxes, (64, 64)))[None]
    yield {"detection": compute_detection_loss(maps, targets)}, 1


def main(corpus, directory):
    """Train for three steps, and save this process's final weights in a file named after its rank."""
    rank = os.environ["RANK"]
    settings = Settings((corpus,), init=str(directory / "initial"), learning_rate=0.01, batch=0.3)
    model, data, validation = loop.prepare_training(settings)
    loop.prepare_training = lambda _: (model, data, validation)
    loop.Trainer._compute_progress = lambda trainer: trainer.state.steps / 3
    loop.Validation.score_model = return_zero_score
    if rank == "1":
        FastRecipe.build_loss_iterators = lambda recipe, *_: [iter_empty_page_losses(recipe.model)]
    loop.train(settings, directory / "run", "cpu")
    save_file({name: weight.detach().contiguous() for name, weight in model.named_parameters()}, directory / rank)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
