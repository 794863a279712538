"""Personal names from Faker's lists, with the locale weights that the country's `people` key gives."""

from functools import cache
from importlib import import_module

from invoicegen.errors import InputError
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.locales.country import get_country, select_language


def sample_first_name(context: SamplingContext) -> str:
    return _sample_name(context, "first_names")


def sample_surname(context: SamplingContext) -> str:
    return _sample_name(context, "last_names")


def sample_full_name(context: SamplingContext) -> str:
    return f"{sample_first_name(context)} {sample_surname(context)}"


def sample_formatted_name(context: SamplingContext) -> str:
    """Return a full name in one of the formats of customer records and sole traders' letterheads: "J. Maes"."""
    first_name, surname = sample_first_name(context), sample_surname(context)
    weights = {
        f"{first_name} {surname}": 70,
        f"{first_name[0]}. {surname}": 8,
        f"{surname} {first_name}": 7,
        f"{first_name} {surname.upper()}": 5,
        f"{surname.upper()} {first_name}": 4,
        f"{first_name} {surname}-{sample_surname(context)}": 4,
        f"{first_name} {context.sample_regex('[A-HJ-PR-W]')}. {surname}": 2,
    }
    return context.sample_weighted(weights)


def _sample_name(context: SamplingContext, attribute: str) -> str:
    people = get_country(context).people
    locale_weights = select_language(context, people) or next(iter(people.values()))
    return context.sample_element(_load_names(context.sample_weighted(locale_weights), attribute))


@cache
def _load_names(locale: str, attribute: str) -> tuple[str, ...]:
    """Return the names in `attribute` of Faker's person provider for `locale`.

    They are sorted, because some of Faker's lists are built from sets, and limited to Latin-1, which every font has.
    Names in a non-Latin script are transliterated.
    """
    try:
        provider = import_module(f"faker.providers.person.{locale}").Provider
    except ModuleNotFoundError:
        raise InputError(f"people: Faker has no names for the locale {locale}") from None
    attribute = f"male_{attribute}" if hasattr(provider, f"male_{attribute}") else attribute
    gendered_lists = [getattr(provider, attribute + suffix, ()) for suffix in ("_female", "_male")]
    name_lists = gendered_lists if all(gendered_lists) else [getattr(provider, attribute)]
    names = {name for name_list in name_lists for name in name_list}
    if 2 * sum(name > "ɏ" for name in names) > len(names):
        names = set(map(import_module("faker.decode").unidecode, names))
    return tuple(sorted(name for name in names if 1 < len(name) <= 22 and max(name) <= "ÿ"))
