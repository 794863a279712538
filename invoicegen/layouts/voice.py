"""The text provider: renders an invoice's captions, sentences and values in its supplier's wording and formats.

Every call creates new marks, so call once per printed occurrence. `content` combines these phrases into the text of
whole blocks.
"""

import datetime
import re
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from random import Random

from invoicegen.display import Mark, Phrase, Span
from invoicegen.layouts.phrases import (
    NO_BREAK_SPACE,
    CaptionedValue,
    join_phrases,
    make_labeled_phrase,
    make_plain_phrase,
    text_of,
)
from invoicegen.layouts.text.formatting import DateFormatter, NumberFormatter
from invoicegen.layouts.text.placeholders import PLACEHOLDERS
from invoicegen.layouts.text.preferences import SupplierPreferences
from invoicegen.layouts.text.wording import MARKUP_PATTERN, load_wordings, select_wordings
from invoicegen.model.core.invoice import Invoice
from invoicegen.options import INVOICE_TYPES, Options
from invoicegen.sources import Sources

# A key avoids the wordings of the keys listed for it, so that "Total" does not caption two amounts.
_CONFLICTING_KEYS = {
    "amount_due": ("total_gross", "due_date"),
    "total_net": ("total_gross", "amount_due"),
    "subtotal": ("total_net", "total_gross"),
    "our_reference": ("order_number",),
    "customer_number": ("invoice_number",),
    "beside_order": ("order_number",),
    "column_unit_price": ("column_total",),
    "column_unit": ("column_quantity",),
    "column_code": ("column_description", "column_position"),
    "column_position": ("column_quantity", "column_description"),
    "column_vat_amount": ("column_vat_rate",),
    "vat_amount": ("vat_rate",),
}
_OMITTED_FIELDS: dict[str, tuple[str, ...]] = {
    "nothing": (),
    "date": ("invoice_date", "long_date"),
    "number": ("invoice_number",),
    "buyer": ("buyer", "buyer_name", "buyer_address", "buyer_vat", "buyer_contact", "person"),
    "buyer_address": ("buyer_address",),
    "addresses": ("buyer_address", "seller_address"),
    "imprint": ("seller_address", "imprint"),
}

_PAYMENT_PLACEHOLDERS = ("due_date", "payment_mode", "payment_terms", "term")
_TAX_PLACEHOLDERS = ("total_net", "total_vat", "rate")
_PRICE_PLACEHOLDERS = ("total_gross", "gross", "amount_due", "due", "currency", "currency_code")
_OMITTED_FIELDS_BY_DOCUMENT_TYPE = {
    "pro_forma": _PAYMENT_PLACEHOLDERS,
    "quote": ("due_date", "payment_mode", "shipping_date"),
    "order": ("due_date", "payment_mode"),
    "delivery_note": _PAYMENT_PLACEHOLDERS + _TAX_PLACEHOLDERS + _PRICE_PLACEHOLDERS,
    "reminder": ("payment_mode", "payment_terms", "term", *_TAX_PLACEHOLDERS),
    "statement": _PAYMENT_PLACEHOLDERS + _TAX_PLACEHOLDERS,
}
# The keys that keep their wordings with `invoice_terms` on the other document types.
_UNFILTERED_KEY_PATTERN = re.compile(r"open_\w+|notice|articles|invoice_terms|\w+_format")

# The wording keys whose captions a bilingual page prints in both languages.
_BILINGUAL_KEY_PATTERN = re.compile(
    r"title|seller|buyer|delivery|subtotal|amount_due|bank_details|(column|total|payment)_\w+|(?!and_)\w+_(number|date|vat)"
)
# The second language of English invoices. For every other language, the second language is English.
_SECOND_LANGUAGE_WEIGHTS = {"de": 2, "fr": 2, "nl": 1}


def _convert_to_title_case(text: str) -> str:
    return re.sub(
        r"(?<![\w'’.-])(?!(?:of|to|by|on|in|and|for|per|the|at)\b)[a-z]", lambda match: match[0].upper(), text
    )


_CASE_CONVERTERS: dict[str, Callable[[str], str]] = {
    "written": str,
    "upper": str.upper,
    "lower": str.lower,
    "title": _convert_to_title_case,
}


