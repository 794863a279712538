"""Validates and normalizes the user's arguments into `Options`."""

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import TypedDict

from invoicegen.errors import InputError
from invoicegen.options import DOCUMENT_TYPES, INVOICE_TYPES, Options

FORMATS = ("pdf", "tiff", "jpg", "png", "ubl", "facturx")
SCAN_LEVELS = ("none", "light", "heavy", "photo", "mixed")
RASTERIZERS = ("pdfium", "poppler")
WORDING_SPLITS = ("all", "train", "validation")
MIN_DPI, MAX_DPI = 50, 600
DEFAULT_OPTIONS = Options(seed=0)

_FORMAT_ALIASES = {"tif": "tiff", "jpeg": "jpg", "factur-x": "facturx"}

NameList = str | Iterable[str]  # "be,nl" or ["BE", "NL"]


class GenerateArguments(TypedDict, total=False):
    """The keyword arguments of `generate` and `Invoices`, named after the options of `invoicegen generate`."""

    country: NameList
    language: NameList
    layout: str | Path | Iterable[str | Path]
    document_type: NameList
    format: NameList
    dpi: int
    color: bool
    scan: str
    suppliers: int | None
    wording: str
    irregular: bool
    reference_date: date
    rasterizer: str
    datasources: Path | str | None


def parse_options(seed: int, arguments: GenerateArguments) -> Options:
    """Return the `Options` for `seed` and `arguments`.

    Raises TypeError for an unknown argument name, and InputError for an invalid value.
    """
    if unknown_names := sorted(arguments.keys() - GenerateArguments.__annotations__.keys()):
        raise TypeError(
            f"unknown option {unknown_names[0]!r}; expected one of {', '.join(GenerateArguments.__annotations__)}"
        )
    requested_formats = [name.lower() for name in _parse_name_list(arguments.get("format", DEFAULT_OPTIONS.formats))]
    formats = {_parse_choice("format", _FORMAT_ALIASES.get(name, name), FORMATS) for name in requested_formats}
    document_types = {
        _parse_choice("document type", name.replace("-", "_"), DOCUMENT_TYPES)
        for name in _parse_name_list(arguments.get("document_type", DEFAULT_OPTIONS.document_types))
    }
    user_directory = arguments.get("datasources")
    options = Options(
        seed,
        countries=tuple(
            sorted({name.upper() for name in _parse_name_list(arguments.get("country", DEFAULT_OPTIONS.countries))})
        ),
        languages=tuple(sorted({name.lower() for name in _parse_name_list(arguments.get("language", ()))})),
        layouts=tuple(dict.fromkeys(_parse_name_list(arguments.get("layout", ())))),
        suppliers=arguments.get("suppliers"),
        wording=_parse_choice("wording", arguments.get("wording", DEFAULT_OPTIONS.wording), WORDING_SPLITS),
        irregular=arguments.get("irregular", DEFAULT_OPTIONS.irregular),
        reference_date=arguments.get("reference_date", DEFAULT_OPTIONS.reference_date),
        datasources=None if user_directory is None else Path(user_directory),
        formats=tuple(name for name in FORMATS if name in formats),
        dpi=arguments.get("dpi", DEFAULT_OPTIONS.dpi),
        color=arguments.get("color", DEFAULT_OPTIONS.color),
        scan=_parse_choice("scan", arguments.get("scan", DEFAULT_OPTIONS.scan), SCAN_LEVELS),
        rasterizer=_parse_choice("rasterizer", arguments.get("rasterizer", DEFAULT_OPTIONS.rasterizer), RASTERIZERS),
        document_types=tuple(name for name in DOCUMENT_TYPES if name in document_types),
    )
    _validate_ranges(options)
    _validate_document_types(options)
    return options


def _parse_name_list(value: str | Path | Iterable[str | Path]) -> list[str]:
    """Return the names in a comma-separated string or an iterable. A Path is one name, even if it contains a comma."""
    if isinstance(value, str):
        return [name.strip() for name in value.split(",") if name.strip()]
    return [str(value)] if isinstance(value, Path) else [str(name) for name in value]


def _parse_choice(option: str, value: str, choices: tuple[str, ...]) -> str:
    """Return `value` in lower case, or raise InputError if that is not one of `choices`."""
    from invoicegen.model.core.choices import validate_choice  # slow to import, and `--help` imports this module

    return validate_choice(option, value.lower(), choices)


def _validate_document_types(options: Options) -> None:
    if not options.document_types:
        raise InputError(f"document type is empty: expected at least one of {', '.join(DOCUMENT_TYPES)}")
    einvoice_formats = [name for name in options.formats if name in ("ubl", "facturx")]
    other_types = [name for name in options.document_types if name not in INVOICE_TYPES]
    if einvoice_formats and other_types:
        raise InputError(
            f"format {einvoice_formats[0]} exists only for the document types {' and '.join(INVOICE_TYPES)}, "
            f"not for {', '.join(other_types)}: remove the format or those document types"
        )


def _validate_ranges(options: Options) -> None:
    if not options.countries:
        raise InputError("country is empty: expected at least one country code")
    if not options.formats:
        raise InputError(f"format is empty: expected at least one of {', '.join(FORMATS)}")
    if not MIN_DPI <= options.dpi <= MAX_DPI:
        raise InputError(f"dpi {options.dpi} is out of range: expected {MIN_DPI} to {MAX_DPI}")
    if options.suppliers is not None and options.suppliers < 1:
        raise InputError(f"suppliers {options.suppliers} is out of range: expected at least 1")
