"""Selects and orders the columns of an item table."""

from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.ledger import has_running_balance
from invoicegen.layouts.blocks.totals import has_vat_table
from invoicegen.layouts.content import attributes
from invoicegen.layouts.content.items import TRADE_COLUMNS
from invoicegen.layouts.content.settlement import has_signed_payments
from invoicegen.layouts.templates.design import LayoutNode

_AMOUNT_COLUMNS = "discount levy vat_rate vat_amount total other_total"
_COLUMN_ORDERS = {
    "usual": f"position date code description quantity unit unit_price other_price {_AMOUNT_COLUMNS}",
    "quantity_first": f"position date quantity unit code description unit_price other_price {_AMOUNT_COLUMNS}",
    "code_quantity": f"position code quantity unit description date unit_price other_price {_AMOUNT_COLUMNS}",
    "price_first": f"position date code description unit_price other_price unit quantity {_AMOUNT_COLUMNS}",
    "rate_last": "position code description date quantity unit unit_price other_price discount levy total "
    "vat_rate vat_amount other_total",
    "rate_first": "position description code date vat_rate unit_price other_price quantity unit discount levy "
    "vat_amount total other_total",
    "unit_first": "position code description date unit quantity unit_price discount other_price levy total "
    "vat_amount other_total vat_rate",
}
_ANCHOR_COLUMNS = {"ean": "code", "buyer_code": "code", "packaging": "quantity", "base": "unit_price"}
_LAST_COLUMNS = ("tax_code", "credit", "balance")
# Estimated widths in ems. If the table is too wide, these columns are dropped in this order.
_OPTIONAL_COLUMN_WIDTHS = {
    **dict.fromkeys(attributes.ATTRIBUTES, 5),
    "period": 12,
    "site": 9,
    **dict.fromkeys(reversed(TRADE_COLUMNS), 5.5),
    "balance": 6,
    "credit": 6,
    "tax_code": 3,
    "base": 4,
    "packaging": 5,
    "buyer_code": 6,
    "ean": 9,
    "other_price": 6,
    "date": 7,
    "vat_amount": 5.5,
    "levy": 5,
    "other_total": 6,
    "position": 3,
    "code": 8,
}
_COLUMN_WIDTHS = {
    "description": 15,
    "quantity": 5,
    "unit": 4.5,
    "unit_price": 6.5,
    "discount": 4.5,
    "vat_rate": 4,
    "total": 7,
}
_COLUMN_WIDTHS |= _OPTIONAL_COLUMN_WIDTHS | {"discount_amount": 6}


def select_item_columns(context: BlockContext, node: LayoutNode) -> list[str]:
    """Return the names of the columns from left to right, without optional ones that exceed `context.width`."""
    selected = {column for column, is_requested in _get_requested_columns(context, node).items() if is_requested}
    selected.update(TRADE_COLUMNS[: min(len(item.columns) for item in context.invoice.items)])
    is_till_list = context.theme.style_options["paper"] == "receipt" and node["form"] == "list"
    for column in _OPTIONAL_COLUMN_WIDTHS:
        is_required = is_till_list and column == "tax_code"
        if not is_required and sum(_COLUMN_WIDTHS[name] for name in selected) * context.theme.size > context.width:
            selected.discard(column)
    order = _COLUMN_ORDERS[node["order"]].split()
    for column, anchor in _ANCHOR_COLUMNS.items():
        order.insert(order.index(anchor) + context.preferences.sample_bool(f"{column} after", 0.7), column)
    order.insert(order.index("discount"), "discount_amount")
    for column in filter(selected.__contains__, attributes.ATTRIBUTES):
        order.insert(_get_attribute_index(context, column, order), column)
    for column in reversed(TRADE_COLUMNS):
        order.insert(order.index("description") + context.preferences.sample_bool(f"{column} after", 0.75), column)
    if context.invoice.items[0].date:
        order.insert(0, order.pop(order.index("date")))
    columns = [column for column in (*order, *_LAST_COLUMNS) if column in selected]
    if node["unit"] == "joined" and all(len(item.unit) < 9 for item in context.invoice.items):
        return ["quantity_unit" if column == "quantity" else column for column in columns]
    return columns


def _get_attribute_index(context: BlockContext, attribute: str, order: list[str]) -> int:
    if attribute in ("ordered", "backorder", "parcels"):
        return order.index("quantity")
    return order.index("description") + context.preferences.sample_bool(f"{attribute} after", 0.75)


def _get_requested_columns(context: BlockContext, node: LayoutNode) -> dict[str, bool]:
    invoice = context.invoice
    items = invoice.items
    has_several_rates = len({item.tax.rate for item in items}) > 1
    base_columns = {"description": True, "vat_rate": has_several_rates, "total": True}
    preferences, is_posted = context.preferences, items[0].date is not None
    if context.theme.style_options["paper"] == "receipt" and node["form"] == "list":
        # A tax letter replaces the rate if a VAT table explains it.
        has_letters = bool(invoice.totals.vat) and preferences.sample_bool("tax letters", 0.75)
        return base_columns | {
            "tax_code": has_letters,
            "vat_rate": has_several_rates and not (has_letters and has_vat_table(context)),
        }
    if node["form"] == "statement":
        # Some trades start each description with its date.
        has_dated_descriptions = any(item.description[0].isdigit() for item in items)
        has_one_column = has_signed_payments(context.text_provider) and preferences.sample_bool("signed statement", 0.4)
        hides_rates = context.text_provider.irregular and preferences.sample_bool("statement without rates", 0.7)
        return base_columns | {
            "date": is_posted or not has_dated_descriptions,
            "credit": not invoice.credit_note and not has_one_column,
            "balance": has_running_balance(context),
            "vat_rate": has_several_rates and not hides_rates,
        }
    if node["form"] == "counted":
        return base_columns | {"quantity": True, "position": node["position"]}
    if node["form"] != "table" and not (node["form"] == "table_or_list" and any(item.quantity != 1 for item in items)):
        return base_columns | {"date": (node["date"] or is_posted) and context.width > context.theme.size * 40}
    has_vat = bool(invoice.totals.vat)
    can_show_gross = has_vat and not invoice.prices_include_vat
    return {
        **dict.fromkeys(("description", "quantity", "unit_price", "total"), True),
        **dict.fromkeys(attributes.select_attributes(context.text_provider, "columns", int(node["attributes"])), True),
        "position": node["position"],
        "code": node["code"] and any(item.code for item in items),
        **{column: node[column] and any(item.code for item in items) for column in _ANCHOR_COLUMNS},
        "date": is_posted or (node["date"] and invoice.shipping is None),
        "unit": node["unit"] == "column" and any(item.unit for item in items),
        "discount": node["discount"] == "always"
        or (node["discount"] == "column" and any(item.discount_percent for item in items)),
        "discount_amount": node["discount"] == "amount" and any(item.discount for item in items),
        "tax_code": node["tax_code"] and has_vat,
        "levy": node["levy"] and any(item.levy for item in items),
        "vat_rate": has_several_rates or (node["vat_rate"] and items[0].tax.category != "O"),
        "vat_amount": node["vat_amount"] and (has_vat or preferences.sample_bool("zero tax column", 0.5)),
        "other_price": node["gross_price"] and can_show_gross,
        "other_total": node["gross_total"] and can_show_gross,
    }
