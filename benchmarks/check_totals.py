"""Recomputes every total of a corpus to the cent from the printed values. Shares no code with the generator.

    python benchmarks/check_totals.py CORPUS

Labeled values come from the label files, and their digits must match the GEDI words. Fees, advances, rounding and cash
discounts have no label and are parsed from the GEDI words. Each invoice is "right", "wrong", or "partial": nothing is
wrong, but the page does not print enough to recompute everything. The exit status is 1 if any invoice is wrong.
"""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate, product
from pathlib import Path

from printed import (
    UNLABELED,
    PrintedAmount,
    PrintedLine,
    collect_significant_digits,
    is_amount,
    parse_amounts,
    parse_percentages,
    read_lines,
)
from settlement_checks import SettlementChecker, round_to_cents

Values = dict[str, Decimal]
_TOTAL_FIELDS = (
    "total_discount",
    "total_shipping",
    "total_net",
    "total_vat",
    "total_gross",
    "amount_paid",
    "amount_due",
)
_ITEM_COLUMNS = ("quantity", "unit_price", "discount", "vat_rate", "vat_amount", "total")
_FIELDS_AFTER_ADJUSTMENTS = ("total_net", "total_vat", "total_gross", "vat_base", "vat_amount")
_CASH_DISCOUNT_PATTERN = re.compile(
    r"skonto|escompte(?! pour paiement anticipé)|korting (bij|contant)|betalingskorting|financiële korting"
    r"|aftrekken|déduisez|kortingsdatum|discount date|by paying on or before"
    r"|discount if|you receive .{1,8} discount|to take a|may deduct"
    r"|settlement discount|payment discount|with .{1,8} cash discount"
    r"|if paid (by|within)|si paiement (avant|sous)|bij betaling (voor|binnen)|bei zahlung (bis|binnen)",
    re.IGNORECASE,
)
_MAX_CASH_DISCOUNT_PERCENT = 5
_DOCUMENT_TYPES_WITHOUT_TOTALS = ("delivery_note", "reminder", "statement")
_MAX_ROUNDING = Decimal("0.02")
_MAX_ADJUSTMENT_COUNT = 7


@dataclass
class Verdict:
    """The result for one invoice. `errors` lists mismatches, and `gaps` what could not be recomputed."""

    errors: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    cases: list[str] = field(default_factory=list)  # the features that the recomputation covered

    @property
    def name(self) -> str:
        return "wrong" if self.errors else "partial" if self.gaps else "right"

    def compare_amounts(self, description: str, printed: Decimal | None, computed: Decimal) -> None:
        """Record an error if `printed` is present and differs from `computed`."""
        if printed is not None and printed != computed:
            self.errors.append(f"{description}: printed {printed}, computed {computed}")


