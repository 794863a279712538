import re

import pytest
from stdnum import ean
from stdnum.be import vat as be_vat
from stdnum.de import handelsregisternummer, stnr
from stdnum.eu import at_02
from stdnum.eu import vat as eu_vat
from stdnum.fr import siren, siret
from stdnum.gb import vat as gb_vat
from stdnum.us import ein

from invoicegen.model.locales.identifiers import apply_mask

COMPANY_NUMBER_VALIDATORS = {
    "BE": be_vat.is_valid,
    "FR": lambda number: siren.is_valid(number) or siret.is_valid(number),
    "US": ein.is_valid,
    "DE": lambda number: handelsregisternummer.is_valid(f"Aachen {number[:3]} {number[3:]}"),
    # These have no check digit.
    "NL": re.compile(r"\d{8}").fullmatch,
    "LU": re.compile(r"[AB]\d{5,6}").fullmatch,
    "GB": re.compile(r"(\d\d|OC)\d{6}").fullmatch,
}


def test_sample_identifiers_returns_valid_vat_and_company_numbers(country_parties):
    for party in country_parties:
        country = party.address.country
        if country not in COMPANY_NUMBER_VALIDATORS:
            continue  # test_partner_countries.py validates the numbers of partner countries
        if party.vat:
            assert party.vat.value.startswith(country)
            assert (gb_vat if country == "GB" else eu_vat).is_valid(party.vat.value), party.vat
        if party.company_number:
            assert COMPANY_NUMBER_VALIDATORS[country](party.company_number.value), party.company_number
        if party.vat and party.company_number and country in ("BE", "FR"):
            assert party.company_number.value[:9] in party.vat.value
        for number in filter(None, (party.vat, party.company_number, *party.registrations)):
            assert re.sub(r"\W", "", number.printed) == number.value
            assert number.caption
        for number in party.registrations:
            module = {"gln": ean, "creditor": at_02, "tax_number": stnr if country == "DE" else None}.get(number.kind)
            assert module is None or module.is_valid(number.value), number


@pytest.mark.parametrize(
    ("mask", "expected"),
    [
        ("## ####.###.###", "BE 0123.456.749"),
        ("## *", "BE 0123456749"),
        ("*", "BE0123456749"),
        ("#### #### #### #### ####", "BE01 2345 6749"),
        ("+++######/######+++", "+++BE0123/456749+++"),
        ("##-##", "BE-0123456749"),
    ],
)
def test_apply_mask_keeps_every_character_for_any_mask_length(mask, expected):
    assert apply_mask("BE0123456749", mask) == expected
