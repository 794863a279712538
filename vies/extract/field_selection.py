"""Ranks the candidates of each field, and selects one."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from invoicegen.fields import Kind
from vies.config import Config
from vies.extract.candidates import (
    EXPECTED_FIELDS,
    MIN_CONFIDENCE,
    Candidate,
    CandidatesByField,
    build_candidates,
    get_min_confidence,
    sort_by_confidence,
)
from vies.extract.derived_fields import merge_vat_rows
from vies.extract.entities import Entity
from vies.extract.parties import rerank_party_candidates, resolve_duplicate_parties
from vies.extract.payment_details import is_buyer_account
from vies.extract.table_rows import CandidateRow
from vies.extract.totals import TOTALS, select_totals
from vies.parsing.company_names import has_legal_form_suffix
from vies.parsing.dates import parse_date
from vies.parsing.normalization import normalize_alphanumeric
from vies.parsing.values import DocumentLocale


def build_field_candidates(
    entities: Sequence[Entity], config: Config, locale: DocumentLocale, names: Iterable[str]
) -> dict[str, list[Candidate]]:
    """Return the candidates of each field in `names` that the model has, best first."""
    entities = [entity for entity in entities if not is_buyer_account(entity)]
    candidates = {}
    for name in names:
        if name in config.fields:
            field_entities = (entity for entity in entities if entity.name == name)
            ranked = _rerank_candidates(name, build_candidates(field_entities, Kind(config.fields[name]), locale))
            candidates[name] = _prefer_dates(ranked, locale) if name in config.dates else ranked
    return candidates | dict(rerank_party_candidates(candidates))


def select_fields(
    candidates: CandidatesByField, config: Config, vat_rows: Sequence[CandidateRow] = ()
) -> dict[str, Candidate]:
    """Return the best candidate of each field that has a confident one. The totals are selected jointly."""
    fields = {
        name: ranked[0]
        for name, ranked in candidates.items()
        if ranked and ranked[0].confidence >= get_min_confidence(name, config.expected) and name not in TOTALS
    }
    vat_amounts = [row["vat_amount"] for row in merge_vat_rows(vat_rows, {}) if "vat_amount" in row]
    fields |= select_totals(candidates, vat_amounts)
    resolve_duplicate_parties(fields, candidates)
    return {name: field.discount_for_alternatives(candidates.get(name, [])) for name, field in fields.items()}


def check_dates(fields: Mapping[str, Candidate], config: Config, locale: DocumentLocale) -> dict[str, Candidate]:
    """Return `fields` with review flags on ambiguous dates, and on a due date before the invoice date."""
    checked = dict(fields)
    for name, field in fields.items():
        if config.fields[name] == Kind.DATE and field.entity and not locale.date_order.is_settled:
            text = field.entity.text
            if parse_date(text, month_first=True) != parse_date(text, month_first=False):
                checked[name] = field.flag_for_review("the document does not settle the order of day and month")
    due_date, invoice_date = checked.get("due_date"), checked.get("invoice_date")
    if due_date and invoice_date and due_date.value < invoice_date.value:
        checked["due_date"] = due_date.flag_for_review("it is before the invoice date")
    return checked


def _rerank_candidates(name: str, candidates: list[Candidate]) -> list[Candidate]:
    """Apply the ranking rules that are specific to the field `name`."""
    if name in EXPECTED_FIELDS:
        candidates = _prefer_first_page(candidates)
    if name == "invoice_number":
        candidates = [candidate for candidate in candidates if re.search(r"\d", candidate.value)]
    if name.endswith("_name"):
        candidates = _prefer_legal_name(candidates)
    if name == "iban":
        candidates = _prefer_first_account(candidates)
    return candidates


def _prefer_first_page(candidates: list[Candidate]) -> list[Candidate]:
    """Halve the confidence of candidates after the first page that has any, as those may belong to an attachment."""
    first_page = min((candidate.entity.page for candidate in candidates if candidate.entity), default=1)
    return sort_by_confidence(
        candidate if candidate.entity and candidate.entity.page == first_page else _halve_confidence(candidate)
        for candidate in candidates
    )


def _prefer_legal_name(candidates: list[Candidate]) -> list[Candidate]:
    """Prepend a longer name that contains the best one, as a logo often has a short form of the legal name."""
    if not candidates or has_legal_form_suffix(candidates[0].value):
        return candidates
    best_name = normalize_alphanumeric(candidates[0].value)
    containing = [
        candidate
        for candidate in candidates
        if best_name in normalize_alphanumeric(candidate.value) and candidate.confidence >= MIN_CONFIDENCE
    ]
    return sorted(containing[:2], key=lambda candidate: -len(candidate.value))[:1] + candidates


def _prefer_first_account(candidates: list[Candidate]) -> list[Candidate]:
    """Prepend the account that is printed first among those that are nearly as confident as the best."""
    confident = [
        candidate
        for candidate in candidates
        if candidate.confidence > 0.8 * candidates[0].confidence
        and candidate.failed_check == candidates[0].failed_check
    ]
    return sorted(confident, key=_get_reading_order_key)[:1] + candidates


def _prefer_dates(candidates: list[Candidate], locale: DocumentLocale) -> list[Candidate]:
    """Halve the confidence of candidates that do not parse as a date."""
    month_first = locale.date_order.month_first
    return sort_by_confidence(
        candidate if parse_date(candidate.value, month_first) else _halve_confidence(candidate)
        for candidate in candidates
    )


def _halve_confidence(candidate: Candidate) -> Candidate:
    return replace(candidate, confidence=candidate.confidence / 2)


def _get_reading_order_key(candidate: Candidate) -> tuple[float, ...]:
    entity = candidate.entity
    return (entity.page, round(entity.box[1], 2), entity.box[0]) if entity else ()
