"""The amounts of an invoice as EN 16931 defines them: excluding VAT, and positive on a credit note."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from invoicegen.model.core.billing_nodes import ZERO, Item, Tax
from invoicegen.model.core.invoice import Invoice
from invoicegen.model.core.money import round_to_cents, sum_amounts

_EXEMPT_TAX = Tax(Decimal(0), "E")
_REASON_CODES = {"discount": "95", "shipping": "FC", "fee": "ABK"}  # UNTDID 5189 and 7161
_PRICE_PRECISION = Decimal("1e-8")


@dataclass(frozen=True, slots=True)
class AllowanceCharge:
    """A charge if `is_charge`, otherwise an allowance. `amount` is unsigned."""

    is_charge: bool
    amount: Decimal
    tax: Tax
    reason: str
    code: str | None = None
    percent: Decimal | None = None
    base: Decimal | None = None


@dataclass(frozen=True, slots=True)
class InvoiceLine:
    item: Item
    quantity: Decimal
    price: Decimal
    net: Decimal
    discount: AllowanceCharge | None


@dataclass(frozen=True, slots=True)
class VatSubtotal:
    tax: Tax
    base: Decimal
    amount: Decimal
    exemption: str | None


@dataclass(frozen=True, slots=True)
class Amounts:
    lines: tuple[InvoiceLine, ...]
    charges: tuple[AllowanceCharge, ...]
    subtotals: tuple[VatSubtotal, ...]
    line_total: Decimal
    allowance_total: Decimal
    charge_total: Decimal
    net: Decimal
    vat: Decimal
    gross: Decimal
    paid: Decimal
    rounding: Decimal
    due: Decimal


class _NetAmountCalculator:
    """Removes VAT from printed amounts.

    It rounds the running sum of each rate, not each amount, so the net amounts add up to the rate's VAT base.
    """

    def __init__(self, invoice: Invoice) -> None:
        self.includes_vat = invoice.prices_include_vat
        self.sign = -1 if invoice.credit_note and invoice.totals.gross < 0 else 1
        self.printed_sums: dict[Tax, Decimal] = defaultdict(Decimal)

    def compute_net(self, amount: Decimal, tax: Tax) -> Decimal:
        """Return `amount` without VAT, rounded to cents. The running sums are not changed."""
        return round_to_cents(self.sign * amount * 100 / (100 + (tax.rate if self.includes_vat else 0)))

    def add_amount(self, amount: Decimal, tax: Tax) -> Decimal:
        """Add `amount` to the running sum of `tax`, and return the resulting change in its rounded net sum."""
        previous_net = self.compute_net(self.printed_sums[tax], tax)
        self.printed_sums[tax] += amount
        return self.compute_net(self.printed_sums[tax], tax) - previous_net


def compute_amounts(invoice: Invoice, captions: Mapping[str, str]) -> Amounts:
    """Return the lines, allowances, charges and totals of `invoice`. `captions` has the reason texts by key.

    The totals and the VAT are copied from `invoice`, not recomputed, so that a validator checks them.
    """
    calculator, totals = _NetAmountCalculator(invoice), invoice.totals
    lines = tuple(_build_line(item, calculator, captions) for item in invoice.items)
    charges = _build_adjustment_charges(invoice, calculator, captions)
    cash_discount_charges = _build_cash_discount_charges(invoice, calculator, captions)
    charges += cash_discount_charges
    exempt_charge = sum_amounts(charge.amount for charge in cash_discount_charges if charge.is_charge)
    # EN 16931 has no term for a withheld amount. Stating it as prepaid keeps the amount due equal to the printed one.
    prepaid = totals.paid + (totals.withheld.amount if totals.withheld else ZERO)
    printed_totals = (totals.net, totals.vat, totals.gross, prepaid, totals.rounding, totals.due)
    return Amounts(
        lines,
        charges,
        _build_subtotals(invoice, calculator.sign, exempt_charge, captions),
        sum_amounts(line.net for line in lines),
        sum_amounts(charge.amount for charge in charges if not charge.is_charge),
        sum_amounts(charge.amount for charge in charges if charge.is_charge),
        *(round_to_cents(calculator.sign * amount) for amount in printed_totals),
    )


def _build_line(item: Item, calculator: _NetAmountCalculator, captions: Mapping[str, str]) -> InvoiceLine:
    quantity, amount, price = (
        calculator.sign * item.quantity,
        calculator.add_amount(item.total, item.tax),
        item.unit_price,
    )
    discount = calculator.compute_net(item.discount, item.tax)
    if calculator.includes_vat and item.tax.rate:
        price = ((amount + discount) / quantity).quantize(_PRICE_PRECISION).normalize()
    percent, base = (item.discount_percent, amount + discount) if item.discount_percent else (None, None)
    allowance = AllowanceCharge(
        False, discount, item.tax, captions["discount"], _REASON_CODES["discount"], percent, base
    )
    return InvoiceLine(item, quantity, price, amount, allowance if discount else None)


def _build_adjustment_charges(
    invoice: Invoice, calculator: _NetAmountCalculator, captions: Mapping[str, str]
) -> tuple[AllowanceCharge, ...]:
    charges = []
    for adjustment in invoice.adjustments:
        reason = f"{captions[adjustment.reason or adjustment.kind]} {adjustment.reference or ''}".strip()
        for tax, printed_amount in adjustment.shares:
            if amount := calculator.add_amount(printed_amount, tax):
                charges.append(
                    AllowanceCharge(amount > 0, abs(amount), tax, reason, _REASON_CODES.get(adjustment.kind))
                )
    return tuple(charges)


def _build_cash_discount_charges(
    invoice: Invoice, calculator: _NetAmountCalculator, captions: Mapping[str, str]
) -> tuple[AllowanceCharge, ...]:
    """Return one allowance per VAT rate and one exempt charge of their sum.

    This represents a cash discount that reduces the VAT base but not the total. Other invoices give an empty tuple.
    """
    discount, reason = invoice.payment.cash_discount, captions["cash_discount"]
    if not (discount and discount.reduces_vat_base):
        return ()
    reductions = ((line.tax, calculator.printed_sums[line.tax] - line.base) for line in invoice.totals.breakdown)
    allowances = (AllowanceCharge(False, reduction, tax, reason, "64") for tax, reduction in reductions if reduction)
    return *allowances, AllowanceCharge(True, discount.amount, _EXEMPT_TAX, reason, "ZZZ")


def _build_subtotals(
    invoice: Invoice, sign: int, exempt_charge: Decimal, captions: Mapping[str, str]
) -> tuple[VatSubtotal, ...]:
    """Return the VAT breakdown, with the cash discount's `exempt_charge` added to the base of the exempt category."""
    sums = {
        line.tax: (round_to_cents(sign * line.base), round_to_cents(sign * line.amount))
        for line in invoice.totals.breakdown
    }
    clause = invoice.exemption or captions["untaxed"]
    reasons = {tax: clause for tax in sums if tax.category not in ("S", "Z")}
    if exempt_charge:
        sums[_EXEMPT_TAX] = sums.get(_EXEMPT_TAX, (ZERO, ZERO))[0] + exempt_charge, ZERO
        reasons[_EXEMPT_TAX] = "; ".join(filter(None, (reasons.get(_EXEMPT_TAX), captions["cash_discount"])))
    return tuple(VatSubtotal(tax, base, amount, reasons.get(tax)) for tax, (base, amount) in sums.items())
