"""The placeholders that wordings write between braces. Each value is labeled as `docs/fields.md` specifies."""

import datetime
import re
from collections.abc import Callable
from typing import Any, Protocol

from invoicegen.display import Phrase
from invoicegen.layouts.phrases import NO_BREAK_SPACE, make_labeled_phrase, make_plain_phrase, text_of
from invoicegen.layouts.text.formatting import AmountPosition, NumberFormatter
from invoicegen.layouts.text.preferences import SupplierPreferences
from invoicegen.model.core.invoice import Invoice
from invoicegen.model.core.party_nodes import Account


class TextProvider(Protocol):
    """The part of `Voice` that placeholder renderers use. Importing `Voice` here would create a cycle."""

    invoice: Invoice
    logo_only: bool
    preferences: SupplierPreferences
    number_formatter: NumberFormatter

    def get_wording(self, key: str) -> str: ...

    def render_sentence(self, key: str, **arguments: Phrase) -> Phrase: ...

    def render_value(self, name: str) -> Phrase: ...

    def format_date(self, date: datetime.date | None, field_name: str | None = None, style: str = "date") -> Phrase: ...

    def format_period(self, period: tuple[datetime.date, datetime.date] | None) -> Phrase: ...


PlaceholderRenderer = Callable[[TextProvider], Phrase]


def get_main_account(invoice: Invoice) -> Account | None:
    """Return the seller's first account with an IBAN, else its first account, else None.

    This is the account to pay into, and it is always printed before the others.
    """
    accounts = invoice.seller.accounts
    return next((account for account in accounts if account.iban), accounts[0] if accounts else None)


def render_amount_due(text_provider: TextProvider, position: AmountPosition = "final") -> Phrase:
    """Return the amount due, labeled `total_gross` if it equals the gross total and `amount_due` otherwise."""
    totals = text_provider.invoice.totals
    return text_provider.number_formatter.format_amount(
        totals.due, "total_gross" if totals.due == totals.gross else "amount_due", position=position
    )


def _get_nested_attribute(node: Any, path: str) -> Any:
    """Return the attribute of `node` at the dotted `path`, or None if an intermediate value is None."""
    for attribute in path.split("."):
        node = getattr(node, attribute) if node is not None else None
    return node


def _make_text_renderer(path: str, field_name: str | None = None) -> PlaceholderRenderer:
    return lambda text_provider: make_labeled_phrase(_get_nested_attribute(text_provider.invoice, path), field_name)


def _make_code_renderer(path: str, field_name: str) -> PlaceholderRenderer:
    """Return a renderer for a document number.

    Some suppliers print a space after its prefix or group its digits. The label value never contains spaces.
    """

    def render_code(text_provider: TextProvider) -> Phrase:
        text = _get_nested_attribute(text_provider.invoice, path) or ""
        if text_provider.preferences.sample_bool(f"spaced {field_name}", 0.16):
            text = re.sub(r"^([A-Z]{1,4})(?=\d)", rf"\1{NO_BREAK_SPACE}", text)
        if len(text) > 7 and text.isdecimal() and text_provider.preferences.sample_bool(f"grouped {field_name}", 0.1):
            text = re.sub(r"(?<=\d\d)(?=(\d{3})+$)", NO_BREAK_SPACE, text)
        return make_labeled_phrase(text, field_name)

    return render_code


def _make_date_renderer(path: str, field_name: str | None = None, style: str = "date") -> PlaceholderRenderer:
    return lambda text_provider: text_provider.format_date(
        _get_nested_attribute(text_provider.invoice, path), field_name, style
    )


def _make_amount_renderer(
    path: str, field_name: str | None = None, position: AmountPosition = "text"
) -> PlaceholderRenderer:
    return lambda text_provider: (
        ()
        if (value := _get_nested_attribute(text_provider.invoice, path)) is None
        else text_provider.number_formatter.format_amount(value, field_name, position=position)
    )


def _make_account_renderer(path: str, field_name: str | None = None) -> PlaceholderRenderer:
    return lambda text_provider: make_labeled_phrase(
        _get_nested_attribute(get_main_account(text_provider.invoice), path), field_name
    )


