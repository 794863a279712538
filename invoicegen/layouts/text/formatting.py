"""Formats dates, numbers and amounts in the style of one supplier."""

import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from invoicegen.display import Mark, Phrase, Span
from invoicegen.layouts.phrases import NO_BREAK_SPACE
from invoicegen.layouts.text.preferences import SupplierPreferences

# Where an amount is printed. A supplier prints the currency at one of these positions and at all later ones.
AmountPosition = Literal["bare", "item", "total", "final", "text"]
_CURRENCY_POSITIONS_BY_SCOPE: dict[str, tuple[AmountPosition, ...]] = {
    "everywhere": ("item", "total", "final", "text"),
    "totals": ("total", "final", "text"),
    "final": ("final", "text"),
    "header": ("text",),
    "nowhere": (),
}
_COMMON_SIGNS = {"EUR": "€", "GBP": "£", "USD": "$"}


@dataclass(frozen=True, slots=True)
class DateFormatter:
    """Formats dates with the names of one language. The sequences start at January, Monday and the 1st."""

    months: Sequence[str]
    short_months: Sequence[str]
    weekdays: Sequence[str]
    ordinals: Sequence[str]

    def format_date(self, date: datetime.date, pattern: str) -> str:
        """Return `date` formatted by `pattern`, such as `{dd}/{mm}/{yyyy}`, with non-breaking spaces."""
        month, short_month, weekday = self.months[date.month - 1], self.short_months[date.month - 1], date.weekday()
        return pattern.format(
            d=date.day,
            dd=f"{date.day:02}",
            dth=self.ordinals[date.day - 1] if date.day <= len(self.ordinals) else date.day,
            m=date.month,
            mm=f"{date.month:02}",
            month=month,
            Month=month.capitalize(),
            mon=short_month.rstrip("."),
            MON=short_month.rstrip(".").upper(),
            mon_=short_month,
            yy=f"{date.year % 100:02}",
            yyyy=date.year,
            weekday=self.weekdays[weekday],
            wkd=self.weekdays[weekday][:3],
        ).replace(" ", NO_BREAK_SPACE)


