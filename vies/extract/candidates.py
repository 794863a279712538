"""Candidate values of a field, with their confidence."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from invoicegen.fields import CLASSES, Kind
from vies.extract.entities import Entity
from vies.parsing.company_names import truncate_after_legal_form
from vies.parsing.identifiers import IDENTIFIER_PATTERNS, correct_ocr_confusions, verify_check_digits
from vies.parsing.normalization import normalize_alphanumeric
from vies.parsing.values import DocumentLocale, parse_value
from vies.structures.predictions import FieldPrediction

REVIEW_THRESHOLD = 0.98  # a value with a lower confidence is flagged for review
MIN_CONFIDENCE = 0.4  # a field with a lower confidence is omitted
EXPECTED_FIELDS = {"invoice_number", "invoice_date", "seller_name", "buyer_name"}  # nearly every invoice has these
_MIN_EXPECTED_FIELD_CONFIDENCE = 0.1
_PARTY_NAME_FIELDS = ("seller_name", "buyer_name", "shipping_name")


@dataclass(frozen=True)
class Candidate:
    """A possible value of a field or of a table cell."""

    value: str
    confidence: float
    entity: Entity | None = None  # None for a derived value
    failed_check: str | None = None

    @property
    def number(self) -> Decimal:
        return Decimal(self.value)

    @property
    def position(self) -> tuple[int, int]:
        """The page number and the token index at which the value ends, or (0, 0) for a derived value."""
        return (self.entity.page, self.entity.lines[-1].stop) if self.entity else (0, 0)

    @property
    def review_reason(self) -> str | None:
        return self.failed_check or ("low confidence" if self.confidence < REVIEW_THRESHOLD else None)

    def flag_for_review(self, reason: str) -> "Candidate":
        """Return a copy whose `failed_check` is `reason`, unless an earlier check has already failed."""
        return replace(self, failed_check=self.failed_check or reason)

    def boost_confidence(self) -> "Candidate":
        """Return a copy with ten times the odds, for a value that passed a check that wrong values seldom pass."""
        return replace(self, confidence=self.confidence / (self.confidence + 0.1 * (1 - self.confidence)))

    def discount_for_alternatives(self, alternatives: Iterable["Candidate"]) -> "Candidate":
        """Return a copy whose `confidence` is reduced by the most confident of `alternatives`.

        An alternative is ignored if its normalized value contains this value or is contained in it.
        """
        text = normalize_alphanumeric(self.value)
        confidences = (
            alternative.confidence
            for alternative in alternatives
            if text not in (other_text := normalize_alphanumeric(alternative.value)) and other_text not in text
        )
        alternative_confidence = min(max(confidences, default=0), 0.99)
        confidence = self.confidence * (1 - alternative_confidence) / (1 - self.confidence * alternative_confidence)
        return replace(self, confidence=confidence)

    def to_prediction(self) -> FieldPrediction:
        entity, reason = self.entity, self.review_reason
        prediction: FieldPrediction = {
            "value": self.value,
            "text": entity.text if entity else None,
            "confidence": round(self.confidence, 3),
            "page": entity.page if entity else None,
            "box": list(entity.box) if entity else None,
            "review": reason is not None,
        }
        if reason:
            prediction["reason"] = reason
        return prediction


CandidatesByField = Mapping[str, list[Candidate]]  # best first


def build_candidates(entities: Iterable[Entity], kind: Kind, locale: DocumentLocale) -> list[Candidate]:
    """Return one candidate per distinct value of `entities`, best first.

    Repeated occurrences and valid check digits raise a value's confidence.
    """
    occurrences: dict[object, list[Candidate]] = {}
    for entity in entities:
        if (value := _parse_entity(entity, kind, locale)) is not None:
            key = Decimal(value) if kind in (Kind.AMOUNT, Kind.NUMBER) else normalize_alphanumeric(value)
            occurrences.setdefault(key, []).append(Candidate(value, entity.confidence, entity, entity.review_reason))
    return sort_by_confidence(map(_merge_occurrences, occurrences.values()))


def get_min_confidence(name: str, extra_expected_fields: Container[str] = ()) -> float:
    """Return the confidence from which the field `name` is reported."""
    is_expected = name in EXPECTED_FIELDS or name in extra_expected_fields
    return _MIN_EXPECTED_FIELD_CONFIDENCE if is_expected else MIN_CONFIDENCE


def sort_by_confidence(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Return `candidates` with the most confident first. Ties keep their order."""
    return sorted(candidates, key=lambda candidate: -candidate.confidence)


def _parse_entity(entity: Entity, kind: Kind, locale: DocumentLocale) -> str | None:
    """Return the normalized value of `entity`, or None if its text is not a valid value."""
    is_verbatim = kind is Kind.TEXT and entity.name not in CLASSES  # external data sets label punctuation too
    value = entity.text if is_verbatim else parse_value(entity.text, kind, locale)
    if value and entity.name in _PARTY_NAME_FIELDS:
        value = truncate_after_legal_form(value)
    if value and entity.name in IDENTIFIER_PATTERNS:
        value = correct_ocr_confusions(entity.name, value) if entity.from_pixels else value
        return value if IDENTIFIER_PATTERNS[entity.name].fullmatch(value) else None
    return value


def _merge_occurrences(occurrences: list[Candidate]) -> Candidate:
    """Return the confident occurrence on the earliest page, with the combined confidence of the best three."""
    best, *others = sort_by_confidence(occurrences)
    error_probability = 1 - best.confidence
    for other in others[:2]:
        error_probability *= 1 - other.confidence / 2  # halved, as one model's errors are not independent
    confident = (candidate for candidate in occurrences if candidate.confidence >= 0.8 * best.confidence)
    earliest = min(confident, key=lambda candidate: candidate.entity.page if candidate.entity else 0)
    merged = replace(earliest, confidence=1 - error_probability)
    assert merged.entity is not None
    is_valid = verify_check_digits(merged.entity.name, merged.value)
    if is_valid is False:
        return merged.flag_for_review("its check digits are wrong")
    # The gain is small: valid check digits confirm the characters, but not which party the number belongs to.
    return replace(merged, confidence=merged.confidence**0.7) if is_valid else merged
