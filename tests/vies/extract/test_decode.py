"""`decode_document` on pages whose tag probabilities are given."""

from dataclasses import replace

import numpy as np
import pytest
from tiny_config import build_tiny_config

from vies.extract.decode import decode_document
from vies.models.fast.table_correction import correct_table_probabilities
from vies.structures.linking import link_runs
from vies.structures.tagged_page import TaggedPage
from vies.structures.tokens import find_runs, tokenize_words
from vies.structures.words import Words

CONFIG = build_tiny_config()
DERIVED_FIELDS = ("document_type", "amount_due")
TOTAL_ROW = [("121,00", {"total_gross": 0.99})]
COLUMNS = ("item_description", "item_quantity", "item_unit_price", "item_total")


def decode_rows(*rows, config=CONFIG):
    """Return the prediction for a page of `rows`. Each is a list of (text, {class: probability}), linked as a row."""
    cells = [(x, y, *cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    boxes = np.array([(50 + 100 * x, 20 + 20 * y, 60, 10, 0) for x, y, _, _ in cells], dtype=float)
    words = Words([cell[2] for cell in cells], boxes)
    tokens = tokenize_words(words, (600, 400))
    probabilities = np.array([[cells[word][3].get(name, 0.0) for name in config.classes] for word in tokens.word])
    probabilities[:, 0] = 1 - probabilities.sum(1)
    probabilities = correct_table_probabilities(probabilities, tokens, config.classes)
    runs = find_runs(probabilities.argmax(1), tokens.segment)
    y_centers = tokens.boxes[runs[:, 0], 1]
    links = np.stack([np.zeros((len(runs), len(runs))), y_centers[:, None] == y_centers], 2)
    groups = link_runs(
        probabilities.argmax(1)[runs[:, 0]], config.classes, lambda window: links[np.ix_(window, window)]
    )
    return decode_document([TaggedPage(1, words, tokens, np.ones(len(tokens)), probabilities, runs, groups)], config)


def get_values(fields):
    return {name: field["value"] for name, field in fields.items() if name not in DERIVED_FIELDS}


def test_decode_selects_less_probable_net_total_when_it_satisfies_the_sum():
    fields = decode_rows(
        [("110,00", {"total_net": 0.7})],
        [("100,00", {"total_net": 0.2})],
        [("21,00", {"total_vat": 0.9})],
        [("121,00", {"total_gross": 0.9})],
    )["fields"]
    assert get_values(fields) == {"total_net": "100.00", "total_vat": "21.00", "total_gross": "121.00"}


def test_decode_keeps_printed_totals_and_flags_them_when_sum_is_wrong():
    totals = {"total_net": "100.00", "total_vat": "21.00", "total_gross": "125.00"}
    fields = decode_rows(*([(text, {name: 0.99})] for name, text in totals.items()))["fields"]
    assert get_values(fields) == totals
    assert fields["total_gross"]["review"]
    assert "gross" in fields["total_gross"]["reason"]


def test_decode_reports_no_text_or_box_when_value_is_derived():
    vat = decode_rows([("100,00", {"total_net": 0.99})], [("121,00", {"total_gross": 0.99})])["fields"]["total_vat"]
    assert (vat["value"], vat["text"], vat["box"]) == ("21.00", None, None)


def test_decode_selects_distinct_parties_when_one_name_is_best_for_both():
    fields = decode_rows(
        [("Acme", {"seller_name": 0.5, "buyer_name": 0.45})], [("Peeters", {"buyer_name": 0.3})], TOTAL_ROW
    )["fields"]
    assert get_values(fields) == {"seller_name": "Acme", "buyer_name": "Peeters", "total_gross": "121.00"}


def test_decode_flags_date_when_day_month_order_is_ambiguous():
    assert (
        "order of day and month"
        in decode_rows([("03/04/2026", {"invoice_date": 0.99})], TOTAL_ROW)["fields"]["invoice_date"]["reason"]
    )


def build_item_row(*cells, probability=0.99):
    return [(text, {name: probability}) for text, name in zip(cells, COLUMNS, strict=True) if text]


def test_decode_applies_field_priors_when_config_has_expected_and_date_fields():
    rows = [("03/290900", {"date": 0.99})], [("09/05/2018", {"date": 0.9})], [("5.00", {"total": 0.2})]
    plain_config = replace(CONFIG, fields={"date": "text", "total": "text"})
    assert get_values(decode_rows(*rows, config=plain_config)["fields"]) == {"date": "03/290900"}
    config_with_priors = replace(plain_config, expected=("total",), dates=("date",))
    assert get_values(decode_rows(*rows, config=config_with_priors)["fields"]) == {
        "date": "09/05/2018",
        "total": "5.00",
    }


def test_decode_parses_cells_and_flags_row_when_its_arithmetic_is_wrong():
    pen, ink = decode_rows(build_item_row("Pen", "2", "1,50", "3,00"), build_item_row("Ink", "3", "2,00", "7,00"))[
        "line_items"
    ]
    assert get_values(pen) == {"description": "Pen", "quantity": "2", "unit_price": "1.50", "total": "3.00"}
    assert (pen["total"]["review"], ink["total"]["review"]) == (False, True)


def test_decode_returns_empty_prediction_when_page_has_no_tags():
    assert decode_rows([("Hello", {}), ("€", {})]) == {
        "review": True,
        "reasons": [f"{name} is missing" for name in ("invoice_number", "invoice_date", "seller_name", "total_gross")],
        "fields": {},
        "line_items": [],
        "vat_breakdown": [],
    }


def test_decode_returns_no_fields_when_page_has_only_name_and_date():
    assert decode_rows([("Acme", {"seller_name": 0.99})], [("2026-03-05", {"invoice_date": 0.99})])["fields"] == {}


def test_decode_joins_split_row_and_keeps_all_rows_when_sum_differs_from_total():
    prediction = decode_rows(
        build_item_row("Desk", "", "", ""),
        build_item_row("", "1", "100,00", "100,00"),
        build_item_row("Levy", "1", "", "4,00", probability=0.6),
        build_item_row("Lamp", "1", "21,00", "21,00"),
        TOTAL_ROW,
    )
    assert "line_items add up to 125.00, but total_gross is 121.00" in prediction["reasons"]
    assert [(row["description"]["value"], row["total"]["value"]) for row in prediction["line_items"]] == [
        ("Desk", "100.00"),
        ("Levy", "4.00"),
        ("Lamp", "21.00"),
    ]


def test_decode_derives_type_amount_due_and_vat_row_for_paid_credit_note():
    prediction = decode_rows(
        [("Creditnota", {"credit_note": 0.99}), ("Betaald", {"paid": 0.99})],
        [("21", {"vat_rate": 0.99}), ("21,00", {"total_vat": 0.99})],
        TOTAL_ROW,
    )
    assert [prediction["fields"][name]["value"] for name in DERIVED_FIELDS] == ["credit_note", "0.00"]
    assert list(map(get_values, prediction["vat_breakdown"])) == [
        {"vat_rate": "21", "vat_base": "100.00", "vat_amount": "21.00"}
    ]


def decode_line_items(*rows):
    return [get_values(row) for row in decode_rows(*rows)["line_items"]]


def build_priced_row(*texts, **overrides):
    return [
        (text, overrides.get(name.removeprefix("item_"), {name: 0.99}))
        for text, name in zip(texts, COLUMNS, strict=True)
    ]


def test_decode_assigns_column_class_when_cell_is_mistagged():
    mistagged_row = build_priced_row("Ink", "3", "4,00", "11,00", quantity={"item_quantity": 0.3, "item_code": 0.6})
    rows = decode_line_items(
        build_priced_row("Pen", "2", "5,00", "10,00"), mistagged_row, build_priced_row("Pad", "1", "7,00", "7,00")
    )
    assert [row["quantity"] for row in rows] == ["2", "3", "1"]


def test_decode_retags_row_total_when_it_equals_quantity_times_price():
    (row,) = decode_line_items(build_priced_row("Pen", "2", "5,00", "10,00", total={"total_gross": 0.9}))
    assert row["total"] == "10.00"


def test_decode_builds_rows_from_improbable_tags_when_amounts_sum_to_total():
    rows = decode_line_items(
        [("Hosting", {"item_description": 0.2}), ("100,00", {"item_total": 0.1})],
        [("Domain", {"item_description": 0.2}), ("21,00", {"item_total": 0.1})],
        [("Total", {}), *TOTAL_ROW],
    )
    assert rows == [{"description": "Hosting", "total": "100.00"}, {"description": "Domain", "total": "21.00"}]


def test_decode_finds_untagged_identifier_when_check_digits_are_valid():
    fields = decode_rows(
        [("BE68539007547034", {})], [("BE0403019261", {"seller_vat": 0.01})], [("BE12345", {})], TOTAL_ROW
    )["fields"]
    assert get_values(fields) == {"iban": "BE68539007547034", "seller_vat": "BE0403019261", "total_gross": "121.00"}
    assert fields["iban"]["review"]


def test_decode_assigns_vat_number_to_buyer_when_seller_has_two():
    numbers = [("DE136695976", {"seller_vat": 0.7, "buyer_vat": 0.1})], [("BE0403019261", {"seller_vat": 0.6})]
    fields = get_values(decode_rows(*numbers, TOTAL_ROW)["fields"])
    assert (fields["seller_vat"], fields["buyer_vat"]) == ("BE0403019261", "DE136695976")


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        ("Acme Ltd t/a The Quay", "Acme Ltd"),
        ("Holz GmbH & Co. KG Max Weber", "Holz GmbH & Co. KG"),
        ("Holz AG Nord", "Holz AG Nord"),
        ("SARL Les Trois Chênes", "SARL Les Trois Chênes"),
    ],
)
def test_decode_truncates_company_name_when_legal_form_ends_it(printed, expected):
    assert decode_rows([(printed, {"seller_name": 0.99})], TOTAL_ROW)["fields"]["seller_name"]["value"] == expected


def test_decode_reads_dollar_sign_as_usd_unless_seller_country_differs():
    total = [("$121.00", {"total_gross": 0.99})]
    assert get_values(decode_rows(total)["fields"])["currency"] == "USD"
    assert get_values(decode_rows([("ABN:", {})], total)["fields"])["currency"] == "AUD"
