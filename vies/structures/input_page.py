"""A page as it is loaded from a file: pixels, words, or both."""

from dataclasses import dataclass

import numpy as np

from vies.structures.geometry import Image, convert_boxes_to_quads, convert_quads_to_boxes
from vies.structures.words import NO_WORDS, Words


@dataclass(frozen=True)
class InputPage:
    size: tuple[float, float]
    image: Image | None = None
    words: Words = NO_WORDS
    skip_ocr: bool = False  # `words` is complete, and `image` only provides visual features

    def rotate_quarter_turns(self, quarter_turns: int) -> "InputPage":
        """Return the page rotated counter-clockwise by `quarter_turns` times 90 degrees."""
        if not quarter_turns:
            return self
        x, y = convert_boxes_to_quads(self.words.boxes).transpose(2, 0, 1)
        words = Words(self.words.texts, convert_quads_to_boxes(np.stack([y, self.size[0] - x], 2)))
        image = None if self.image is None else np.ascontiguousarray(np.rot90(self.image))
        return InputPage(self.size[::-1], image, words, self.skip_ocr).rotate_quarter_turns(quarter_turns - 1)
