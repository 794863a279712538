"""Addresses, made of real streets and random house numbers, and other values that depend on a location."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from babel import Locale

from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.glyph_coverage import check_row_glyphs
from invoicegen.model.core.party_nodes import Address
from invoicegen.model.locales.country import (
    Country,
    get_country,
    load_country,
    read_country_table,
    resolve_value,
    select_language,
)
from invoicegen.model.locales.lexicon import Lexicon
from invoicegen.sources import CsvRow, CsvTable, Sources

# Standard deviation of a nearby location's offset, as a fraction of the address file, which is sorted by postcode.
_NEARBY_STANDARD_DEVIATION = 0.012


@dataclass(frozen=True, slots=True)
class Location:
    """A street in a town."""

    row: Mapping[str, str]  # of the country's address file
    language: str  # of the region
    position: float  # of the row in that file, from 0 to 1


@cache
def load_streets(sources: Sources, country: str, language: str | None = None) -> CsvTable:
    """Return the address rows of the region that speaks `language`, or all of the country's rows if none does."""
    file_name = f"addresses/{country}.csv"
    rows = read_country_table(sources, "addresses", country)
    for row in rows if sources.find_user_file(file_name) else ():
        check_address(load_country(sources, country), row)
        check_row_glyphs(row, ("street", "town", "state"))
    return rows.filter_rows("language", language) or rows


def check_address(country: Country, row: CsvRow) -> None:
    """Raise InputError if `row` has an invalid postcode or lacks a required state.

    Spreadsheets corrupt postcodes by treating them as numbers: they drop leading zeros and group thousands.
    """
    pattern = country.address.get("postcode", ".+")
    if not re.fullmatch(pattern, row["postcode"], re.ASCII):
        raise row.make_error(
            f"{row['postcode']!r} is not a valid postcode in {country.code}: expected {pattern}; "
            "format the column as text"
        )
    if not row["state"] and "{state}" in str(country.address["lines"]):
        raise row.make_error(f"an address in {country.code} needs a state")


def sample_location(context: SamplingContext, near: Location | None = None) -> Location:
    """Return a location close to `near`, or else in the region of `context.language`.

    If that language is foreign to the country, the region is sampled too.
    """
    languages = get_country(context).languages
    language = context.language if context.language in languages else context.sample_weighted(languages)
    position = context.rng.random()
    if near:
        language, position = near.language, (near.position + context.rng.gauss(0, _NEARBY_STANDARD_DEVIATION)) % 1
    rows = load_streets(context.sources, context.country, language)
    return Location(rows[int(position * len(rows)) % len(rows)], language, position)


def get_local_value(context: SamplingContext, location: Location, table_name: str) -> str | None:
    """Return the entry of one of the country's `local` tables with the longest prefix of the table's address column."""
    table = get_country(context).local.get(table_name)
    if not table:
        return None
    key, values = location.row[table["by"]], table["values"]
    prefixes = (key[:length] for length in range(len(key), -1, -1))
    return next((str(resolve_value(context, values[prefix])) for prefix in prefixes if prefix in values), None)


def sample_address(
    context: SamplingContext, location: Location, is_business: bool, house_number: str | None = None
) -> Address:
    """Return an address at `location`, in the format of its region. A business address may have a premises line."""
    rules, row = get_country(context).address, location.row
    regional_context = context.replace(language=location.language)
    street, postcode, town = row["street"], row["postcode"], row["town"]
    if house_number is None:
        house_number = context.sample_regex(context.sample_option(select_language(regional_context, rules["numbers"])))
    has_prefix = "postcode_prefixes" in rules and context.sample_bool(0.07)
    prefix = context.sample_element(rules["postcode_prefixes"]) if has_prefix else ""
    variables = {
        "street": street,
        "street_lower": street[0].lower() + street[1:] if street.split()[0] in rules.get("lower", ()) else street,
        "number": house_number,
        "postcode": prefix + postcode,
        "postcode_compact": prefix + postcode.replace(" ", ""),
        "town": town,
        "town_upper": town.upper(),
        "state": row["state"],
    }
    lexicon = Lexicon(regional_context, variables)
    templates = context.sample_element(select_language(regional_context, rules["lines"]))
    lines = [(lexicon.render_template(template) or "").strip(" ,") for template in templates]
    if is_business and "premises" in rules and context.sample_bool(0.25):
        lines.insert(rules.get("premises_line", 0), lexicon.render_template(rules["premises"]) or "")
    return Address(
        street=street,
        number=house_number,
        postcode=postcode,
        town=town,
        country=context.country,
        country_name=_get_country_name(context.country, context.language),
        lines=tuple(filter(None, lines)),
        state=row["state"] or None,
    )


@cache
def _get_country_name(country: str, language: str) -> str:
    return Locale(language).territories.get(country, country)
