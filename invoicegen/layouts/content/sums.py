"""The rows of the totals block, and the VAT breakdown."""

from decimal import Decimal
from typing import Literal

from invoicegen.display import Phrase
from invoicegen.layouts.content.attributes import render_tax_code
from invoicegen.layouts.content.conversion import build_conversion_rows
from invoicegen.layouts.content.sales_taxes import build_jurisdiction_rows
from invoicegen.layouts.content.settlement import build_settlement_rows
from invoicegen.layouts.phrases import CaptionedValue, make_plain_phrase
from invoicegen.layouts.voice import Voice
from invoicegen.model.core.billing_nodes import ZERO, Adjustment, VatLine

_ADJUSTMENT_FIELDS = {"discount": "total_discount", "shipping": "total_shipping"}
_ZERO_ROW_WEIGHTS: dict[tuple[Literal["discount", "shipping", "fee"], ...], float] = {
    ("discount",): 1,
    ("shipping",): 1,
    ("fee", "discount"): 1,
}


def ladder(
    text_provider: Voice, vat_table: bool = False, is_till: bool = False, with_settlement: bool = True
) -> list[CaptionedValue]:
    """Return the rows of the totals block, from the sum of the items to the amount due.

    The rows to emphasize have the keys `total_gross` and `amount_due`. Pass `vat_table=True` if the page also prints
    `build_vat_breakdown`; the VAT rates and bases are then left out here. `is_till` selects the rows of a till receipt.
    Pass `with_settlement=False` if the item table already has the payments and the balance.
    """
    with_settlement = with_settlement and text_provider.is_invoice
    if with_settlement and _has_paid_total(text_provider, is_till):
        paid_caption = text_provider.render_caption("sum_total_paid")
        rows = build_total_rows(text_provider, vat_table)
        index = max(index for index, row in enumerate(rows) if row.key == "total_gross")
        return [*rows[:index], rows[index]._replace(caption=paid_caption), *rows[index + 1 :]]
    settlement_rows = (
        build_settlement_rows(text_provider, is_till) or _build_previous_balance_rows(text_provider)
        if with_settlement
        else []
    )
    return [
        *_build_total_quantity_rows(text_provider, is_till),
        *build_total_rows(text_provider, vat_table, is_final=not settlement_rows),
        *settlement_rows,
        *_build_early_payment_rows(text_provider),
        *build_conversion_rows(text_provider),
    ]


def _has_paid_total(text_provider: Voice, is_till: bool) -> bool:
    """Return whether the only total is captioned as paid, as on the receipt of an online payment."""
    invoice = text_provider.invoice
    is_paid = invoice.totals.paid == invoice.totals.gross and not invoice.payment.tip and not invoice.items[0].date
    return is_paid and not is_till and text_provider.preferences.sample_bool("total as paid", 0.15)


def build_amount_due(text_provider: Voice, with_due_date: bool = False) -> CaptionedValue:
    """Return the amount due for a banner, box or payment slip. `with_due_date` puts that date in the caption."""
    invoice, pair = text_provider.invoice, text_provider.make_pair("amount_due")
    is_open = invoice.totals.due > 0 and not invoice.credit_note
    return pair._replace(caption=text_provider.render_caption("due_on")) if with_due_date and is_open else pair


def build_vat_breakdown(
    text_provider: Voice, with_codes: bool = False, is_sole_total: bool = False
) -> tuple[list[Phrase], list[list[Phrase]]]:
    """Return the header and rows of the VAT breakdown. Some suppliers add a final row of sums.

    `with_codes` adds the letter or digit that the item rows print for each rate. With `is_sole_total`, the table
    has the gross total, because the page has no totals block.
    """
    totals, preferences = text_provider.invoice.totals, text_provider.preferences
    columns = ["vat_base", "vat_rate"] if preferences.sample_bool("base first", 0.35) else ["vat_rate", "vat_base"]
    with_gross = is_sole_total or preferences.sample_bool("gross by rate", 0.35)
    columns += ["vat_amount", "vat_gross"] if with_gross else ["vat_amount"]
    rows = [_render_vat_cells(text_provider, line, row) for row, line in enumerate(totals.breakdown)]
    if with_codes:
        columns.insert(0, "column_tax_code")
        for cells, line in zip(rows, totals.breakdown, strict=True):
            cells["column_tax_code"] = render_tax_code(text_provider, line.tax)
    elif preferences.sample_bool("unused rates", 0.15):
        zero_rows = [_render_unused_rate_cells(text_provider, rate) for rate in totals.unused_rates]
        rows = zero_rows + rows if preferences.sample_bool("unused rates first", 0.4) else rows + zero_rows
    if is_sole_total or preferences.sample_bool("breakdown sums", 0.4 if len(rows) > 1 else 0.12):
        base = sum((line.base for line in totals.breakdown), ZERO)
        rows.append({**_render_vat_sum_cells(text_provider, base), "vat_rate": text_provider.render_caption("vat_sum")})
    if is_sole_total:
        rows[-1]["vat_gross"] = text_provider.render_value("total_gross")
    header = [text_provider.render_caption(column) for column in columns]
    return header, [[row.get(column, ()) for column in columns] for row in rows]


