"""The nodes of the invoice tree for items, taxes, totals and payment. Amounts are `Decimal`."""

import datetime
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

ZERO = Decimal("0.00")


@dataclass(frozen=True, slots=True)
class Tax:
    rate: Decimal  # in percent
    category: str  # EN 16931 code: S, Z, E, AE, K, G or O


@dataclass(frozen=True, slots=True)
class Levy:
    """An eco-participation, included in its item's price."""

    name: str
    unit_amount: Decimal
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Item:
    """Prices and totals include VAT if the invoice's `prices_include_vat` is true."""

    description: str
    quantity: Decimal
    unit: str
    unit_code: str  # UN/ECE Recommendation 20
    unit_price: Decimal  # before the discount
    tax: Tax
    total: Decimal  # after the discount
    code: str | None = None
    details: tuple[str, ...] = ()  # sub-lines: serial numbers, sizes, notes
    period: tuple[datetime.date, datetime.date] | None = None
    group: str | None = None  # the heading that a layout may group it under
    discount_percent: Decimal = ZERO
    discount: Decimal = ZERO
    levy: Levy | None = None
    date: datetime.date | None = None  # of the posting, on a folio
    columns: tuple[tuple[str, str], ...] = ()  # captions and values of the trade's own columns


@dataclass(frozen=True, slots=True)
class Adjustment:
    """A document-level charge or deduction (negative). It includes VAT if the items' prices do."""

    kind: Literal["discount", "shipping", "fee", "advance"]
    amount: Decimal
    shares: tuple[tuple[Tax, Decimal], ...]  # the allocation of `amount` to the tax rates
    percent: Decimal | None = None
    reference: str | None = None  # the number of the advance invoice
    reason: str | None = None  # the trade's `billing` option that added it, such as "commission"


@dataclass(frozen=True, slots=True)
class VatLine:
    tax: Tax
    base: Decimal
    amount: Decimal


@dataclass(frozen=True, slots=True)
class CashDiscount:
    percent: Decimal
    days: int
    deadline: datetime.date
    amount: Decimal
    total_if_early: Decimal
    reduces_vat_base: bool


@dataclass(frozen=True, slots=True)
class Withholding:
    """An amount that the buyer deducts from its payment. It does not change the gross total."""

    reason: str  # "retention" or "withholding"
    percent: Decimal
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Transaction:
    """One payment that the seller has received."""

    date: datetime.date
    amount: Decimal
    is_prepayment: bool = False


@dataclass(frozen=True, slots=True)
class Totals:
    items: Decimal  # the sum of the items' totals
    net: Decimal
    breakdown: tuple[VatLine, ...]
    vat: Decimal
    gross: Decimal  # net + vat
    paid: Decimal
    rounding: Decimal
    due: Decimal  # gross - paid + rounding - withheld; negative after an overpayment
    withheld: Withholding | None = None
    unused_rates: tuple[Decimal, ...] = ()  # the country's other VAT rates, which some breakdowns list with zeros


@dataclass(frozen=True, slots=True)
class Payment:
    mode: Literal["transfer", "direct_debit", "card", "cash", "cheque", "online"]
    days: int  # the payment term; 0 means due on receipt
    due_date: datetime.date
    end_of_month: bool = False
    reference: str | None = None  # as printed
    reference_is_structured: bool = False
    paid_on: datetime.date | None = None
    cash_discount: CashDiscount | None = None
    mandate: str | None = None  # of a direct debit, from the buyer's first account
    card_digits: str | None = None  # the last four digits of the card number, if `mode` is "card"
    card_brand: str | None = None
    transactions: tuple[Transaction, ...] = ()  # they add up to `Totals.paid`
    tendered: Decimal | None = None  # the cash handed over, before change
    tip: Decimal | None = None  # charged to the card in addition to the total; not part of the invoice
