"""Seller details that Peppol's national rules require in the XML, even if the seller prints none."""

import datetime
import re

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.party_nodes import EInvoiceDetails, Party
from invoicegen.model.locales.addresses import Location
from invoicegen.model.locales.identifiers import sample_identifiers
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.model.parties.contacts import sample_domain, sample_email, sample_phone_numbers
from invoicegen.sources import Sources

_WEBSITE_DOMAIN = re.compile(r"(?:https?://)?(?:www\.)?([\w-]+(?:\.[\w-]+)+)", re.IGNORECASE)


def sample_einvoice_details(context: SamplingContext, location: Location, seller: Party) -> EInvoiceDetails:
    """Return fallback values for `seller`, or empty ones if `einvoices.yaml` requires none in its country."""
    if context.country not in Sources().load_yaml("einvoices.yaml")["requires_seller_details"]:
        return EInvoiceDetails()
    match = _WEBSITE_DOMAIN.match(seller.website or "")
    domain = match[1].lower() if match else sample_domain(context, seller.brand)
    # The rule on creditor identifiers also applies to invoices that predate them.
    identifiers = sample_identifiers(
        Lexicon(context.replace(date=datetime.date.max)), "company", lambda name: name == "creditor"
    )
    return EInvoiceDetails(
        phone=sample_phone_numbers(context, location, is_mobile=False)[0],
        email=sample_email(Lexicon(context), domain),
        creditor_id=identifiers["creditor"].value if identifiers else None,
    )
