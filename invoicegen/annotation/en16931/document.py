"""The EN 16931 values that UBL and CII both need and that an `Invoice` does not hold directly."""

import datetime
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from stdnum import ean

from invoicegen.annotation.en16931.amounts import Amounts, compute_amounts
from invoicegen.model.core.billing_nodes import Tax
from invoicegen.model.core.invoice import Invoice
from invoicegen.model.core.party_nodes import Address, Party
from invoicegen.sources import Sources

_MEANS_CODES = {"transfer": "30", "direct_debit": "49", "card": "48", "cash": "10", "cheque": "20", "online": "68"}
_SEPA_MEANS_CODES = {"transfer": "58", "direct_debit": "59"}
_UNDEFINED_MEANS_CODE = "1"
_AGREED_MEANS_CODE = "57"


@dataclass(frozen=True, slots=True)
class En16931Party:
    """A seller or buyer with its EN 16931 identifiers and contact details."""

    party: Party
    endpoint: tuple[str, str]  # electronic address: scheme and value
    identifier: str | None  # the buyer's customer number, or a fallback for a seller without other identifiers
    vat: str | None
    tax_number: str | None  # for a seller without a VAT number
    registration_number: str | None
    registration_scheme: str | None
    contact: str | None
    phone: str | None
    email: str | None


@dataclass(frozen=True, slots=True)
class PaymentMeans:
    """Payment instructions (BG-16)."""

    code: str  # UNTDID 4461
    account: str | None
    is_iban: bool
    bic: str | None
    creditor_id: str | None
    debited_account: str | None
    card_digits: str | None = None


@dataclass(frozen=True, slots=True)
class En16931Invoice:
    """An invoice with the derived values that both syntaxes serialize."""

    invoice: Invoice
    type_code: str
    seller: En16931Party
    buyer: En16931Party
    buyer_reference: str
    notes: tuple[str, ...]
    preceding_invoices: tuple[tuple[str, datetime.date | None], ...]  # number and issue date
    payment_means: PaymentMeans
    terms: str | None
    amounts: Amounts


def build_en16931_invoice(invoice: Invoice) -> En16931Invoice:
    """Return the EN 16931 form of `invoice`, using the rules in `datasources/einvoices.yaml`."""
    rules = Sources().load_yaml("einvoices.yaml")
    captions = rules["words"].get(invoice.language, rules["words"]["en"])
    is_in_vat_scope = all(line.tax.category != "O" for line in invoice.totals.breakdown)
    buyer, cash_discount = invoice.buyer, invoice.payment.cash_discount
    payment_means = _build_payment_means(invoice)
    allowed_codes = rules["means"].get(invoice.country, [payment_means.code])
    if payment_means.code not in allowed_codes:
        payment_means = replace(payment_means, code=_AGREED_MEANS_CODE)
    terms = captions["early"].format(percent=cash_discount.percent, days=cash_discount.days) if cash_discount else None
    advances = [(adjustment.reference, None) for adjustment in invoice.adjustments if adjustment.reference]
    withheld = invoice.totals.withheld
    withholding_note = f"{captions[withheld.reason]} {withheld.percent}%: {withheld.amount}" if withheld else None
    references = (f"{caption}: {value}" for caption, value in invoice.references)
    return En16931Invoice(
        invoice=invoice,
        type_code="381" if invoice.credit_note else "380",
        seller=_build_party(invoice.seller, rules["schemes"], is_in_vat_scope, is_seller=True),
        buyer=replace(
            _build_party(buyer, rules["schemes"], is_in_vat_scope, is_seller=False), identifier=invoice.customer_number
        ),
        buyer_reference=buyer.contact or buyer.department or invoice.customer_number or buyer.name,
        notes=tuple(filter(None, (invoice.subject, *references, withholding_note, *invoice.clauses))),
        preceding_invoices=(invoice.corrects,) if invoice.corrects else tuple(advances),
        payment_means=payment_means,
        terms=terms,
        amounts=compute_amounts(invoice, captions),
    )


