"""Loads and parses a trade file. `schemas/trade.schema.json` defines its keys and their types."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from invoicegen.errors import InputError
from invoicegen.model.core.choices import validate_choice
from invoicegen.model.core.schema_validation import validate_yaml_file
from invoicegen.model.trades.template_parser import Translations, parse_text_block, parse_translations, split_lines
from invoicegen.sources import Sources

VAT_KINDS = (
    *("standard", "food", "soft_drinks", "alcohol", "restaurant", "restaurant_drinks", "hotel", "books", "newspapers"),
    *("medicine", "plants", "passenger_transport", "culture", "renovation", "energy", "water", "exempt", "deposit"),
    *("insurance", "electricity", "gas"),
)
PARENT_VAT_KINDS = {"electricity": "energy", "gas": "energy"}  # used in a country with no rate for the specific kind
LEVY_KINDS = ("appliance", "battery", "furniture")
PERIOD_KINDS = ("last_month", "this_month", "last_quarter", "this_quarter", "last_year", "next_year", "stay", "weeks")
BILLING_OPTIONS = (
    *("commission", "service_charge", "city_tax", "security_deposit", "retention", "withholding"),
    *("prepayment", "tip", "daily_postings", "columns", "no_sales_tax"),
)
_RANGE = re.compile(r"(-?\d+(?:\.\d+)?)(?:-(\d+(?:\.\d+)?))?")

Range = tuple[float, float]


@dataclass(frozen=True, slots=True)
class ProductSpec:
    """One of a section's `lines`. Every field except `text` is a YAML setting, with its default in the section."""

    text: Translations
    price: Range | None = None
    unit: str = "piece"
    quantity: Range | None = None  # None: the unit's default range
    metered: Range | None = None  # a quantity that is sampled once for all metered rows of an invoice with this unit
    vat: str = "standard"
    levy: str | None = None
    deposit: Range | None = None  # per unit, for returnable packaging
    dated: bool = False  # whether the row covers the invoice's period
    countries: tuple[str, ...] = ()  # where it is sold; empty means everywhere
    catalogue: str | None = None  # the `shelf` of products/catalogue.csv that {item} is sampled from


@dataclass(frozen=True, slots=True)
class Section:
    """A group of related products. Every field except `product_specs` is a YAML key."""

    product_specs: tuple[ProductSpec, ...]
    heading: tuple[Translations, ...]
    forms: tuple[Translations, ...]  # templates that embed a line's text as {it}
    details: tuple[Translations, ...]
    weight: float
    always: int  # the minimum number of rows per invoice
    most: int  # the maximum number of rows per invoice
    first: int  # how many of its first lines are on every invoice
    repeats: bool  # whether a line may occur more than once


@dataclass(frozen=True, slots=True)
class Trade:
    """The content of `trades/<name>.yaml`. Every field except `name` is a key of that file."""

    name: str
    languages: tuple[str, ...]
    weight: float  # relative frequency among the trades
    ships_goods: float  # fraction of invoices with a delivery
    goods: bool  # whether cross-border VAT rules treat it as a supply of goods, not of services
    prices_include_vat: float  # fraction of suppliers whose prices include VAT
    building_work: bool  # whether the domestic reverse charge can apply
    small: float  # fraction of suppliers that are sole traders
    abroad: float  # fraction of invoices to a buyer in another country
    advances: float  # fraction of invoices that deduct an advance
    buyers: Mapping[str, float]  # weights
    payment_modes: Mapping[str, float]  # weights
    billing: Mapping[str, float]  # the probability of each of BILLING_OPTIONS that the trade uses
    rows: Range
    codes: float  # fraction of suppliers that print article codes
    specialities: int  # the maximum number of sections that one supplier sells from; 0 means all
    periods: tuple[str, ...]
    names: tuple[Translations, ...]
    slogans: tuple[Translations, ...]
    subjects: tuple[Translations, ...]
    references: tuple[Translations, ...]
    columns: tuple[Translations, ...]
    words: Mapping[str, tuple[Translations, ...]]  # sampled at each use
    facts: Mapping[str, tuple[Translations, ...]]  # sampled once per invoice
    sections: tuple[Section, ...]


_NUMERIC_DEFAULTS = {
    "weight": 1,
    "ships_goods": 0,
    "prices_include_vat": 0.05,
    "small": 0.15,
    "abroad": 0.05,
    "advances": 0,
    "codes": 0.15,
}


@cache
def load_trade(sources: Sources, name: str) -> Trade:
    """Return the trade `name`. Raises InputError if it is unknown or its file is invalid."""
    file_name = f"trades/{validate_choice('trade', name, sources.list_names('trades'))}.yaml"
    if sources.find_user_file(file_name):  # a test validates the bundled files
        validate_yaml_file(sources.get_path(file_name), "trade.schema.json")
    try:
        return _parse_trade(name, sources.load_yaml(file_name))
    except (ValueError, TypeError) as error:
        raise make_trade_error(sources, name, error) from None


