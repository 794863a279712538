"""What `--datasources` reports about files and rows that it does not use."""

import shutil

import pytest
from click.testing import CliRunner
from PIL import Image

from invoicegen import InputError, Invoices
from invoicegen.cli import main
from invoicegen.sources import BUNDLED_DIRECTORY, Sources

PRODUCTS_CSV = "description;price;unit\nTile;34,90;\nGlue;21,50;\n"


def write_files(directory, files):
    for name, text in files.items():
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_text(text, "utf-8")


def load_invoices(directory, files, count=1, **options):
    write_files(directory, files)
    return Invoices(count, images=False, datasources=directory, **options)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("companies.csv.txt", "did you mean companies.csv?"),
        ("Companies (1).csv", "did you mean companies.csv?"),
        ("data/companies.csv", "did you mean companies.csv?"),
        ("product.csv", "did you mean products.csv?"),
        ("products.xlsx", "did you mean products.csv?"),
        ("patterns.yml", "did you mean patterns.yaml?"),
        ("adresses/NL.csv", "did you mean addresses/NL.csv?"),
        ("addresses/FR.txt", "did you mean addresses/FR.csv?"),
        ("BE.csv", "did you mean addresses/BE.csv?"),
        ("trades/baker.yml", "did you mean trades/baker.yaml?"),
        ("trade/baker.yaml", "did you mean trades/baker.yaml?"),
        ("wording/nl/extra.txt", "did you mean wording/nl/extra.yaml?"),
        ("logo/mine.png", "did you mean logos/mine.png?"),
        ("logos/mine.svg", "did you mean logos/mine.png?"),
        ("wording/dutch/extra.yaml", "unknown language 'dutch' (did you mean nl?); expected one of de, en, fr, nl"),
        ("languages/xx.yaml", "unknown language 'xx'; expected one of de, en, fr, nl"),
        (
            "addresses/België.csv",
            "unknown country 'België' (did you mean BE?); expected one of BE, DE, FR, GB, LU, NL, US",
        ),
        ("banks/IT.csv", "unknown country 'IT'; expected one of BE, DE, FR, GB, LU, NL, US"),
        ("einvoices.yaml", "the bundled file of this name cannot be replaced"),
        ("notes.txt", "unrecognised file name"),
    ],
)
def test_check_inventory_warns_when_a_file_name_is_unrecognized(tmp_path, caplog, name, expected):
    load_invoices(tmp_path, {name: "key: value\n"})
    (message,) = caplog.messages
    assert message.startswith(f"Warning: {tmp_path / name}: ignored: ")
    assert message.endswith(expected)


def test_check_inventory_ignores_used_hidden_and_unmodified_bundled_files(tmp_path, caplog):
    for name in ("art/tiles.png", "Logos/other.PNG"):
        (tmp_path / name).parent.mkdir()
        Image.new("RGB", (8, 8)).save(tmp_path / name)
    shutil.copy(BUNDLED_DIRECTORY / "einvoices.yaml", tmp_path)
    template = shutil.copy(BUNDLED_DIRECTORY.parent / "templates/banner.yaml", tmp_path)
    files = {"Companies.CSV": "name,logo\nTiles,art\\tiles.png", "wording/nl/extra.yaml": "thanks: Bedankt"}
    load_invoices(tmp_path, files | {".git/config": "", "~$products.csv": "", "Thumbs.db": ""}, layout=[template])
    assert caplog.messages == []


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("products.csv", "description,price,language\nTile,3,Dutch", "nl"),
        ("products.csv", "description,price,language\nTile,3,fr-BE", "fr"),
        ("companies.csv", "name,language\nTiles,Deutsch", "de"),
        ("addresses/NL.csv", "street,postcode,town,language\nDam,1012 JS,Amsterdam,Nederlands", "nl"),
    ],
)
def test_check_inventory_raises_when_a_row_has_an_unknown_language(tmp_path, name, text, code):
    with pytest.raises(InputError, match=rf"{name}, line 2: unknown language .* \(did you mean {code}\?\)"):
        load_invoices(tmp_path, {name: text})


def test_check_inventory_warns_when_a_partner_country_is_unknown(tmp_path, caplog):
    text = (BUNDLED_DIRECTORY / "countries/BE.yaml").read_text("utf-8").replace("GB: 7", "UK: 7")
    load_invoices(tmp_path, {"countries/BE.yaml": text})
    assert "BE.yaml: partners: unknown country 'UK'" in caplog.text


@pytest.mark.parametrize(
    "row",
    [
        "Total;56,40;",
        "TOTAAL:;99;piece",
        "Total général T.T.C.;68,24 €;",
        "Sous-total;=SUM(B2:B3);",
        "Gesamtsumme (inkl. 19% MwSt.);67,12;",
        "Ergebnis;;",
        "Grand total (2 items);56,40;",
        ";56,40;Summe",
        "Totaal tegels;56,40;",
    ],
)
def test_total_row_is_reported_and_never_becomes_an_item(tmp_path, caplog, row):
    invoices = load_invoices(tmp_path, {"products.csv": PRODUCTS_CSV + row}, 4)
    assert {item.description for sample in invoices for item in sample.invoice.items} == {"Tile", "Glue"}
    assert "products.csv, line 4: skipped the total row" in caplog.text


@pytest.mark.parametrize("description", ["Total care shampoo", "Total 5W-30", "Totaalreiniger", "Summer tyre", "Net"])
def test_product_is_kept_when_its_description_contains_a_total_keyword(tmp_path, description):
    write_files(tmp_path, {"products.csv": f"{PRODUCTS_CSV}{description};7,95;"})
    assert [row["description"] for row in Sources(tmp_path).read_table("products.csv")] == ["Tile", "Glue", description]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("companies.csv", "name,role\nTotal,seller\nTotaal,1"),
        ("addresses/FR.csv", "street,postcode,town\nSomme,80000,Amiens\nTotal,,1"),
        ("banks/DE.csv", "bank,bic,code,weight\nBank,BANKDEFF,10010010,3\nSumme,,,3"),
    ],
)
def test_total_row_is_the_only_row_skipped_in_other_csv_files(tmp_path, caplog, name, text):
    load_invoices(tmp_path, {name: text})
    assert [row.line for row in Sources(tmp_path).read_table(name)] == [2]
    assert f"{name}, line 3: skipped the total row" in caplog.text


def test_generate_command_warns_once_and_continues_when_a_file_is_ignored(tmp_path, caplog):
    write_files(tmp_path / "data", {"product.csv": PRODUCTS_CSV})
    arguments = ["--count", "2", "--format", "ubl", "--workers", "1", "--datasources", str(tmp_path / "data")]
    assert CliRunner().invoke(main, ["generate", "--out", str(tmp_path / "out"), *arguments]).exit_code == 0
    assert caplog.text.count("did you mean products.csv?") == 1