class PrintedInvoice:
    """The labeled values and the printed amounts of one invoice."""

    def __init__(self, labels: dict, lines: list[PrintedLine]) -> None:
        self.lines, self.country, self.is_marked_paid = lines, labels["country"], "paid" in labels["fields"]
        self.totals = _parse_decimals(labels["fields"], _TOTAL_FIELDS)
        self.rows = [_parse_decimals(row, _ITEM_COLUMNS) for row in labels["line_items"]]
        self.breakdown = [
            _parse_decimals(row, ("vat_rate", "vat_base", "vat_amount")) for row in labels["vat_breakdown"]
        ]
        self.amounts = [amount for line in lines for amount in parse_amounts(line)]
        self.settlement = SettlementChecker(lines)
        self.jurisdiction_rates = self.settlement.find_percentages("jurisdiction")

    def iter_label_mismatches(self) -> Iterator[str]:
        """Yield a message for each label whose value differs from the printed words."""
        digits = collect_significant_digits(self.lines)
        labeled_values = [(name, None, value) for name, value in self.totals.items()]
        labeled_values += [
            (f"item_{name}", row, value) for row, cells in enumerate(self.rows) for name, value in cells.items()
        ]
        labeled_values += [
            (name, row, value) for row, cells in enumerate(self.breakdown) for name, value in cells.items()
        ]
        for name, row, value in labeled_values:
            if re.sub(r"\D", "", str(value)).strip("0") not in digits.get((name, row), ()):
                yield f"{name} has the label {value}, but its GEDI words have other digits"
        for amount in self.amounts:
            if amount.label in self.totals and abs(amount.value) != abs(self.totals[amount.label]):
                yield f"{amount.label} is also printed as {amount.value}"

    def find_unlabeled_row_amounts(self, row: int) -> list[Decimal]:
        """Return the unlabeled amounts among the cells of `row`, such as a discount on a sub-line."""
        line_indices = [
            line_index
            for line_index, line in enumerate(self.lines)
            if any(
                character_row == row and label.startswith("item_")
                for label, character_row in zip(line.labels, line.rows, strict=True)
            )
        ]
        line_amounts = (
            amount for line in self.lines[line_indices[0] : line_indices[-1] + 1] for amount in parse_amounts(line)
        )
        return [amount.value for amount in line_amounts if amount.label == UNLABELED]

    def find_adjustments(self, subtotal: Decimal) -> list[PrintedAmount]:
        """Return the unlabeled amounts between the printed `subtotal` and the first total after it."""
        adjustments: list[PrintedAmount] | None = None
        for amount in self.amounts:
            if amount.label == UNLABELED and amount.value == subtotal:
                adjustments = []
            elif amount.label in ("amount_paid", "amount_due") or _is_paid_off(subtotal, adjustments or []):
                adjustments = None  # the subtotal was a running balance in the item table
            elif amount.label.startswith("item_") or (adjustments and len(adjustments) > _MAX_ADJUSTMENT_COUNT):
                adjustments = None
            elif adjustments is not None and amount.label in _FIELDS_AFTER_ADJUSTMENTS:
                return adjustments
            elif adjustments is not None and amount.label == UNLABELED:
                adjustments.append(amount)
        return []

    def find_cash_discount(self) -> tuple[list[Decimal], list[Decimal]]:
        """Return the percentages and the amounts in the sentence that offers a cash discount, which may wrap."""
        rates, values = [], []
        for index, line in enumerate(self.lines):
            match = _CASH_DISCOUNT_PATTERN.search(" ".join(item.text for item in self.lines[index : index + 2]))
            if match and match.start() < len(line.text):
                for sentence_line in _find_sentence_lines(self.lines, index):
                    rates += [
                        rate for rate in parse_percentages(sentence_line) if 0 < rate <= _MAX_CASH_DISCOUNT_PERCENT
                    ]
                    values += [
                        item.value
                        for item in parse_amounts(sentence_line)
                        if item.label == UNLABELED and item.has_cents
                    ]
        return list(dict.fromkeys(rates)), values

    def find_rounding(self) -> Decimal:
        """Return the small unlabeled amount after the gross total, or 0 if it or the amount due is missing."""
        labels = [amount.label for amount in self.amounts]
        trailing_amounts = self.amounts[labels.index("total_gross") :] if "total_gross" in labels else []
        candidates = (
            candidate.value
            for candidate in trailing_amounts
            if candidate.label == UNLABELED and 0 < abs(candidate.value) <= _MAX_ROUNDING
        )
        return next(candidates, Decimal(0)) if "amount_due" in self.totals else Decimal(0)


def _is_paid_off(balance: Decimal, amounts: list[PrintedAmount]) -> bool:
    """Return whether `amounts` alternate between a payment and the remaining balance, and end at 0."""
    amounts = [amount for amount in amounts if amount.has_cents or not 1900 < amount.value < 2100]  # not the years
    for payment, remainder in zip(amounts[::2], amounts[1::2], strict=False):
        balance -= abs(payment.value)
        if remainder.value != balance:
            return False
    return len(amounts) > 1 and not balance


def _parse_decimals(values: dict[str, str], names: tuple[str, ...]) -> Values:
    return {name: Decimal(values[name]) for name in names if name in values}


def _find_sentence_lines(lines: list[PrintedLine], index: int) -> list[PrintedLine]:
    """Return `lines[index]` and the adjacent lines of its sentence, which ends at a period or a final amount."""
    start = index - lines[index - 1].text.endswith("%")
    for end, line in enumerate(lines[index : index + 4], index):
        is_complete = parse_percentages(line) and parse_amounts(line) and re.search(r"(\d[.,]\d\d|€)$", line.text)
        if line.text.endswith(".") or is_amount(line) or is_complete:
            return lines[start : end + 1]
    return lines[start : index + 1]


@dataclass(frozen=True)
class Interpretation:
    """One assumption about what the captions say, since the checker does not read them."""

    prices_include_vat: bool
    fees: tuple[Decimal, ...]
    exempt_fees: tuple[Decimal, ...]  # a city tax or a security deposit
    advances: tuple[Decimal, ...]
    base_discount: Decimal  # percent; Belgium excludes a cash discount from the VAT base