def _render_seller_name(text_provider: TextProvider) -> Phrase:
    seller = text_provider.invoice.seller
    return make_labeled_phrase(seller.brand if text_provider.logo_only else seller.name, "seller_name")


def _render_brand(text_provider: TextProvider) -> Phrase:
    """Return the text of the logo, labeled `seller_name` only if the page prints no fuller name."""
    seller = text_provider.invoice.seller
    if (
        seller.trade_name
        and not text_provider.logo_only
        and text_provider.preferences.sample_bool("trade name as brand", 0.7)
    ):
        return make_plain_phrase(seller.trade_name)
    return make_labeled_phrase(
        seller.brand, "seller_name" if text_provider.logo_only or seller.brand == seller.name else None
    )


def _render_trade_name(text_provider: TextProvider) -> Phrase:
    """Return the seller's trade name or brand, unlabeled, if it differs from the legal name."""
    seller = text_provider.invoice.seller
    name = seller.trade_name or seller.brand
    return () if text_provider.logo_only or name == seller.name else make_plain_phrase(name)


def _has_coded_terms(text_provider: TextProvider) -> bool:
    payment = text_provider.invoice.payment
    return payment.end_of_month or not payment.days or text_provider.preferences.sample_bool("coded terms", 0.3)


def _render_payment_terms(text_provider: TextProvider, key: str = "terms_days") -> Phrase:
    payment = text_provider.invoice.payment
    key = "terms_coded" if _has_coded_terms(text_provider) else key
    if not payment.days or payment.end_of_month:
        key = "terms_end_of_month" if payment.end_of_month else "terms_on_receipt"
    return make_labeled_phrase(
        text_of(text_provider.render_sentence(key, days=make_plain_phrase(str(payment.days)))), "payment_terms"
    )


def _render_payment_mode(text_provider: TextProvider) -> Phrase:
    mode = text_provider.invoice.payment.mode
    return make_labeled_phrase(
        text_provider.get_wording(f"mode_{mode}"), "direct_debit" if mode == "direct_debit" else "payment_mode"
    )


def _make_reference_renderer(is_invoice_number: bool) -> PlaceholderRenderer:
    """Return a renderer for the payment reference.

    It renders the reference only if `is_invoice_number` matches whether the reference equals the invoice number.
    """

    def render_reference(text_provider: TextProvider) -> Phrase:
        invoice = text_provider.invoice
        return (
            text_provider.render_value("payment_reference")
            if (invoice.payment.reference == invoice.number) == is_invoice_number
            else ()
        )

    return render_reference


def _render_buyer_iban(text_provider: TextProvider) -> Phrase:
    accounts = text_provider.invoice.buyer.accounts
    if not accounts or not accounts[0].iban:
        return ()
    iban = accounts[0].iban.printed
    mask = text_provider.preferences.sample_weighted("iban mask", {"": 6, "X": 2, "*": 2})
    masked_part = "".join(mask if mask and char != " " else char for char in iban[4:-4])
    return make_plain_phrase(iban[:4] + masked_part + iban[-4:])


def _render_cash_discount(text_provider: TextProvider, as_percent: bool) -> Phrase:
    discount = text_provider.invoice.payment.cash_discount
    if discount is None:
        return ()
    return (
        text_provider.number_formatter.format_percent(discount.percent)
        if as_percent
        else make_plain_phrase(str(discount.days))
    )


def _render_single_vat_rate(text_provider: TextProvider) -> Phrase:
    first_line, *other_lines = text_provider.invoice.totals.breakdown
    return () if other_lines else text_provider.number_formatter.format_percent(first_line.tax.rate, "vat_rate", 0)


def _render_addressee(text_provider: TextProvider) -> Phrase:
    buyer = text_provider.invoice.buyer
    return text_provider.render_value("buyer_name") if buyer.kind == "person" else make_plain_phrase(buyer.contact)


