import pytest

from invoicegen.errors import InputError
from invoicegen.model import check_options
from invoicegen.options import Options


@pytest.mark.parametrize(
    ("country_codes", "languages", "message"),
    [(("XX",), (), "country XX: unknown"), (("FR",), ("nl",), "language nl"), (("BE", "US"), ("nl",), "country US")],
)
def test_check_options_raises_when_a_country_or_language_is_unavailable(country_codes, languages, message):
    with pytest.raises(InputError, match=message):
        check_options(Options(1, country_codes, languages))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("companies.csv", "firm,town\nA,Gent", "no header line that names the columns name"),
        ("companies.csv", "name,country\nA,BE\nB,Belgium", "line 3: unknown country 'BELGIUM'"),
        ("companies.csv", "name,iban\nA,BE68539007547035", "line 2: .* not a valid IBAN"),
        ("companies.csv", "name,town\nA,Gent", "line 2: an address needs"),
        ("companies.csv", "name,logo\nA,none.png", "line 2: .*no such logo"),
        ("companies.csv", "name,colour\nA,red", "unknown column 'colour'"),
        ("companies.csv", "name,country\nA,FR", "no seller for BE"),
        ("logos/a.png", "not an image", "a.png: a logo must be"),
        ("addresses/BE.csv", "street,postcode,town\nKouter,,Gent", "line 2: postcode is empty"),
        ("patterns.yaml", "invoice_number: '[0-9'", "patterns.yaml: .*not a regular expression"),
        ("patterns.yaml", "invoice_number: '\\d*'", "matches the empty string"),
        (
            "addresses/BE.csv",
            "street;postcode;town\nKouter;9.000;Gent",
            "line 2: '9.000' is not a valid postcode in BE",
        ),
        ("companies.csv", "name,country,street,postcode,town\nA,US,Elm St,10001,New York", "needs a state"),
        ("companies.csv", "name\nA\0", "line 2: .*control character"),
        ("companies.csv", "name\nCafé\n東京", r"companies.csv, line 3: no font has the character '東' \(U\+6771"),
        ("products.csv", "description,price\nTile,2\n瓦,2", "products.csv, line 3: no font has"),
        ("addresses/BE.csv", "street,postcode,town\n路,9000,Gent", "BE.csv, line 2: no font has"),
        ("patterns.yaml", "# 注\norder_number: |\n  A\n  号", "patterns.yaml, line 4: no font has"),
        ("products.csv", "description;price\nTile;1.250.500", "line 2: the price"),
        ("patterns.yaml", "invoice_no: x", "unknown name 'invoice_no'"),
    ],
)
def test_check_options_reports_the_error_when_a_user_file_is_invalid(sample_user_invoices, name, text, message):
    with pytest.raises(InputError, match=message):
        sample_user_invoices({name: text}, count=0)