def iter_interpretations(invoice: PrintedInvoice, subtotal: Decimal, rates: list[Decimal]) -> Iterator[Interpretation]:
    """Yield every plausible interpretation of the unlabeled amounts after `subtotal`.

    A positive amount is a fee or an advance, and one without cents may be part of a caption. The reduced VAT base and
    the total of the last group of rows may also appear there without being adjustments. `rates` are the cash discount
    percentages.
    """
    choices, group_totals = [], set(accumulate(row["total"] for row in reversed(invoice.rows)))
    adjustments = invoice.find_adjustments(subtotal)
    for index, adjustment in enumerate(adjustments):
        is_tax = index >= len(adjustments) - len(invoice.jurisdiction_rates)
        is_base = invoice.country == "BE" and rates and adjustment.value > subtotal / 2
        choices.append(
            [("fee", adjustment.value)] * (adjustment.value > 0)
            + [("exempt", adjustment.value)] * invoice.settlement.has_caption("exempt charge")
            + [("advance", -abs(adjustment.value))]
            + [("caption", adjustment.value)]
            * bool(is_base or is_tax or adjustment.value in group_totals or not adjustment.has_cents)
        )
    base_discounts = rates if invoice.country == "BE" and rates else [Decimal(0)]
    for percent, prices_include_vat, selection in product(base_discounts, (False, True), product(*choices)):
        fees, exempt_fees, advances = (
            tuple(value for kind, value in selection if kind == selected_kind)
            for selected_kind in ("fee", "exempt", "advance")
        )
        yield Interpretation(prices_include_vat, fees, exempt_fees, advances, percent)


def check_rows(invoice: PrintedInvoice, verdict: Verdict) -> None:
    """Recompute each row's total from its quantity, price and discount, and record the results in `verdict`."""
    for row_number, row in enumerate(invoice.rows, 1):
        if "quantity" in row and "unit_price" in row:
            amount = row["quantity"] * row["unit_price"] * (100 - row.get("discount", 0)) / 100
            if not row.get("discount") and round_to_cents(amount) != row["total"]:
                row_amounts, amount = invoice.find_unlabeled_row_amounts(row_number - 1), round_to_cents(amount)
                has_discount_amount = abs(amount - row["total"]) in map(
                    abs, row_amounts
                )  # the discount is one of several amounts
                amount = (
                    row["total"]
                    if has_discount_amount
                    else amount + sum(value for value in row_amounts if value * amount < 0)
                )
            verdict.compare_amounts(f"row {row_number}", row["total"], round_to_cents(amount))
        elif row.keys() & {"quantity", "unit_price"} or row.get("discount"):
            verdict.gaps.append("a row lacks its quantity or its price")
    if any(row.get("discount") for row in invoice.rows):
        verdict.cases.append("line discount")


def compute_sums_by_rate(
    invoice: PrintedInvoice, interpretation: Interpretation, rates: list[Decimal]
) -> dict[Decimal, Decimal]:
    """Return the adjusted sum of the rows at each VAT rate.

    Deductions are allocated proportionally. Charges and leftover cents go to the rate with the largest sum.
    """
    sums: dict[Decimal, Decimal] = {}
    for rate, row in zip(rates, invoice.rows, strict=True):
        sums[rate] = sums.get(rate, Decimal(0)) + row["total"]
    item_sums, subtotal, main_rate = dict(sums), sum(sums.values()), max(sorted(sums), key=lambda rate: sums[rate])
    for deduction in filter(None, (-abs(invoice.totals.get("total_discount", 0)), *interpretation.advances)):
        allocations = {rate: round_to_cents(deduction * item_sum / subtotal) for rate, item_sum in item_sums.items()}
        allocations[main_rate] += deduction - sum(allocations.values())
        sums = {rate: amount + allocations[rate] for rate, amount in sums.items()}
    sums[main_rate] += invoice.totals.get("total_shipping", 0) + sum(interpretation.fees)
    if interpretation.exempt_fees:
        sums[Decimal(0)] = sums.get(Decimal(0), 0) + sum(interpretation.exempt_fees)
    return sums


