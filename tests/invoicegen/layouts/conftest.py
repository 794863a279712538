import datetime
from dataclasses import replace

import pytest

from invoicegen.layouts.voice import Voice
from invoicegen.model import draw_invoice
from invoicegen.options import Options


@pytest.fixture(scope="session")
def provider_options():
    return Options(seed=5, countries=("BE", "FR", "NL", "DE", "LU", "GB", "US"))


@pytest.fixture(scope="session")
def text_providers(provider_options):
    """The text providers of 700 invoices from all countries."""
    return [Voice(draw_invoice(provider_options, index), provider_options) for index in range(700)]


@pytest.fixture(scope="session")
def german_options():
    return Options(1, countries=("DE",), languages=("de",), irregular=True)


@pytest.fixture(scope="session")
def german_invoice(german_options):
    return replace(draw_invoice(german_options, 0), number="RE123", date=datetime.date(2024, 2, 1), credit_note=False)


@pytest.fixture(scope="session")
def make_supplier_providers(german_options, german_invoice):
    """A function that returns the text providers of 80 suppliers for `german_invoice`, with `changes` applied to it."""

    def make_providers(irregular=True, bilingual=False, **changes):
        options = replace(german_options, irregular=irregular)
        invoices = (replace(german_invoice, supplier=str(index), **changes) for index in range(80))
        return [Voice(invoice, options, bilingual=bilingual) for invoice in invoices]

    return make_providers
