"""The title and the document's numbers and dates, including unlabeled distractors that resemble them."""

import datetime
import re
from collections.abc import Collection, Iterator
from itertools import islice

from invoicegen.display import Phrase
from invoicegen.layouts.content.references import add_time, select_reference_group
from invoicegen.layouts.phrases import CaptionedValue, join_phrases, make_labeled_phrase, make_plain_phrase, text_of
from invoicegen.layouts.voice import Voice

# The keys in their usual order, with the probability that a supplier prints each if the invoice has a value.
_KEY_PROBABILITIES = {
    "invoice_number": 1,
    "invoice_date": 1,
    "corrected_number": 1,
    "valid_until": 0.75,
    "due_date": 0.62,
    "customer_number": 0.9,
    "order_number": 0.96,
    "order_date": 0.75,
    "paid_on": 0.3,
    "related_number": 0.06,
    "our_reference": 0.12,
    "quote_number": 0.06,
    "contract_number": 0.08,
    "project_number": 0.05,
    "supplier_number": 0.04,
    "cost_centre": 0.03,
    "other_number": 0.07,
    "coded_reference": 0.08,
    "delivery_note_number": 0.7,
    "shipping_date": 0.7,
    "service_date": 0.2,
    "period": 0.8,
    "other_date": 0.1,
    "shipping_mode": 0.3,
    "parcel_number": 0.4,
    "buyer_vat": 0.33,
    "seller_vat": 0.16,
    "payment_terms": 0.25,
    "payment_mode": 0.15,
    "payment_reference": 0.1,
    "seller_contact": 0.2,
    "buyer_contact": 0.06,
    "currency_code": 0.07,
    "subject": 0.3,
}
# These override `_KEY_PROBABILITIES` if the invoice date is omitted.
_FALLBACK_DATE_PROBABILITIES = {"order_date": 1, "shipping_date": 1, "service_date": 0.7}
# These apply to documents other than invoices and credit notes.
_OTHER_TYPE_PROBABILITIES = dict.fromkeys(("related_number", "quote_number", "service_date", "other_date"), 0)
_DISTRACTOR_CODE_KEYS = (
    "our_reference",
    "quote_number",
    "contract_number",
    "project_number",
    "supplier_number",
    "cost_centre",
    "other_number",
    "coded_reference",
)
_DATE_KEY_BY_NUMBER_KEY = {
    "invoice_number": "invoice_date",
    "order_number": "order_date",
    "delivery_note_number": "shipping_date",
}
_BLANKABLE_KEYS = {"order_number", "customer_number", "buyer_vat", "due_date", "buyer_contact"}
_PRIORITY_KEYS = (
    "invoice_number",
    "invoice_date",
    "corrected_number",
    "valid_until",
    "due_date",
    "order_number",
    "customer_number",
)
_CODE_PATTERNS = (
    "#####",
    "######",
    "########",
    "@@-#####",
    "@######",
    "Y-####",
    "Y/###",
    "@@Y####",
    "###-###-##",
    "@@@/##",
    "@@@@@###",
    "@@@@-@@@",
    "##-#####-##",
    "@@_Y_##",
)


def render_title(text_provider: Voice, with_number: bool = False, with_date: bool = False) -> Phrase:
    """Return `Invoice`, `Invoice no. 12` or `Invoice 12 of 5 March`, in the letter case of the wording file."""
    dated_title = text_provider.render_sentence("title_dated") if with_number and with_date else ()
    numbered_title = dated_title or (text_provider.render_sentence("title_numbered") if with_number else ())
    return numbered_title or text_provider.add_translation("title", text_provider.render_sentence("title"))


def render_dateline(text_provider: Voice) -> Phrase:
    """Return the invoice date as a letter prints it, with the seller's town."""
    return text_provider.render_sentence("place_and_date")


def render_page_number(text_provider: Voice, page_number: int, page_count: int) -> Phrase:
    return text_provider.render_sentence(
        "page_number", page=make_plain_phrase(str(page_number)), pages=make_plain_phrase(str(page_count))
    )


