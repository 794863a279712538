import csv
from functools import cache

from invoicegen.model import draw_invoice, list_countries
from invoicegen.options import Options
from invoicegen.sources import BUNDLED_DIRECTORY


@cache
def read_address_columns(country, columns):
    file_name = f"{country}.csv" if country in list_countries() else "partners.csv"
    with (BUNDLED_DIRECTORY / "addresses" / file_name).open(encoding="utf-8") as file:
        rows = (row for row in csv.DictReader(file) if row.get("country", country) == country)
        return {tuple(row[column] for column in columns) for row in rows}


def test_sample_address_takes_street_postcode_and_town_from_one_row(country_invoices, country_parties):
    deliveries = [invoice.shipping for invoice in country_invoices if invoice.shipping]
    for address in (addressee.address for addressee in country_parties + deliveries):
        rows = read_address_columns(address.country, ("street", "postcode", "town"))
        assert (address.street, address.postcode, address.town) in rows
        printed = "".join(address.lines).replace(" ", "").upper()
        for part in (address.street, address.number, address.postcode, address.town):
            assert part.replace(" ", "").upper() in printed


def test_sample_location_stays_in_the_region_of_the_invoice_language():
    rows = read_address_columns("BE", ("street", "postcode", "language"))
    for index in range(100):
        invoice = draw_invoice(Options(1, ("BE",), ("fr", "de")), index)
        assert invoice.language in ("fr", "de")
        assert (invoice.seller.address.street, invoice.seller.address.postcode, invoice.language) in rows


def test_user_address_file_replaces_the_bundled_streets(sample_user_invoices):
    invoices = sample_user_invoices({"addresses/BE.csv": "Street,Postcode,Town\nKouter,9000,Gent\n"})
    assert {invoice.seller.address.street for invoice in invoices} == {"Kouter"}
