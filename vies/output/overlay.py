"""Draws the boxes of predicted values on page images."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from invoicegen import fonts
from vies.io.loading import Source, load_pages
from vies.structures.predictions import Prediction

_CONFIDENT_COLOR = (0, 130, 60)
_REVIEW_COLOR = (215, 60, 0)
_ROW_COLORS = ((30, 90, 210), (140, 60, 190))


def draw_overlays(sources: Sequence[Source], *predictions: Prediction) -> Iterator[Image.Image]:
    """Yield each page of `sources` with the boxes of `predictions` drawn on it.

    Fields are green, or red if they need review. Table rows alternate between blue and purple.
    """
    font = ImageFont.truetype(fonts.FONT_DIRECTORY / f"{fonts.resolve_face_name(fonts.FALLBACK_FAMILY)}.ttf", 19)
    highlights = [
        (cell, _ROW_COLORS[row_index % 2], "")
        for prediction in predictions
        for row_index, row in enumerate(prediction["line_items"] + prediction["vat_breakdown"])
        for cell in row.values()
    ]
    highlights += [
        (field, _REVIEW_COLOR if field["review"] else _CONFIDENT_COLOR, name)
        for prediction in predictions
        for name, field in prediction["fields"].items()
    ]
    for page_number, page in enumerate(load_pages(sources, "pixels"), 1):
        assert page.image is not None
        image = Image.fromarray(page.image).convert("RGB")
        canvas = ImageDraw.Draw(image, "RGBA")
        for field, color, caption in highlights:
            if field["page"] == page_number and field["box"]:
                box = [fraction * size for fraction, size in zip(field["box"], image.size * 2, strict=True)]
                canvas.rectangle(box, fill=(*color, 40), outline=color, width=2)
                canvas.text((box[2] + 6, box[1]), caption, color, font, "la", stroke_width=2, stroke_fill="white")
        yield image


def save_overlays(files: Sequence[Path], predictions: Sequence[Prediction], output_directory: Path) -> None:
    """Save the overlays as STEM-page1.png and so on. To replace no file, a stem that is in use gets a suffix: -2."""
    output_directory.mkdir(parents=True, exist_ok=True)
    stems = (files[0].stem + (f"-{suffix}" if suffix > 1 else "") for suffix in count(1))
    stem = next(stem for stem in stems if not (output_directory / f"{stem}-page1.png").exists())
    for page_number, image in enumerate(draw_overlays(files, *predictions), 1):
        image.save(output_directory / f"{stem}-page{page_number}.png", compress_level=1)