def make_trade_error(sources: Sources, name: str, message: object) -> InputError:
    """Return an error that prefixes `message` with the path of the file of the trade `name`."""
    return InputError(f"{sources.get_path(f'trades/{name}.yaml')}: {message}")


def parse_word_lists(data: object, languages: tuple[str, ...]) -> dict[str, tuple[Translations, ...]]:
    """Return the parsed lines of each text block in the mapping `data`."""
    if not isinstance(data, dict):
        raise ValueError("words must be a mapping of names to values")
    return {str(name): parse_text_block(block, languages) for name, block in data.items()}


def parse_range(value: object) -> Range:
    """Return the bounds of "5" or "2.5-8". "-5-20" is a deduction of 5 to 20, and gives (-5, -20)."""
    match = _RANGE.fullmatch(str(value))
    if not match or not 0 < abs(float(match[1])) <= float(match[2] or "inf"):
        raise ValueError(f"{value!r} is neither a non-zero number nor an ascending range such as 5-20")
    low = float(match[1])
    return low, float(match[2] or abs(low)) * (1 if low > 0 else -1)


def _parse_trade(name: str, data: dict[str, Any]) -> Trade:
    languages = tuple(split_lines(data["languages"]))
    sections = tuple(_parse_section(section, languages) for section in data["sections"])
    settings: dict[str, Any] = {key: float(data.get(key, default)) for key, default in _NUMERIC_DEFAULTS.items()}
    for key in ("names", "slogans", "subjects", "references", "columns"):
        settings[key] = parse_text_block(data.get(key), languages)
    for key in ("words", "facts"):
        settings[key] = parse_word_lists(data.get(key, {}), languages)
    return Trade(
        name=name,
        languages=languages,
        goods=bool(data.get("goods", settings["ships_goods"])),
        building_work=bool(data.get("building_work")),
        buyers=_parse_weights("buyers", data.get("buyers", {"company": 8, "public": 1, "person": 1})),
        payment_modes=_parse_weights("payment_modes", data.get("payment_modes", {"transfer": 1})),
        billing={
            validate_choice("billing option", option, BILLING_OPTIONS): float(probability)
            for option, probability in data.get("billing", {}).items()
        },
        rows=parse_range(data.get("rows", "1-6")),
        specialities=int(data.get("specialities", 0)),
        periods=tuple(validate_choice("period", kind, PERIOD_KINDS) for kind in split_lines(data.get("periods"))),
        sections=sections,
        **settings,
    )


def _parse_weights(name: str, data: Mapping[str, Any]) -> dict[str, float]:
    weights = {key: float(weight) for key, weight in data.items()}
    if sum(weights.values()) <= 0:
        raise ValueError(f"{name} needs a weight above 0")
    return weights


_SETTING_PARSERS: dict[str, Any] = {
    "price": parse_range,
    "quantity": parse_range,
    "metered": parse_range,
    "deposit": parse_range,
    "unit": str,
    "catalogue": str,
    "vat": lambda value: validate_choice("VAT kind", value, VAT_KINDS),
    "levy": lambda value: validate_choice("levy kind", value, LEVY_KINDS),
    "dated": lambda value: value in (True, "true"),
    "countries": lambda value: tuple(str(value).split(",")),
}


def _parse_section(data: dict[str, Any], languages: tuple[str, ...]) -> Section:
    defaults = ProductSpec({}, **{key: parser(data[key]) for key, parser in _SETTING_PARSERS.items() if key in data})
    product_specs = tuple(_parse_product_spec(line, defaults, languages) for line in split_lines(data["lines"]))
    if not product_specs:
        raise ValueError("a section needs at least one entry in `lines`")
    return Section(
        product_specs=product_specs,
        heading=parse_text_block(data.get("heading"), languages),
        forms=parse_text_block(data.get("forms"), languages),
        details=parse_text_block(data.get("details"), languages),
        weight=float(data.get("weight", 1)),
        always=int(data.get("always", 0)),
        most=int(data.get("most", 1000)),
        first=int(data.get("first", 0)),
        repeats=bool(data.get("repeats")),
    )


def _parse_product_spec(line: str, defaults: ProductSpec, languages: tuple[str, ...]) -> ProductSpec:
    """Parse `text @ price unit x1-5 key=value`. Everything after the text is optional and overrides `defaults`."""
    text, _, settings_text = line.partition(" @ ")
    settings: dict[str, Any] = {}
    for token in settings_text.split():
        key, _, value = token.rpartition("=")
        if not key:
            key = "price" if _RANGE.fullmatch(token) else "quantity" if re.match(r"x\d", token) else "unit"
            value = token[1:] if key == "quantity" else token
        try:
            settings[key] = _SETTING_PARSERS[validate_choice("setting", key, _SETTING_PARSERS)](value)
        except ValueError as error:
            raise ValueError(f"in the line {line!r}: {error}") from None
    if "unit" in settings:
        settings.setdefault("quantity", None)
    spec = replace(defaults, text=parse_translations(text, languages), **settings)
    if not (spec.price or spec.catalogue):
        raise ValueError(f"no price for {line!r}")
    return spec
