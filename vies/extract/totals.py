"""Selects the net, VAT and gross totals jointly, preferring candidates for which net + VAT = gross."""

import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import product

from vies.extract.candidates import Candidate, CandidatesByField

TOTALS = NET, VAT, GROSS = ("total_net", "total_vat", "total_gross")
MAX_VAT_RATE = Decimal("0.3")
_SUM_BONUS = 4.0  # log-odds
_OMISSION_CONFIDENCE = 0.25  # a candidate with this confidence scores the same as omitting the total
_SUM_TOLERANCE = Decimal("0.011")


def select_totals(candidates: CandidatesByField, vat_by_rate: Sequence[Candidate]) -> dict[str, Candidate]:
    """Return the combination of totals with the best score. If one of the three is missing, it is derived.

    `vat_by_rate` are the amounts of the VAT breakdown, whose sum is another candidate for the VAT total.
    """
    choices = {name: [*candidates.get(name, [])[:4], None] for name in TOTALS}
    if len(vat_by_rate) > 1:
        vat_sum = sum(amount.number for amount in vat_by_rate)
        choices[VAT].append(Candidate(f"{vat_sum:f}", min(amount.confidence for amount in vat_by_rate) / 2))
    net, vat, gross = max(product(*choices.values()), key=lambda totals: _score_totals(*totals))
    if net and vat and gross:
        is_consistent = _is_sum_consistent(net, vat, gross)
        net, vat, gross = (
            total.boost_confidence() if is_consistent else total.flag_for_review("net + VAT is not gross")
            for total in (net, vat, gross)
        )
    elif net and gross and _is_plausible_vat(net.number, gross.number - net.number) and net.number != gross.number:
        vat = _derive_total(gross.number - net.number, net, gross)
    elif vat and gross and _is_plausible_vat(gross.number - vat.number, vat.number):
        net = _derive_total(gross.number - vat.number, vat, gross)
    elif net and vat:
        gross = _derive_total(net.number + vat.number, net, vat)
    return {name: total for name, total in zip(TOTALS, (net, vat, gross), strict=True) if total}


def _score_totals(net: Candidate | None, vat: Candidate | None, gross: Candidate | None) -> float:
    """Return the sum of the log confidences, with bonuses and penalties. None stands for an omitted total."""
    totals = (net, vat, gross)
    score = sum(math.log(total.confidence + 1e-6 if total else _OMISSION_CONFIDENCE) for total in totals)
    positions = [(total.entity.page, total.entity.box) for total in totals if total and total.entity]
    score -= 3 * (len(positions) - len(set(positions)))  # one printed amount should fill only one field
    if gross is None:
        score -= 1  # few invoices lack it
    if net and vat and gross:
        bonus = _SUM_BONUS if vat.number else 1  # with zero VAT, any amount that is printed twice passes the check
        return score + (bonus if _is_sum_consistent(net, vat, gross) else -0.5)
    return score


def _is_sum_consistent(net: Candidate, vat: Candidate, gross: Candidate) -> bool:
    return abs(net.number + vat.number - gross.number) < _SUM_TOLERANCE and _is_plausible_vat(net.number, vat.number)


def _is_plausible_vat(net: Decimal, vat: Decimal) -> bool:
    return net * vat >= 0 and abs(vat) <= abs(net) * MAX_VAT_RATE


def _derive_total(amount: Decimal, *sources: Candidate) -> Candidate:
    return Candidate(f"{amount:f}", math.prod(source.confidence for source in sources))