def _render_unused_rate_cells(text_provider: Voice, rate: Decimal) -> dict[str, Phrase]:
    """Return the unlabeled cells of a rate that no item has."""
    with_sign = text_provider.preferences.sample_bool("percent in cells", 0.75)
    zeros = {key: text_provider.format_amount(ZERO, position="item") for key in ("vat_base", "vat_amount", "vat_gross")}
    return {"vat_rate": text_provider.format_percent(rate, with_sign=with_sign), **zeros}


def build_total_rows(text_provider: Voice, has_vat_table: bool, is_final: bool = False) -> list[CaptionedValue]:
    """Return the rows from the sum of the items to the gross total. `is_final` is true if no payment rows follow."""
    invoice, preferences = text_provider.invoice, text_provider.preferences
    adjustment_rows = [build_adjustment_row(text_provider, adjustment) for adjustment in invoice.adjustments]
    if adjustment_rows:
        caption = text_provider.render_caption("sum_gross_before" if _has_gross_subtotal(text_provider) else "subtotal")
        adjustment_rows.insert(
            0, CaptionedValue(caption, text_provider.format_amount(invoice.totals.items), "subtotal")
        )
    gross_row = _build_gross_row(text_provider, is_final and invoice.totals.due == invoice.totals.gross)
    if not invoice.totals.vat and _has_gross_subtotal(text_provider):
        return [*adjustment_rows, gross_row]
    if not invoice.totals.vat and preferences.sample_bool("silent on no tax", 0.5):
        net_rows = (
            [_build_net_row(text_provider, "subtotal")]
            if not adjustment_rows and preferences.sample_bool("subtotal without tax", 0.45)
            else []
        )
        return [*adjustment_rows, *net_rows, gross_row]
    if invoice.prices_include_vat and preferences.sample_bool("tax after total", 0.6):
        return [*adjustment_rows, *_build_vat_inclusive_rows(text_provider, gross_row, has_vat_table)]
    return [
        *adjustment_rows,
        *_build_pre_tax_rows(text_provider, bool(adjustment_rows)),
        *_build_vat_rows(text_provider, has_vat_table),
        gross_row,
    ]


def _has_gross_subtotal(text_provider: Voice) -> bool:
    """Return whether the sum of the items is captioned "gross", as the amount before a commission or discount."""
    discount = next((entry for entry in text_provider.invoice.adjustments if entry.kind == "discount"), None)
    return discount is not None and text_provider.preferences.sample_bool(
        "gross subtotal", 0.9 if discount.reason else 0.3
    )


def _render_vat_cells(text_provider: Voice, line: VatLine, row: int) -> dict[str, Phrase]:
    rate = text_provider.format_percent(
        line.tax.rate, "vat_rate", row, with_sign=text_provider.preferences.sample_bool("percent in cells", 0.75)
    )
    if len(text_provider.invoice.totals.breakdown) == 1:
        return {**_render_vat_sum_cells(text_provider, line.base), "vat_rate": rate}
    return {
        "vat_rate": rate,
        "vat_base": text_provider.format_amount(line.base, "vat_base", row, "item"),
        "vat_amount": text_provider.format_amount(line.amount, "vat_amount", row, "item"),
        "vat_gross": text_provider.format_amount(line.base + line.amount, position="item"),
    }


def _render_vat_sum_cells(text_provider: Voice, base: Decimal) -> dict[str, Phrase]:
    """Return the sums over all rates. They are labeled as the totals, except where a cash discount lowers `base`."""
    totals = text_provider.invoice.totals
    is_net_total = base == totals.net
    return {
        "vat_base": text_provider.format_amount(base, "total_net" if is_net_total else None, position="item"),
        "vat_amount": text_provider.format_amount(totals.vat, "total_vat", position="item"),
        "vat_gross": text_provider.format_amount(
            base + totals.vat, "total_gross" if is_net_total else None, position="item"
        ),
    }