def check_interpretation(invoice: PrintedInvoice, interpretation: Interpretation, rates: list[Decimal]) -> Verdict:
    """Return the verdict on all totals under `interpretation`. `rates` has the VAT rate of each row."""
    verdict, net, taxes = Verdict(), Decimal(0), {}
    for rate, amount in compute_sums_by_rate(invoice, interpretation, rates).items():
        if interpretation.prices_include_vat:
            base = round_to_cents(amount * 100 / (100 + rate))
            verdict.compare_amounts(
                f"VAT within the prices at {rate}%", amount - base, round_to_cents(base * rate / 100)
            )
        else:
            base = amount - (round_to_cents(amount * interpretation.base_discount / 100) if rate else 0)
        taxes[rate] = base, round_to_cents(base * rate / 100)
        net += base if interpretation.prices_include_vat else amount
    vat = sum(amount for _, amount in taxes.values())
    for name, computed in (("total_net", net), ("total_vat", vat), ("total_gross", net + vat)):
        verdict.compare_amounts(name, invoice.totals.get(name), computed)
    _check_breakdown(invoice, taxes, verdict)
    for row_number, (rate, row) in enumerate(zip(rates, invoice.rows, strict=True), 1):
        vat_fraction = rate / (100 + rate if interpretation.prices_include_vat else 100)
        verdict.compare_amounts(
            f"VAT of row {row_number}", row.get("vat_amount"), round_to_cents(row["total"] * vat_fraction)
        )
    paid, rounding = abs(invoice.totals.get("amount_paid", 0)), invoice.find_rounding()
    settlement = invoice.settlement
    withheld = settlement.compute_withheld(net, net + vat)
    _check_amount_due(invoice, net + vat + rounding - paid - withheld, verdict)
    verdict.errors += settlement.iter_jurisdiction_errors(net, vat)
    verdict.errors += settlement.iter_tender_errors(net + vat)
    verdict.errors += settlement.iter_conversion_errors(vat, net + vat)
    base_reduction = net - sum(base for base, _ in taxes.values())
    _check_cash_discount(invoice, net, net + vat, base_reduction, verdict)
    cases = {
        "prices with VAT": interpretation.prices_include_vat,
        "several rates": len(taxes) > 1,
        "fee": interpretation.fees,
    }
    cases |= {
        "advance": interpretation.advances,
        "VAT base lowered": base_reduction,
        "payment": paid,
        "rounding": rounding,
    }
    cases |= {"discount": invoice.totals.get("total_discount"), "shipping": invoice.totals.get("total_shipping")}
    cases |= {"exempt fee": interpretation.exempt_fees, "withholding": withheld}
    cases |= {kind: settlement.has_caption(kind) for kind in ("jurisdiction", "change", "tip", "exchange")}
    verdict.cases += [name for name, is_present in cases.items() if is_present]
    return verdict


def _check_breakdown(invoice: PrintedInvoice, taxes: dict[Decimal, tuple[Decimal, Decimal]], verdict: Verdict) -> None:
    for rate in dict.fromkeys(line.get("vat_rate") for line in invoice.breakdown):
        if rate not in taxes:
            verdict.errors.append(f"the breakdown has the rate {rate}, which no row has")
            continue
        for name, computed in zip(("vat_base", "vat_amount"), taxes[rate], strict=True):
            printed = [line[name] for line in invoice.breakdown if line.get("vat_rate") == rate and name in line]
            verdict.compare_amounts(f"{name} at {rate}%", sum(printed) if printed else None, computed)


def _check_amount_due(invoice: PrintedInvoice, due: Decimal, verdict: Verdict) -> None:
    printed = invoice.totals.get("amount_due")
    if printed != 0 or "amount_paid" in invoice.totals:
        verdict.compare_amounts("amount_due", printed, due)
    elif not invoice.is_marked_paid and not invoice.settlement.has_two_payments(due):
        verdict.gaps.append("nothing is due, but no payment is printed")


def _check_cash_discount(
    invoice: PrintedInvoice, net: Decimal, gross: Decimal, base_reduction: Decimal, verdict: Verdict
) -> None:
    """Check that each amount in the offer is the discount, the discounted total or the reduced VAT base."""
    rates, values = invoice.find_cash_discount()
    if rates:
        discount = base_reduction or round_to_cents(gross * rates[0] / 100)
        verdict.cases.append("cash discount")
        for amount in values:
            if abs(amount) not in (discount, gross - discount, *([net - base_reduction] if base_reduction else [])):
                verdict.errors.append(
                    f"cash discount: printed {amount}, computed {discount}, leaving {gross - discount}"
                )


