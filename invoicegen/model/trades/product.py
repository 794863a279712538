"""The output of the trades package: the products of one sale."""

import datetime
from dataclasses import dataclass
from decimal import Decimal

Period = tuple[datetime.date, datetime.date]


@dataclass(frozen=True, slots=True)
class Product:
    """An invoice row before taxes. The same price is used in euros, pounds and dollars, with or without VAT."""

    description: str
    quantity: Decimal  # negative for returned packaging and other deductions
    unit: str
    unit_code: str
    unit_price: Decimal  # never negative; two to four decimal places
    vat: str  # one of VAT_KINDS
    code: str | None = None
    details: tuple[str, ...] = ()
    period: Period | None = None
    group: str | None = None
    levy: str | None = None  # one of LEVY_KINDS
    date: datetime.date | None = None  # of the posting, on a folio
    columns: tuple[tuple[str, str], ...] = ()  # captions and values of the trade's own columns


@dataclass(frozen=True, slots=True)
class Sale:
    """What one invoice charges for."""

    products: tuple[Product, ...]  # at least one, with a positive sum; those of one group are adjacent
    subject: str | None
    references: tuple[tuple[str, str], ...]  # captions and values
    period: Period | None
