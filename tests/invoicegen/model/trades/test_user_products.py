from decimal import Decimal

import pytest

from invoicegen.errors import InputError
from invoicegen.model.trades import sample_trade


def test_user_products_are_printed_verbatim(sample_user_invoices):
    text = "Description;Price;Unit;VAT;Code\nKaas [jong] {48+} <b>;12,5;KG;food;K1\nMontage;45;uren;;\n"
    invoices = sample_user_invoices({"products.csv": text}, 30, languages=("nl",))
    items = [item for invoice in invoices for item in invoice.items]
    assert {(item.description, item.unit_price, item.unit_code, item.code) for item in items} == {
        ("Kaas [jong] {48+} <b>", Decimal("12.50"), "KGM", "K1"),
        ("Montage", Decimal("45.00"), "HUR", None),
    }


def test_user_products_of_the_manual_determine_the_trade(sample_user_invoices, read_manual_example):
    invoices = sample_user_invoices({"products.csv": read_manual_example("csv")}, 10, languages=("nl",))
    assert {invoice.trade for invoice in invoices} == {"building_materials"}


@pytest.mark.parametrize("price", ["1,245.50", "1.245,50", "1\u00a0245,50", "1'245.50"])
def test_price_may_group_thousands_when_it_has_decimals(sample_user_invoices, price):
    (invoice,) = sample_user_invoices({"products.csv": f"description;price\nTile;{price}"}, 1)
    assert {str(item.unit_price) for item in invoice.items if item.description == "Tile"} == {"1245.50"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("description,price\nTile,1.250", "line 2: the price '1.250'"),
        ("description,price\nTile,0", "line 2: the price '0'"),
        ("description,price,vat\nTile,2,\nGlue,3,21%", "line 3: unknown VAT kind '21%'"),
        ("description,price,unit\nTile,2,furlong", "line 2: unknown unit"),
        ("description,price,units\nTile,2,kg", "unknown column 'units'"),
    ],
)
def test_sample_trade_reports_the_line_when_a_product_is_invalid(tmp_path, make_context, text, message):
    (tmp_path / "products.csv").write_text(text)
    with pytest.raises(InputError, match=rf"products\.csv.*{message}"):
        sample_trade(make_context(datasources=tmp_path))
