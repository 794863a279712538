"""The text of the item table.

The labeled columns are those of `fields.COLUMNS`, and `quantity_unit`, which holds both in one cell. The unlabeled
columns are:

- `position`, `date`, `ean`, `buyer_code`, `packaging`, `tax_code` and `discount_amount`
- `other_price` and `other_total`: the amounts including VAT, on an invoice whose prices exclude it
- `base`: the quantity to which the price applies
- `credit` and `balance`: the payments and the running balance of a statement
- those of `TRADE_COLUMNS`, which hold `Item.columns`
- those of `attributes.ATTRIBUTES`
"""

from datetime import timedelta
from decimal import Decimal

from stdnum import ean

from invoicegen.display import Phrase
from invoicegen.layouts.content import attributes
from invoicegen.layouts.phrases import (
    NO_BREAK_SPACE,
    CaptionedValue,
    join_phrases,
    make_labeled_phrase,
    make_plain_phrase,
)
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.billing_nodes import Item
from invoicegen.model.core.money import round_to_cents, sum_amounts
from invoicegen.model.trades.product_profile import MAX_TRADE_COLUMNS

TRADE_COLUMNS = tuple(f"trade_{index}" for index in range(MAX_TRADE_COLUMNS))
_AMOUNT_COLUMNS = ("unit_price", "total", "other_price", "other_total", "debit", "credit")
_POSITION_FORMAT_WEIGHTS = {"{}": 24, "{}.": 4, "{:02}": 2, "{:03}": 2, "{}0": 4, "{:05}0": 1, "1.{}": 2, "01.{:02}": 1}


def render_header(text_provider: Voice, column: str) -> Phrase:
    """Return the header of `column`, with the currency if the supplier prints it in the headers of amounts."""
    if column in TRADE_COLUMNS:
        return text_provider.apply_caption_case(text_provider.invoice.items[0].columns[TRADE_COLUMNS.index(column)][0])
    caption = text_provider.render_caption(
        f"column_{column.removesuffix('_unit') if column == 'quantity_unit' else column}"
    )
    if column in _AMOUNT_COLUMNS and text_provider.number_formatter.currency_scope == "header":
        return text_provider.render_sentence("with_currency", caption=caption)
    return caption


def render_cell(text_provider: Voice, column: str, row: int) -> Phrase:
    """Return the text of item `row` in `column`, or an empty phrase if the item has no such value."""
    item, field_name = text_provider.invoice.items[row], f"item_{column}"
    match column:
        case "position":
            return make_plain_phrase(
                text_provider.preferences.sample_weighted("positions", _POSITION_FORMAT_WEIGHTS).format(row + 1)
            )
        case "unit" if item.unit and text_provider.preferences.sample_bool("unit codes", 0.06):
            return make_labeled_phrase(item.unit_code, field_name, row)
        case "code" | "description" | "unit":
            return make_labeled_phrase(getattr(item, column), field_name, row)
        case "quantity" | "quantity_unit" if duration := _render_duration(text_provider, item):
            return join_phrases(
                (duration, render_cell(text_provider, "unit", row) if column == "quantity_unit" else ()), NO_BREAK_SPACE
            )
        case "tax_code":
            return attributes.render_tax_code(text_provider, item.tax)
        case "discount_amount":
            sign = -1 if text_provider.preferences.sample_bool("signed discounts", 0.3) else 1
            return text_provider.format_amount(sign * item.discount, position="item") if item.discount else ()
        case "credit":
            return ()
        case "balance":
            balance = sum_amounts(entry.total for entry in text_provider.invoice.items[: row + 1])
            return text_provider.format_amount(balance, position="item")
        case _ if column in TRADE_COLUMNS:
            return make_plain_phrase(item.columns[TRADE_COLUMNS.index(column)][1])
        case "date" if item.date:
            return text_provider.format_date(item.date)
        case _ if column in attributes.ATTRIBUTES:
            return attributes.render_attribute(text_provider, column, item)
        case "quantity":
            number = text_provider.format_number(item.quantity, field_name, row)
            return number + make_plain_phrase(
                text_provider.preferences.sample_weighted("times", {"": 47, "x": 1, f"{NO_BREAK_SPACE}x": 2})
            )
        case "quantity_unit":
            return join_phrases(
                (
                    text_provider.format_number(item.quantity, "item_quantity", row),
                    render_cell(text_provider, "unit", row),
                ),
                NO_BREAK_SPACE,
            )
        case "discount" | "vat_rate":
            rate = item.discount_percent if column == "discount" else item.tax.rate
            if column == "discount" and not rate and text_provider.preferences.sample_bool("blank discounts", 0.7):
                return ()
            return text_provider.format_percent(
                rate, field_name, row, with_sign=text_provider.preferences.sample_bool("percent in cells", 0.75)
            )
        case "ean" | "buyer_code" | "packaging":
            return make_plain_phrase(_sample_article_value(text_provider, column, item))
        case "base":
            return join_phrases(
                (
                    make_plain_phrase("1"),
                    make_plain_phrase(item.unit if text_provider.preferences.sample_bool("unit of base", 0.4) else ""),
                ),
                NO_BREAK_SPACE,
            )
        case "date":
            days_before = (
                text_provider.create_rng("item dates").randint(1, 9) + (len(text_provider.invoice.items) - row) // 2
            )
            return text_provider.format_date(
                item.period[0] if item.period else text_provider.invoice.date - timedelta(days_before)
            )
    amount = _compute_amount(text_provider, item, column)
    if amount is None:
        return ()
    amount_phrase = text_provider.format_amount(amount, None if column.startswith("other") else field_name, row, "item")
    if (
        column == "unit_price"
        and 0 < len(item.unit) < 5
        and text_provider.preferences.sample_bool("price per unit", 0.04)
    ):
        return amount_phrase + make_plain_phrase(
            text_provider.preferences.sample_weighted("per", {"/": 2, f"{NO_BREAK_SPACE}/{NO_BREAK_SPACE}": 1})
            + item.unit
        )
    if column == "unit_price" and text_provider.preferences.sample_bool("at before prices", 0.025):
        return join_phrases(
            (make_plain_phrase("@" if text_provider.invoice.language == "en" else "à"), amount_phrase), NO_BREAK_SPACE
        )
    if column == "total" and _has_taxable_flag(text_provider, item) and amount_phrase[-1].text[-1].isdigit():
        return amount_phrase + make_plain_phrase("T")
    return amount_phrase


