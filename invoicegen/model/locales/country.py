"""Loads a country file and resolves its conditional values. `docs/countries.md` describes the keys."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from invoicegen.common.weighted_sampler import WeightedSampler
from invoicegen.errors import InputError
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.schema_validation import validate_yaml_file
from invoicegen.sources import CsvTable, Sources

YamlMapping = Mapping[str, Any]

_PARTNERS_FILE = "partner_countries.yaml"


@dataclass(frozen=True, eq=False)
class Country:
    """The content of `countries/<code>.yaml`. Every field except `code` is a key of that file."""

    code: str
    currency: str
    languages: Mapping[str, float]
    people: YamlMapping
    address: YamlMapping
    phone: YamlMapping
    forms: Sequence[YamlMapping]
    identifiers: Mapping[str, Sequence[YamlMapping]]
    bank: YamlMapping
    rates: YamlMapping
    payment: YamlMapping
    eu: Any = False
    foreign_languages: Mapping[str, float] = field(default_factory=dict)
    partners: Mapping[str, float] = field(default_factory=dict)
    other_partners: float = 0
    local: Mapping[str, YamlMapping] = field(default_factory=dict)
    domain_suffix: str = ""
    form_first: Any = 0
    root: Any = ""
    buyer_vat: float = 0.3
    small_business_has_vat: bool = True
    small_business_category: str = "E"
    sales_tax: bool = False
    household_rates: Sequence[str] = ("renovation", "energy")
    levies: YamlMapping = field(default_factory=dict)
    cases: YamlMapping = field(default_factory=dict)
    cash_discount: YamlMapping = field(default_factory=dict)
    cash_rounding: Any = 0.01
    words: YamlMapping = field(default_factory=dict)

    def get_language_weights(self, allowed_languages: Sequence[str] = ()) -> dict[str, float]:
        """Return the weight of each invoice language, restricted to `allowed_languages` unless that is empty."""
        weights = {**self.languages, **self.foreign_languages}
        return {name: weight for name, weight in weights.items() if not allowed_languages or name in allowed_languages}


def list_countries(sources: Sources | None = None) -> tuple[str, ...]:
    """Return the sorted codes of the countries that have a file, either bundled or in the user's `sources`."""
    return (sources or Sources()).list_names("countries")


def is_partner_country(sources: Sources, code: str) -> bool:
    """Return whether `code` is described by partner_countries.yaml instead of a file of its own."""
    return code not in list_countries(sources) and code in Sources().load_yaml(_PARTNERS_FILE)["countries"]


def sample_partner_country(context: SamplingContext) -> str:
    """Return a code of partner_countries.yaml, by weight."""
    return context.sample_weighted(Sources().load_yaml(_PARTNERS_FILE)["weights"])


def sample_trading_partner(context: SamplingContext) -> str | None:
    """Return another country by the weights of `partners` and `other_partners`, or None if there is no such country."""
    country = get_country(context)
    weights = {**country.partners, "other": country.other_partners}
    code = context.sample_weighted(weights) if any(weights.values()) else context.country
    code = sample_partner_country(context) if code == "other" else code
    is_known = code in list_countries(context.sources) or is_partner_country(context.sources, code)
    return code if is_known and code != context.country else None


def read_country_table(sources: Sources, directory: str, code: str) -> CsvTable:
    """Return the rows for the country `code` in `directory`, which is "addresses" or "banks"."""
    if is_partner_country(sources, code):
        return Sources().read_table(f"{directory}/partners.csv").filter_rows("country", code.lower())
    return sources.read_table(f"{directory}/{code}.csv")


def check_country_code(sources: Sources, code: str) -> None:
    """Raise InputError unless the country `code` has a file of its own."""
    if code not in list_countries(sources):
        raise InputError(f"country {code}: unknown; expected one of {', '.join(list_countries(sources))}")


@cache
def load_country(sources: Sources, code: str) -> Country:
    """Return the country with the ISO `code`. Raises InputError if it is unknown or the user's file is invalid."""
    if is_partner_country(sources, code):
        partners = Sources().load_yaml(_PARTNERS_FILE)
        return Country(code, **(partners["defaults"] | partners["countries"][code]))
    check_country_code(sources, code)
    file_name = f"countries/{code}.yaml"
    if sources.find_user_file(file_name):
        validate_yaml_file(sources.get_path(file_name), "country.schema.json")
    return Country(code, **sources.load_yaml(file_name))


def make_country_error(context: SamplingContext, message: str) -> InputError:
    """Return an error that prefixes `message` with the path of the context's country file."""
    return InputError(f"{context.sources.get_path(f'countries/{context.country}.yaml')}: {message}")


def get_country(context: SamplingContext) -> Country:
    """Return the data of `context.country`."""
    return load_country(context.sources, context.country)


def resolve_value(context: SamplingContext, value: Any) -> Any:
    """Return the scalar that `value` has in `context`, or None if it has none.

    A list is sampled uniformly, a mapping with date keys is looked up by `context.date`, and a mapping with language
    keys by `context.language`. These may be nested.
    """
    while isinstance(value, (dict, list)):
        if not value:
            return None
        if isinstance(value, list):
            value = context.sample_element(value)
        elif isinstance(next(iter(value)), datetime.date):
            value = value[max((start for start in value if start <= context.date), default=min(value))]
        else:
            value = select_language(context, value)
    return value


def select_language(context: SamplingContext, value: Any) -> Any:
    """Return the entry for `context.language` if `value` is a mapping by language, otherwise `value` itself."""
    if isinstance(value, dict) and all(map(_is_language, value)):
        return value.get(context.language, value.get("any"))
    return value


@cache
def _is_language(key: str) -> bool:
    return key == "any" or (len(key) == 2 and key.isalpha())


def sample_case(context: SamplingContext, name: str) -> bool:
    """Return True with the probability that the country's `cases` give for `name` (default 0)."""
    return context.sample_bool(resolve_value(context, get_country(context).cases.get(name, 0)))


def sample_variant(context: SamplingContext, variants: Sequence[YamlMapping]) -> YamlMapping | None:
    """Sample by `weight` among the `variants` whose `since` and `until` include `context.date`. None if none do."""
    date = context.date
    candidates = [variant for variant in variants if variant.get("since", date) <= date <= variant.get("until", date)]
    if not candidates:
        return None
    return WeightedSampler(candidates, [variant.get("weight", 1) for variant in candidates]).sample_value(context.rng)
