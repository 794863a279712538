"""Assigns names, VAT numbers and accounts to the seller or the buyer."""

from dataclasses import replace
from itertools import product

from rapidfuzz.distance import Levenshtein

from vies.extract.candidates import MIN_CONFIDENCE, Candidate, CandidatesByField, get_min_confidence
from vies.parsing.normalization import normalize_alphanumeric

_VAT_FIELDS = ("seller_vat", "buyer_vat")
_DISTINCT_FIELD_PAIRS = (("seller_name", "buyer_name"), _VAT_FIELDS)
_CONFIDENCE_THRESHOLD = 0.5


def rerank_party_candidates(candidates: CandidatesByField) -> CandidatesByField:
    """Return new candidate lists for the party fields whose ranking depends on other fields."""
    updates = {
        **_reassign_second_vat_number(candidates, *_VAT_FIELDS),
        **_reassign_second_vat_number(candidates, *reversed(_VAT_FIELDS)),
    }
    if "buyer_name" in candidates:  # goods are usually shipped to the buyer
        buyer_names = candidates["buyer_name"]
        recipients = [replace(name, confidence=name.confidence / 3) for name in candidates.get("shipping_name", [])[:1]]
        is_recipient_better = recipients and (not buyer_names or buyer_names[0].confidence < recipients[0].confidence)
        updates["buyer_name"] = recipients + buyer_names if is_recipient_better else buyer_names
    if "iban" in candidates and _filter_confident(candidates.get("direct_debit", [])):
        updates["iban"] = _filter_confident(candidates["iban"])  # with direct debit, the others may be the buyer's
    return updates


def resolve_duplicate_parties(fields: dict[str, Candidate], candidates: CandidatesByField) -> None:
    """Where seller and buyer have the same value in `fields`, replace both by the best pair that differs.

    The best pair may omit one of the two fields.
    """
    for names in _DISTINCT_FIELD_PAIRS:
        seller_field, buyer_field = names
        if (
            seller_field in fields
            and buyer_field in fields
            and _is_same_value(fields[seller_field], fields[buyer_field])
        ):
            pairs = product(*([*candidates[name][:4], Candidate("", get_min_confidence(name))] for name in names))
            distinct_pairs = (pair for pair in pairs if not _is_same_value(*pair))
            best_pair = max(distinct_pairs, key=lambda pair: pair[0].confidence * pair[1].confidence)
            del fields[seller_field], fields[buyer_field]
            fields |= {name: candidate for name, candidate in zip(names, best_pair, strict=True) if candidate.value}


def _reassign_second_vat_number(candidates: CandidatesByField, name: str, other_name: str) -> CandidatesByField:
    """If the field `name` has two confident values and `other_name` has none, move one: a party has one VAT number."""
    pair = _filter_confident(candidates.get(name, []))
    if len(pair) != 2 or other_name not in candidates or Levenshtein.distance(pair[0].value, pair[1].value) < 4:
        return {}
    other_confidences = {candidate.value: candidate.confidence for candidate in candidates[other_name]}
    if max(other_confidences.values(), default=0) >= MIN_CONFIDENCE:
        return {}
    retained, moved = sorted(pair, key=lambda candidate: other_confidences.get(candidate.value, 0))
    return {name: [retained], other_name: [replace(moved, confidence=_CONFIDENCE_THRESHOLD)]}


def _filter_confident(candidates: list[Candidate]) -> list[Candidate]:
    return [candidate for candidate in candidates if candidate.confidence > _CONFIDENCE_THRESHOLD]


def _is_same_value(first: Candidate, second: Candidate) -> bool:
    return normalize_alphanumeric(first.value) == normalize_alphanumeric(second.value)
