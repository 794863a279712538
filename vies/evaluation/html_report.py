"""Writes an evaluation as one self-contained HTML page."""

import base64
import io
import re
from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice
from pathlib import Path

from PIL import Image

from invoicegen.common.files import write_file
from invoicegen.errors import InputError
from vies.evaluation.evaluate import Evaluation, FailedDocument
from vies.evaluation.field_metrics import LABEL_COUNT, PREDICTED_COUNT, TRUE_POSITIVES, compute_f1
from vies.output.overlay import draw_overlays

_MAX_PAGES_PER_DOCUMENT = 3
_HEADER_BYTES = 4096
_HTML_START_PATTERN = re.compile(
    rb"(?is)(\xef\xbb\xbf)?(?>\s|<!--.*?-->|<\?xml.*?>)*<(!doctype\s+html|html|head|body)[\s>]"
)
_STYLE = """
body { font: 15px/1.4 system-ui, sans-serif; margin: 2em auto; max-width: 70em; padding: 0 1em; color: #222 }
table { border-collapse: collapse; margin: 1em 0 }
th, td { text-align: left; padding: .2em 1.5em .2em 0; border-bottom: 1px solid #ddd; overflow-wrap: anywhere }
img { width: min(100%, 46em); border: 1px solid #bbb; margin: 0 .5em .5em 0 }
"""


def check_report_path(path: Path) -> None:
    """Raise InputError unless `path` is new, an empty file or an HTML file."""
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            if not (header := file.read(_HEADER_BYTES)) or _HTML_START_PATTERN.match(header):
                return
    raise InputError(f"--report {path}: the file exists and is not HTML, so it is not overwritten; give another name")


def write_report(path: Path, evaluation: Evaluation, title: str) -> None:
    """Write the report atomically to `path`, or to the file that `path` links to."""
    check_report_path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path.resolve(), render_report(evaluation, title).encode(errors="backslashreplace"))


def render_report(evaluation: Evaluation, title: str) -> str:
    """Return HTML with the metrics, the F1 of each field, and overlays of the documents with the most errors."""
    field_rows = (
        (name, f"{compute_f1(counts):.3f}", counts[TRUE_POSITIVES], counts[LABEL_COUNT], counts[PREDICTED_COUNT])
        for name, counts in sorted(evaluation.scores.fields.items(), key=lambda item: compute_f1(item[1]))
    )
    parts = [
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(title)}</title><style>{_STYLE}</style>',
        f"<h1>{escape(title)}</h1>",
        _render_table(("Measure", "Value"), evaluation.summarize_metrics().items()),
        "<h2>By field, worst first</h2>",
        _render_table(("Field", "F1", "Right", "Labelled", "Answered"), field_rows),
        "<h2>The worst documents</h2>" * bool(evaluation.failed_documents),
        *map(_render_failed_document, evaluation.failed_documents),
    ]
    return "\n".join(parts)


def _render_failed_document(document: FailedDocument) -> str:
    heading = f"<h3>{escape(str(document.files[0]))}</h3>"
    if "error" in document.prediction:
        return f"{heading}<p>{escape(document.prediction['error'])}</p>"
    pages = "".join(
        map(_render_page_image, islice(draw_overlays(document.files, document.prediction), _MAX_PAGES_PER_DOCUMENT))
    )
    return heading + _render_table(("Field", "Label", "Read"), document.errors) + pages


def _render_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    html_rows = ("".join(f"<td>{'—' if cell is None else escape(str(cell))}" for cell in row) for row in rows)
    return f"<table><tr>{''.join(f'<th>{name}' for name in header)}{''.join(f'<tr>{row}' for row in html_rows)}</table>"


def _render_page_image(page: Image.Image) -> str:
    page.thumbnail((1200, 1700))
    page.save(jpeg := io.BytesIO(), "JPEG", quality=70)
    data = base64.b64encode(jpeg.getvalue()).decode()
    return f'<img alt="The page, with what was read" src="data:image/jpeg;base64,{data}">'
