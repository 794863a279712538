"""Payments and balances inside the item table, as on a hotel's folio. None of these rows is an item."""

from decimal import Decimal

from invoicegen.display import Phrase
from invoicegen.layouts.blocks.context import BlockContext
from invoicegen.layouts.blocks.totals import BALANCE_IN_TABLE, has_vat_table
from invoicegen.layouts.content import settlement
from invoicegen.layouts.phrases import make_plain_phrase
from invoicegen.model.core.billing_nodes import ZERO, Transaction
from invoicegen.toolkit import Style, TableRow


class LedgerRowBuilder:
    """Builds the payment rows and the footer of a table with the given `columns` and their text `styles`."""

    def __init__(self, context: BlockContext, columns: list[str], styles: list[Style]) -> None:
        self.context, self.text_provider, self.styles = (
            context,
            context.text_provider,
            dict(zip(columns, styles, strict=True)),
        )
        self.payment_column = "credit" if "credit" in columns else "total"
        self.transactions = context.invoice.payment.transactions if self._has_payment_rows() else ()

    def _has_payment_rows(self) -> bool:
        if "credit" in self.styles:
            return True
        invoice = self.context.invoice
        probability = (
            0.9 if invoice.items[0].date or "date" in self.styles else 0.2 if self.text_provider.irregular else 0
        )
        return (
            settlement.has_signed_payments(self.text_provider)
            and invoice.totals.items == invoice.totals.gross
            and self.context.theme.style_options["paper"] != "receipt"
            and self.context.preferences.sample_bool("payments in the table", probability)
        )

    def build_opening_rows(self) -> list[TableRow]:
        """Return the rows above the items: prepayments, if the table has dates and no running balance."""
        return [self._build_payment_row(entry, None) for entry in self.transactions if self._is_opening(entry)]

    def build_closing_rows(self) -> list[TableRow]:
        """Return the rows of the payments below the items."""
        rows, balance = [], self.context.invoice.totals.items
        for transaction in self.transactions:
            if not self._is_opening(transaction):
                balance -= transaction.amount
                rows.append(self._build_payment_row(transaction, balance))
        return rows

    def _is_opening(self, transaction: Transaction) -> bool:
        return transaction.is_prepayment and "date" in self.styles and "balance" not in self.styles

    def _build_payment_row(self, transaction: Transaction, balance: Decimal | None) -> TableRow:
        text_provider = self.text_provider
        phrases = {
            "date": text_provider.format_date(transaction.date),
            "description": settlement.render_transaction_name(text_provider, transaction),
            self.payment_column: settlement.format_payment(text_provider, transaction.amount, "item"),
            "balance": () if balance is None else text_provider.format_amount(balance, position="item"),
        }
        if self.payment_column == "total" and self.context.preferences.sample_bool("counted payments", 0.4):
            phrases["quantity"] = make_plain_phrase("1")
        return self._build_row(phrases)

    def build_footer_rows(self) -> list[TableRow]:
        """Return the sums of the charges and payments and the balance, if the rows add up to the invoice's totals.

        With a VAT table or without VAT, these rows may replace the totals block.
        """
        context, text_provider, totals = self.context, self.text_provider, self.context.invoice.totals
        variant = context.preferences.sample_weighted("ledger footer", {"sums": 5, "balance": 2, "none": 3})
        is_balanced = totals.items == totals.gross and not (totals.rounding or context.invoice.adjustments)
        if not self.transactions or not is_balanced or variant == "none":
            return []
        context.rendered.blocks.add(BALANCE_IN_TABLE)
        balance = settlement.build_balance_row(text_provider)
        balance_column = "balance" if "balance" in self.styles else self.payment_column
        rows = [{"description": balance.caption, balance_column: balance.value}]
        if variant == "sums":
            paid = settlement.format_payment(text_provider, totals.paid)
            charges = {
                "description": text_provider.render_caption("sum_charges"),
                "total": text_provider.render_value("total_gross"),
            }
            payments = {"description": text_provider.render_caption("sum_payments"), "total": paid}
            rows[:0] = [charges | {"credit": paid}] if "credit" in self.styles else [charges, payments]
            if (has_vat_table(context) or not totals.vat) and context.preferences.sample_bool("ledger alone", 0.55):
                context.rendered.blocks.add("totals")
                context.rendered.has_totals_in_table = True
        align = context.preferences.sample_weighted("ledger captions", {"left": 1, "right": 1})
        return [self._build_row(phrases, align) for phrases in rows]

    def _build_row(self, phrases: dict[str, Phrase], caption_align: str | None = None) -> TableRow:
        """Return a row with `phrases` by column. With `caption_align`, it is a bold row of the footer."""
        cells = []
        for column, style in self.styles.items():
            if caption_align:
                style = style.replace(bold=True, align=caption_align if column == "description" else style.align)
            cells.append(self.context.build_text(phrases.get(column, ()), style, column == "description"))
        return TableRow(cells)


def has_running_balance(context: BlockContext) -> bool:
    """Return whether a statement has a column with the balance after each row."""
    invoice = context.invoice
    is_balanced = invoice.totals.items == invoice.totals.gross and invoice.totals.rounding == ZERO
    has_plain_rows = not any(item.discount for item in invoice.items)
    return is_balanced and has_plain_rows and context.preferences.sample_bool("running balance", 0.25)
