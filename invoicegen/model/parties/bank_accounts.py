"""Bank accounts with random numbers at real banks."""

from functools import cache

from invoicegen.common.weighted_sampler import WeightedSampler
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.party_nodes import Account, Identifier
from invoicegen.model.locales.addresses import Location
from invoicegen.model.locales.check_digits import build_iban
from invoicegen.model.locales.country import get_country, read_country_table, resolve_value
from invoicegen.model.locales.identifiers import apply_mask, build_identifier, sample_identifier_value
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.sources import CsvRow, Sources

_IBAN_MASK_WEIGHTS = {" ".join(["####"] * 9): 72, "*": 27, "#### *": 1}


def sample_accounts(context: SamplingContext, location: Location, allow_multiple: bool) -> tuple[Account, ...]:
    """Return one account, or up to four if `allow_multiple`. They are at different banks and share one format."""
    rules = get_country(context).bank
    has_multiple = allow_multiple and context.sample_bool(rules.get("several", 0))
    count = context.sample_element((2, 2, 2, 3, 3, 4)) if has_multiple else 1
    sampler = _build_bank_sampler(context.sources, context.country, location.row["postcode"][:2])
    banks = {row["bank"]: row for row in [sampler.sample_value(context.rng) for _ in range(count)]}
    mask = context.sample_weighted(_IBAN_MASK_WEIGHTS)
    has_iban = "bban" in rules and context.sample_bool(rules.get("iban_chance", 1))
    has_domestic = context.sample_bool(resolve_value(context, rules.get("domestic_chance", 0)))
    return tuple(_sample_account(context, row, mask if has_iban else None, has_domestic) for row in banks.values())


def _sample_account(context: SamplingContext, bank: CsvRow, iban_mask: str | None, has_domestic: bool) -> Account:
    """Return an account at `bank`. It has an IBAN if `iban_mask` is set, and domestic numbers if `has_domestic`."""
    rules = get_country(context).bank
    account_number = sample_identifier_value(context, bank["account"] or rules["account"], {})
    variables = {"code": context.sample_regex(bank["code"]), "bic_prefix": bank["bic"][:4]}
    variables |= {"account": account_number, "account_short": account_number.lstrip("0")}
    variables["bban"] = sample_identifier_value(context, rules.get("bban", ""), variables)
    value = build_iban(context.country + variables["bban"])
    domestic_numbers = tuple(
        build_identifier(
            Lexicon(context), rule, sample_identifier_value(context, rule["pattern"], variables), "account"
        )
        for rule in (rules.get("domestic", ()) if has_domestic else ())
    )
    iban = Identifier(value, apply_mask(value, iban_mask), "IBAN", "iban") if iban_mask else None
    return Account(bank["bank"], iban, bank["bic"] if iban_mask or context.sample_bool(0.3) else None, domestic_numbers)


@cache
def _build_bank_sampler(sources: Sources, country: str, postcode_prefix: str) -> WeightedSampler[CsvRow]:
    """Return a sampler over the national banks and the local banks that serve `postcode_prefix`."""
    all_rows = read_country_table(sources, "banks", country)
    rows = [row for row in all_rows if postcode_prefix.startswith(tuple(row["postcodes"].split()) or "")]
    rows = rows or list(all_rows)
    return WeightedSampler(rows, [_parse_weight(row) for row in rows])


def _parse_weight(row: CsvRow) -> float:
    if not (row["weight"] or "1").isdecimal() or not int(row["weight"] or 1):
        raise row.make_error(f"the weight {row['weight']!r} is not a positive integer")
    return int(row["weight"] or 1)
