"""Lists the available layouts and selects one for each supplier."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path

from invoicegen.errors import InputError
from invoicegen.layouts.templates.design import ResolvedTemplate, TemplateData, load_bundled_yaml, resolve_template
from invoicegen.model.core.invoice import Invoice
from invoicegen.options import Options

GENERIC = "generic"
GENERIC_PROBABILITY = 0.85
_MAX_SHORT_INVOICE_LINES = 2


@cache
def list_template_names() -> tuple[str, ...]:
    """Return the sorted names of the bundled fixed templates."""
    names = (entry.name for entry in files("invoicegen.templates").iterdir())
    return tuple(sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml")))


def check_layouts(layouts: Sequence[str]) -> list[Path]:
    """Validate `layouts` and return the paths of the user's template files among them.

    Raises `InputError` if a layout is unknown or its file is invalid.
    """
    for layout in layouts:
        _load_template(layout)
    return [Path(layout) for layout in layouts if not _is_bundled(layout)]


def select_template(invoice: Invoice, options: Options) -> ResolvedTemplate:
    """Select a layout for the supplier of `invoice` and resolve it. All invoices of a supplier get the same result."""
    rng = options.create_rng("look", invoice.supplier)
    traits = _get_traits(invoice, options)
    if options.layouts:
        layout = rng.choice(options.layouts)
    elif rng.random() < GENERIC_PROBABILITY:
        layout = GENERIC
    else:
        layout = rng.choice([name for name in list_template_names() if _is_applicable(load_bundled_yaml(name), traits)])
    while True:
        template = resolve_template(Path(layout).stem, _load_template(layout), rng, traits)
        if options.irregular or layout != GENERIC or template.style_options["omits"] == "nothing":
            return template


def _get_traits(invoice: Invoice, options: Options) -> frozenset[str]:
    """Return the traits that `suits` can match: the country, the trade and possibly "short".

    Suppliers of short invoices tend to use simple layouts. "short" depends on the invoice, so it applies only if each
    supplier has one invoice (`options.suppliers` is None).
    """
    is_short = (
        options.suppliers is None
        and len(invoice.items) + len(invoice.adjustments) + len(invoice.clauses) <= _MAX_SHORT_INVOICE_LINES
    )
    return frozenset((invoice.country, invoice.trade, *["short"] * is_short))


def _is_applicable(template: TemplateData, traits: frozenset[str]) -> bool:
    return "suits" not in template or not traits.isdisjoint(template["suits"])


def _is_bundled(layout: str) -> bool:
    return layout == GENERIC or layout in list_template_names()


def _load_template(layout: str) -> TemplateData:
    if _is_bundled(layout):
        return load_bundled_yaml("grammar/generic" if layout == GENERIC else layout)
    path = Path(layout)
    if not path.is_file():
        names = ", ".join((GENERIC, *list_template_names()))
        raise InputError(f"unknown layout {layout!r}: expected a template file or a bundled layout ({names})")
    return _load_user_template(path.resolve(), path.stat().st_mtime_ns)


@cache
def _load_user_template(path: Path, modification_time: int) -> TemplateData:
    """Load `path`. `modification_time` is part of the cache key, so that a long-lived process notices edits."""
    from invoicegen.layouts.templates.loader import read_template

    return read_template(path)
