"""Invoice, order and customer numbers, sampled from the regular expressions in patterns.yaml."""

import datetime
import re
from dataclasses import dataclass
from functools import cache
from typing import Any

from invoicegen.errors import InputError
from invoicegen.model.core.choices import validate_choice
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.regex_sampling import parse_regex
from invoicegen.model.locales.country import select_language
from invoicegen.sources import Sources

_FILE_NAME = "patterns.yaml"
_RANDOM_NUMBER_PROBABILITY = 0.07  # with `irregular` only, because the law requires sequential numbers
_PLACEHOLDER = re.compile(r"\{(yyyy|yy|mm|dd|n\d?)\}")
_DATE_FORMATS = {"yyyy": "%Y", "yy": "%y", "mm": "%m", "dd": "%d"}


@cache
def load_patterns(sources: Sources) -> dict[str, Any]:
    """Return the bundled patterns by name, overridden by the user's. Raises InputError if those are invalid."""
    bundled_patterns = Sources().load_yaml(_FILE_NAME)
    if not sources.find_user_file(_FILE_NAME):
        return bundled_patterns
    user_patterns = sources.load_yaml(_FILE_NAME)
    try:
        if not isinstance(user_patterns, dict):
            raise InputError("expected a mapping from names such as invoice_number to regular expressions")
        for name, value in user_patterns.items():
            _check_pattern_entry(validate_choice("name", name, bundled_patterns), value)
    except InputError as error:
        raise InputError(f"{sources.get_path(_FILE_NAME)}: {error}") from None
    overrides = {name: [value] if isinstance(value, str) else value for name, value in user_patterns.items()}
    return bundled_patterns | overrides


def _check_pattern_entry(name: str, value: Any) -> None:
    is_weighted = isinstance(value, dict) and all(
        isinstance(weight, (int, float)) and weight > 0 for weight in value.values()
    )
    patterns = value if isinstance(value, list) or is_weighted else [value]
    if not patterns or not all(isinstance(pattern, str) for pattern in patterns):
        raise InputError(f"{name} must be a regular expression in quotes, a list of them, or a mapping to weights")
    for pattern in patterns:
        parse_regex(pattern)
        if re.fullmatch(pattern, ""):
            raise InputError(f"{name}: {pattern!r} matches the empty string")


def sample_pattern(context: SamplingContext, name: str) -> str:
    """Return one of the regular expressions that patterns.yaml lists under `name`."""
    value = load_patterns(context.sources)[name]
    return context.sample_option(select_language(context, value) if "any" in value else value)


def sample_pattern_match(context: SamplingContext, name: str) -> str:
    """Return a string that matches one of the regular expressions that patterns.yaml lists under `name`."""
    return context.sample_regex(sample_pattern(context, name))


@dataclass(frozen=True, slots=True)
class NumberSeries:
    """A company's format for one kind of document number."""

    pattern: str
    prefix: str

    def sample_number(self, context: SamplingContext, counter: int = 0) -> str:
        """Return a match of `pattern` with its placeholders substituted."""
        return render_number(context.sample_regex(self.pattern), context.date, counter, self.prefix)


def sample_number_series(context: SamplingContext, kind: str) -> NumberSeries:
    """Return a number format for `kind`: "invoice", "order", "customer" or "delivery_note"."""
    return NumberSeries(sample_pattern(context, f"{kind}_number"), sample_pattern_match(context, f"{kind}_prefix"))


@dataclass(frozen=True, slots=True)
class InvoiceNumbering:
    """A company's invoice numbers. Only the date and the counter differ between them."""

    series: NumberSeries
    template: str | None  # None for a pattern without a counter, which is resampled for each invoice
    credit_prefix: str
    start: int
    step: int

    def sample_counter(self, context: SamplingContext, sequence_index: int) -> int:
        """Return a counter that increases with `sequence_index`, with gaps for invoices outside the corpus."""
        return self.start + sequence_index * self.step + context.sample_int(0, self.step - 1)

    def format_number(self, context: SamplingContext, counter: int, is_credit_note: bool = False) -> str:
        """Return the invoice number for `counter` on `context.date`."""
        prefix = self.credit_prefix if is_credit_note else self.series.prefix
        return render_number(self.template or context.sample_regex(self.series.pattern), context.date, counter, prefix)


def sample_invoice_numbering(context: SamplingContext, kind: str = "invoice") -> InvoiceNumbering:
    """Return a supplier's number format for `kind`, with a first counter and a step that fit the counter's width."""
    pattern = sample_pattern(context, "invoice_number" if kind == "invoice" else "document_number")
    series = NumberSeries(pattern, sample_pattern_match(context, f"{kind}_prefix"))
    has_user_pattern = load_patterns(context.sources)["invoice_number"] != load_patterns(Sources())["invoice_number"]
    if context.options.irregular and not has_user_pattern and context.sample_bool(_RANDOM_NUMBER_PROBABILITY):
        series = NumberSeries(sample_pattern(context, "random_invoice_number"), series.prefix)
    template = context.sample_regex(series.pattern)
    counter_match = re.search(r"\{n(\d?)\}", template)
    digit_count = int(counter_match[1] or context.sample_int(2, 6)) if counter_match else 1
    start = 3 + int(10 ** (digit_count * context.rng.uniform(0.3, 0.96)))
    step = context.sample_int(1, max(1, min(40, 10**digit_count // 2000)))
    credit_prefix = sample_pattern_match(context, "credit_prefix")
    return InvoiceNumbering(series, template if counter_match else None, credit_prefix, start, step)


def render_number(template: str, date: datetime.date, counter: int, prefix: str) -> str:
    """Return `template` with {yyyy}, {yy}, {mm}, {dd}, {n}, {n<width>} and {prefix} substituted."""

    def render_placeholder(match: re.Match[str]) -> str:
        name = match[1]
        return date.strftime(_DATE_FORMATS[name]) if name in _DATE_FORMATS else str(counter).zfill(int(name[1:] or 0))

    return _PLACEHOLDER.sub(render_placeholder, template).replace("{prefix}", prefix)
