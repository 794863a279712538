"""The run directory: the best model, the latest model, and the state that is needed to resume.

config.json, model.safetensors    the best model
last/                             the latest model, with resume.safetensors until the run ends
logs/                             TensorBoard events
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file

from invoicegen.common.files import LOCK_FILE, PARTIAL_SUFFIX, lock_directory
from invoicegen.errors import InputError
from vies.layers.base import Network
from vies.models.serialization import save_model, save_tensors
from vies.train.optimizers import OptimizerGroup
from vies.train.settings import Settings

_LAST_DIRECTORY = "last"
RESUME_FILE = f"{_LAST_DIRECTORY}/resume.safetensors"
_LOCK_TIMEOUT_SECONDS = 6  # the loader processes of a killed run hold the lock for up to five seconds


@dataclass
class TrainerState:
    """The progress of a run. The field names are stored in `RESUME_FILE`."""

    command: str  # the settings as JSON, which identify the run that a directory holds
    steps: int = 0
    seconds: float = 0.0
    taken: list[list[int]] = field(default_factory=list)  # `DataLoaderFactory.consumed_counts`
    validations: int = 0  # the number of scheduled validations that are done
    validation_seconds: float = 0.0  # the duration of the latest one
    best: dict[str, Any] = field(default_factory=dict)  # the scores and the step count of the best model

    @classmethod
    def from_settings(cls, settings: Settings) -> "TrainerState":
        """Return the state of a run that has not started."""
        return cls(json.dumps([settings.to_record(), [str(path.resolve()) for path in settings.data]]))


def choose_run_directory(settings: Settings) -> Path:
    """Return the first of runs/NAME, runs/NAME-2, ... that is unused or holds an unfinished run with `settings`.

    NAME is the name of the first data directory.
    """
    name = settings.data[0].resolve().name
    command = TrainerState.from_settings(settings).command
    candidates = (Path("runs") / (name if suffix == 1 else f"{name}-{suffix}") for suffix in count(1))
    return next(
        directory
        for directory in candidates
        if _is_unused(directory) or ((state := read_trainer_state(directory)) and state.command == command)
    )


@contextmanager
def lock_run_directory(run_directory: Path, settings: Settings) -> Iterator[TrainerState]:
    """Lock `run_directory` and yield the state to start or resume from.

    Raises InputError if it is locked, or holds a finished model, other files or a run with other settings.
    """
    _load_or_create_state(run_directory, settings)  # fails before a lock file is added to an unrelated directory
    (run_directory / _LAST_DIRECTORY).mkdir(parents=True, exist_ok=True)
    with lock_directory(run_directory, _LOCK_TIMEOUT_SECONDS):
        yield _load_or_create_state(run_directory, settings)


def save_best_model(run_directory: Path, model: Network, metadata: dict[str, Any]) -> None:
    """Save `model` as the run's result. `metadata` becomes the `training` entry of config.json."""
    _check_finite_weights(model)
    save_model(model, run_directory, metadata)


def save_checkpoint(
    run_directory: Path,
    model: Network,
    optimizers: Sequence[OptimizerGroup],
    state: TrainerState,
    metadata: dict[str, Any],
) -> None:
    """Save `model` as the latest model, and `RESUME_FILE` with full-precision weights, optimizer state and `state`."""
    _check_finite_weights(model)
    optimizer_state = {key: tensor for optimizer in optimizers for key, tensor in optimizer.state_dict().items()}
    tensors = model.state_dict() | optimizer_state
    save_tensors(tensors, run_directory / RESUME_FILE, {"state": json.dumps(asdict(state))})
    save_model(model, run_directory / _LAST_DIRECTORY, metadata)


def restore_checkpoint(run_directory: Path, model: Network, optimizers: Sequence[OptimizerGroup]) -> None:
    """Load `RESUME_FILE` into `model` and `optimizers`."""
    tensors = load_file(run_directory / RESUME_FILE)
    model.load_state_dict({name: tensors.pop(name) for name in model.state_dict()})
    for optimizer in optimizers:
        optimizer.load_state_dict(tensors)


def finish_run(run_directory: Path) -> None:
    """Delete `RESUME_FILE`, which marks the run as finished."""
    (run_directory / RESUME_FILE).unlink()


def read_trainer_state(run_directory: Path) -> TrainerState | None:
    """Return the state of the unfinished run in `run_directory`, or None if there is none."""
    if not (path := run_directory / RESUME_FILE).is_file():
        return None
    try:
        with safe_open(path, "pt") as file:
            return TrainerState(**json.loads(file.metadata()["state"]))
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path}: corrupt checkpoint ({error})") from None


def _check_finite_weights(model: Network) -> None:
    """Raise InputError if a weight is NaN or infinite. Matrices are checked in float16, in which they are stored."""
    for name, tensor in model.state_dict().items():
        if not (tensor.half() if tensor.dim() > 1 else tensor).isfinite().all():
            raise InputError(f"training diverged: {name} is not finite; try a lower --learning-rate with another --out")


def _load_or_create_state(run_directory: Path, settings: Settings) -> TrainerState:
    initial_state = TrainerState.from_settings(settings)
    state = initial_state if _is_unused(run_directory) else read_trainer_state(run_directory)
    if state is None:
        raise InputError(f"{run_directory} contains a finished model or other files; choose another --out")
    if state.command != initial_state.command:
        raise InputError(
            f"{run_directory} contains an unfinished run with other options; "
            "repeat its options to resume it, or choose another --out"
        )
    return state


def _is_unused(directory: Path) -> bool:
    """Return whether `directory` does not exist, or has no files except a lock file and partially written ones."""
    if not directory.is_dir():
        return not directory.exists()
    return all(
        path.is_dir() or path.name == LOCK_FILE or path.suffix == PARTIAL_SUFFIX for path in directory.rglob("*")
    )
