"""The training loop."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch.utils.tensorboard import SummaryWriter

from vies.layers.base import Network
from vies.train import checkpoints
from vies.train.checkpoints import TrainerState
from vies.train.data.loader import DataLoaderFactory
from vies.train.distributed import DistributedContext
from vies.train.initialization import resolve_preset
from vies.train.out_of_memory import explain_out_of_memory
from vies.train.settings import Settings
from vies.train.setup import prepare_training
from vies.train.step import StepRunner
from vies.train.validation import Validation

StepCallback = Callable[[float, int, dict[str, float]], None]  # progress from 0 to 1, completed steps, losses

_VALIDATION_PROGRESS = (0.4, 0.8)  # the model is also validated at the end
_CHECKPOINT_INTERVAL_SECONDS = 120
_RESERVED_SECONDS = 15  # for starting Python and writing the last files


@dataclass(frozen=True)
class TrainingResult:
    """What `train` returns."""

    folder: Path  # the run directory, which holds the best model
    scores: dict[str, Any]  # the validation scores of the best model
    steps: int
    improved: bool  # False if no checkpoint scored higher than the initial weights
    leads: bool  # whether this is the main process


def train(
    settings: Settings, out: Path | None = None, device: str = "auto", on_step: StepCallback | None = None
) -> TrainingResult:
    """Train for `settings.max_minutes` and save the best model in `out`. The same call resumes an interrupted run.

    `out` defaults to a directory under runs/. `device` is "cpu", "cuda" or "auto". `on_step` is called after each step
    of the main process.
    """
    start_time, distributed = time.monotonic(), DistributedContext(device)
    with explain_out_of_memory(resolve_preset(settings), settings.batch, distributed.device):
        return _run_training(settings, out, distributed, start_time, on_step)


def _run_training(
    settings: Settings,
    run_directory: Path | None,
    distributed: DistributedContext,
    start_time: float,
    on_step: StepCallback | None,
) -> TrainingResult:
    model, data, validation = prepare_training(settings)
    model.to(distributed.device)
    run_directory = distributed.broadcast_value(run_directory or checkpoints.choose_run_directory(settings))
    with ExitStack() as stack:
        if distributed.is_main_process:
            state = stack.enter_context(checkpoints.lock_run_directory(run_directory, settings))
        else:
            state = TrainerState.from_settings(settings)
        state = distributed.broadcast_value(state)
        seed = (settings.seed, distributed.rank, state.steps)
        loader_factory = DataLoaderFactory(data, seed, distributed.device.type == "cpu", distributed.core_count)
        consumed_counts = loader_factory.consumed_counts
        consumed_counts[: len(state.taken)] = torch.tensor(state.taken).view(-1, consumed_counts.shape[1])
        runner = stack.enter_context(closing(StepRunner(model, settings, loader_factory, distributed)))
        initial_model = deepcopy(model) if settings.is_pretrained else None
        if state.seconds:
            checkpoints.restore_checkpoint(run_directory, model, runner.recipe.optimizers)
        trainer = Trainer(settings, run_directory, state, runner, validation, start_time - state.seconds, initial_model)
        if distributed.is_main_process:
            trainer.run_main_process(on_step)
        else:
            trainer.run_worker_process()
    state = distributed.broadcast_value(state)
    return TrainingResult(
        run_directory, state.best, state.steps, improved=state.best["steps"] > 0, leads=distributed.is_main_process
    )


@dataclass
class Trainer:
    """Runs steps until the time limit. In the main process it also logs, validates and saves checkpoints."""

    settings: Settings
    run_directory: Path
    state: TrainerState
    runner: StepRunner
    validation: Validation
    start_time: float  # the `time.monotonic()` at which the run would have started without interruptions
    initial_model: Network | None  # pretrained weights, which are kept unless a checkpoint scores higher

    def run_main_process(self, on_step: StepCallback | None) -> None:
        """Train with logging, validation and checkpoints, and mark the run as finished."""
        self._save_checkpoint()
        with SummaryWriter(self.run_directory / "logs") as writer, self._save_checkpoint_on_interrupt():
            for progress, losses in self._run_steps():
                self._log_and_checkpoint(progress, losses, writer)
                if on_step:
                    on_step(progress, self.state.steps, losses)
            self._run_validation(writer)
        checkpoints.finish_run(self.run_directory)

    def run_worker_process(self) -> None:
        """Contribute gradients until the main process stops."""
        for _ in self._run_steps():
            pass

    @contextmanager
    def _save_checkpoint_on_interrupt(self) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            self.runner.close()  # its threads may be in the middle of a weight update
            self._save_checkpoint()
            raise

    def _run_steps(self) -> Iterator[tuple[float, dict[str, float]]]:
        """Run at least one step, and yield the progress and the losses of each."""
        distributed = self.runner.distributed
        while (progress := distributed.broadcast_value(self._compute_progress())) < 1 or not self.state.steps:
            losses = self.runner.run_step(progress, self.state.steps)
            self.state.steps += 1
            yield progress, losses

    def _log_and_checkpoint(self, progress: float, losses: dict[str, float], writer: SummaryWriter) -> None:
        state = self.state
        if state.steps % 10 == 2:
            for name, value in losses.items():
                writer.add_scalar(f"train/{name}", value, state.steps)
        due_count = sum(progress >= threshold for threshold in _VALIDATION_PROGRESS)
        if state.validations < due_count:
            state.validations = due_count
            self._run_validation(writer)
        elif self._get_elapsed_seconds() > state.seconds + _CHECKPOINT_INTERVAL_SECONDS:
            self._save_checkpoint()

    def _run_validation(self, writer: SummaryWriter) -> None:
        if self.initial_model and not self.state.best:
            self._validate_and_save_best(self.initial_model, 0, writer)
        self._validate_and_save_best(self.runner.model, self.state.steps, writer)
        self._save_checkpoint()

    def _validate_and_save_best(self, model: Network, steps: int, writer: SummaryWriter) -> None:
        validation_start = time.monotonic()
        scores = self.validation.score_model(model)
        self.state.validation_seconds = time.monotonic() - validation_start
        for subset, summary in scores["parts"].items():
            for metric in ("fields_f1", "line_items_f1"):
                writer.add_scalar(f"validation/{subset}/{metric}", summary[metric], steps)
        if scores["merit"] > self.state.best.get("merit", -1):
            metadata = self._build_metadata() | {"steps": steps, "validation": scores}
            checkpoints.save_best_model(self.run_directory, model, metadata)
            self.state.best = scores | {"steps": steps}

    def _save_checkpoint(self) -> None:
        self.state.seconds = self._get_elapsed_seconds()
        self.state.taken = self.runner.loader_factory.consumed_counts.tolist()
        model, optimizers = self.runner.model, self.runner.recipe.optimizers
        checkpoints.save_checkpoint(self.run_directory, model, optimizers, self.state, self._build_metadata())

    def _build_metadata(self) -> dict[str, Any]:
        """Return the `training` entry of config.json."""
        return self.settings.to_record() | {
            "steps": self.state.steps,
            "minutes": round(self._get_elapsed_seconds() / 60, 1),
            "device": self.runner.model.device.type,
        }

    def _get_elapsed_seconds(self) -> float:
        return time.monotonic() - self.start_time

    def _compute_progress(self) -> float:
        """Return the elapsed fraction of the training time, which excludes a reserve for the last validation."""
        total_seconds = 60 * self.settings.max_minutes
        reserved_seconds = min(_RESERVED_SECONDS + 1.5 * self.state.validation_seconds, 0.3 * total_seconds)
        return self._get_elapsed_seconds() / (total_seconds - reserved_seconds)