def resolve_row_rates(invoice: PrintedInvoice) -> list[Decimal] | None:
    """Return the VAT rate of each row, or None if the rates are not printed.

    Without a rate on every row, this is the only rate of the breakdown, or 0 if no VAT is charged.
    """
    if all("vat_rate" in row for row in invoice.rows):
        return [row["vat_rate"] for row in invoice.rows]
    if invoice.jurisdiction_rates:
        return [sum(invoice.jurisdiction_rates)] * len(invoice.rows)
    printed_rates = {line.get("vat_rate") for line in invoice.breakdown} - {None}
    if len(printed_rates) == 1 or not (printed_rates or invoice.totals.get("total_vat")):
        return [min(printed_rates, default=Decimal(0))] * len(invoice.rows)
    return None


def check_invoice(invoice: PrintedInvoice) -> Verdict:
    """Return the verdict of the interpretation with the fewest errors."""
    if not invoice.rows or any("total" not in row for row in invoice.rows) or "total_gross" not in invoice.totals:
        return Verdict(gaps=["no rows, a row without an amount, or no total"])
    label_mismatches = list(invoice.iter_label_mismatches())
    for row in invoice.rows:  # a row may show its amount before a discount that has a line of its own
        if row.get("discount") and row["total"] == round_to_cents(row.get("quantity", 0) * row.get("unit_price", 0)):
            row["total"] = round_to_cents(row["quantity"] * row["unit_price"] * (100 - row["discount"]) / 100)
        elif row.get("discount") and "quantity" not in row:  # a duration has no label, so the sub-line decides
            discount = round_to_cents(row["total"] * row["discount"] / 100)
            if any(amount.label == UNLABELED and amount.value == -discount for amount in invoice.amounts):
                row["total"] -= discount
    rates = resolve_row_rates(invoice)
    if rates is None:
        verdict = Verdict(gaps=["the rows' VAT rates are not printed"])
        if {"total_net", "total_vat"} <= invoice.totals.keys():
            verdict.compare_amounts(
                "total_gross", invoice.totals["total_gross"], invoice.totals["total_net"] + invoice.totals["total_vat"]
            )
    else:
        discount_percentages, discount_amounts = invoice.find_cash_discount()
        subtotal = sum(row["total"] for row in invoice.rows)
        candidates = iter_interpretations(
            invoice, subtotal, discount_percentages or _infer_discount_percentages(invoice, discount_amounts)
        )
        verdict = min(
            (check_interpretation(invoice, candidate, rates) for candidate in candidates),
            key=lambda candidate: len(candidate.errors),
        )
        if discount_amounts and not discount_percentages:
            verdict.gaps.append("a cash discount is printed without its percentage")
    check_rows(invoice, verdict)
    verdict.errors += label_mismatches
    return verdict


def _infer_discount_percentages(invoice: PrintedInvoice, discount_amounts: list[Decimal]) -> list[Decimal]:
    """Return the percentages, rounded to 0.5, that would produce `discount_amounts`."""
    vat = invoice.totals.get("total_vat", sum(line.get("vat_amount", 0) for line in invoice.breakdown))
    net = invoice.totals["total_gross"] - vat
    taxed = net - sum(row["total"] for row in invoice.rows if row.get("vat_rate") == 0)  # deposits earn no discount
    return [
        Decimal(round(200 * amount / base)) / 2
        for amount in discount_amounts
        for base in dict.fromkeys((net, taxed))
        if base
    ]


def iter_verdicts(corpus: Path) -> Iterator[tuple[Path, Verdict]]:
    """Yield the path stem and the verdict of each invoice in `corpus`."""
    for entry in (corpus / "manifest.jsonl").read_text(encoding="utf-8").splitlines():
        stem = corpus / json.loads(entry)["path"]
        labels = json.loads(stem.with_suffix(".json").read_text(encoding="utf-8"))
        if labels.get("document_type") not in _DOCUMENT_TYPES_WITHOUT_TOTALS:
            yield stem, check_invoice(PrintedInvoice(labels, read_lines(stem.with_suffix(".xml"))))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    if not (corpus / "manifest.jsonl").is_file():
        parser.error(f"{corpus} contains no manifest.jsonl")
    counts, gaps, cases = Counter({"right": 0, "partial": 0, "wrong": 0}), Counter[str](), Counter[str]()
    for stem, verdict in iter_verdicts(corpus):
        counts[verdict.name] += 1
        gaps.update(dict.fromkeys(verdict.gaps, 1))
        cases.update(verdict.cases)
        if verdict.name != "right":
            print(f"{stem} {verdict.name}: {'; '.join(verdict.errors + verdict.gaps)}", file=sys.stderr)
    print(json.dumps({"invoices": counts.total(), **counts, "partial_because": gaps, "cases": cases}))
    return bool(counts["wrong"]) or not counts.total()


if __name__ == "__main__":
    sys.exit(main())