class Voice:
    """Provides the captions, sentences and formatted values of one invoice, as labeled phrases.

    With `logo_only`, the page identifies the seller only by its brand, which is then labeled `seller_name`. `omits` is
    the value of the style option of that name, and selects the fields to leave out. With `bilingual`, the main captions
    are also given in a second language.
    """

    def __init__(
        self,
        invoice: Invoice,
        options: Options,
        logo_only: bool = False,
        omits: str = "nothing",
        bilingual: bool = False,
    ) -> None:
        is_number_required = omits == "number" and invoice.payment.reference == invoice.number
        self.omitted_fields = _OMITTED_FIELDS["nothing" if is_number_required else omits]
        self.invoice: Invoice = invoice
        self.logo_only, self._bilingual = logo_only, bilingual
        self.irregular = options.irregular  # if true, the page may lack legally required content
        self._options, self._sources = options, Sources(options.datasources)
        self._wording_keys = load_wordings(self._sources, invoice.language).keys()
        self._traits = _get_traits(invoice)
        self._selected_wordings: dict[str, str] = {}
        self.preferences = SupplierPreferences(options.create_rng("voice", invoice.supplier).getrandbits(64))
        self.is_invoice = invoice.document_type in INVOICE_TYPES
        self.omitted_fields += _OMITTED_FIELDS_BY_DOCUMENT_TYPE.get(invoice.document_type, ())
        if invoice.open_invoices and self.preferences.sample_bool("unnumbered letters", 0.6):
            self.omitted_fields += ("invoice_number",)
        self._convert_caption_case = _CASE_CONVERTERS[self.get_wording("caption_case")]
        self._caption_suffix = self.get_wording("caption_end").format(nothing="", space=NO_BREAK_SPACE)
        self._currency_names = self._get_currency_names()
        is_domestic = invoice.buyer.address.country == invoice.country
        self.number_formatter: NumberFormatter = NumberFormatter(
            self.preferences, self.get_wording, invoice.currency, self._currency_names, is_domestic
        )
        self.format_amount = self.number_formatter.format_amount
        self.format_number = self.number_formatter.format_number
        self.format_percent = self.number_formatter.format_percent

    def create_rng(self, purpose: str) -> Random:
        """Return a new generator seeded by the invoice and `purpose`, so that repeated calls give the same sequence."""
        return self._options.create_rng("voice", self.invoice.index, purpose)

    def sample_uniform(self, purpose: str) -> float:
        """Return a sample in [0, 1) that is fixed per invoice and `purpose`. This is faster than `create_rng`."""
        return self.preferences.sample_uniform(f"{purpose} of invoice {self.invoice.index}")

    def has_wording(self, key: str) -> bool:
        """Return whether the invoice's language defines `key`."""
        return key in self._wording_keys

    def get_wording(self, key: str) -> str:
        """Return the supplier's preferred wording for `key`, with its placeholders unexpanded."""
        if key not in self._selected_wordings:
            self._selected_wordings[key] = next(self._iter_wordings(key), "")
        return self._selected_wordings[key]

    def render_sentence(self, key: str, **arguments: Phrase) -> Phrase:
        """Return the preferred wording for `key` whose placeholders all have a value, or an empty phrase.

        `arguments` supplies placeholder values by name, and takes precedence over `PLACEHOLDERS`.
        """
        return next(self._iter_phrases(key, str, arguments), ())

    def iter_sentences(self, key: str, **arguments: Phrase) -> Iterator[Phrase]:
        """Yield every wording for `key` whose placeholders all have a value, in order of preference."""
        return self._iter_phrases(key, str, arguments)

    def render_caption(self, key: str, **arguments: Phrase) -> Phrase:
        """Return the caption for `key` in the supplier's letter case, without trailing punctuation."""
        return self.add_translation(
            key, next(self._iter_phrases(key, self._convert_caption_case, arguments), ()), self._convert_caption_case
        )

    def add_translation(self, key: str, caption: Phrase, convert_text: Callable[[str], str] = str) -> Phrase:
        """Return `caption` with its translation (`Rechnung / Invoice`) on a bilingual page, otherwise unchanged."""
        is_translated = self._bilingual and self.is_invoice and not self.invoice.credit_note
        if not is_translated or not _BILINGUAL_KEY_PATTERN.fullmatch(key):
            return caption
        language = (
            self.preferences.sample_weighted("second language", _SECOND_LANGUAGE_WEIGHTS)
            if self.invoice.language == "en"
            else "en"
        )
        texts, _ = select_wordings(self._sources, language, key, self._traits, self._options.wording)
        candidates = [text for text in texts[:3] if not MARKUP_PATTERN.search(text) and len(text.split()) < 4]
        translation = (
            self.preferences.sample_weighted(f"translated {key}", dict.fromkeys(candidates, 1))
            if candidates and caption
            else ""
        )
        is_redundant = translation.casefold() in text_of(caption).casefold() or " / " in text_of(caption)
        return caption if is_redundant else join_phrases((caption, make_plain_phrase(convert_text(translation))), " / ")

    def apply_caption_case(self, caption: str) -> Phrase:
        """Return a literal `caption`, such as one stored in the invoice, in the supplier's letter case."""
        return make_plain_phrase(self._convert_caption_case(caption))

    def punctuate_caption(self, caption: Phrase) -> Phrase:
        """Return `caption` with the suffix that the supplier prints before a value, usually a colon."""
        return (
            (*caption, Span(self._caption_suffix))
            if caption and self._caption_suffix and caption[-1].text[-1] != ":"
            else caption
        )

    def inline(self, pair: CaptionedValue) -> Phrase:
        """Return the caption and value of `pair` as running text. Some suppliers omit the space: `Nr.:123`, `#123`."""
        caption = pair.caption
        if text_of(caption).endswith("#") and self.preferences.sample_bool("glued hash", 0.6):
            return caption + pair.value
        caption = self.punctuate_caption(caption)
        omit_space = text_of(caption).endswith((":", ".", "°")) and self.preferences.sample_bool("glued caption", 0.05)
        is_caption_unlabeled = not any(span.mark for span in caption)
        # Keep the space after an abbreviation if the value contains a space, to avoid `H.T.4 400`.
        omit_space = omit_space and not (text_of(caption).endswith(".") and len(text_of(pair.value).split()) > 1)
        return join_phrases((caption, pair.value), "" if omit_space and is_caption_unlabeled else " ")

    def make_pair(self, key: str, value: Phrase | None = None) -> CaptionedValue:
        """Return the caption for `key` with `value`, which defaults to the placeholder named `key`."""
        return CaptionedValue(self.render_caption(key), self.render_value(key) if value is None else value, key)

    def render_value(self, name: str) -> Phrase:
        """Return the labeled value of the placeholder `name`, or an empty phrase if it is absent or omitted."""
        return () if name in self.omitted_fields else PLACEHOLDERS[name](self)

    def format_date(self, date: datetime.date | None, field_name: str | None = None, style: str = "date") -> Phrase:
        """Return `date` as a phrase, labeled if `field_name` is given. `style` is "date", "long_date" or "month"."""
        if date is None:
            return ()
        pattern = self._date_pattern if style == "date" else self.get_wording(f"{style}_format")
        mark = Mark(field_name, date.isoformat()) if field_name else None
        return (Span(self._date_formatter.format_date(date, pattern), mark),)

    def format_period(self, period: tuple[datetime.date, datetime.date] | None) -> Phrase:
        """Return the start and end dates as an unlabeled range, or an empty phrase if `period` is None."""
        if period is None:
            return ()
        return self.render_sentence("date_range", start=self.format_date(period[0]), end=self.format_date(period[1]))

    def render_free_text(self, text: str | None) -> Phrase:
        """Return `text`, such as a legal clause, with every mention of the invoice's currency labeled."""
        parts = _compile_currency_pattern(*self._currency_names.values()).split(text or "")
        currency = self.invoice.currency
        return tuple(
            Span(part, Mark("currency", currency) if index % 2 else None) for index, part in enumerate(parts) if part
        )

    def _iter_wordings(self, key: str) -> Iterator[str]:
        conflicting_texts = [self.get_wording(other_key).casefold() for other_key in _CONFLICTING_KEYS.get(key, ())]
        variant_key = self._find_variant_key(key)
        texts, weights = select_wordings(
            self._sources, self.invoice.language, variant_key, self._traits, self._options.wording
        )
        if not self.is_invoice and variant_key == key and not _UNFILTERED_KEY_PATTERN.fullmatch(key):
            texts, weights = self._drop_invoice_wordings(texts, weights)
        ranked_texts = self.preferences.iter_weighted(variant_key, texts, weights)
        if conflicting_texts and any(text.casefold() not in conflicting_texts for text in texts):
            return (text for text in ranked_texts if text.casefold() not in conflicting_texts)
        return ranked_texts

    def _find_variant_key(self, key: str) -> str:
        """Return the key that replaces `key` on the invoice's document type, or `key` if there is none."""
        if self.is_invoice:
            return f"{key}_credit" if self.invoice.credit_note and f"{key}_credit" in self._wording_keys else key
        variants = (f"{key}_{self.invoice.document_type}", f"{key}_other")
        return next((variant for variant in variants if variant in self._wording_keys), key)

    def _drop_invoice_wordings(
        self, texts: tuple[str, ...], weights: tuple[float, ...]
    ) -> tuple[tuple[str, ...], tuple[float, ...]]:
        """Return the `texts` without any of `invoice_terms` and their `weights`, or all if that leaves none."""
        terms, _ = select_wordings(self._sources, self.invoice.language, "invoice_terms", frozenset(), "all")
        indices = _find_texts_without_terms(texts, terms) or range(len(texts))
        return tuple(texts[index] for index in indices), tuple(weights[index] for index in indices)

    def _iter_phrases(
        self, key: str, convert_text: Callable[[str], str], arguments: dict[str, Phrase]
    ) -> Iterator[Phrase]:
        for text in self._iter_wordings(key):
            if "{tax}" in text:
                capitalized_tax = self._tax_name[0].upper() + self._tax_name[1:]
                text = capitalized_tax + text.removeprefix("{tax}") if text.startswith("{tax}") else text
                text = text.replace("{tax}", self._tax_name)
            phrases = [self._render_token(token, convert_text, arguments) for token in _tokenize_wording(text)]
            if all(phrases):
                yield join_phrases(phrases, "")

    def _render_token(self, token: str, convert_text: Callable[[str], str], arguments: dict[str, Phrase]) -> Phrase:
        if token[0] == "{":
            return arguments[token[1:-1]] if token[1:-1] in arguments else self.render_value(token[1:-1])
        if token[0] == "<":
            flag, _, words = token[1:-1].partition(" ")
            return make_labeled_phrase(convert_text(words), flag)
        return make_plain_phrase(convert_text(token))

    @cached_property
    def _tax_name(self) -> str:
        key = f"tax {self.invoice.tax_name.lower().rstrip('.')}"
        return self.get_wording(key) if key in self._wording_keys else self.invoice.tax_name

    @cached_property
    def _date_formatter(self) -> DateFormatter:
        return DateFormatter(
            *(self.get_wording(key).split() for key in ("months", "short_months", "weekdays", "ordinals"))
        )

    @cached_property
    def _date_pattern(self) -> str:
        """The date format. A foreign day-month order is used only if the day is above 12 in every labeled date."""
        invoice = self.invoice
        dates = (invoice.date, invoice.payment.due_date, invoice.order_date, invoice.shipping and invoice.shipping.date)
        use_foreign_order = self.preferences.sample_bool("foreign dates", 0.06) and all(
            date.day > 12 for date in dates if date
        )
        return self.get_wording("foreign_date_format" if use_foreign_order else "date_format")

    def _get_currency_names(self) -> dict[str, str]:
        code = self.invoice.currency
        names = {
            form: self.get_wording(key) for form in ("sign", "word") if (key := f"{form} {code}") in self._wording_keys
        }
        return {"code": code, **names}


