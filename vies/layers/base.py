"""The base class of the presets' networks, and the declarations that say how each parameter is trained."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, NamedTuple

import torch
from torch import Tensor, nn

from vies.config import Config

_MIN_HIDDEN_MATRIX_SIDE = 24
_NEW_CLASS_BIAS = -3.0  # a class that is added to a trained model starts with a low probability


class Branch(Enum):
    """The part of a network that a parameter belongs to. Each has its own optimizer and learning rate."""

    SPOTTING = "spotting"
    EXTRACTION = "extraction"


class ParameterRole(Enum):
    """What selects a parameter's optimization method."""

    HIDDEN_MATRIX = "hidden_matrix"  # a weight between hidden layers, large enough to be orthogonalized
    EMBEDDING_TABLE = "embedding_table"  # a table of which each step updates only a few rows
    OTHER = "other"  # biases, normalization, small matrices, and the input and output layers


@dataclass(frozen=True)
class ParameterSpec:
    """What a module declares about one of its parameters."""

    role: ParameterRole = ParameterRole.OTHER
    class_axes: tuple[int, ...] = ()  # the axes that are indexed by `Config.classes`
    new_class_value: float = 0.0  # the initial value along `class_axes` for an added class
    is_alphabet_bias: bool = False  # the recognizer's output bias, with one element for each character


class ParameterEntry(NamedTuple):
    name: str  # as in `named_parameters()`
    parameter: nn.Parameter
    branch: Branch
    role: ParameterRole


@dataclass(frozen=True)
class ParameterGroups:
    """A network's parameters with their branches and roles, in the order of `named_parameters()`."""

    entries: tuple[ParameterEntry, ...]

    def __iter__(self) -> Iterator[ParameterEntry]:
        return iter(self.entries)

    def select_branch(self, branch: Branch) -> "ParameterGroups":
        return ParameterGroups(tuple(entry for entry in self if entry.branch is branch))

    def get_parameters(self, role: ParameterRole | None = None) -> dict[str, nn.Parameter]:
        """Return the parameters that have `role`, by name; all of them if `role` is None."""
        return {entry.name: entry.parameter for entry in self if role in (None, entry.role)}


class DeclaringModule(nn.Module):
    """A module that declares how its parameters are treated, so that nothing depends on their names."""

    is_spotting_branch: ClassVar[bool] = False  # applies to all submodules too

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        """Return the specs of parameters. The role of one that is not declared follows from its shape."""
        return {}


class Network(DeclaringModule):
    """The base class of each preset's network."""

    config: Config

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def get_parameter_specs(self) -> dict[str, ParameterSpec]:
        """Return the spec of every parameter, by name."""
        declared = {
            parameter: spec
            for module in self._iter_declaring_modules()
            for parameter, spec in module.declare_parameters().items()
        }
        return {name: declared.get(parameter) or _infer_spec(parameter) for name, parameter in self.named_parameters()}

    def get_parameter_groups(self) -> ParameterGroups:
        """Return every parameter with its branch and its role."""
        spotters = [module for module in self._iter_declaring_modules() if module.is_spotting_branch]
        branches = {parameter: Branch.SPOTTING for spotter in spotters for parameter in spotter.parameters()}
        specs = self.get_parameter_specs()
        return ParameterGroups(
            tuple(
                ParameterEntry(name, parameter, branches.get(parameter, Branch.EXTRACTION), specs[name].role)
                for name, parameter in self.named_parameters()
            )
        )

    def _iter_declaring_modules(self) -> Iterator[DeclaringModule]:
        return (module for module in self.modules() if isinstance(module, DeclaringModule))


def declare_class_output(layer: nn.Linear) -> dict[Tensor, ParameterSpec]:
    """Return the specs of an output `layer` that has one row for each of `Config.classes`."""
    return {
        layer.weight: ParameterSpec(class_axes=(0,)),
        layer.bias: ParameterSpec(class_axes=(0,), new_class_value=_NEW_CLASS_BIAS),
    }


def declare_alphabet_output(layer: nn.Linear) -> dict[Tensor, ParameterSpec]:
    """Return the specs of an output `layer` that has one row for each character of `Config.alphabet`."""
    return {layer.weight: ParameterSpec(), layer.bias: ParameterSpec(is_alphabet_bias=True)}


def _infer_spec(parameter: Tensor) -> ParameterSpec:
    is_matrix = parameter.dim() > 1 and min(len(parameter), parameter[0].numel()) >= _MIN_HIDDEN_MATRIX_SIDE
    return ParameterSpec(ParameterRole.HIDDEN_MATRIX if is_matrix else ParameterRole.OTHER)
