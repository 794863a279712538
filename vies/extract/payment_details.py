"""Rules for the bank account, the payment reference and earlier payments."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from invoicegen.model.locales.check_digits import CHECK_DIGIT_SCHEMES
from vies.extract.candidates import Candidate, CandidatesByField
from vies.extract.entities import Entity
from vies.parsing.lexicon import compile_phrases
from vies.parsing.normalization import fold_text

_CAPTIONED_CONFIDENCE = 0.8  # of a payment that is identified by its caption alone
_MAX_CAPTION_LENGTH = 40  # a longer text is a sentence, which may repeat a payment or state a condition


def is_buyer_account(entity: Entity) -> bool:
    """Return whether `entity` is an IBAN or a BIC that the text before it assigns to the buyer: "your account"."""
    if entity.name not in ("iban", "bic"):
        return False
    sentence = re.split(r"(?<=[a-z]{4})\. |\d{4}", fold_text(entity.caption))[-1]
    buyer_phrase_end, seller_phrase_end = (
        max((match.end() for match in compile_phrases(key).finditer(sentence)), default=0)
        for key in ("buyer_account", "seller_account")
    )
    return buyer_phrase_end > seller_phrase_end


def add_captioned_payments(
    candidates: CandidatesByField, gross: Candidate | None, summary_amounts: Sequence[Candidate]
) -> CandidatesByField:
    """Return new candidate lists for `amount_paid` and `amount_due`.

    An amount after `gross` whose caption marks it as paid is added to the first and removed from the second.
    """
    if not (gross and gross.entity and "amount_paid" in candidates):
        return {}
    payments = [
        replace(amount, confidence=_CAPTIONED_CONFIDENCE)
        for amount in summary_amounts
        if amount.entity
        and amount.number
        and amount.position > gross.position
        and len(amount.entity.caption) < _MAX_CAPTION_LENGTH
        and compile_phrases("settled_amount").search(fold_text(amount.entity.caption))
    ]
    positions = {payment.position for payment in payments}
    tagged = [payment for payment in candidates["amount_paid"] if payment.confidence > _CAPTIONED_CONFIDENCE]
    untagged = [payment for payment in payments if abs(payment.number) not in {abs(other.number) for other in tagged}]
    return {
        "amount_paid": [*tagged, *untagged] if untagged else candidates["amount_paid"],
        "amount_due": [amount for amount in candidates.get("amount_due", []) if amount.position not in positions],
    }


def check_payment_details(fields: Mapping[str, Candidate], candidates: CandidatesByField) -> dict[str, Candidate]:
    """Return flagged copies of an IBAN that may be the buyer's, and of a Dutch reference with a wrong check digit."""
    iban, reference, flagged_fields = fields.get("iban"), fields.get("payment_reference"), {}
    is_only_account = len({candidate.value for candidate in candidates.get("iban", [])}) == 1
    if (
        iban
        and iban.entity
        and is_only_account
        and compile_phrases("transfer_by_seller").search(fold_text(iban.entity.caption))
    ):
        flagged_fields["iban"] = iban.flag_for_review("it may be the buyer's account")
    is_dutch = iban and iban.value.startswith("NL") and reference and re.fullmatch(r"\d{16}", reference.value)
    if reference and is_dutch and CHECK_DIGIT_SCHEMES["nl_payment"](reference.value[1:]) != reference.value:
        flagged_fields["payment_reference"] = reference.flag_for_review("its check digits are wrong")
    return flagged_fields