def get_vat_rate(tax: Tax) -> Decimal | None:
    """Return the rate of `tax`, or None outside the scope of VAT (category O), where even 0 is not allowed."""
    return None if tax.category == "O" else tax.rate


def split_street_lines(address: Address) -> tuple[str, str]:
    """Return the street line, and the joined lines without street, town or postcode, such as a suite or a building."""
    street = next((line for line in address.lines if address.street in line), address.street)
    mapped_parts = (address.town.casefold(), address.postcode.casefold(), street.casefold())
    return street, ", ".join(
        line for line in address.lines if not any(part in line.casefold() for part in mapped_parts)
    )


def _build_party(party: Party, schemes: Mapping[str, Any], is_in_vat_scope: bool, is_seller: bool) -> En16931Party:
    """Return the EN 16931 form of `party`. An invoice outside the scope of VAT must not contain VAT numbers."""
    vat, company_number = (number.value if number else None for number in (party.vat, party.company_number))
    numbers = {"vat": vat or "", "company": company_number or ""}
    matching_rules = [
        rule
        for rule in schemes.get(party.address.country, ())
        if (number := numbers[rule["number"]]) and len(number) == rule.get("length", len(number))
    ]
    endpoint = (
        (matching_rules[0]["scheme"], numbers[matching_rules[0]["number"]])
        if matching_rules
        else ("0088", _make_private_gln(party))
    )
    tax_number = _find_registration(party, "tax_number") or company_number
    needs_identifier = is_seller and not (company_number or (vat and is_in_vat_scope))
    return En16931Party(
        party=party,
        endpoint=endpoint,
        identifier=(tax_number or endpoint[1]) if needs_identifier else None,
        vat=vat if is_in_vat_scope else None,
        tax_number=(tax_number or endpoint[1]) if is_seller and is_in_vat_scope and not vat else None,
        registration_number=company_number,
        registration_scheme=next((rule["scheme"] for rule in matching_rules if rule.get("register")), None),
        contact=party.contact or party.department or (party.brand if is_seller else None),
        phone=party.phone or party.einvoice_details.phone,
        email=party.email or party.einvoice_details.email,
    )


def _make_private_gln(party: Party) -> str:
    """Return a GLN derived from the party's name, as Peppol requires an electronic address for every party.

    GS1 reserves the prefix 20 for internal use, so the number belongs to no real company.
    """
    digits = f"20{zlib.crc32(party.name.encode()):010}"
    return digits + ean.calc_check_digit(digits)


def _find_registration(party: Party, kind: str) -> str | None:
    return next((number.value for number in party.registrations if number.kind == kind), None)


def _get_first_account(party: Party) -> tuple[str | None, bool]:
    """Return the number of the party's first account, and whether it is an IBAN."""
    if not party.accounts:
        return None, False
    first = party.accounts[0]
    return (first.iban.value, True) if first.iban else (" ".join(part.value for part in first.domestic) or None, False)


def _build_payment_means(invoice: Invoice) -> PaymentMeans:
    mode, seller = invoice.payment.mode, invoice.seller
    account, is_iban = _get_first_account(seller)
    code = (is_iban and invoice.currency == "EUR" and _SEPA_MEANS_CODES.get(mode)) or _MEANS_CODES[mode]
    if mode == "direct_debit":
        creditor_id = _find_registration(seller, "creditor") or seller.einvoice_details.creditor_id
        return PaymentMeans(code, None, False, None, creditor_id, _get_first_account(invoice.buyer)[0])
    if mode != "transfer":
        return PaymentMeans(code, None, False, None, None, None, invoice.payment.card_digits)
    if invoice.credit_note or not account:  # a refund does not go to the seller's account
        return PaymentMeans(_UNDEFINED_MEANS_CODE, None, False, None, None, None)
    return PaymentMeans(code, account, is_iban, seller.accounts[0].bic, None, None)
