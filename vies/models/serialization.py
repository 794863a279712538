"""Saves and loads a model as a directory with config.json and model.safetensors. Loading executes no stored code."""

from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from invoicegen.common.files import encode_indented_json, read_versioned_json, write_file
from invoicegen.errors import InputError
from vies.config import PRESETS
from vies.layers.base import Network
from vies.models.registry import build_network

FORMAT_VERSION = 1
CONFIG_FILE, WEIGHTS_FILE = "config.json", "model.safetensors"
BUNDLED_MODEL_DIRECTORY = Path(__file__).parent.parent / "bundled"


def save_model(model: Network, directory: Path, training: Mapping[str, Any]) -> None:
    """Write `model` to `directory`, with the metadata `training` in its config.json.

    Matrices are stored in half precision, which halves the file size and does not change the scores.
    """
    directory.mkdir(parents=True, exist_ok=True)
    weights = {name: tensor.half() if tensor.dim() > 1 else tensor for name, tensor in model.state_dict().items()}
    save_tensors(weights, directory / WEIGHTS_FILE)
    metadata = {"format_version": FORMAT_VERSION, **asdict(model.config), "training": training}
    write_file(directory / CONFIG_FILE, encode_indented_json(metadata))


def save_tensors(tensors: Mapping[str, Tensor], path: Path, metadata: dict[str, str] | None = None) -> None:
    """Write `tensors` and `metadata` to the safetensors file `path`, atomically."""
    write_file(path, save({name: tensor.detach().cpu().contiguous() for name, tensor in tensors.items()}, metadata))


def load_model(directory: Path) -> Network:
    """Return the model in `directory`, on the CPU and in evaluation mode. Raises InputError if it is invalid."""
    metadata = read_model_config(directory)
    try:
        values = {name: tuple(value) if isinstance(value, list) else value for name, value in metadata.items()}
        del values["format_version"], values["training"]
        with torch.random.fork_rng(devices=[]):
            model = build_network(PRESETS[metadata["preset"]](**values))
        model.load_state_dict(load_file(directory / WEIGHTS_FILE))
    except InputError:
        raise
    except (KeyError, TypeError, ValueError, RuntimeError, OSError, SafetensorError) as error:
        raise InputError(f"{directory}: corrupt model ({type(error).__name__}: {str(error)[:200]})") from None
    return model.eval()


def read_model_config(directory: Path) -> dict[str, Any]:
    """Return the content of the config.json in `directory`."""
    if not (directory / CONFIG_FILE).is_file():
        raise InputError(f"{directory}: not a model directory, as {CONFIG_FILE} is missing; `vies train` creates one")
    return read_versioned_json(directory / CONFIG_FILE, "model", FORMAT_VERSION)
