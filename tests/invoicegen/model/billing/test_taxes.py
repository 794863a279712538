import datetime
from decimal import Decimal

import pytest

from invoicegen.model import Tax, draw_invoice
from invoicegen.model.billing.taxes import TaxTreatment
from invoicegen.options import Options


@pytest.mark.parametrize(
    ("country", "date", "vat_kind", "is_household", "rate", "category"),
    [
        ("BE", "2026-02-28", "hotel", False, "6", "S"),
        ("BE", "2026-03-01", "hotel", False, "12", "S"),
        ("BE", "2024-01-01", "renovation", True, "6", "S"),
        ("BE", "2024-01-01", "renovation", False, "21", "S"),
        ("BE", "2024-01-01", "deposit", False, "0", "E"),
        ("BE", "2024-01-01", "exempt", False, "0", "E"),
        ("DE", "2020-08-01", "alcohol", False, "16", "S"),
        ("DE", "2020-08-01", "restaurant", False, "5", "S"),
        ("FR", "2013-12-31", "standard", False, "19.6", "S"),
        ("LU", "2023-06-01", "standard", False, "16", "S"),
        ("NL", "2026-01-01", "hotel", False, "21", "S"),
        ("GB", "2024-01-01", "books", False, "0", "Z"),
        ("NL", "2022-06-30", "gas", True, "21", "S"),
        ("NL", "2022-07-01", "electricity", False, "9", "S"),
        ("NL", "2022-12-31", "energy", True, "9", "S"),
        ("NL", "2023-01-01", "gas", True, "21", "S"),
        ("DE", "2022-09-30", "gas", True, "19", "S"),
        ("DE", "2022-10-01", "gas", False, "7", "S"),
        ("DE", "2024-03-31", "gas", True, "7", "S"),
        ("DE", "2024-04-01", "gas", True, "19", "S"),
        ("DE", "2023-01-01", "electricity", True, "19", "S"),
        ("BE", "2014-03-31", "electricity", True, "21", "S"),
        ("BE", "2014-04-01", "electricity", True, "6", "S"),
        ("BE", "2015-08-31", "electricity", True, "6", "S"),
        ("BE", "2015-09-01", "electricity", True, "21", "S"),
        ("BE", "2015-01-01", "electricity", False, "21", "S"),
        ("BE", "2015-01-01", "gas", True, "21", "S"),
        ("BE", "2023-01-01", "electricity", True, "6", "S"),
        ("GB", "2023-01-01", "gas", True, "5", "S"),
        ("GB", "2023-01-01", "gas", False, "20", "S"),
    ],
)
def test_resolve_tax_selects_the_rate_by_date_and_vat_kind(
    make_context, country, date, vat_kind, is_household, rate, category
):
    context = make_context(country=country, language="en", date=date)
    assert TaxTreatment(is_household=is_household).resolve_tax(context, vat_kind) == Tax(Decimal(rate), category)


def test_standing_charge_has_the_rate_of_its_commodity(tmp_path):
    (tmp_path / "companies.csv").write_text("name,trade,language\n" + "Werke,energy,de\n" * 40)
    options = Options(1, ("DE",), datasources=tmp_path, reference_date=datetime.date(2024, 3, 31))
    invoices = (draw_invoice(options, index) for index in range(40 * 240, 40 * 243))
    rates_by_commodity = set()
    for invoice in invoices:
        if invoice.date >= datetime.date(2022, 10, 1) and invoice.totals.vat and not invoice.credit_note:
            is_gas = any("erdgas" in item.description.lower() for item in invoice.items)
            rates_by_commodity |= {(is_gas, item.tax.rate) for item in invoice.items}
    assert rates_by_commodity == {(True, 7), (False, 19)}
