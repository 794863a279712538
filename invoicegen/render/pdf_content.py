"""Encodes display list pages as PDF content streams."""

import math
from functools import lru_cache

from invoicegen.display import Color, Page, RasterImage, Shape, Word
from invoicegen.fonts import get_advance_widths
from invoicegen.render.pdf_fonts import encode_text, get_glyph_outline

_OPERATORS = {
    "M": "%.2f %.2f m",
    "L": "%.2f %.2f l",
    "C": "%.2f %.2f %.2f %.2f %.2f %.2f c",
    "R": "%.2f %.2f %.2f %.2f re",
    "Z": "h",
}


class ContentEncoder:
    """Encodes the pages of one document, and assigns resource ids to the fonts and images that they use."""

    def __init__(self) -> None:
        self.font_ids: dict[tuple[str, int], int] = {}  # keyed by (face, subset index)
        self.image_ids: dict[bytes, int] = {}
        self.has_overprints = False  # whether the graphics state /Overprint is used

    def encode_page(self, page: Page) -> bytes:
        """Return the uncompressed content stream of `page`.

        Outlined overprints use the Multiply blend mode, so a watermark cannot hide light text on a dark fill.
        """
        self.has_overprints |= any(word.overprint and word.outlined for word in page.words)
        graphics = [
            self._encode_image(graphic) if isinstance(graphic, RasterImage) else _encode_shape(graphic)
            for graphic in page.graphics
        ]
        outlined_words = [_encode_outlined_word(word, page.height) for word in page.words if word.outlined]
        text = self._encode_words([word for word in page.words if not word.outlined], page.height)
        return "\n".join(
            [f"q 1 0 0 -1 0 {page.height:.2f} cm", *graphics, "Q", *outlined_words, "BT", *text, "ET"]
        ).encode()

    def _encode_image(self, image: RasterImage) -> str:
        image_id = self.image_ids.setdefault(image.data, len(self.image_ids))
        matrix = f"{image.width:.2f} 0 0 {-image.height:.2f} {image.x:.2f} {image.y + image.height:.2f}"
        return f"q {matrix} cm /I{image_id} Do Q"

    def _encode_words(self, words: list[Word], page_height: float) -> list[str]:
        """Return the text operations for `words`.

        Each word ends with a space character; otherwise text extractors merge words that are close together, and rows
        of single characters.
        """
        operations = []
        color, tracking, font = None, 0.0, None
        for word in words:
            if word.color != color:
                operations.append(_format_color(color := word.color) + " rg")
            if word.tracking != tracking:
                operations.append(f"{(tracking := word.tracking):.3f} Tc")
            operations.append(f"{_format_rotation(word.angle, 1)} {word.x:.2f} {page_height - word.baseline:.2f} Tm")
            for subset_index, codes in encode_text(word.text + " "):
                if (word.font, subset_index, word.size) != font:
                    font = word.font, subset_index, word.size
                    operations.append(f"/F{self.font_ids.setdefault(font[:2], len(self.font_ids))} {word.size:.3f} Tf")
                operations.append(f"<{codes.hex()}>Tj")
        return operations


def _encode_shape(shape: Shape) -> str:
    operations = []
    if shape.fill:
        operations.append(_format_color(shape.fill) + " rg")
    if shape.stroke:
        dash = " ".join(f"{length:.2f}" for length in shape.dash)
        operations.append(f"{_format_color(shape.stroke)} RG {shape.line_width:.2f} w [{dash}] 0 d")
    operations += [_OPERATORS[command[0]] % command[1:] for command in shape.path]
    operations.append(("B" if shape.fill else "S") if shape.stroke else "f" if shape.fill else "n")
    return " ".join(operations)


def _encode_outlined_word(word: Word, page_height: float) -> str:
    matrix = f"{_format_rotation(word.angle, word.size / 1000)} {word.x:.2f} {page_height - word.baseline:.2f}"
    blend = "/Overprint gs " if word.overprint else ""
    operations, widths = [f"q {blend}{_format_color(word.color)} rg {matrix} cm"], get_advance_widths(word.font)
    for character in word.text:
        advance = 1000 * (widths[character] + word.tracking / word.size)
        operations.append(f"{get_glyph_outline(word.font, character)} f 1 0 0 1 {advance:.1f} 0 cm")
    return "\n".join([*operations, "Q"])


@lru_cache(maxsize=256)
def _format_color(color: Color) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in color)


@lru_cache(maxsize=256)
def _format_rotation(angle: float, scale: float) -> str:
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    return " ".join(f"{round(number, 7) + 0.0:.7f}".rstrip("0").rstrip(".") for number in (cos, sin, -sin, cos))
