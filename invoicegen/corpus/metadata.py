"""Builds and compares `corpus.json`, which records everything that determines the bytes of a corpus.

A later run may add to a corpus only if it would write the same invoices.
"""

import hashlib
import json
from dataclasses import asdict
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from invoicegen.corpus.reader import FORMAT_VERSION
from invoicegen.errors import InputError
from invoicegen.layouts import check_layouts
from invoicegen.model import check_options
from invoicegen.options import Options
from invoicegen.sources import Sources

_FLAG_BY_OPTION = {
    "countries": "country",
    "languages": "language",
    "layouts": "layout",
    "formats": "format",
    "document_types": "document-type",
}


def build_metadata(options: Options) -> dict[str, Any]:
    """Validate `options`, and return the content of `corpus.json` for them."""
    check_options(options)
    values = json.loads(json.dumps(asdict(options), default=str))
    return {
        "format_version": FORMAT_VERSION,
        "generator_version": version("invoicegen"),
        "seed": values.pop("seed"),
        "reference_date": values.pop("reference_date"),
        "options": values,
        "datasources_sha256": Sources(options.datasources).compute_digest(),
        "templates_sha256": [hashlib.sha256(path.read_bytes()).hexdigest() for path in check_layouts(options.layouts)],
    }


def validate_resume_metadata(corpus_directory: Path, recorded: dict[str, Any], requested: dict[str, Any]) -> None:
    """Raise an InputError that lists the differences between the `recorded` and the `requested` metadata, if any."""
    old_version, new_version = recorded.get("generator_version"), requested["generator_version"]
    if old_version != new_version:
        raise InputError(
            f"{corpus_directory} cannot be resumed or extended: invoicegen's version was {old_version} when it was "
            f"written, and version {new_version} generates different invoices. It can still be previewed, exported "
            "and used for training. Use another --out for a new corpus, "
            f"or install invoicegen {old_version} to continue this one"
        )
    old_settings, new_settings = _extract_comparable_settings(recorded), _extract_comparable_settings(requested)
    changes = [
        _describe_change(name, old_settings.get(name), value)
        for name, value in new_settings.items()
        if old_settings.get(name) != value
    ]
    if changes:
        raise InputError(
            f"cannot resume the corpus in '{corpus_directory}': {'; '.join(changes)}. "
            "Only --count, --workers and --scheduler may change; use another --out for a new corpus"
        )


def validate_worker_environment(metadata: dict[str, Any], options: Options) -> None:
    """Raise InputError if this cluster worker's version or data sources differ from those in `metadata`.

    A worker has a separate installation, and caches data sources when it first reads them.
    """
    if _get_worker_fingerprint(options.datasources) != (metadata["generator_version"], metadata["datasources_sha256"]):
        raise InputError(
            "a worker has a different version of invoicegen or of the data sources; "
            "install the same version on all machines, and restart the workers after a change"
        )


@cache
def _get_worker_fingerprint(datasources: Path | None) -> tuple[str, str | None]:
    """Return the package version and the digest of `datasources`, as of the first call in this process."""
    return version("invoicegen"), Sources(datasources).compute_digest()


def _extract_comparable_settings(metadata: dict[str, Any]) -> dict[str, Any]:
    """Return the settings that must match on resume, by display name.

    User files are compared by content, not by path, so they may be moved.
    """
    options = {**metadata["options"], "seed": metadata["seed"], "reference-date": metadata["reference_date"]}
    options["layouts"] = [Path(layout).name for layout in options["layouts"]]
    del options["datasources"]
    return {
        **{f"--{_FLAG_BY_OPTION.get(name, name)}": value for name, value in options.items()},
        "the data sources": metadata.get("datasources_sha256"),
        "the template files": metadata.get("templates_sha256"),
    }


def _describe_change(name: str, old_value: object, new_value: object) -> str:
    if not name.startswith("--"):  # a digest, whose value would not help the user
        return f"{name} changed"
    return f"{name} is {_format_setting(old_value)} in corpus.json, but {_format_setting(new_value)} in this run"


def _format_setting(value: object) -> str:
    if value is None or value == []:
        return "not set"
    return ",".join(value) if isinstance(value, list) else str(value)
