import json
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

from invoicegen.layouts import list_template_names
from invoicegen.layouts.blocks import BLOCK_BUILDERS
from invoicegen.layouts.templates.design import load_bundled_yaml, load_choices, load_rules
from invoicegen.layouts.templates.schema import build_template_schema

SCHEMA = json.loads(files("invoicegen.schemas").joinpath("template.schema.json").read_bytes())


def test_build_template_schema_equals_published_schema():
    Draft202012Validator.check_schema(SCHEMA)
    assert build_template_schema() == SCHEMA


@pytest.mark.parametrize("name", ["grammar/generic", *list_template_names()])
def test_schema_accepts_bundled_layout(name):
    Draft202012Validator(SCHEMA).validate(load_bundled_yaml(name))


def test_schema_accepts_rules_and_every_block_has_a_builder():
    Draft202012Validator(SCHEMA).validate({"body": list(load_rules().values())})
    assert BLOCK_BUILDERS.keys() == load_choices()["blocks"].keys()
    assert not BLOCK_BUILDERS.keys() & load_rules().keys()
