import json
from importlib.resources import files

import jsonschema

from invoicegen import Invoices
from invoicegen.annotation.labels import extract_printed_values
from invoicegen.display import BLACK, LabeledRange, Mark, Page, Word
from invoicegen.fields import COLUMNS, FIELDS, VAT_COLUMNS

SCHEMA = json.loads(files("invoicegen.schemas").joinpath("labels.schema.json").read_text())


def build_page(*marks_with_baselines):
    words = [
        Word("x", 0, y, 9, 8, 2, "any", 10, BLACK, y, (LabeledRange(0, 1, mark),)) for mark, y in marks_with_baselines
    ]
    return Page(99, 99, words=words)


def test_labels_use_the_longest_name_and_the_first_iban_when_occurrences_differ():
    first = build_page((Mark("seller_name", "Brand"), 10), (Mark("iban", "LOWER"), 90), (Mark("iban", "UPPER"), 50))
    second = build_page((Mark("iban", "LATER"), 5), (Mark("seller_name", "Brand NV"), 90))
    assert extract_printed_values([first, second])["fields"] == {"seller_name": "Brand NV", "iban": "UPPER"}


def test_table_rows_contain_only_printed_values():
    marks = [Mark("item_total", "2", 1), Mark("item_total", "1", 0), Mark("item_vat_rate", "6", 0)]
    values = extract_printed_values([build_page(*((mark, 1) for mark in marks), (Mark("vat_rate", "21", 0), 2))])
    assert values == {
        "fields": {},
        "line_items": [{"vat_rate": "6", "total": "1"}, {"total": "2"}],
        "vat_breakdown": [{"vat_rate": "21"}],
    }


def test_schema_lists_every_field_with_its_kind():
    properties = SCHEMA["properties"]
    tables = [(properties["fields"], FIELDS), (properties["line_items"]["items"], COLUMNS)]
    for schema, kinds in [*tables, (properties["vat_breakdown"]["items"], VAT_COLUMNS)]:
        assert schema["properties"] == {name: {"$ref": f"#/$defs/{kind}"} for name, kind in kinds.items()}


def test_generated_labels_match_the_schema_and_the_row_indices_of_the_zones():
    validator = jsonschema.Draft202012Validator(SCHEMA)
    for sample in Invoices(70, seed=3, country="BE,FR,NL,DE,LU,GB,US", images=False):
        validator.validate(sample.labels)
        zones = [zone for page in sample.zones for zone in page.zones]
        for prefix, table in (("item_", "line_items"), ("vat_", "vat_breakdown")):
            rows = {zone.row for zone in zones if zone.name.startswith(prefix)}
            assert rows == set(range(len(sample.labels[table])))
    sample.labels["fields"]["total_gross"] = "1.205,80"
    assert not validator.is_valid(sample.labels)