def _get_traits(invoice: Invoice) -> frozenset[str]:
    """Return the traits of `invoice` that the tags of a wording can require or exclude."""
    traits = {
        invoice.country: True,
        invoice.trade: True,
        invoice.document_type: True,
        "paid": bool(invoice.totals.paid) and not invoice.totals.due,
        "person": invoice.buyer.kind == "person",
        "shipped": invoice.shipping is not None,
        "hours": all(item.unit_code == "HUR" for item in invoice.items),
        "days": all(item.unit_code == "DAY" for item in invoice.items),
        "inclusive": invoice.prices_include_vat,
        "untaxed": not invoice.totals.vat,
        "credit": invoice.credit_note,
        "structured": invoice.payment.reference_is_structured,
    }
    return frozenset(name for name, applies in traits.items() if applies)


@cache
def _find_texts_without_terms(texts: tuple[str, ...], terms: tuple[str, ...]) -> tuple[int, ...]:
    """Return the indices of the `texts` that contain none of `terms` outside their placeholders."""
    literal_texts = (re.sub(r"\{\w+\}", "", text).casefold() for text in texts)
    return tuple(index for index, text in enumerate(literal_texts) if not any(term in text for term in terms))


@cache
def _tokenize_wording(wording: str) -> tuple[str, ...]:
    return tuple(filter(None, MARKUP_PATTERN.split(wording)))


@cache
def _compile_currency_pattern(*names: str) -> re.Pattern[str]:
    patterns = (rf"(?<![^\W\d]){name}s?(?![\w-])" if name.isalpha() else re.escape(name) for name in names)
    return re.compile(f"({'|'.join(patterns)})", re.IGNORECASE)