def build_metadata_pairs(
    text_provider: Voice, excluded_keys: Collection[str] = (), max_count: int = 12, with_blanks: bool = False
) -> list[CaptionedValue]:
    """Return up to `max_count` numbers, dates and references, preferring those of `_PRIORITY_KEYS`.

    `excluded_keys` are the keys that the page prints elsewhere. `with_blanks` keeps some captions that have no value.
    """
    preferences = text_provider.preferences
    probabilities = (
        _KEY_PROBABILITIES | _FALLBACK_DATE_PROBABILITIES
        if "invoice_date" in text_provider.omitted_fields
        else _KEY_PROBABILITIES
    )
    if not text_provider.is_invoice:
        probabilities = probabilities | _OTHER_TYPE_PROBABILITIES
    if _has_bare_seller_vat(text_provider):
        probabilities = probabilities | {"seller_vat": 1}
    selected_keys = [
        key
        for key, probability in probabilities.items()
        if key not in excluded_keys and preferences.sample_bool(f"fact {key}", probability)
    ]
    blankable_keys = _BLANKABLE_KEYS if with_blanks and text_provider.is_invoice else set()
    blankable_keys = blankable_keys if text_provider.invoice.seller.vat else blankable_keys - {"buyer_vat"}
    pairs = [
        pair
        for key in selected_keys
        if (pair := build_metadata_pair(text_provider, key)).value or key in blankable_keys
    ]
    used_captions = {text_of(pair.caption).casefold() for pair in pairs}
    has_exclusive_group = (select_reference_group(text_provider) or {}).get("exclusive", False)
    references = [
        (caption, value)
        for caption, value in text_provider.invoice.references
        if caption.casefold() not in used_captions and not has_exclusive_group
    ]
    pairs += [
        CaptionedValue(text_provider.apply_caption_case(caption), make_plain_phrase(value), "reference")
        for caption, value in references
    ]
    priority_keys = (*_PRIORITY_KEYS, "seller_vat") if _has_bare_seller_vat(text_provider) else _PRIORITY_KEYS
    indices = sorted(range(len(pairs)), key=lambda index: pairs[index].key not in priority_keys)[:max_count]
    max_jitter = preferences.sample_weighted("fact disorder", {0: 3, 3: 4, 8: 3})
    indices.sort(key=lambda index: index + max_jitter * preferences.sample_uniform(f"place of {pairs[index].key}"))
    return [pairs[index] for index in indices]


def merge_numbers_with_dates(text_provider: Voice, pairs: list[CaptionedValue]) -> list[CaptionedValue]:
    """Return `pairs` with each number and its date merged, as in ERP systems: `Order/Date  123 / 01.02.2024`."""
    pairs_by_key = {pair.key: pair for pair in pairs if pair.value}
    date_keys = {
        number_key: date_key
        for number_key, date_key in _DATE_KEY_BY_NUMBER_KEY.items()
        if number_key in pairs_by_key and date_key in pairs_by_key
    }
    separator = text_provider.preferences.sample_weighted("before a joint date", {" / ": 5, "/ ": 1, " - ": 1})

    def merge_with_date(pair: CaptionedValue) -> CaptionedValue:
        caption = text_provider.render_caption("and_date", caption=pair.caption)
        return CaptionedValue(
            caption, join_phrases((pair.value, pairs_by_key[date_keys[pair.key]].value), separator), pair.key
        )

    return [
        merge_with_date(pair) if pair.key in date_keys else pair for pair in pairs if pair.key not in date_keys.values()
    ]


def insert_references(
    text_provider: Voice, pairs: list[CaptionedValue], references: list[CaptionedValue]
) -> list[CaptionedValue]:
    """Return `pairs` with `references` before, after or among them. A reference with a duplicate caption is dropped."""
    preferences = text_provider.preferences
    captions = {text_of(pair.caption).casefold() for pair in pairs}
    references = [pair for pair in references if text_of(pair.caption).casefold() not in captions]
    position = preferences.sample_weighted("position of references", {"before": 3, "after": 3, "among": 4})
    if position != "among" or not references:
        return references + pairs if position == "before" else pairs + references
    indices = sorted(int((len(pairs) + 1) * preferences.sample_uniform(f"index of {pair.key}")) for pair in references)
    merged_pairs = list(pairs)
    for offset, (index, reference) in enumerate(zip(indices, references, strict=True)):
        merged_pairs.insert(index + offset, reference)
    return merged_pairs