def build_adjustment_row(text_provider: Voice, adjustment: Adjustment) -> CaptionedValue:
    """Return the row of a discount, charge or advance. It is labeled only if it is the only one of its kind."""
    kind, amount = adjustment.kind, adjustment.amount
    percent = text_provider.format_percent(adjustment.percent) if adjustment.percent else ()
    key = f"sum_{adjustment.reason}" if adjustment.reason else kind
    caption = text_provider.render_caption(key, percent=percent, reference=make_plain_phrase(adjustment.reference))
    if amount < 0 < text_provider.invoice.totals.items and text_provider.preferences.sample_bool(
        "unsigned deductions", 0.25
    ):
        amount = -amount
    is_unique = sum(other.kind == kind for other in text_provider.invoice.adjustments) <= 1
    return CaptionedValue(
        caption, text_provider.format_amount(amount, _ADJUSTMENT_FIELDS.get(kind) if is_unique else None), kind
    )


def _build_net_row(text_provider: Voice, key: str = "total_net") -> CaptionedValue:
    return CaptionedValue(text_provider.render_caption(key), text_provider.render_value("total_net"), "total_net")


def _build_pre_tax_rows(text_provider: Voice, has_adjustments: bool) -> list[CaptionedValue]:
    invoice, preferences = text_provider.invoice, text_provider.preferences
    if invoice.prices_include_vat:
        total_rows = [_build_net_row(text_provider)]
    elif has_adjustments:
        total_rows = [_build_net_row(text_provider)] if preferences.sample_bool("net after adjustments", 0.8) else []
    elif preferences.sample_bool("zero rungs", 0.1):
        kinds = preferences.sample_weighted("zero rung", _ZERO_ROW_WEIGHTS)
        zero_rows = [build_adjustment_row(text_provider, Adjustment(kind, ZERO, ())) for kind in kinds]
        total_rows = [
            _build_net_row(text_provider, "subtotal"),
            *zero_rows,
            *([_build_net_row(text_provider)] if preferences.sample_bool("net twice", 0.6) else []),
        ]
    else:
        keys = preferences.sample_weighted(
            "net", {("total_net",): 68, ("subtotal",): 24, ("subtotal", "total_net"): 4, (): 4}
        )
        total_rows = [_build_net_row(text_provider, key) for key in keys]
    discount = invoice.payment.cash_discount
    if discount and discount.reduces_vat_base:
        total_rows.append(
            text_provider.make_pair("reduced_base", text_provider.format_amount(invoice.totals.net - discount.amount))
        )
    return total_rows


def _build_vat_rows(text_provider: Voice, has_vat_table: bool, included: bool = False) -> list[CaptionedValue]:
    """Return one row per VAT rate, their sum, or both. With a single rate, its row is labeled `total_vat`."""
    totals, preferences = text_provider.invoice.totals, text_provider.preferences
    prefix = "included_" if included else ""
    total_vat_row = CaptionedValue(
        text_provider.render_caption(f"{prefix}total_vat"), text_provider.render_value("total_vat"), "total_vat"
    )
    lines = list(enumerate(totals.breakdown))
    if has_vat_table or (len(lines) == 1 and lines[0][1].tax.category == "O"):
        return [total_vat_row]
    if not included and (jurisdiction_rows := build_jurisdiction_rows(text_provider)):
        return jurisdiction_rows + [total_vat_row] * preferences.sample_bool("sum of jurisdictions", 0.45)
    if len(lines) == 1 and preferences.sample_bool("rate apart", 0.04):
        return [text_provider.make_pair("vat_rate", text_provider.render_value("rate")), total_vat_row]
    total_rows = []
    for row, line in lines:
        arguments = {"rate": text_provider.format_percent(line.tax.rate, "vat_rate", row)}
        key = f"{prefix}vat_line"
        if len(lines) > 1 or preferences.sample_bool("base of single rate", 0.1):
            is_net = len(lines) == 1 and line.base == totals.net
            arguments["base"] = (
                text_provider.render_value("total_net")
                if is_net
                else text_provider.format_amount(line.base, "vat_base", row)
            )
            key += "_with_base"
        value = (
            text_provider.render_value("total_vat")
            if len(lines) == 1
            else text_provider.format_amount(line.amount, "vat_amount", row)
        )
        total_rows.append(
            CaptionedValue(
                text_provider.render_caption(key, **arguments), value, "total_vat" if len(lines) == 1 else "vat_amount"
            )
        )
    with_sum = preferences.sample_bool("sum of rates", 0.5 if len(lines) > 1 else 0.05)
    return [*total_rows, total_vat_row] if with_sum else total_rows


