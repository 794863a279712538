import check_einvoices
import pytest

from invoicegen.annotation.en16931.cii import serialize_cii
from invoicegen.annotation.ubl import ubl
from invoicegen.options import Options


@pytest.fixture(params=[ubl, serialize_cii], ids=["ubl", "cii"])
def serialize_invoice(request):
    """The serializer of each EN 16931 syntax."""
    return request.param


@pytest.fixture(scope="session")
def covering_invoices():
    """Invoices that cover each of `check_einvoices.CASES` at least twice."""
    return check_einvoices.sample_covering_invoices(Options(1, check_einvoices.COUNTRIES), min_per_case=2)


@pytest.fixture(scope="session")
def list_validation_errors():
    """A function that returns the messages of the schema and rule errors in an XML document."""
    validator = check_einvoices.Validator()
    return lambda xml: [message for level, message in validator.validate_xml(xml) if level == "error"]


@pytest.fixture
def find_invoice_for_case(covering_invoices):
    return lambda case: next(invoice for invoice in covering_invoices if check_einvoices.CASES[case](invoice))
