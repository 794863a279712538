"""Selects a document's currency."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from vies.extract.candidates import MIN_CONFIDENCE, Candidate
from vies.extract.entities import Entity
from vies.extract.table_rows import CandidateRow
from vies.extract.totals import TOTALS
from vies.parsing.currency_marks import Currencies, find_currency_mentions, get_country_currency, parse_currency_mark
from vies.parsing.lexicon import compile_phrases
from vies.parsing.normalization import fold_text

_SHARED_SYMBOL_REASON = "several currencies share its symbol"
_DEFAULT_CURRENCIES = ("USD", "GBP")  # the meanings of $ and £ unless the document indicates another


def select_currency(
    fields: Mapping[str, Candidate],
    line_items: Sequence[CandidateRow],
    tagged_currencies: Sequence[Candidate],
    lines: Sequence[str],
    seller_countries: Sequence[str],
) -> Candidate | None:
    """Return the currency printed with the totals, else with the rows, else the tagged or the most frequent one."""
    totals = [fields[name] for name in (*reversed(TOTALS), "amount_due") if name in fields]
    amounts = (*totals, *(row["total"] for row in line_items if "total" in row))
    marked_amounts = [
        (amount.entity, codes) for amount in amounts if amount.entity and (codes := get_printed_currencies(amount))
    ]
    if marked_amounts:
        entity, currencies = marked_amounts[0]
        currencies = _narrow_currencies(currencies, (codes for _, codes in marked_amounts))
        best = _build_marked_currency(entity, currencies, totals)
    elif tagged_currencies and (tagged := tagged_currencies[0]).confidence >= MIN_CONFIDENCE and tagged.entity:
        best = tagged.discount_for_alternatives(tagged_currencies)
        currencies = parse_currency_mark(tagged.entity.text.strip("():")) or (best.value,)
    elif fields and (mention_counts := Counter(codes for line in lines for codes in find_currency_mentions(line))):
        currencies = mention_counts.most_common(1)[0][0]
        best = Candidate(currencies[0], 0.8)
    else:
        return None
    return best if len(currencies) == 1 else _resolve_shared_symbol(best, currencies, lines, seller_countries)


def get_printed_currencies(amount: Candidate) -> Currencies:
    """Return the currencies that the mark beside `amount` can mean, narrowed by its caption: "Total (SGD) $12.50".

    The result is empty for a derived amount.
    """
    if not amount.entity:
        return ()
    mark_currencies = parse_currency_mark(amount.entity.currency_mark)
    caption_mentions = list(find_currency_mentions(amount.entity.caption))
    if mark_currencies:
        return _narrow_currencies(mark_currencies, caption_mentions)
    return caption_mentions[-1] if caption_mentions else ()


def _build_marked_currency(amount: Entity, currencies: Currencies, totals: Sequence[Candidate]) -> Candidate:
    """Return the first of `currencies` at the position of `amount`, flagged if one of `totals` contradicts them."""
    entity = replace(amount, name="currency", text=amount.currency_mark or currencies[0])
    candidate = Candidate(currencies[0], 0.99, entity)
    if any(set(currencies).isdisjoint(get_printed_currencies(total) or currencies) for total in totals):
        return candidate.flag_for_review("the totals are printed in different currencies")
    return candidate


def _narrow_currencies(currencies: Currencies, mentions: Iterable[Currencies]) -> Currencies:
    """Return the smallest of `mentions` that is a proper subset of `currencies`, or else `currencies`."""
    return min((currencies, *(mention for mention in mentions if set(mention) <= set(currencies))), key=len)


def _resolve_shared_symbol(
    best: Candidate, currencies: Currencies, lines: Sequence[str], seller_countries: Sequence[str]
) -> Candidate:
    """Return `best` with one of the `currencies` that share its symbol, flagged if the evidence is inconclusive.

    A statement such as "All amounts in CAD" is conclusive. Other mentions and the seller's country are weaker.
    """
    stated, mentioned = [], []
    for line in lines:
        codes = [
            mention[0] for mention in find_currency_mentions(line) if len(mention) == 1 and mention[0] in currencies
        ]
        mentioned += codes
        if codes and not re.search(r"\d[.,]\d", line):
            is_statement = compile_phrases("currency").search(fold_text(line)) or re.search(r"(^|[(:] ?)\S+\)?$", line)
            stated += codes if is_statement else []
    if len(set(stated)) == 1:
        return replace(best, value=stated[0])
    seller_currencies = [code for code in map(get_country_currency, seller_countries[:1]) if code in currencies]
    suggested = {*mentioned, *seller_currencies}
    if suggested <= {currencies[0]} and (suggested or currencies[0] in _DEFAULT_CURRENCIES):
        return best
    if len(suggested) == 1 and seller_currencies and (mentioned or currencies[0] not in _DEFAULT_CURRENCIES):
        return replace(best, value=seller_currencies[0])
    value = currencies[0] if currencies[0] in mentioned else [*stated, *seller_currencies, *currencies][0]
    return replace(best, value=value).flag_for_review(_SHARED_SYMBOL_REASON)
