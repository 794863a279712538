"""Recomputes the unlabeled amounts around the totals: withholding, split taxes, change, tips and a second currency.

Each kind is recognized by its caption in the four bundled languages. Shares no code with the generator.
"""

import re
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Decimal

from printed import UNLABELED, PrintedLine, parse_amounts, parse_percentages

_PATTERNS = {
    name: re.compile(pattern, re.IGNORECASE)
    for name, pattern in {
        "retention": r"retention|retainage|holdback|inhouding|retenue(?! à la| fiscale)|einbehalt",
        "withholding": r"withh[oe]ld|\bWHT\b|bron(belasting|heffing)|ingehouden|retenue (à la|fiscale)|précompte"
        r"|steuerabzug|quellensteuer",
        "jurisdiction": r"\b(state|county|district|local|transit|city sales)( sales)? tax",
        "exempt charge": r"(city|tourist|occupancy|lodging) tax|visitor levy|(security|refundable|damage) deposit"
        r"|deposit \(|(toeristen|verblijfs)belasting|citytaks|borg|taxe (de séjour|communale|touristique)|caution"
        r"|garantie|(übernachtung|beherbergung)steuer|kurtaxe|kulturförder|kaution|sicherheitsleistung",
        "change": r"^((cash )?change( due| given)?|wisselgeld|terug(gave)?|retour|rendu|monnaie( rendue)?|à rendre"
        r"|rückgeld( bar)?|zurück|wechselgeld)\W*($|\W\d)",
        "tip": r"^\W*(tip( added)?|gratuity|fooi|drinkgeld|pourboire|gratification|trinkgeld)\W*($|\W\d)",
        "exchange": r"exchange\b|fx rate|conversion rate|(wissel|omreken)koers|de change|(wechsel|umrechnungs)kurs",
    }.items()
}
_EXCHANGE_RATE = re.compile(r"(?<![\w.,/-])(\d{1,3})[.,](\d{4})$")
_MAX_ROUNDING = Decimal("0.02")


def round_to_cents(amount: Decimal) -> Decimal:
    return amount.quantize(Decimal("0.01"), ROUND_HALF_UP)


class SettlementChecker:
    """Checks the amounts of one invoice. Each `iter_*` method yields error messages."""

    def __init__(self, lines: list[PrintedLine]) -> None:
        self.lines = lines
        self.amounts = {
            abs(amount.value)
            for line in lines
            for amount in parse_amounts(line)
            if amount.label in (UNLABELED, "amount_paid")
        }
        self.caption_indices = {name: list(self._iter_caption_indices(pattern)) for name, pattern in _PATTERNS.items()}
        # In French, the caption of the change can also be that of the currency.
        self.caption_indices["change"] = [
            index
            for index in self.caption_indices["change"]
            if any(amount.has_cents for line in lines[index : index + 3] for amount in parse_amounts(line))
        ]

    def _iter_caption_indices(self, pattern: re.Pattern[str]) -> Iterator[int]:
        """Yield the index of each line outside the item rows in which `pattern` starts. A caption may wrap."""
        for index, line in enumerate(self.lines):
            match = pattern.search(line.text) or pattern.search(" ".join(x.text for x in self.lines[index : index + 2]))
            if match and match.start() < len(line.text) and line.labels[match.start()] == UNLABELED:
                yield index

    def has_caption(self, kind: str) -> bool:
        return bool(self.caption_indices[kind])

    def find_percentages(self, kind: str) -> list[Decimal]:
        """Return the percentage of each distinct caption of `kind`, in page order."""
        percentages = {}
        for index in self.caption_indices[kind]:
            nearby_lines = (*self.lines[index : index + 3], self.lines[index - 1])
            if rates := [rate for line in nearby_lines for rate in parse_percentages(line)]:
                percentages[self.lines[index].text.split()[0].casefold()] = rates[0]
        return list(percentages.values())

    def compute_withheld(self, net: Decimal, gross: Decimal) -> Decimal:
        """Return the printed retention on `gross` or withholding tax on `net`, or 0 if no amount matches a caption."""
        candidates = (
            round_to_cents(base * percent / 100)
            for kind, base in (("retention", gross), ("withholding", net))
            for percent in self.find_percentages(kind)
        )
        return next((amount for amount in candidates if amount in self.amounts), Decimal(0))

    def has_two_payments(self, gross: Decimal) -> bool:
        """Return whether two printed amounts add up to `gross`."""
        return any(0 < amount < gross and gross - amount in self.amounts for amount in self.amounts)

    def iter_jurisdiction_errors(self, net: Decimal, tax: Decimal) -> Iterator[str]:
        """Check each local tax against its rate. The state's tax, which comes first, is the remainder."""
        if rates := self.find_percentages("jurisdiction"):
            local_taxes = [round_to_cents(net * rate / 100) for rate in rates[1:]]
            for amount in (*local_taxes, tax - sum(local_taxes)):
                if abs(amount) not in self.amounts:
                    yield f"the tax of a jurisdiction is {amount}, which is not printed"

    def iter_tender_errors(self, gross: Decimal) -> Iterator[str]:
        """Check that some tender exceeds `gross` by a printed change or tip."""
        for kind, tolerance in (("change", _MAX_ROUNDING), ("tip", 0)):
            differences = (tender - excess - gross for tender in self.amounts for excess in self.amounts)
            if self.has_caption(kind) and all(abs(difference) > tolerance for difference in differences):
                yield f"no tender less the {kind} equals {gross}"

    def iter_conversion_errors(self, vat: Decimal, gross: Decimal) -> Iterator[str]:
        """Check that the gross total or the VAT is printed at the exchange rate."""
        if not self.has_caption("exchange"):
            return
        matches = [match for line in self.lines if (match := _EXCHANGE_RATE.search(line.text))]
        rates = [Decimal(f"{match[1]}.{match[2]}") for match in matches]
        converted = {abs(round_to_cents(amount * rate)) for rate in rates for amount in (gross, vat) if amount}
        if rates and converted.isdisjoint(self.amounts):
            yield f"no amount is {gross} or {vat} at the exchange rate"
