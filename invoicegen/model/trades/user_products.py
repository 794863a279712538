"""The user's products: products.csv in the data sources."""

import re
from decimal import Decimal
from functools import cache

from invoicegen.model.core.choices import validate_choice
from invoicegen.model.core.glyph_coverage import check_row_glyphs
from invoicegen.model.trades.product import Product
from invoicegen.model.trades.trade import LEVY_KINDS, VAT_KINDS
from invoicegen.model.trades.units import load_units
from invoicegen.sources import CsvRow, Sources

_FILE_NAME = "products.csv"
_DEFAULT_TRADE = "wholesaler"
_COLUMNS = ("description", "price", "unit", "vat", "code", "details", "levy", "language", "trade")
# "1.250" is ambiguous and is rejected. "1.250,50" is not ambiguous, because it has decimals.
_PLAIN_PRICE = re.compile(r"(?![1-9]\d{0,2}[.,]\d{3}$)(?=.*[1-9])\d{1,9}([.,]\d{1,4})?")
_GROUPED_PRICE = re.compile(r"[1-9]\d{0,2}(?P<separator>[ '.,])\d{3}(?:(?P=separator)\d{3})?(?!(?P=separator))[.,]\d+")


def list_user_trades(sources: Sources, language: str) -> tuple[str, ...]:
    """Return the sorted names of the trades that the user's products in `language` belong to."""
    return tuple(sorted({row["trade"].lower() or _DEFAULT_TRADE for row, _ in _load_product_rows(sources, language)}))


@cache
def load_user_products(sources: Sources, language: str, trade: str) -> tuple[Product, ...]:
    """Return the user's products for `language` and `trade`, with their text unchanged and a quantity of 1."""
    return tuple(
        product for row, product in _load_product_rows(sources, language) if row["trade"].lower() in ("", trade)
    )


@cache
def _load_product_rows(sources: Sources, language: str) -> tuple[tuple[CsvRow, Product], ...]:
    rows = sources.read_table(_FILE_NAME) if sources.find_user_file(_FILE_NAME) else ()
    products = ((row, _parse_product(sources, row)) for row in rows)
    return tuple((row, product) for row, product in products if row["language"].lower() in ("", language))


def _parse_product(sources: Sources, row: CsvRow) -> Product:
    price = _parse_price(row)
    try:
        for column in filter(None, row):
            validate_choice("column", column, _COLUMNS)
        validate_choice("trade", row["trade"].lower() or _DEFAULT_TRADE, sources.list_names("trades"))
        unit = _resolve_unit_name(sources, row["unit"].lower() or "piece")
        vat = validate_choice("VAT kind", row["vat"].lower() or "standard", VAT_KINDS)
        levy = validate_choice("levy kind", row["levy"].lower(), LEVY_KINDS) if row["levy"] else None
    except ValueError as error:
        raise row.make_error(str(error)) from None
    check_row_glyphs(row, ("description", "code", "details"))
    details = (row["details"],) if row["details"] else ()
    unit_code = load_units(sources)[unit].code
    return Product(row["description"], Decimal(1), unit, unit_code, price, vat, row["code"] or None, details, levy=levy)


def _parse_price(row: CsvRow) -> Decimal:
    text = row["price"]
    if match := _GROUPED_PRICE.fullmatch(text):
        text = text.replace(match["separator"], "")
    if not _PLAIN_PRICE.fullmatch(text):
        raise row.make_error(
            f"the price {row['price']!r} is not a plain number above 0, such as 1250, 1250.50 or 1.2500"
        )
    return Decimal(text.replace(",", ".")) + Decimal("0.00")


def _resolve_unit_name(sources: Sources, text: str) -> str:
    """Return the name of the unit that has `text` as its name or as one of its spellings."""
    units = load_units(sources)
    matches = (name for name, unit in units.items() if text in ";".join(unit.spellings.values()).lower().split(";"))
    return validate_choice("unit", text if text in units else next(matches, text), units)
