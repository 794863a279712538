"""Reports the parts of a user's data sources that have no effect: unrecognised files, total rows and unknown codes."""

import filecmp
import glob
import logging
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from pathlib import Path, PurePosixPath

from babel import Locale, localedata

from invoicegen.model.core.choices import format_unknown_choice
from invoicegen.model.locales.country import list_countries, load_country
from invoicegen.model.parties.user_companies import LOGO_SUFFIXES, get_logo_path
from invoicegen.sources import BUNDLED_DIRECTORY, CsvTable, Sources

_LOGGER = logging.getLogger(__name__)
_TOP_LEVEL_FILES = ("companies.csv", "products.csv", "patterns.yaml")
_IGNORED_FILES = re.compile(r"~\$.*|thumbs\.db|desktop\.ini|.*\.pyc", re.IGNORECASE)
_CODED_NAMES = {
    "country": re.compile(r"(?:addresses|banks|countries)/(?P<code>[^/.]+)\.[^/]+", re.IGNORECASE),
    "language": re.compile(r"(?:languages|wording)/(?P<code>[^/.]+)[./].+", re.IGNORECASE),
}
_MIN_SIMILARITY = 0.7


@cache
def check_inventory(directory: Path, layouts: tuple[str, ...]) -> None:
    """Log a warning, once per process, for everything in `directory` that is ignored.

    Raises InputError for an unknown code in the `language` column of a CSV file. `layouts` are the values of
    `--layout`, whose template files may be in `directory`.
    """
    inventory = _Inventory(Sources(directory))
    referenced_paths = {Path(layout).resolve() for layout in layouts}
    if inventory.sources.find_user_file("companies.csv"):
        referenced_paths |= {
            get_logo_path(row).resolve() for row in inventory.sources.read_table("companies.csv") if row["logo"]
        }
    # Unlike Path.rglob, glob follows linked directories and skips hidden files.
    for name in sorted(glob.glob("**", root_dir=directory, recursive=True)):  # noqa: PTH207
        path = directory / name
        if path.is_file() and not _IGNORED_FILES.fullmatch(path.name) and path.resolve() not in referenced_paths:
            for message in inventory.check_file(path, PurePosixPath(Path(name).as_posix())):
                _LOGGER.warning("Warning: %s", message)


class _Inventory:
    """The file names and codes that the generator reads, given the countries in `sources`."""

    def __init__(self, sources: Sources) -> None:
        self.sources = sources
        country_codes = [code for code in list_countries(sources) if re.fullmatch("[A-Z]{2}", code)]
        languages = sorted(
            {name for code in country_codes for name in load_country(sources, code).get_language_weights()}
        )
        self.codes = {"country": country_codes, "language": languages}
        names = [*_TOP_LEVEL_FILES, "products/catalogue.csv", "products/units.csv"]
        names += [f"{directory}/{code}.csv" for directory in ("addresses", "banks") for code in country_codes]
        names += [f"countries/{code}.yaml" for code in country_codes]
        names += [f"languages/{language}.yaml" for language in languages]
        self.fixed_names = {name.lower(): name for name in names}
        # In these directories, a file may have any stem.
        self.directory_suffixes: dict[str, tuple[str, ...]] = {"logos": LOGO_SUFFIXES}
        for directory in ("trades", "products/words", *(f"wording/{language}" for language in languages)):
            self.directory_suffixes[directory] = (".yaml",)

    def check_file(self, path: Path, name: PurePosixPath) -> Iterator[str]:
        """Yield the warnings for the file at `path`, whose path within the data sources is `name`."""
        if not self._is_recognized(name):
            if not (
                (BUNDLED_DIRECTORY / name).is_file() and filecmp.cmp(path, BUNDLED_DIRECTORY / name, shallow=False)
            ):
                yield f"{path}: ignored: {self._explain_name(name)}"
        elif name.suffix.lower() == ".csv":
            yield from self._check_rows(self.sources.read_table(str(name)))
        elif name.suffix.lower() == ".yaml" and isinstance(data := self.sources.load_yaml(str(name)), dict):
            for key, kind in (("languages", "language"), ("partners", "country")):
                codes = data[key] if isinstance(data.get(key), (list, dict)) else ()
                unknown_codes = (str(code) for code in codes if code not in self.codes[kind])
                yield from (f"{path}: {key}: {self._explain_code(kind, code)}" for code in unknown_codes)

    def _is_recognized(self, name: PurePosixPath) -> bool:
        suffixes = self.directory_suffixes.get(str(name.parent).lower(), ())
        return str(name).lower() in self.fixed_names or name.suffix.lower() in suffixes

    def _check_rows(self, rows: CsvTable) -> Iterator[str]:
        for line, text in rows.total_rows:
            yield f"{rows.path}, line {line}: skipped the total row {text!r}"
        for row in rows if "language" in rows.columns else ():
            if row["language"] and row["language"].lower() not in self.codes["language"]:
                raise row.make_error(self._explain_code("language", row["language"]))

    def _explain_name(self, name: PurePosixPath) -> str:
        if (BUNDLED_DIRECTORY / name).is_file():
            return "the bundled file of this name cannot be replaced"
        for kind, pattern in _CODED_NAMES.items():
            match = pattern.fullmatch(str(name))
            if match and match["code"].lower() not in map(str.lower, self.codes[kind]):
                return self._explain_code(kind, match["code"])
        suggestion = self._suggest_name(name)
        return "unrecognised file name" + (f"; did you mean {suggestion}?" if suggestion else "")

    def _suggest_name(self, name: PurePosixPath) -> str | None:
        stem, directory = name.name.partition(".")[0], str(name.parent).lower()
        names_by_stem = {key.partition(".")[0]: value for key, value in self.fixed_names.items()}
        first_word = re.split(r"[\W_]", stem)[0]  # of "companies (1)" or "products_2026"
        top_level = [file_name.partition(".")[0] for file_name in _TOP_LEVEL_FILES]
        if directory not in self.directory_suffixes:
            for text, candidates in ((str(name.parent / stem), list(names_by_stem)), (first_word, top_level)):
                if matches := get_close_matches(text.lower(), candidates, 1, _MIN_SIMILARITY):
                    return names_by_stem[matches[0]]
        if stem.upper() in self.codes["country"]:
            parent = "countries" if name.suffix.lower() in (".yaml", ".yml") else "addresses"
            return names_by_stem[f"{parent}/{stem.lower()}"]
        if name.suffix.lower() in LOGO_SUFFIXES:
            return f"logos/{name.name}"
        for match in get_close_matches(directory, self.directory_suffixes, 1, _MIN_SIMILARITY):
            return f"{match}/{stem}{self.directory_suffixes[match][0]}"
        return None

    def _explain_code(self, kind: str, text: str) -> str:
        """Describe `text` as an unknown "country" or "language", with the code that has this name, if any."""
        locales = [Locale.parse(language) for language in self.codes["language"] if localedata.exists(language)]
        tables = [locale.languages if kind == "language" else locale.territories for locale in locales]
        codes = {table.get(code, code).casefold(): code for table in tables for code in self.codes[kind]}
        codes |= {code.casefold(): code for code in self.codes[kind]}
        code = codes.get(text.casefold()) or codes.get(re.split("[-_]", text.casefold())[0])
        return format_unknown_choice(kind, text, self.codes[kind], suggestion=code)
