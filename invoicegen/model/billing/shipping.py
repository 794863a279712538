"""The delivery address, date and carrier of an invoice for goods."""

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.dates import sample_earlier_date
from invoicegen.model.core.invoice import Shipping
from invoicegen.model.core.party_nodes import Party
from invoicegen.model.locales.addresses import sample_address, sample_location
from invoicegen.model.locales.document_numbers import sample_pattern_match
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.model.locales.person_names import sample_full_name
from invoicegen.model.parties.customers import BuyerSpec
from invoicegen.model.parties.suppliers import Supplier


def sample_shipping(context: SamplingContext, supplier: Supplier, buyer_spec: BuyerSpec, buyer: Party) -> Shipping:
    """Return a delivery on or shortly before the invoice date: to `buyer.address` with probability 0.7, else nearby."""
    name, address = buyer.name, buyer.address
    if context.sample_bool(0.3):
        buyer_context = context.replace(country=buyer_spec.country)
        location = sample_location(buyer_context, buyer_spec.location)
        address = sample_address(buyer_context, location, is_business=buyer.kind != "person")
        name = context.sample_element((buyer.name, buyer.brand, sample_full_name(buyer_context)))
    date = sample_earlier_date(context.rng, context.date, 9)
    carrier = Lexicon(context).sample_entry("carrier")
    mode = Lexicon(context, {"carrier": carrier}).sample_entry("shipping_mode") or carrier or ""
    is_tracked = carrier and carrier in mode and context.sample_bool(0.65)
    has_note = context.sample_bool(0.2 if buyer.kind == "person" else 0.6)
    parcel_number = sample_pattern_match(context, "parcel_number") if is_tracked else None
    note_number = supplier.delivery_note_series.sample_number(context.replace(date=date)) if has_note else None
    return Shipping(name, address, date, mode, parcel_number, note_number)
