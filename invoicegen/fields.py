"""The one list of field names and their types. `docs/fields.md` says what each holds."""

import re
from enum import StrEnum

UNDEFINED = "undefined"
ITEM_PREFIX = "item_"


class Kind(StrEnum):
    """How a field's printed text becomes its value."""

    TEXT = "text"  # the words, joined by single spaces
    CODE = "code"  # as printed, without spaces
    IDENTIFIER = "identifier"  # letters and digits alone, in upper case
    DATE = "date"  # ISO 8601
    AMOUNT = "amount"  # a plain decimal with a point, signed as printed
    NUMBER = "number"  # the same, for quantities and percentages
    CURRENCY = "currency"  # ISO 4217
    FLAG = "flag"  # "true" where words on the page say so


def normalize_identifier(text: str) -> str:
    """Return the value of a `Kind.IDENTIFIER` field: the letters and digits of `text`, in upper case."""
    return re.sub(r"[\W_]", "", text).upper()


FIELDS: dict[str, Kind] = {
    "invoice_number": Kind.CODE,
    "invoice_date": Kind.DATE,
    "due_date": Kind.DATE,
    "order_number": Kind.CODE,
    "order_date": Kind.DATE,
    "customer_number": Kind.CODE,
    "delivery_note_number": Kind.CODE,
    "shipping_date": Kind.DATE,
    "shipping_mode": Kind.TEXT,
    "parcel_number": Kind.CODE,
    "seller_name": Kind.TEXT,
    "seller_address": Kind.TEXT,
    "seller_vat": Kind.IDENTIFIER,
    "seller_company_number": Kind.IDENTIFIER,
    "seller_phone": Kind.TEXT,
    "seller_fax": Kind.TEXT,
    "seller_email": Kind.CODE,
    "seller_website": Kind.CODE,
    "buyer_name": Kind.TEXT,
    "buyer_address": Kind.TEXT,
    "buyer_vat": Kind.IDENTIFIER,
    "shipping_name": Kind.TEXT,
    "shipping_address": Kind.TEXT,
    "iban": Kind.IDENTIFIER,
    "bic": Kind.IDENTIFIER,
    "payment_reference": Kind.CODE,
    "payment_mode": Kind.TEXT,
    "payment_terms": Kind.TEXT,
    "currency": Kind.CURRENCY,
    "total_discount": Kind.AMOUNT,
    "total_shipping": Kind.AMOUNT,
    "total_net": Kind.AMOUNT,
    "total_vat": Kind.AMOUNT,
    "total_gross": Kind.AMOUNT,
    "amount_paid": Kind.AMOUNT,
    "amount_due": Kind.AMOUNT,
    "credit_note": Kind.FLAG,
    "paid": Kind.FLAG,
    "direct_debit": Kind.FLAG,
}

# The fields that scores and a document's `review` depend on.
MAIN_FIELDS = (
    "invoice_number", "invoice_date", "due_date", "order_number", "seller_name", "seller_vat", "buyer_name",
    "buyer_vat", "iban", "payment_reference", "currency", "total_net", "total_vat", "total_gross",
)  # fmt: skip

# The columns of `line_items`. Their class is ITEM_PREFIX + the name.
COLUMNS: dict[str, Kind] = {
    "code": Kind.CODE,
    "description": Kind.TEXT,
    "quantity": Kind.NUMBER,
    "unit": Kind.TEXT,
    "unit_price": Kind.AMOUNT,
    "discount": Kind.NUMBER,
    "levy": Kind.AMOUNT,
    "vat_rate": Kind.NUMBER,
    "vat_amount": Kind.AMOUNT,
    "total": Kind.AMOUNT,
}

# The columns of `vat_breakdown`, which has one row a rate. Their class is the name.
VAT_COLUMNS: dict[str, Kind] = {
    "vat_rate": Kind.NUMBER,
    "vat_base": Kind.AMOUNT,
    "vat_amount": Kind.AMOUNT,
}

# Every class that a word can have, besides UNDEFINED.
CLASSES: dict[str, Kind] = FIELDS | {ITEM_PREFIX + name: kind for name, kind in COLUMNS.items()} | VAT_COLUMNS
