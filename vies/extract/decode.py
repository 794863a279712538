"""Converts the tagged pages of one document to its prediction.

A failed check reranks candidates or flags a value for review. It never changes a printed value.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from invoicegen.fields import FIELDS, ITEM_PREFIX, VAT_COLUMNS, Kind
from vies.config import Config
from vies.extract.candidates import MIN_CONFIDENCE, Candidate, CandidatesByField
from vies.extract.converted_totals import has_several_currencies, remove_converted_totals
from vies.extract.currency import select_currency
from vies.extract.derived_fields import DOCUMENT_TYPE, derive_fields, merge_vat_rows
from vies.extract.entities import Entity
from vies.extract.entity_extraction import extract_entities
from vies.extract.field_selection import build_field_candidates, check_dates, select_fields
from vies.extract.line_items import select_line_items
from vies.extract.payment_details import add_captioned_payments, check_payment_details
from vies.extract.review_reasons import iter_field_reasons, iter_sum_reasons
from vies.extract.row_sums import remove_attachment_rows
from vies.extract.seller_country import find_seller_countries
from vies.extract.splitting import remove_copies
from vies.extract.summary_amounts import iter_summary_amounts
from vies.extract.table_rows import CandidateRow, build_rows
from vies.extract.titles import find_title_type
from vies.extract.totals import GROSS, NET, TOTALS, select_totals
from vies.extract.wrapped_rows import join_wrapped_rows
from vies.parsing.dates import resolve_date_order
from vies.parsing.values import DocumentLocale
from vies.structures.predictions import FieldPrediction, Prediction
from vies.structures.tagged_page import TaggedPage

_COUNTRY_EVIDENCE_FIELDS = ("seller_name", "seller_address", "seller_vat", "buyer_address", "buyer_vat", "iban")
_MIN_INVOICE_CONFIDENCE = 0.5  # of a field that counts as evidence that the document is an invoice


@dataclass(frozen=True)
class _Document:
    """The inputs that all decoding steps share."""

    pages: Sequence[TaggedPage]  # without copies
    lines: list[str]  # the text of every segment
    entities: list[Entity]
    locale: DocumentLocale
    seller_countries: list[str]
    summary_amounts: list[Candidate]  # every amount outside the line items


@dataclass(frozen=True)
class _Selection:
    """The values that are selected for a document."""

    fields: dict[str, Candidate] = field(default_factory=dict)
    line_items: list[CandidateRow] = field(default_factory=list)
    vat_rows: list[CandidateRow] = field(default_factory=list)

    def to_prediction(self, reasons: list[str]) -> Prediction:
        return {
            "review": bool(reasons),
            "reasons": reasons,
            "fields": _serialize_candidates(self.fields),
            "line_items": [_serialize_candidates(row) for row in self.line_items],
            "vat_breakdown": [_serialize_candidates(row) for row in self.vat_rows],
        }


def decode_document(pages: Sequence[TaggedPage], config: Config) -> Prediction:
    """Return the prediction for the document that consists of `pages`, without the keys `source` and `pages`."""
    document = _analyze_pages(pages, config)
    item_rows = _build_item_rows(document, config)
    candidates = _collect_candidates(document, item_rows, config)
    selection = _select_printed_values(document, candidates, item_rows, config)
    if not _is_invoice(selection):
        return _Selection().to_prediction(list(iter_field_reasons({}, config)) or ["fields is empty"])
    selection = _check_and_derive_values(selection, document, candidates, config)
    reasons = [
        *iter_field_reasons(selection.fields, config),
        *iter_sum_reasons(selection.fields, selection.line_items, selection.vat_rows, document.summary_amounts),
    ]
    return selection.to_prediction(reasons)


def list_field_names(config: Config) -> list[str]:
    """Return the names that a prediction's `fields` can have, in output order."""
    names = (name for name in config.fields if not name.startswith(ITEM_PREFIX) and name not in VAT_COLUMNS)
    return list(dict.fromkeys([DOCUMENT_TYPE] * ("credit_note" in config.fields) + list(names)))