PLACEHOLDERS: dict[str, PlaceholderRenderer] = {
    "invoice_number": _make_code_renderer("number", "invoice_number"),
    "invoice_date": _make_date_renderer("date", "invoice_date"),
    "long_date": _make_date_renderer("date", "invoice_date", "long_date"),
    "month": _make_date_renderer("date", None, "month"),
    "due_date": _make_date_renderer("payment.due_date", "due_date"),
    "valid_until": _make_date_renderer("valid_until"),
    "title": lambda text_provider: text_provider.render_sentence("title"),
    "order_number": _make_code_renderer("order_number", "order_number"),
    "order_date": _make_date_renderer("order_date", "order_date"),
    "customer_number": _make_code_renderer("customer_number", "customer_number"),
    "delivery_note_number": _make_text_renderer("shipping.delivery_note_number", "delivery_note_number"),
    "shipping_date": _make_date_renderer("shipping.date", "shipping_date"),
    "shipping_mode": _make_text_renderer("shipping.mode", "shipping_mode"),
    "parcel_number": _make_text_renderer("shipping.parcel_number", "parcel_number"),
    "period": lambda text_provider: text_provider.format_period(text_provider.invoice.period),
    "subject": _make_text_renderer("subject"),
    "corrected_number": lambda text_provider: make_plain_phrase(
        text_provider.invoice.corrects and text_provider.invoice.corrects[0]
    ),
    "corrected_date": lambda text_provider: text_provider.format_date(
        text_provider.invoice.corrects and text_provider.invoice.corrects[1]
    ),
    "seller_name": _render_seller_name,
    "brand": _render_brand,
    "trade_name": _render_trade_name,
    "slogan": _make_text_renderer("seller.slogan"),
    "town": _make_text_renderer("seller.address.town"),
    "seller_vat": _make_text_renderer("seller.vat.printed", "seller_vat"),
    "seller_company_number": _make_text_renderer("seller.company_number.printed", "seller_company_number"),
    "seller_phone": _make_text_renderer("seller.phone", "seller_phone"),
    "seller_fax": _make_text_renderer("seller.fax", "seller_fax"),
    "seller_email": _make_text_renderer("seller.email", "seller_email"),
    "seller_website": _make_text_renderer("seller.website", "seller_website"),
    "seller_contact": _make_text_renderer("seller.contact"),
    "buyer_name": _make_text_renderer("buyer.name", "buyer_name"),
    "buyer_vat": _make_text_renderer("buyer.vat.printed", "buyer_vat"),
    "buyer_contact": _make_text_renderer("buyer.contact"),
    "buyer_email": _make_text_renderer("buyer.email"),
    "buyer_phone": _make_text_renderer("buyer.phone"),
    "buyer_iban": _render_buyer_iban,
    "person": _render_addressee,
    "bank": _make_account_renderer("bank"),
    "iban": _make_account_renderer("iban.printed", "iban"),
    "bic": _make_account_renderer("bic", "bic"),
    "payment_reference": _make_text_renderer("payment.reference", "payment_reference"),
    "quoted_number": _make_reference_renderer(is_invoice_number=True),
    "other_reference": _make_reference_renderer(is_invoice_number=False),
    "payment_mode": _render_payment_mode,
    "payment_terms": _render_payment_terms,
    "term": lambda text_provider: (
        () if _has_coded_terms(text_provider) else _render_payment_terms(text_provider, "terms_within")
    ),
    "paid_on": _make_date_renderer("payment.paid_on"),
    "mandate": _make_text_renderer("payment.mandate"),
    "early_percent": lambda text_provider: _render_cash_discount(text_provider, as_percent=True),
    "early_days": lambda text_provider: _render_cash_discount(text_provider, as_percent=False),
    "early_date": _make_date_renderer("payment.cash_discount.deadline"),
    "early_discount": _make_amount_renderer("payment.cash_discount.amount"),
    "early_total": _make_amount_renderer("payment.cash_discount.total_if_early"),
    "currency": lambda text_provider: text_provider.number_formatter.format_currency(),
    "currency_code": lambda text_provider: text_provider.number_formatter.format_currency(
        text_provider.invoice.currency
    ),
    "rate": _render_single_vat_rate,
    "total_net": _make_amount_renderer("totals.net", "total_net", "total"),
    "total_vat": _make_amount_renderer("totals.vat", "total_vat", "total"),
    "total_gross": _make_amount_renderer("totals.gross", "total_gross", "final"),
    "amount_due": render_amount_due,
    "gross": _make_amount_renderer("totals.gross", "total_gross"),
    "due": lambda text_provider: render_amount_due(text_provider, "text"),
}
