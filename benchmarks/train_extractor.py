"""Trains only the extraction branch, from random weights, on the words and boxes of generated invoices.

    python benchmarks/train_extractor.py runs/extractor --minutes 30
    vies eval --data DIR --model runs/extractor

The model keeps the bundled weights for text spotting, so its score shows what a change to the generator is worth.
"""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

from invoicegen.model import list_countries
from invoicegen.options import Options
from vies.config import FastConfig
from vies.device import release_memory
from vies.layers.base import Branch
from vies.models.fast.network import Vies
from vies.models.serialization import BUNDLED_MODEL_DIRECTORY, load_model, save_model
from vies.train.data.streams import TrainingData, iter_text_batches
from vies.train.data.text_batch import build_text_batch
from vies.train.optimizers import OptimizerGroup
from vies.train.recipes.fast_losses import compute_text_losses
from vies.train.settings import Settings

TOKEN_BUDGET = 1400
LOG_INTERVAL_STEPS = 200


def create_model() -> Vies:
    """Return a network with the bundled spotter, whose untrained visual inputs to extraction are zero."""
    model = Vies(FastConfig())
    model.spotter.load_state_dict(load_model(BUNDLED_MODEL_DIRECTORY).spotter.state_dict())
    torch.nn.init.zeros_(model.vcm.project.weight)
    torch.nn.init.zeros_(model.decoder.project.weight)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("output_directory", type=Path)
    parser.add_argument("--minutes", type=float, default=30, help="of CPU time, on one thread")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(arguments.seed)
    model, settings = create_model(), Settings((), init="none")
    optimizer = OptimizerGroup(model.get_parameter_groups().select_branch(Branch.EXTRACTION))
    data = TrainingData([], Options(-1 - arguments.seed, tuple(list_countries()), irregular=True, dpi=200), 1)
    batches = iter_text_batches(data, model.config, TOKEN_BUDGET, np.random.default_rng(arguments.seed))
    start, step_count, page_count = time.process_time(), 0, 0
    while (progress := (time.process_time() - start) / (60 * arguments.minutes)) < 1:
        pages = next(batches)
        loss = compute_text_losses(model, build_text_batch(pages, model.config))["extraction"]
        loss.backward()
        optimizer.step(settings.compute_learning_rate(progress))
        step_count, page_count = step_count + 1, page_count + len(pages)
        if step_count % LOG_INTERVAL_STEPS == 0:
            release_memory()
            print(f"{progress:4.0%}  step {step_count}  loss {loss.item():.3f}", flush=True)
    save_model(model, arguments.output_directory, {"steps": step_count, "pages": page_count})
    print(f"{step_count} steps on {page_count} pages")


if __name__ == "__main__":
    main()
