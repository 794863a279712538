"""The nodes of the invoice tree that describe a party."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Address:
    street: str
    number: str
    postcode: str
    town: str
    country: str  # ISO 3166
    country_name: str
    lines: tuple[str, ...]  # in the country's postal format, without `country_name`
    state: str | None = None


@dataclass(frozen=True, slots=True)
class Identifier:
    value: str  # normalized: upper-case letters and digits only
    printed: str  # with this party's spacing and punctuation
    caption: str  # printed before the value, such as "KvK" or "SIRET"
    kind: str = ""  # its key in the country's file: vat, company, tax_number, gln, creditor...
    local_caption: str | None = None  # in the country's language, if invoices are not written in it: "P.IVA"
    suffix: str | None = None  # printed after the value, such as "MWST"


@dataclass(frozen=True, slots=True)
class Account:
    bank: str
    iban: Identifier | None
    bic: str | None
    domestic: tuple[Identifier, ...] = ()  # sort code and account number, BLZ, RIB...


@dataclass(frozen=True, slots=True)
class EInvoiceDetails:
    """Values that are never printed. The XML uses each one if the party has no printable value of that kind."""

    phone: str | None = None
    email: str | None = None
    creditor_id: str | None = None


@dataclass(frozen=True, slots=True)
class Party:
    kind: Literal["company", "public", "person"]
    name: str  # with its legal form
    brand: str  # the name without the legal form, as a logo shows it
    address: Address
    vat: Identifier | None = None
    company_number: Identifier | None = None
    registrations: tuple[Identifier, ...] = ()  # other numbers: Steuernummer, APE, GLN, creditor id...
    mentions: tuple[str, ...] = ()  # legal statements: court, share capital, directors...
    contact: str | None = None
    department: str | None = None
    premises: str | None = None  # a building, a branch or a c/o, between the name and the address
    trade_name: str | None = None  # an alternative business name
    outlet_name: str | None = None  # a hotel, shop or branch that the letterhead shows in place of `name`
    affiliate: str | None = None  # another company: a seller's group, or a buyer's agency or host
    representative: str | None = None  # a person other than `contact`: a guest, or whoever ordered
    foreign_vat_numbers: tuple[Identifier, ...] = ()  # registrations in other countries
    phone: str | None = None
    fax: str | None = None
    email: str | None = None
    website: str | None = None
    slogan: str | None = None
    accounts: tuple[Account, ...] = ()
    logo: bytes | None = None  # a user's PNG or JPEG
    einvoice_details: EInvoiceDetails = EInvoiceDetails()