def _analyze_pages(pages: Sequence[TaggedPage], config: Config) -> _Document:
    """Return the entities and the locale. The seller's fields are decoded first, as its country sets the date order."""
    pages = remove_copies(pages)
    lines = [line for page in pages for line in page.tokens.segment_texts]
    locale = DocumentLocale.from_lines(lines)
    entities = _extract_document_entities(pages, config)
    party_fields = select_fields(build_field_candidates(entities, config, locale, _COUNTRY_EVIDENCE_FIELDS), config)
    seller_countries = find_seller_countries(party_fields, lines)
    locale = replace(locale, date_order=resolve_date_order(locale.date_order, seller_countries))
    summary_amounts = list(iter_summary_amounts(pages, config.classes, locale))
    return _Document(pages, lines, entities, locale, seller_countries, summary_amounts)


def _extract_document_entities(pages: Sequence[TaggedPage], config: Config) -> list[Entity]:
    """Return the entities of all pages. An ambiguous dash is a minus only on a credit note, and is always flagged."""
    table_classes = config.fields.keys() - list_field_names(config)
    entities = [entity for page in pages for entity in extract_entities(page, config.classes, table_classes)]
    is_credit_note = any(entity.name == "credit_note" and entity.confidence > MIN_CONFIDENCE for entity in entities)
    sign, reason = "- " * is_credit_note, "the dash before it may be a minus or a separator"
    return [
        replace(entity, text=sign + entity.text, review_reason=reason) if entity.has_ambiguous_dash else entity
        for entity in entities
    ]


def _build_item_rows(document: _Document, config: Config) -> list[CandidateRow]:
    """Return all rows of the item table, including subtotals and notes."""
    column_kinds = {
        name.removeprefix(ITEM_PREFIX): Kind(kind)
        for name, kind in config.fields.items()
        if name.startswith(ITEM_PREFIX)
    }
    rows = build_rows(document.entities, column_kinds, ITEM_PREFIX, document.locale)
    return join_wrapped_rows(rows, {page.number: page for page in document.pages}, config.classes)


def _collect_candidates(document: _Document, item_rows: Sequence[CandidateRow], config: Config) -> CandidatesByField:
    """Return the candidates of every field, without totals in a second currency and with untagged payments."""
    amounts = document.summary_amounts
    candidates = build_field_candidates(document.entities, config, document.locale, list_field_names(config))
    if has_several_currencies(document.lines):
        candidates |= remove_converted_totals(candidates, amounts, select_line_items(item_rows, ()))
    candidates |= add_captioned_payments(candidates, select_totals(candidates, []).get(GROSS), amounts)
    return candidates


def _select_printed_values(
    document: _Document, candidates: CandidatesByField, item_rows: Sequence[CandidateRow], config: Config
) -> _Selection:
    vat_rows = build_rows(document.entities, VAT_COLUMNS, "", document.locale)
    fields = select_fields(candidates, config, vat_rows)
    line_items = select_line_items(item_rows, {fields[name].number for name in (NET, GROSS) if name in fields})
    return _Selection(fields, remove_attachment_rows(line_items, fields, document.summary_amounts), vat_rows)


def _is_invoice(selection: _Selection) -> bool:
    """Return whether there is a total, a priced row, an invoice number with its date, or a user-defined field.

    Names and a date are not enough, because a letter has those too.
    """
    names = {name for name, candidate in selection.fields.items() if candidate.confidence > _MIN_INVOICE_CONFIDENCE}
    is_priced = not names.isdisjoint((*TOTALS, "amount_due")) or any("total" in row for row in selection.line_items)
    return is_priced or {"invoice_number", "invoice_date"} <= names or bool(names - FIELDS.keys())


def _check_and_derive_values(
    selection: _Selection, document: _Document, candidates: CandidatesByField, config: Config
) -> _Selection:
    """Return `selection` with review flags, the currency and the derived values, and its fields in output order."""
    fields = check_dates(selection.fields, config, document.locale)
    fields |= check_payment_details(fields, candidates)
    if "currency" in candidates and (
        currency := select_currency(
            fields, selection.line_items, candidates["currency"], document.lines, document.seller_countries
        )
    ):
        fields["currency"] = currency
    fields = derive_fields(fields, candidates, find_title_type(document.pages[0].tokens))
    fields = {name: fields[name] for name in list_field_names(config) if name in fields}
    return _Selection(fields, selection.line_items, merge_vat_rows(selection.vat_rows, fields))


def _serialize_candidates(candidates: Mapping[str, Candidate]) -> dict[str, FieldPrediction]:
    return {name: candidate.to_prediction() for name, candidate in candidates.items()}
