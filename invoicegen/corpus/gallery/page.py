"""Writes one self-contained HTML page: a gallery of the first invoices of a corpus, and statistics of all."""

import base64
import io
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from html import escape
from importlib.resources import files
from itertools import islice
from pathlib import Path
from string import Template

from PIL import Image

from invoicegen.annotation.gedi import read_gedi
from invoicegen.annotation.zones import Zone, ZonePage
from invoicegen.common.files import open_atomic, read_json
from invoicegen.corpus.gallery.statistics import (
    CorpusStatistics,
    compute_percentile,
    compute_statistics,
    get_document_type,
)
from invoicegen.corpus.page_images import iter_page_images
from invoicegen.corpus.reader import Corpus, Entry
from invoicegen.errors import InputError
from invoicegen.fields import COLUMNS, ITEM_PREFIX, UNDEFINED, VAT_COLUMNS
from invoicegen.render.image_codecs import Pixels

MAX_PAGES_PER_INVOICE = 3
MAX_IMAGE_SIDE_PIXELS = 1400  # enough to read small print


def preview(corpus: Path | str, out: Path | str | None = None, count: int = 48) -> Path:
    """Write the preview of the corpus in the directory `corpus` to `out`, and return its path.

    `out` defaults to `preview.html` in that directory. The gallery shows the first `count` invoices.
    """
    source = Corpus(corpus)
    path = source.folder / "preview.html" if out is None else Path(out)
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: the output file name must end in .html")
    statistics = compute_statistics(source)
    if not statistics.invoice_count:
        raise InputError(f"{corpus}: the corpus has no finished invoices")
    assets = {
        extension: files(__package__).joinpath(f"preview.{extension}").read_text("utf-8")
        for extension in ("html", "css", "js")
    }
    values = {
        "title": escape(source.folder.resolve().name),
        "summary": _render_summary(source, statistics, count),
        "statistics": _render_statistics(statistics),
    }
    before_gallery, after_gallery = (
        Template(section).substitute(assets, **values) for section in assets["html"].split("$gallery")
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    with open_atomic(path) as file:
        file.write(before_gallery.encode())
        file.writelines(_render_card(source, entry).encode() for entry in islice(source, count))
        file.write(after_gallery.encode())
    return path


def _render_summary(corpus: Corpus, statistics: CorpusStatistics, gallery_size: int) -> str:
    options, invoice_count = corpus.options, statistics.invoice_count
    page_count = sum(length * frequency for length, frequency in statistics.page_counts.items())
    return escape(
        f"{invoice_count:,} invoices · {page_count:,} pages · {statistics.size_bytes / 1e6:,.1f} MB · "
        f"seed {options.seed} · {', '.join(options.formats)} · {options.dpi} dpi · scan {options.scan} · "
        f"{min(gallery_size, invoice_count)} shown"
    )


def _render_statistics(statistics: CorpusStatistics) -> str:
    frequencies = {
        "Document types": statistics.document_types,
        "Countries": statistics.countries,
        "Languages": statistics.languages,
        "Currencies": statistics.currencies,
        "Layouts": statistics.layouts,
        "Fields printed": statistics.fields,
    }
    distributions = {
        "Words on the first page": statistics.word_counts,
        "Line items": statistics.item_counts,
        "Pages": statistics.page_counts,
    }
    rows = "".join(
        f"<tr><th>{name}" + "".join(f"<td>{compute_percentile(counts, percent)}" for percent in (0, 10, 50, 90, 100))
        for name, counts in distributions.items()
    )
    size_table = f"<section><h2>Size</h2><table><tr><td><th>min<th>10%<th>median<th>90%<th>max{rows}</table></section>"
    return size_table + "".join(
        _render_bar_chart(title, counts, statistics.invoice_count) for title, counts in frequencies.items()
    )


def _render_bar_chart(title: str, counts: Counter[str], invoice_count: int) -> str:
    rows = "".join(
        f'<tr><th>{escape(name)}<td><meter value="{count / invoice_count:.3f}"></meter>'
        f"<td>{count:,}<td>{count / invoice_count:.0%}"
        for name, count in counts.most_common()
    )
    return f"<section><h2>{title}</h2><table>{rows}</table></section>"


def _render_card(corpus: Corpus, entry: Entry) -> str:
    labels = read_json(entry.labels)
    pages = islice(zip(iter_page_images(corpus, entry), read_gedi(entry.gedi), strict=True), MAX_PAGES_PER_INVOICE)
    page_count_text = f" · {entry.pages} pages" if entry.pages > 1 else ""
    document_type = escape(get_document_type(labels))
    caption = escape(f"{entry.path.name} · {entry.country} {entry.language} · {entry.layout}{page_count_text}")
    caption += "" if document_type == "invoice" else f" · {document_type}"
    fields = "".join(
        f"<tr {_render_field_attributes(name)}><th>{escape(name)}<td>{escape(value)}"
        for name, value in labels["fields"].items()
    )
    return (
        f'<figure tabindex="0" data-type="{document_type}">'
        f'<div class="pages">{"".join(_render_page(*page) for page in pages)}</div>'
        f'<figcaption>{caption}</figcaption><div class="labels"><table>{fields}</table>'
        f"{_render_table(labels['line_items'], COLUMNS, ITEM_PREFIX)}"
        f"{_render_table(labels['vat_breakdown'], VAT_COLUMNS)}"
        "</div></figure>\n"
    )


def _render_table(rows: list[Mapping[str, str]], columns: Iterable[str], prefix: str = "") -> str:
    used_columns = [column for column in columns if any(column in row for row in rows)]
    header = "".join(f"<th {_render_field_attributes(prefix + column)}>{column}" for column in used_columns)
    body = "".join("<tr>" + "".join(f"<td>{escape(row.get(column, ''))}" for column in used_columns) for row in rows)
    return f"<table><tr>{header}{body}</table>" if rows else ""


def _render_page(pixels: Pixels, page: ZonePage) -> str:
    image, buffer = Image.fromarray(pixels), io.BytesIO()
    image.thumbnail((MAX_IMAGE_SIDE_PIXELS, MAX_IMAGE_SIDE_PIXELS), reducing_gap=1)
    image.save(buffer, "WEBP", quality=60, method=0)
    return (
        f'<div class="page"><img alt="" width="{image.width}" height="{image.height}" '
        f'src="data:image/webp;base64,{base64.b64encode(buffer.getvalue()).decode()}">'
        f'<svg viewBox="0 0 {page.width} {page.height}">{"".join(map(_render_polygon, page.zones))}</svg></div>'
    )


def _render_polygon(zone: Zone) -> str:
    points = " ".join(f"{x},{y}" for x, y in zone.quad)
    if zone.name == UNDEFINED:
        return f'<polygon points="{points}"/>'
    title = escape(f"{zone.name}: {zone.text}")
    return f'<polygon points="{points}" {_render_field_attributes(zone.name)}><title>{title}</title></polygon>'


def _render_field_attributes(name: str) -> str:
    """Return the HTML attributes that identify the field `name` and give it a fixed hue."""
    return f'data-field="{escape(name)}" style="--hue:{zlib.crc32(name.encode()) % 360}"'
