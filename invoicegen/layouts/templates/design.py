"""The template language: samples the options and alternatives that a template leaves open, for one supplier."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

import yaml

from invoicegen.common.weighted_sampler import WeightedSampler

TemplateData = Mapping[str, Any]
OptionSampler = Callable[[Random], Any]

PART_NAMES = ("letterhead", "body", "side", "footer", "annex")
CONTAINER_KINDS = ("row", "column")
# Multiplies the weight of an alternative whose `suits` matches the supplier, unless the alternative sets `favour`.
DEFAULT_TRAIT_MULTIPLIER = 5


@dataclass(frozen=True, slots=True)
class LayoutNode:
    """A row, a column or a block, with a value for every option."""

    kind: str
    options: TemplateData
    children: tuple["LayoutNode", ...] = ()

    def __getitem__(self, option: str) -> Any:
        return self.options[option]

    def has_kind(self, kind: str) -> bool:
        """Return whether this node or one of its descendants is of type `kind`."""
        return self.kind == kind or any(child.has_kind(kind) for child in self.children)


@dataclass(frozen=True, slots=True)
class ResolvedTemplate:
    """A template with every option sampled. `style_options` holds the values of its YAML key `look`."""

    name: str
    style_options: TemplateData
    parts: Mapping[str, tuple[LayoutNode, ...]]  # keyed by PART_NAMES

    def has_kind(self, kind: str) -> bool:
        """Return whether any part contains a node of type `kind`."""
        return any(node.has_kind(kind) for nodes in self.parts.values() for node in nodes)


@cache
def load_bundled_yaml(path: str) -> TemplateData:
    """Return the parsed file `templates/{path}.yaml`."""
    return yaml.load(files("invoicegen.templates").joinpath(f"{path}.yaml").read_bytes(), yaml.CSafeLoader)


def load_choices() -> TemplateData:
    """Return the options of `look`, of all nodes and of each block, with their default distributions."""
    return load_bundled_yaml("grammar/choices")


def load_rules() -> TemplateData:
    """Return the named nodes of the generic layout. Templates can use them too."""
    return load_bundled_yaml("grammar/rules")


def resolve_template(name: str, template: TemplateData, rng: Random, traits: frozenset[str]) -> ResolvedTemplate:
    """Sample everything that `template` leaves open. `traits` are the names that `suits` is matched against."""
    sampler = _TemplateSampler(rng, traits)
    while "one_of" in template:
        template = _merge_variant(template, sampler.sample_alternative(template["one_of"]))
    style_options = sampler.sample_options(_build_option_samplers("look"), template.get("look", {}))
    return ResolvedTemplate(
        name, style_options, {part: sampler.sample_nodes(template.get(part, ())) for part in PART_NAMES}
    )


def sample_node(name: str, rng: Random) -> LayoutNode:
    """Return the block `name` with all its options sampled from their default distributions."""
    return _TemplateSampler(rng, frozenset()).sample_nodes([name])[0]


def _merge_variant(template: TemplateData, variant: TemplateData) -> TemplateData:
    """Return `template` with its parts and its `look` options overridden by those of `variant`."""
    base = {key: value for key, value in template.items() if key != "one_of"}
    return {**base, **variant, "look": {**template.get("look", {}), **variant.get("look", {})}}


@dataclass(frozen=True, slots=True)
class _TemplateSampler:
    rng: Random
    traits: frozenset[str]

    def sample_alternative(self, alternatives: Sequence[Any]) -> Any:
        return WeightedSampler(alternatives, map(self._get_weight, alternatives)).sample_value(self.rng)

    def _get_weight(self, alternative: TemplateData | str) -> float:
        if isinstance(alternative, str):
            return 1
        matches_traits = not self.traits.isdisjoint(alternative.get("suits", ()))
        return alternative.get("weight", 1) * (
            alternative.get("favour", DEFAULT_TRAIT_MULTIPLIER) if matches_traits else 1
        )

    def sample_nodes(self, specs: Sequence[TemplateData | str]) -> tuple[LayoutNode, ...]:
        return tuple(node for spec in specs if (node := self.sample_node(spec, {})))

    def sample_node(self, spec: TemplateData | str, inherited: TemplateData) -> LayoutNode | None:
        """Resolve `spec` to a node, or return None if its `chance` option drops it.

        `inherited` holds the options set on an enclosing rule or `one_of`. They override those of `spec`.
        """
        if isinstance(spec, str):
            spec = {"use": spec}
        if "chance" in spec and self.rng.random() >= spec["chance"]:
            return None
        overrides = {**spec, **inherited}
        if "one_of" in spec:
            return self.sample_node(self.sample_alternative(spec["one_of"]), overrides)
        if spec.get("use") in load_rules():
            return self.sample_node(load_rules()[spec["use"]], overrides)
        options = self.sample_options(_build_option_samplers("node"), overrides)
        for kind in CONTAINER_KINDS:
            if kind in spec:
                return LayoutNode(
                    kind,
                    options | self.sample_options(_build_option_samplers(kind), overrides),
                    self.sample_nodes(spec[kind]),
                )
        return LayoutNode(
            spec["use"], options | self.sample_options(_build_option_samplers("blocks", spec["use"]), overrides)
        )

    def sample_options(self, samplers: Mapping[str, OptionSampler], overrides: TemplateData) -> dict[str, Any]:
        """Return a value for each option in `samplers`, taken from `overrides` if it is set there."""
        return {
            name: self._resolve_override(overrides[name]) if name in overrides else sampler(self.rng)
            for name, sampler in samplers.items()
        }

    def _resolve_override(self, value: Any) -> Any:
        return self.rng.choice(value) if isinstance(value, list) else value


@cache
def _build_option_samplers(section: str, block: str | None = None) -> dict[str, OptionSampler]:
    """Return the default sampler of each option in a `section` of `choices.yaml`, or in one `block` of it."""
    table = load_choices()[section][block] if block else load_choices()[section]
    return {name: _build_option_sampler(spec) for name, spec in table.items()}


def _build_option_sampler(spec: float | TemplateData) -> OptionSampler:
    if isinstance(spec, int | float):
        return lambda rng: rng.random() < spec
    if "limits" in spec:
        return lambda rng: round(rng.triangular(*spec["usual"]), 2)
    weights = spec.get("colors") or spec.get("fonts") or spec
    return WeightedSampler(weights, weights.values()).sample_value
