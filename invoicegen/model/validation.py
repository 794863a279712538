"""Validates the options and a user's data sources before any invoice is written."""

from invoicegen.errors import InputError
from invoicegen.model.core.glyph_coverage import check_yaml_glyphs
from invoicegen.model.datasource_inventory import check_inventory
from invoicegen.model.locales.country import check_country_code, load_country
from invoicegen.model.locales.document_numbers import load_patterns
from invoicegen.model.parties.user_companies import (
    get_company_country,
    has_user_sellers,
    list_user_logos,
    load_user_companies,
)
from invoicegen.model.sampler import draw_invoice
from invoicegen.options import Options
from invoicegen.sources import Sources

_TRIAL_INVOICES_PER_COUNTRY = 10  # sampling them loads, and so validates, the files that the country needs


def check_options(options: Options) -> None:
    """Raise InputError for an unknown country, an unavailable language, or an invalid file in `options.datasources`."""
    sources = Sources(options.datasources)
    _check_languages(options)
    if options.datasources:
        check_inventory(options.datasources, options.layouts)
    load_patterns(sources)
    list_user_logos(sources)
    _check_sellers(options)
    if options.datasources:
        for path in sorted(options.datasources.rglob("[!.]*.yaml")):
            check_yaml_glyphs(path)
        for index in range(_TRIAL_INVOICES_PER_COUNTRY * len(options.countries)):
            draw_invoice(options, index)


def _check_languages(options: Options) -> None:
    """Require a selected country for each selected language, and a selected language for each selected country."""
    sources = Sources(options.datasources)
    for code in options.countries:
        check_country_code(sources, code)
    languages_by_country = {code: load_country(sources, code).get_language_weights() for code in options.countries}
    available_languages = dict.fromkeys(name for languages in languages_by_country.values() for name in languages)
    for language in options.languages:
        if language not in available_languages:
            raise InputError(
                f"language {language}: not used in {', '.join(languages_by_country)}; "
                f"expected one of {', '.join(available_languages)}"
            )
    for code, languages in languages_by_country.items():
        if options.languages and not set(languages) & set(options.languages):
            raise InputError(
                f"country {code}: its invoice languages are {', '.join(languages)}, "
                f"but --language is {', '.join(options.languages)}"
            )


def _check_sellers(options: Options) -> None:
    """Require a seller in companies.csv for each selected country, unless the file lists no sellers at all."""
    seller_countries = {get_company_country(options, row) for row in load_user_companies(options, "seller")}
    missing_countries = [code for code in options.countries if code not in seller_countries]
    if missing_countries and not options.suppliers and has_user_sellers(options):
        raise InputError(
            f"{Sources(options.datasources).get_path('companies.csv')}: no seller for {', '.join(missing_countries)} "
            "in the selected languages; add one, or set --suppliers above the number of sellers in the file"
        )
