"""A bookkeeper's handwriting: notes in free space, a circled or underlined total, and ticks beside amounts."""

import datetime
import re
import string
from collections.abc import Sequence
from random import Random

from invoicegen.display import Mark, Page
from invoicegen.errors import InputError
from invoicegen.markings.free_space import FreeSpace, Rectangle, compute_bounds, compute_word_bounds
from invoicegen.model.core.invoice import Invoice
from invoicegen.options import Options
from invoicegen.sources import Sources
from invoicegen.toolkit import Drawing
from invoicegen.toolkit.art.handwriting import Handwriting, sample_handwriting, sample_loop
from invoicegen.toolkit.paths import transform_shape

_NOTES_FILE = "handwritten_notes.yaml"
_PLACEMENT_ATTEMPTS = 25
_MAX_LOOP_LINE_WIDTH = 0.8  # points; a loop may cross neighboring words, which must stay legible
_DATE_FORMATS = ("{0}/{1}", "{0}/{1}/{2}", "{0}.{1}.{2}", "{0:02}.{1:02}.", "{0:02}-{1:02}-{2}", "{0:02}/{1:02}")


def add_handwriting(pages: Sequence[Page], invoice: Invoice, options: Options, rng: Random) -> None:
    """Add one to three notes to the first of `pages`, and at random a marked total and ticks."""
    writer = sample_handwriting(rng)
    free_spaces = [FreeSpace(page) for page in pages]
    totals = [
        (index, box) for index, page in enumerate(pages) for box in _find_values(page, "total_gross", "amount_due")
    ]
    if totals and rng.random() < 0.6:
        index, box = max(totals, key=lambda total: (total[1].bottom - total[1].top, total[0], total[1].top))
        _mark_total(pages[index], box, writer, rng)
    if rng.random() < 0.35:
        for box in _find_values(pages[0], "item_total", "total_gross"):
            tick = writer.write_text("✓", (box.bottom - box.top) * 0.55, rng.uniform(-12, 8), rng)
            x, y = box.right + rng.uniform(2, 7), (box.top + box.bottom - tick.height) / 2
            if not _place_drawing(pages[0], free_spaces[0], tick, x, y):
                _place_drawing(pages[0], free_spaces[0], tick, x + 12, y)  # beyond a currency sign
    for template in rng.sample(
        templates := _load_notes(options, invoice.language), min(len(templates), rng.randint(1, 3))
    ):
        _add_note(pages[0], free_spaces[0], _render_note(template, invoice, rng), writer, rng)
        writer = sample_handwriting(rng) if rng.random() < 0.4 else writer


def _find_values(page: Page, *class_names: str) -> list[Rectangle]:
    """Return the bounding box of each single-line value on `page` whose class is in `class_names`."""
    boxes_by_mark: dict[Mark, list[Rectangle]] = {}
    for word in page.words:
        for part in word.parts:
            if part.mark.name in class_names and not word.angle:
                boxes_by_mark.setdefault(part.mark, []).append(compute_word_bounds(word))
    return [
        compute_bounds(corner for box in boxes for corner in (box[:2], box[2:]))
        for boxes in boxes_by_mark.values()
        if max(box.top for box in boxes) < min(box.bottom for box in boxes)
    ]


def _mark_total(page: Page, box: Rectangle, writer: Handwriting, rng: Random) -> None:
    """Circle or underline `box`. The stroke is painted under the words, so it never hides one."""
    if rng.random() < 0.8:
        points = sample_loop(*box, rng)
    else:
        xs = box.left - rng.uniform(1, 8), (box.left + box.right) / 2, box.right + rng.uniform(1, 10)
        points = [(x, box.bottom + rng.uniform(0.5, 2)) for x in xs]
    stroke = writer.draw_stroke(points, rng)
    stroke.line_width = min(stroke.line_width, _MAX_LOOP_LINE_WIDTH)
    page.graphics.append(stroke)


def _add_note(page: Page, free_space: FreeSpace, text: str, writer: Handwriting, rng: Random) -> None:
    """Write `text` at a random free position, preferably near the top. It is omitted if no position is found."""
    size, angle = rng.uniform(9, 17), rng.triangular(-10, 25, 3)
    for scale in (1, 0.65):
        note = writer.write_text(text, size * scale, angle * scale, rng)
        for _ in range(_PLACEMENT_ATTEMPTS):
            x, y = (
                rng.uniform(8, page.width - note.width - 8),
                8 + rng.random() ** 1.7 * (page.height * 0.9 - note.height),
            )
            if _place_drawing(page, free_space, note, x, y):
                if len(text) <= 4 and rng.random() < 0.4:
                    loop = sample_loop(x, y, x + note.width, y + note.height, rng)
                    if FreeSpace(page).reserve_area(compute_bounds(loop)):
                        page.graphics.append(writer.draw_stroke(loop, rng))
                return


def _place_drawing(page: Page, free_space: FreeSpace, drawing: Drawing, x: float, y: float) -> bool:
    """Add `drawing` to `page` with its top left corner at (`x`, `y`) if that area is free. Return whether it was."""
    if not free_space.reserve_area(Rectangle(x, y, x + drawing.width, y + drawing.height)):
        return False
    page.graphics += [transform_shape(shape, (1, 0, 0, 1, x, y)) for shape in drawing.shapes]
    return True


def _load_notes(options: Options, language: str) -> list[str]:
    """Return the note templates for `language`, including those for all languages."""
    sources = Sources(options.datasources)
    notes = sources.load_yaml(_NOTES_FILE)
    if not isinstance(notes, dict) or not all(isinstance(value, str) for value in notes.values()):
        raise InputError(f"{sources.get_path(_NOTES_FILE)}: expected a mapping from languages to notes separated by |")
    return [note.strip() for key in ("any", language) for note in notes.get(key, "").split("|") if note.strip()]


def _render_note(template: str, invoice: Invoice, rng: Random) -> str:
    date = invoice.date + datetime.timedelta(rng.randint(1, 20))
    day_and_month = (date.month, date.day) if invoice.country == "US" else (date.day, date.month)
    date_text = rng.choice(_DATE_FORMATS).format(*day_and_month, f"{date:%y}")
    initials = rng.choice(("", "", ".")).join(rng.choices(string.ascii_uppercase, k=rng.choice((2, 2, 3))))
    text = re.sub("#", lambda _: rng.choice(string.digits), template)
    return text.replace("{date}", date_text).replace("{initials}", initials)
