import datetime
from functools import cache
from random import Random

import pytest

from invoicegen.model import check_options, draw_invoice, list_countries
from invoicegen.model.core.context import SamplingContext
from invoicegen.options import Options

INVOICES_PER_COUNTRY = 150


@cache
def sample_country_invoices(country):
    return [draw_invoice(Options(1, (country,)), index) for index in range(INVOICES_PER_COUNTRY)]


@pytest.fixture(params=list_countries())
def country_invoices(request):
    """Seeded invoices of one bundled country. A test that uses this runs once per country."""
    return sample_country_invoices(request.param)


@pytest.fixture
def country_parties(country_invoices):
    return [party for invoice in country_invoices for party in (invoice.seller, invoice.buyer)]


@pytest.fixture
def make_context():
    def make_context(seed=0, country="BE", language="nl", datasources=None, date="2024-03-05"):
        options = Options(1, datasources=datasources)
        return SamplingContext(options, Random(seed), country, language, datetime.date.fromisoformat(date))

    return make_context


@pytest.fixture
def sample_user_invoices(tmp_path):
    def sample_user_invoices(files, count=20, **arguments):
        """Write `files` (text by name) to `tmp_path`, validate them as data sources, and return `count` invoices."""
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text.encode())
        options = Options(1, datasources=tmp_path, **arguments)
        check_options(options)
        return [draw_invoice(options, index) for index in range(count)]

    return sample_user_invoices