def _has_taxable_flag(text_provider: Voice, item: Item) -> bool:
    """Return whether a `T` after the amount marks `item` as taxable, as US accounting software prints it."""
    is_taxable = text_provider.invoice.country == "US" and item.tax.rate > 0
    return is_taxable and text_provider.preferences.sample_bool("taxable flag", 0.15)


def _render_duration(text_provider: Voice, item: Item) -> Phrase:
    """Return the quantity as a duration such as `3:30`, if the supplier prints it so. It has no quantity label."""
    minutes = attributes.get_billed_minutes(item)
    if minutes is None or not text_provider.irregular or not text_provider.preferences.sample_bool("durations", 0.1):
        return ()
    return make_plain_phrase(
        text_provider.preferences.sample_weighted("duration", {"{}:{:02}": 2, "{:02}:{:02}": 1}).format(
            *divmod(minutes, 60)
        )
    )


def render_description_with_code(text_provider: Voice, row: int) -> Phrase:
    """Return the description of item `row` with its code on the same line, all labeled as the description."""
    item = text_provider.invoice.items[row]
    pattern = text_provider.preferences.sample_weighted(
        "code in the name", {"{0} - {1}": 4, "[{0}] {1}": 3, "{1} ({0})": 2}
    )
    return make_labeled_phrase(
        pattern.format(item.code, item.description) if item.code else item.description, "item_description", row
    )


def build_sub_lines(text_provider: Voice, row: int, columns: tuple[str, ...] = ()) -> list[CaptionedValue]:
    """Return the lines below the description of item `row`, omitting what `columns` already shows.

    The text of a line is its caption. Its value is a separate amount, or empty.
    """
    item = text_provider.invoice.items[row]
    lines = [CaptionedValue(text_provider.render_free_text(detail), (), "detail") for detail in item.details]
    if item.code and "code" not in columns and text_provider.preferences.sample_bool("code under item", 0.35):
        lines.insert(
            0,
            CaptionedValue(
                text_provider.inline(text_provider.make_pair("item_code", render_cell(text_provider, "code", row))),
                (),
                "code",
            ),
        )
    if "period" not in columns and (period := _render_period_line(text_provider, row)):
        lines.append(CaptionedValue(period, (), "period"))
    lines += _build_attribute_lines(text_provider, item, columns)
    if item.discount and not {"discount", "discount_amount"} & set(columns):
        percent = (
            text_provider.format_percent(item.discount_percent, "item_discount", row) if item.discount_percent else ()
        )
        amount = text_provider.format_amount(-item.discount, position="item")
        lines.append(
            CaptionedValue(text_provider.render_sentence("item_discount", percent=percent), amount, "discount")
        )
    if item.levy and "levy" not in columns:
        caption = text_provider.render_sentence("item_levy", levy=make_plain_phrase(item.levy.name))
        lines.append(CaptionedValue(caption, render_cell(text_provider, "levy", row), "levy"))
    return lines + _build_erp_lines(text_provider, item, columns) + _build_vat_split_lines(text_provider, item)