def _build_vat_inclusive_rows(
    text_provider: Voice, gross_row: CaptionedValue, has_vat_table: bool
) -> list[CaptionedValue]:
    """Return the rows for prices that include VAT: the gross total first, then its VAT and net parts."""
    invoice, preferences = text_provider.invoice, text_provider.preferences
    total_rows = [gross_row]
    if (
        not invoice.adjustments
        and invoice.totals.items == invoice.totals.gross
        and preferences.sample_bool("gross twice", 0.3)
    ):
        total_rows.insert(
            0, text_provider.make_pair("subtotal", text_provider.format_amount(invoice.totals.gross, "total_gross"))
        )
    if has_vat_table and preferences.sample_bool("tax in table alone", 0.6):
        return total_rows
    if text_provider.render_value("rate") and preferences.sample_bool("rate alone", 0.1):
        return [*total_rows[:-1], gross_row._replace(caption=text_provider.render_caption("total_with_rate"))]
    if (
        text_provider.irregular
        and not has_vat_table
        and invoice.totals.vat
        and preferences.sample_bool("tax in brackets", 0.25)
    ):
        return [*total_rows, CaptionedValue((), text_provider.render_sentence("vat_within"), "total_vat")]
    breakdown_rows = _build_vat_rows(text_provider, has_vat_table, included=True)
    if preferences.sample_bool("net of inclusive prices", 0.5):
        breakdown_rows.insert(
            0 if preferences.sample_bool("net before tax", 0.5) else len(breakdown_rows), _build_net_row(text_provider)
        )
    return total_rows + breakdown_rows


def _build_gross_row(text_provider: Voice, is_final: bool) -> CaptionedValue:
    use_due_caption = is_final and text_provider.preferences.sample_bool("total as amount due", 0.22)
    with_due_date = text_provider.preferences.sample_bool("dated amount due", 0.15)
    caption = (
        build_amount_due(text_provider, with_due_date).caption
        if use_due_caption
        else text_provider.render_caption("total_gross")
    )
    invoice = text_provider.invoice
    if _has_gross_subtotal(text_provider):
        caption = text_provider.render_caption("sum_final_total" if invoice.totals.vat else "sum_net_due")
    value = text_provider.render_value("total_gross")
    # In `-€12.50` the currency sign is part of the amount's span, so it has no label of its own.
    lacks_currency_label = text_provider.invoice.totals.gross < 0 and len(value) == 1
    if lacks_currency_label or text_provider.preferences.sample_bool(
        "currency in total", 0.7 if text_provider.number_formatter.currency_scope == "header" else 0.06
    ):
        caption = text_provider.render_sentence("with_currency", caption=caption) or caption
    return CaptionedValue(caption, value, "total_gross")


def _build_previous_balance_rows(text_provider: Voice) -> list[CaptionedValue]:
    """Return rows that recall the previous bill and its payment, as some recurring bills do."""
    invoice = text_provider.invoice
    if (
        not invoice.period
        or invoice.credit_note
        or invoice.totals.paid
        or not text_provider.preferences.sample_bool("statement", 0.08)
    ):
        return []
    previous_total = round(
        invoice.totals.gross * text_provider.create_rng("last bill").choice((62, 81, 93, 104, 117, 135)) / 100, 2
    )
    balance, payment = text_provider.format_amount(previous_total), text_provider.format_amount(-previous_total)
    return [
        text_provider.make_pair("previous_balance", balance),
        text_provider.make_pair("previous_payment", payment),
        build_amount_due(text_provider),
    ]


def _build_total_quantity_rows(text_provider: Voice, is_till: bool) -> list[CaptionedValue]:
    if is_till and text_provider.preferences.sample_bool("item count", 0.35):
        count = sum(int(item.quantity) if item.quantity % 1 == 0 else 1 for item in text_provider.invoice.items)
        return [text_provider.make_pair("sum_item_count", make_plain_phrase(str(count)))]
    if not text_provider.invoice.shipping or not text_provider.preferences.sample_bool("total quantity", 0.07):
        return []
    return [
        text_provider.make_pair(
            "total_quantity",
            text_provider.format_number(sum((item.quantity for item in text_provider.invoice.items), ZERO)),
        )
    ]


def _build_early_payment_rows(text_provider: Voice) -> list[CaptionedValue]:
    discount = text_provider.invoice.payment.cash_discount
    if discount is None or not text_provider.preferences.sample_bool("early total", 0.3):
        return []
    return [text_provider.make_pair("early_total", text_provider.format_amount(discount.total_if_early))]
