"""The user's companies and logos: companies.csv and logos/ in the data sources."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path

from PIL import Image

from invoicegen.errors import InputError
from invoicegen.fields import normalize_identifier
from invoicegen.model.core.choices import validate_choice
from invoicegen.model.core.context import SamplingContext
from invoicegen.model.core.glyph_coverage import check_row_glyphs
from invoicegen.model.core.party_nodes import Account, Identifier, Party
from invoicegen.model.locales.addresses import Location, check_address, load_streets
from invoicegen.model.locales.country import get_country, list_countries, load_country
from invoicegen.options import Options
from invoicegen.sources import CsvRow, Sources

LOGO_SUFFIXES = (".png", ".jpg", ".jpeg")
_FILE_NAME = "companies.csv"
_ADDRESS_COLUMNS = ("street", "postcode", "town")
_VERBATIM_COLUMNS = ("phone", "fax", "email", "website", "slogan", "contact")  # copied to the Party field of that name
_COLUMNS = (
    *("name", "brand", "role", "country", "language", "trade", "number", "state", "vat", "company_number"),
    *_ADDRESS_COLUMNS,
    *_VERBATIM_COLUMNS,
    *("iban", "bic", "bank", "logo"),
)


def get_company_country(options: Options, row: CsvRow) -> str:
    """Return the country code of `row`, which defaults to the first of `options.countries`."""
    return row["country"].upper() or options.countries[0]


@cache
def load_user_companies(options: Options, role: str) -> tuple[CsvRow, ...]:
    """Return the rows for `role`, "seller" or "buyer". Sellers are limited to the selected countries and languages."""
    return tuple(row for row in _read_company_rows(options, role) if role == "buyer" or _is_selected(options, row))


def has_user_sellers(options: Options) -> bool:
    """Return whether companies.csv lists a seller, in any country or language."""
    return bool(_read_company_rows(options, "seller"))


def _read_company_rows(options: Options, role: str) -> list[CsvRow]:
    sources = Sources(options.datasources)
    rows = sources.read_table(_FILE_NAME) if sources.find_user_file(_FILE_NAME) else ()
    for row in rows:
        _check_company_row(options, row)
    return [row for row in rows if (row["role"].lower() or "seller") in (role, "both")]


def _is_selected(options: Options, row: CsvRow) -> bool:
    matches_language = not (row["language"] and options.languages) or row["language"].lower() in options.languages
    return matches_language and get_company_country(options, row) in options.countries


def _check_company_row(options: Options, row: CsvRow) -> None:
    sources, code = Sources(options.datasources), get_company_country(options, row)
    _check_cell(row, "country", code, list_countries(sources))
    _check_cell(row, "role", row["role"].lower(), ("seller", "buyer", "both"))
    _check_cell(row, "trade", row["trade"].lower(), sources.list_names("trades"))
    _check_cell(row, "language", row["language"].lower(), load_country(sources, code).get_language_weights())
    if not any(map(str.isalnum, row["name"])):
        raise row.make_error(f"the name {row['name']!r} has no letter or digit")
    for column in row:
        _check_cell(row, "column", column, _COLUMNS)
    check_row_glyphs(row, tuple(column for column in row if column != "logo"))
    if any(row[column] for column in _ADDRESS_COLUMNS) and not all(row[column] for column in _ADDRESS_COLUMNS):
        raise row.make_error("an address needs a street, a postcode and a town")
    if row["postcode"]:
        check_address(load_country(sources, code), row)
    if row["iban"]:
        from stdnum import iban

        if not iban.is_valid(row["iban"], check_country=False):
            raise row.make_error(f"{row['iban']!r} is not a valid IBAN")
    _load_company_logo(row)


def _check_cell(row: CsvRow, name: str, value: str, choices: Collection[str]) -> None:
    """Raise an error with the line of `row` unless `value` is empty or in `choices`."""
    try:
        if value:
            validate_choice(name, value, choices)
    except InputError as error:
        raise row.make_error(str(error)) from None


def get_logo_path(row: CsvRow) -> Path:
    """Return the path in the `logo` column, which is relative to companies.csv and may use backslashes."""
    return row.path.parent / row["logo"].replace("\\", "/")


def _load_company_logo(row: CsvRow) -> bytes | None:
    try:
        return _read_logo(get_logo_path(row)) if row["logo"] else None
    except InputError as error:
        raise row.make_error(str(error)) from None


def get_company_location(context: SamplingContext, row: CsvRow) -> Location | None:
    """Return the location of `row`, or None if it has no address.

    The region and the language are those of a street with the same postcode in the address file, if there is one.
    """
    if not row["street"]:
        return None
    streets_by_postcode = _index_streets_by_postcode(context.sources, context.country)
    position, street_row = streets_by_postcode.get(row["postcode"], (0.5, CsvRow()))
    language = street_row["language"].lower() or next(iter(get_country(context).languages))
    overrides = {column: row[column] for column in (*_ADDRESS_COLUMNS, "state") if row[column]}
    return Location(CsvRow(street_row | overrides), language, position)


@cache
def _index_streets_by_postcode(sources: Sources, country: str) -> dict[str, tuple[float, CsvRow]]:
    """Return a row of the address file for each postcode, with its position in the file from 0 to 1."""
    rows = load_streets(sources, country)
    return {row["postcode"]: (index / len(rows), row) for index, row in enumerate(rows)}


def apply_user_row(party: Party, row: CsvRow) -> Party:
    """Return `party` with the values of `row`. If `row` has a VAT or company number, the other one is not generated."""
    party = replace(party, name=row["name"], brand=row["brand"] or row["name"], mentions=(), registrations=())
    overrides = {column: row[column] for column in _VERBATIM_COLUMNS if row[column]}
    party = replace(party, **overrides)  # type: ignore[arg-type]
    if row["email"] or row["website"]:  # a generated one would be on another domain
        party = replace(party, email=row["email"] or None, website=row["website"] or None)
    if row["vat"] or row["company_number"]:
        vat = _build_user_identifier(row["vat"], party.vat, "vat")
        company_number = _build_user_identifier(row["company_number"], party.company_number, "company")
        party = replace(party, vat=vat, company_number=company_number)
    if row["iban"]:
        iban = Identifier(normalize_identifier(row["iban"]), row["iban"], "IBAN", "iban")
        party = replace(party, accounts=(Account(row["bank"], iban, row["bic"] or None),))
    return replace(party, logo=_load_company_logo(row))


def _build_user_identifier(text: str, generated: Identifier | None, kind: str) -> Identifier | None:
    """Return `text` as an Identifier with the caption of `generated`, or None if `text` is empty."""
    return Identifier(normalize_identifier(text), text, generated.caption if generated else "", kind) if text else None


@cache
def list_user_logos(sources: Sources) -> tuple[Path, ...]:
    """Return the paths of the images in the user's logos/. Raises InputError if one cannot be decoded."""
    paths = sources.list_user_files("logos")
    return tuple(path for path in paths if path.suffix.lower() in LOGO_SUFFIXES and _read_logo(path))


def sample_logo(context: SamplingContext) -> bytes | None:
    """Return the content of a random file in the user's logos/, or None if there are none."""
    paths = list_user_logos(context.sources)
    return _read_logo(context.sample_element(paths)) if paths else None


@cache
def _read_logo(path: Path) -> bytes:
    try:
        with Image.open(path, formats=("PNG", "JPEG")) as image:
            image.load()
    except FileNotFoundError:
        raise InputError(f"{path}: no such logo") from None
    except (OSError, Image.DecompressionBombError):
        raise InputError(f"{path}: a logo must be a valid PNG or JPEG file") from None
    return path.read_bytes()
