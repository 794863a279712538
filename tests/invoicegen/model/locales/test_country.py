import shutil
from pathlib import Path

import pytest
from schwifty import IBAN
from stdnum.at import uid

from invoicegen.errors import InputError
from invoicegen.model import check_options, draw_invoice, list_countries
from invoicegen.options import Options
from invoicegen.sources import BUNDLED_DIRECTORY

AUSTRIA_DIRECTORY = Path(__file__).parents[1] / "austria"


def test_new_country_needs_only_data_files():
    options = Options(1, ("AT",), datasources=AUSTRIA_DIRECTORY)
    check_options(options)
    invoices = [draw_invoice(options, index) for index in range(80)]
    for invoice in invoices:
        assert uid.is_valid(invoice.seller.vat.value)
        assert IBAN(invoice.seller.accounts[0].iban.value).bic[:8] == invoice.seller.accounts[0].bic
        assert (invoice.language, invoice.seller.address.country_name) == ("de", "Österreich")
    assert {10, 20} <= {line.tax.rate for invoice in invoices for line in invoice.totals.breakdown} <= {0, 10, 13, 20}


def test_bundled_country_files_match_the_schema(tmp_path):
    shutil.copytree(BUNDLED_DIRECTORY / "countries", tmp_path / "countries")
    check_options(Options(1, list_countries(), datasources=tmp_path))


@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "message"),
    [
        ("currency: EUR", "curency: EUR", "AT.yaml, line 1: top level: unknown key 'curency'; .* currency"),
        ("{14: 2, 30: 1}", "[14, 30]", r"AT.yaml, line \d\d: payment/days"),
        ("<gtin:", "<gtim:", "AT.yaml: .*unknown check-digit scheme gtim"),
        ("standard: 20", "standard: normal", "AT.yaml: rates: .* 'normal'"),
        ("standard: 20", "standard: standard", "AT.yaml: rates"),
        ("ATU[1-7]", "ATX[1-7]", "AT.yaml: .*no valid number"),
        ("at.uid", "at.nothing", "python-stdnum has no number named at.nothing"),
        ("de_AT", "xx_XX", "no names for the locale xx_XX"),
        ("eu: true", "eu: true: 1", "AT.yaml, line 2"),
    ],
)
def test_check_options_reports_the_error_when_a_country_file_is_invalid(tmp_path, valid_text, invalid_text, message):
    path = shutil.copytree(AUSTRIA_DIRECTORY, tmp_path / "data") / "countries/AT.yaml"
    path.write_text(path.read_text("utf-8").replace(valid_text, invalid_text), "utf-8")
    with pytest.raises(InputError, match=message):
        check_options(Options(1, ("AT",), datasources=tmp_path / "data"))