class NumberFormatter:
    """Formats numbers and amounts as phrases, which are labeled if a `field_name` is given.

    `get_wording` returns the supplier's choice for a key of `spelling.yaml`. `currency_names` maps "code", "sign" and
    "word" to the currency's text in that form.
    """

    def __init__(
        self,
        preferences: SupplierPreferences,
        get_wording: Callable[[str], str],
        currency: str,
        currency_names: Mapping[str, str],
        is_domestic: bool,
    ) -> None:
        self._preferences, self._currency = preferences, currency
        example = get_wording("number_format").replace(" ", NO_BREAK_SPACE)
        self._separator_table = str.maketrans({",": example[1].strip("2"), ".": example[-3]})
        self._negative_format = get_wording("negative_format")
        self._integer_format = get_wording("whole_format")
        self._percent_format = get_wording("percent_format").replace(" ", NO_BREAK_SPACE)
        pattern = get_wording("money_format").replace(" ", NO_BREAK_SPACE)
        prefix, _, suffix = pattern.partition("{n}")
        self._is_currency_first = bool(prefix)
        self._currency_separator = NO_BREAK_SPACE if NO_BREAK_SPACE in pattern else ""
        self._currency_text = currency_names.get((prefix + suffix).strip("{}" + NO_BREAK_SPACE), currency)
        self._header_currency_text = currency_names.get(
            preferences.sample_weighted("currency heading", {"code": 3, "sign": 2}), currency
        )
        # A sign that usually means another currency is followed by the code in the final total.
        self._is_sign_ambiguous = _is_ambiguous_sign(self._currency_text, currency)
        if _is_ambiguous_sign(self._header_currency_text, currency):
            self._header_currency_text = currency
        if self._currency_text.isalpha() and not preferences.sample_bool("glued code", 0.2):
            self._currency_separator = NO_BREAK_SPACE
        scope_weights = {"everywhere": 46, "totals": 22, "final": 12, "header": 14, "nowhere": 5 * is_domestic}
        if self._is_sign_ambiguous:
            scope_weights = {"everywhere": 2, "totals": 1}
        self.currency_scope = preferences.sample_weighted("currency scope", scope_weights)
        self._price_decimals = preferences.sample_weighted("price decimals", {2: 88, 3: 3, 4: 4, 0: 5})
        self._quantity_decimals = preferences.sample_weighted("quantity decimals", {0: 72, 1: 4, 2: 20, 3: 4})
        self._rate_decimals = preferences.sample_weighted("rate decimals", {0: 72, 1: 8, 2: 20})

    def format_currency(self, text: str | None = None) -> Phrase:
        """Return the labeled currency as `text`, by default as in a header. Empty if the supplier never prints it."""
        return (
            ()
            if self.currency_scope == "nowhere"
            else (Span(text or self._header_currency_text, Mark("currency", self._currency)),)
        )

    def format_amount(
        self, value: Decimal, field_name: str | None = None, row: int | None = None, position: AmountPosition = "total"
    ) -> Phrase:
        """Return the monetary amount `value`, with the currency if the supplier prints it at `position`."""
        decimal_places = self._price_decimals if field_name == "item_unit_price" else 2
        digits = self._format_digits(
            value, decimal_places if value == int(value) else max(decimal_places, 2), grouped=True
        )
        if value == int(value) and self._integer_format != "{n}{decimals}":
            integer_digits = self._format_digits(value, 0, grouped=True)
            digits = self._integer_format.format(n=integer_digits, point=".".translate(self._separator_table))
        mark = Mark(field_name, _format_label_value(value, 2), row) if field_name else None
        signed_digits = self._add_sign(digits, value)
        if position not in _CURRENCY_POSITIONS_BY_SCOPE[self.currency_scope]:
            return (Span(signed_digits, mark),)
        if value < 0 and self._has_outer_sign(digits):
            # The currency lies between the sign and the digits, and a label must be contiguous, so use one span.
            parts = (self._currency_text, digits) if self._is_currency_first else (digits, self._currency_text)
            spans: Phrase = (Span(self._add_sign(self._currency_separator.join(parts), value), mark),)
        else:
            separator = [Span(self._currency_separator)] if self._currency_separator else []
            spans = (Span(signed_digits, mark), *separator, *self.format_currency(self._currency_text))
            spans = spans[::-1] if self._is_currency_first else spans
        if position in ("final", "text") and (
            self._is_sign_ambiguous or (position == "final" and self._has_code_too())
        ):
            return (*spans, Span(NO_BREAK_SPACE), *self.format_currency(self._currency))
        return spans

    def _has_outer_sign(self, digits: str) -> bool:
        """Return whether the sign encloses the currency too: `-€5.00`, `- EUR 5,00`, `5,00 €-`, `($5.00)`."""
        if not digits[-1].isdigit():
            return False
        has_leading_sign, has_trailing_sign = (
            not self._negative_format.startswith("{"),
            not self._negative_format.endswith("}"),
        )
        if self._is_currency_first:
            return has_leading_sign and self._preferences.sample_bool(
                "minus first", 0.4 if self._currency_separator else 0.75
            )
        return has_trailing_sign and ("CR" in self._negative_format or self._preferences.sample_bool("minus last", 0.4))

    def _has_code_too(self) -> bool:
        is_sign_first = self._is_currency_first and not self._currency_text.isalpha()
        return is_sign_first and self._preferences.sample_bool("code too", 0.08)

    def format_foreign_amount(self, value: Decimal, currency: str) -> Phrase:
        """Return `value` in another `currency`, with its sign or code, as unlabeled text."""
        digits = self._add_sign(self._format_digits(value, 2, grouped=True), value)
        text = currency if self._currency_text.isalpha() else _COMMON_SIGNS.get(currency, currency)
        separator = NO_BREAK_SPACE if text.isalpha() else self._currency_separator
        return (Span(separator.join((text, digits) if self._is_currency_first else (digits, text))),)

    def format_exchange_rate(self, rate: Decimal) -> Phrase:
        """Return `rate` with four decimal places, as unlabeled text."""
        return (Span(self._format_digits(rate, 4, grouped=False)),)

    def format_number(self, value: Decimal, field_name: str | None = None, row: int | None = None) -> Phrase:
        """Return `value` formatted as a quantity, without digit grouping."""
        return self._format_ungrouped_number(value, self._quantity_decimals, field_name, row)

    def format_percent(
        self, value: Decimal, field_name: str | None = None, row: int | None = None, with_sign: bool = True
    ) -> Phrase:
        """Return the percentage `value`, followed by the percent sign if `with_sign` is true."""
        number = self._format_ungrouped_number(value, self._rate_decimals, field_name, row)
        return (*number, Span(self._percent_format.removeprefix("{n}"))) if with_sign else number

    def _format_ungrouped_number(
        self, value: Decimal, decimal_places: int, field_name: str | None, row: int | None
    ) -> Phrase:
        text = "-" * (value < 0) + self._format_digits(value, decimal_places, grouped=False)
        return (Span(text, Mark(field_name, _format_label_value(value, 0), row) if field_name else None),)

    def _format_digits(self, value: Decimal, decimal_places: int, grouped: bool) -> str:
        return f"{abs(value):{',' * grouped}.{_count_decimal_places(value, decimal_places)}f}".translate(
            self._separator_table
        )

    def _add_sign(self, digits: str, value: Decimal) -> str:
        if value >= 0:
            return digits
        pattern = "-{n}" if re.search(r"[-=]$", digits) else self._negative_format  # avoids `125,--`
        return pattern.format(n=digits).replace(" ", NO_BREAK_SPACE)


def _is_ambiguous_sign(text: str, currency: str) -> bool:
    return text in ("$", "¥") and currency != "USD"


@lru_cache(maxsize=1024)
def _count_decimal_places(value: Decimal, minimum: int) -> int:
    return max(minimum, -int(value.normalize().as_tuple().exponent))


def _format_label_value(value: Decimal, decimal_places: int) -> str:
    return f"{value or abs(value):.{_count_decimal_places(value, decimal_places)}f}"
