import re

import pytest
from schwifty import IBAN
from stdnum.au import abn
from stdnum.ca import bn
from stdnum.ch import uid
from stdnum.eu import vat

from invoicegen.errors import InputError
from invoicegen.model import check_options, draw_invoice, list_countries
from invoicegen.model.locales.addresses import sample_location
from invoicegen.model.parties.sampler import CompanySpec, sample_legal_form, sample_seller
from invoicegen.model.trades import sample_trade
from invoicegen.options import Options

EU_CODES = {"GR" if code == "el" else code.upper() for code in vat.MEMBER_STATES} - {"XI"}
PARTNER_CODES = sorted((EU_CODES | {"CH", "CA", "AU"}) - set(list_countries()))


def draw_invoices(irregular):
    options = Options(2, countries=list_countries(), irregular=irregular)
    return [draw_invoice(options, index) for index in range(350)]


@pytest.mark.filterwarnings("ignore:No national checksum algorithm")
@pytest.mark.parametrize("code", PARTNER_CODES)
def test_partner_seller_has_valid_identifiers(make_context, code):
    for seed in range(4):
        context = make_context(seed, code, "en")
        company = CompanySpec(sample_location(context), sample_legal_form(context, is_sole_trader=False))
        seller = sample_seller(context, company, sample_trade(context), set())
        validator = {"CH": uid, "CA": bn, "AU": abn}.get(code, vat)
        assert validator.is_valid((seller.vat or seller.company_number).printed)
        assert all(IBAN(account.iban.value, validate_bban=True) for account in seller.accounts if account.iban)
        assert seller.address.postcode in " ".join(seller.address.lines)


def test_partner_country_cannot_be_selected():
    with pytest.raises(InputError, match="country ES: unknown"):
        check_options(Options(1, countries=("ES",)))


def test_regular_invoices_have_partner_buyers_and_reserved_domains():
    invoices = draw_invoices(irregular=False)
    assert any(invoice.buyer.address.country in PARTNER_CODES for invoice in invoices)
    assert {invoice.country for invoice in invoices} == set(list_countries())
    assert all(re.search(r"example|\.test$", invoice.seller.email) for invoice in invoices if invoice.seller.email)


def test_irregular_invoices_have_partner_sellers_and_real_domains():
    sellers = [invoice.seller for invoice in draw_invoices(irregular=True)]
    assert sum(seller.address.country in PARTNER_CODES for seller in sellers) > 25
    assert not any(re.search(r"\.(example|test)\b", seller.email or "") for seller in sellers)
    one_stop_shop_numbers = [seller.vat.value for seller in sellers if seller.vat and seller.vat.value[:2] == "EU"]
    assert one_stop_shop_numbers and all(map(vat.is_valid, one_stop_shop_numbers))