def build_metadata_pair(text_provider: Voice, key: str) -> CaptionedValue:
    """Return the pair for `key`. Its value is empty if the invoice has none."""
    invoice = text_provider.invoice
    if key in _DISTRACTOR_CODE_KEYS:
        return text_provider.make_pair(key, sample_distractor_code(text_provider, key))
    if key == "customer_number" and (reference := render_customer_reference(text_provider)):
        show_as_reference = text_provider.preferences.sample_bool("reference among facts", 0.4)
        return (
            CaptionedValue(text_provider.render_caption("customer_reference"), reference, key)
            if show_as_reference
            else text_provider.make_pair(key)
        )
    if key == "related_number":
        return text_provider.make_pair(key, () if invoice.credit_note else _sample_earlier_number(text_provider))
    if key == "seller_vat" and (
        _has_bare_seller_vat(text_provider) or text_provider.preferences.sample_bool("plain seller vat", 0.5)
    ):
        return text_provider.make_pair("vat_number", text_provider.render_value(key))._replace(key=key)
    if key in ("service_date", "other_date"):
        day = invoice.date - datetime.timedelta(max(0, text_provider.create_rng(key).randint(-6, 25)))
        has_actual_date = key == "service_date" and (invoice.shipping or invoice.period)
        return text_provider.make_pair(key, () if has_actual_date else text_provider.format_date(day))
    if key in ("due_date", "payment_terms") and not _has_payment_term(text_provider):
        return text_provider.make_pair(key, ())
    is_invoice_date = key == "invoice_date" and key not in text_provider.omitted_fields
    if is_invoice_date and text_provider.preferences.sample_bool(
        "time of issue", 0.3 if invoice.payment.paid_on else 0.05
    ):
        return text_provider.make_pair(key, add_time(text_provider, text_provider.render_value(key), key))
    if key == "paid_on" and invoice.payment.paid_on and text_provider.preferences.sample_bool("time of payment", 0.25):
        return text_provider.make_pair(key, add_time(text_provider, text_provider.render_value(key), "invoice_date"))
    pair = text_provider.make_pair(key)
    has_hash_prefix = key in ("invoice_number", "order_number") and text_provider.preferences.sample_bool(
        "hash before numbers", 0.05
    )
    return (
        pair._replace(value=make_plain_phrase("#") + pair.value)
        if has_hash_prefix and pair.value and "#" not in text_of(pair.caption)
        else pair
    )


def render_customer_reference(text_provider: Voice) -> Phrase:
    """Return the customer number labeled as `payment_reference`, or an empty phrase.

    Some suppliers ask for the customer number on an open transfer that has no payment reference.
    """
    invoice, payment = text_provider.invoice, text_provider.invoice.payment
    is_open = (
        payment.mode == "transfer" and invoice.totals.due > 0 and text_provider.is_invoice and not invoice.credit_note
    )
    if (
        payment.reference
        or not is_open
        or not text_provider.preferences.sample_bool("customer number as reference", 0.3)
    ):
        return ()
    return make_labeled_phrase(invoice.customer_number, "payment_reference")


def sample_distractor_code(text_provider: Voice, purpose: str) -> Phrase:
    """Return an unlabeled random code, whose pattern is fixed per supplier and `purpose`."""
    rng = text_provider.create_rng(purpose)
    pattern = text_provider.preferences.sample_weighted(f"shape of {purpose}", dict.fromkeys(_CODE_PATTERNS, 1))
    letters = (
        chr(65 + int(26 * text_provider.preferences.sample_uniform(f"{purpose} {index}")))
        for index in range(len(pattern))
    )
    pattern = re.sub("#", lambda _: str(rng.randrange(10)), pattern).replace("Y", str(text_provider.invoice.date.year))
    return make_plain_phrase(re.sub("@", lambda _: next(letters), pattern))


def iter_coded_references(text_provider: Voice) -> Iterator[CaptionedValue]:
    """Yield unlabeled reference codes typical of electronic invoices, each with a different caption."""
    for index, caption in enumerate(islice(text_provider.iter_sentences("coded_reference"), 1, None)):
        yield CaptionedValue(
            text_provider.apply_caption_case(text_of(caption)),
            sample_distractor_code(text_provider, f"code {index}"),
            f"code {index}",
        )


def _sample_earlier_number(text_provider: Voice) -> Phrase:
    """Return the invoice number with a lower counter, or an empty phrase if there is no lower one."""
    number = text_provider.invoice.number
    matches = list(re.finditer(r"\d+", number))
    if not matches or int(matches[-1][0]) < 2:
        return ()
    last_match = matches[-1]
    counter = max(1, int(last_match[0]) - text_provider.create_rng("related invoice").randint(1, 40))
    return make_plain_phrase(
        f"{number[: last_match.start()]}{counter:0{len(last_match[0])}}{number[last_match.end() :]}"
    )


def _has_bare_seller_vat(text_provider: Voice) -> bool:
    """Return whether the seller's VAT number is listed with the numbers and dates, under a caption without a party."""
    return not text_provider.invoice.buyer.vat and text_provider.preferences.sample_bool("seller vat among facts", 0.15)


def _has_payment_term(text_provider: Voice) -> bool:
    """Return whether to print a due date. Few suppliers do so on a credit note or an invoice that is already paid."""
    invoice = text_provider.invoice
    return not (invoice.payment.paid_on or invoice.credit_note) or text_provider.preferences.sample_bool(
        "term when paid", 0.4
    )
