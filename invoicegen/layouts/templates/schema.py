"""Builds the JSON Schema of templates from `choices.yaml`.

Regenerate the published file with `python -m invoicegen.layouts.templates.schema > schemas/template.schema.json`.
"""

import json
from typing import Any

from invoicegen.layouts.templates.design import CONTAINER_KINDS, PART_NAMES, TemplateData, load_choices, load_rules
from invoicegen.toolkit import load_families

Schema = dict[str, Any]

_NODE_LIST_SCHEMA: Schema = {"type": "array", "items": {"$ref": "#/$defs/node"}}
_WEIGHT_PROPERTIES: Schema = {
    "weight": {"type": "number", "exclusiveMinimum": 0, "maximum": 1000},
    "favour": {"type": "number", "exclusiveMinimum": 0, "maximum": 1000},
    "suits": {"type": "array", "items": {"type": "string"}},
}


def build_template_schema() -> Schema:
    variant = {
        "description": {"type": "string"},
        "look": _build_closed_object_schema(_build_option_schemas(load_choices()["look"])),
        "one_of": {"type": "array", "minItems": 1, "items": {"$ref": "#/$defs/variant"}},
        **dict.fromkeys(PART_NAMES, _NODE_LIST_SCHEMA),
        **_WEIGHT_PROPERTIES,
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "invoicegen template",
        "$ref": "#/$defs/variant",
        "if": {"not": {"required": ["one_of"]}},
        "then": {"required": ["body"]},
        "$defs": {
            "variant": _build_closed_object_schema(variant),
            "color": {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$", "description": 'a colour in quotes: "#1f4e79"'},
            "name": {"enum": sorted([*load_choices()["blocks"], *load_rules()])},
            "node": {"if": {"type": "object"}, "then": _build_node_schema(), "else": {"$ref": "#/$defs/name"}},
        },
    }


def _build_node_schema() -> Schema:
    """Return the schema of a node: the options common to all nodes, and those that each kind adds."""
    common = {
        **_build_option_schemas(load_choices()["node"]),
        **_WEIGHT_PROPERTIES,
        "chance": {"type": "number", "minimum": 0, "maximum": 1},
    }

    def build_case(condition: Schema, properties: Schema) -> Schema:
        return {"if": condition, "then": _build_closed_object_schema(dict.fromkeys(common, True) | properties)}

    def build_use_condition(*names: str) -> Schema:
        return {"required": ["use"], "properties": {"use": {"enum": list(names)}}}

    cases = [
        build_case({"required": [kind]}, {kind: _NODE_LIST_SCHEMA, **_build_option_schemas(load_choices()[kind])})
        for kind in CONTAINER_KINDS
    ]
    cases.append(
        build_case(
            {"required": ["one_of"]},
            {"one_of": _NODE_LIST_SCHEMA | {"minItems": 1}, **_build_option_schemas(load_choices()["column"])},
        )
    )
    cases.append(build_case(build_use_condition(*load_rules()), {"use": True}))
    cases += [
        build_case(build_use_condition(name), {"use": True, **_build_option_schemas(table)})
        for name, table in load_choices()["blocks"].items()
    ]
    return {
        "properties": {**common, "use": {"$ref": "#/$defs/name"}},
        "anyOf": [{"required": [key]} for key in ("use", *CONTAINER_KINDS, "one_of")],
        "allOf": cases,
    }


def _build_closed_object_schema(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _build_option_schemas(table: TemplateData) -> Schema:
    """Return a schema for each option in `table` that accepts one value, or a list of values to sample from."""
    values = {name: _build_value_schema(spec) for name, spec in table.items()}
    return {
        name: {"if": {"type": "array"}, "then": {"minItems": 1, "items": value}, "else": value}
        for name, value in values.items()
    }


def _build_value_schema(spec: Any) -> Schema:
    if not isinstance(spec, dict):
        return {"type": "boolean"}
    if "limits" in spec:
        return {"type": "number", "minimum": spec["limits"][0], "maximum": spec["limits"][1]}
    if "colors" in spec:
        return {"$ref": "#/$defs/color"}
    if "fonts" in spec:
        classes = {family.kind for family in load_families().values()}
        return {"enum": sorted({*spec["fonts"], *classes, *load_families()})}
    return {"enum": list(spec)}


if __name__ == "__main__":
    print(json.dumps(build_template_schema(), separators=(",", ":")))