def _build_vat_split_lines(text_provider: Voice, item: Item) -> list[CaptionedValue]:
    """Return lines that split a VAT-inclusive item total into its base and its VAT, which may be zero."""
    invoice = text_provider.invoice
    is_inclusive = (invoice.prices_include_vat and item.tax.rate) or (
        text_provider.irregular and not invoice.totals.vat
    )
    if not is_inclusive or item.date or not text_provider.preferences.sample_bool("parts under item", 0.05):
        return []
    vat = _compute_amount(text_provider, item, "vat_amount") or Decimal(0)
    amounts = {"vat_base": item.total - vat, "vat_amount": vat}
    return [
        CaptionedValue(text_provider.render_caption(key), text_provider.format_amount(amount, position="item"), "part")
        for key, amount in amounts.items()
    ]


def _render_period_line(text_provider: Voice, row: int) -> Phrase:
    period = text_provider.format_period(text_provider.invoice.items[row].period)
    if not period:
        return (
            attributes.render_working_time(text_provider, row)
            if text_provider.preferences.sample_bool("working times", 0.25)
            else ()
        )
    if text_provider.preferences.sample_bool("period caption", 0.5):
        return text_provider.inline(text_provider.make_pair("period", period))
    return (
        make_plain_phrase("(") + period + make_plain_phrase(")")
        if text_provider.preferences.sample_bool("period in brackets", 0.3)
        else period
    )


def _build_attribute_lines(text_provider: Voice, item: Item, columns: tuple[str, ...]) -> list[CaptionedValue]:
    if not text_provider.invoice.shipping or not text_provider.preferences.sample_bool("attributes under item", 0.12):
        return []
    names = [
        name
        for name in attributes.select_attributes(text_provider, "under item", 2)
        if name not in (*columns, "backorder")
    ]
    pairs = [
        text_provider.make_pair(f"column_{name}", attributes.render_attribute(text_provider, name, item))
        for name in names
    ]
    return [CaptionedValue(join_phrases(map(text_provider.inline, pairs), ", "), (), "detail")] if pairs else []


def _build_erp_lines(text_provider: Voice, item: Item, columns: tuple[str, ...]) -> list[CaptionedValue]:
    """Return lines typical of ERP systems: additional codes, and the list price with a standing allowance."""
    preferences, lines = text_provider.preferences, []
    for column in ("ean", "buyer_code"):
        if item.code and column not in columns and preferences.sample_bool(f"{column} under item", 0.07):
            code = text_provider.make_pair(
                f"column_{column}", make_plain_phrase(_sample_article_value(text_provider, column, item))
            )
            lines.append(CaptionedValue(text_provider.inline(code), (), "code"))
    if not item.discount and item.unit_price > 0 and preferences.sample_bool("list prices", 0.06):
        allowance = round_to_cents(
            item.unit_price * int(3 + 30 * preferences.sample_uniform(f"allowance on {item.description}")) / 100
        )
        amounts = {"item_list_price": item.unit_price + allowance, "item_allowance": -allowance} if allowance else {}
        lines += [
            text_provider.make_pair(key, text_provider.format_amount(amount, position="item"))._replace(key="price")
            for key, amount in amounts.items()
        ]
    return lines


def _sample_article_value(text_provider: Voice, column: str, item: Item) -> str:
    """Return the packaging size, buyer's code or EAN of `item`, fixed per supplier and item description."""
    uniform_sample = text_provider.preferences.sample_uniform(f"{column} of {item.description}")
    if column == "packaging":
        return str((1, 1, 4, 6, 10, 12, 20, 24, 50, 100)[int(10 * uniform_sample)])
    if column == "buyer_code":
        return f"{int(uniform_sample * 10**8):08}"[
            : text_provider.preferences.sample_weighted("buyer's codes", {3: 1, 5: 2, 6: 2, 8: 1})
        ]
    body = str(3 * 10**11 + int(uniform_sample * 6 * 10**11))
    return body + ean.calc_check_digit(body)


def build_running_sum(text_provider: Voice, key: str, amount: Decimal) -> CaptionedValue:
    """Return `amount` as an unlabeled sum. `key` is "group_total", "carried_forward" or "brought_forward"."""
    return text_provider.make_pair(key, text_provider.format_amount(amount, position="item"))


def _compute_amount(text_provider: Voice, item: Item, column: str) -> Decimal | None:
    rate = item.tax.rate
    vat_fraction = rate / (100 + rate) if text_provider.invoice.prices_include_vat else rate / 100
    amounts = {
        "unit_price": item.unit_price,
        "total": item.total,
        "levy": item.levy.amount if item.levy else None,
        "vat_amount": round_to_cents(item.total * vat_fraction),
        "other_price": None
        if text_provider.invoice.prices_include_vat
        else round_to_cents(item.unit_price * (1 + vat_fraction)),
        "other_total": None
        if text_provider.invoice.prices_include_vat
        else round_to_cents(item.total * (1 + vat_fraction)),
    }
    return amounts[column]
