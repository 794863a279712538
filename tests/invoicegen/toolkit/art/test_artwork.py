from random import Random

import numpy as np
import pytest

from invoicegen.display import Mark, Span
from invoicegen.render.pdf import to_pdf
from invoicegen.render.raster import rasterize
from invoicegen.toolkit import Frame, Sized
from invoicegen.toolkit.art import ICONS, band, corner, emblem, icon, logo, signature, stamp, watermark, wave

COLORS = [(20, 60, 140), (200, 90, 20)]
NAME_MARK = Mark("seller_name", "Noord & Zuid Transport")
ARTWORK_BUILDERS = {
    "logo": lambda random: logo(NAME_MARK.value, random, COLORS, tagline="since 1950"),
    "emblem": lambda random: emblem(random, COLORS, 60),
    "stamp": lambda random: stamp(["PAID", "1 May 2020"], random),
    "signature": signature,
    "icon": lambda random: icon(random.choice(ICONS), 30),
    "band": lambda random: band(random, COLORS, 150, 20, "bottom"),
    "wave": lambda random: wave(random, COLORS, 150, 40),
    "corner": lambda random: corner(random, COLORS, 60, "bottom-right"),
}


@pytest.mark.parametrize("kind", ARTWORK_BUILDERS)
def test_artwork_varies_by_seed_and_stays_inside_its_box(layout_page, kind):
    distinct_images = set()
    for seed in range(30):
        box = ARTWORK_BUILDERS[kind](Random(seed))
        page = layout_page(Frame(Sized(box), 20), box.get_intrinsic_widths()[1] + 40)
        (image,) = rasterize(to_pdf([page]), 72)
        rows, columns = np.nonzero(image < 235)
        assert min(rows.min(), columns.min()) >= 17, seed
        assert rows.max() <= page.height - 17 and columns.max() <= page.width - 17, seed
        distinct_images.add(image.tobytes())
    assert len(distinct_images) >= 6


def test_logo_keeps_name_label_and_fits_size_limits(layout_page):
    for seed in range(60):
        page = layout_page(logo((Span(NAME_MARK.value, NAME_MARK),), Random(seed), COLORS, 120, 40), 300)
        assert " ".join(word.text for word in page.words if word.parts) == NAME_MARK.value
        assert page.height <= 40.01 and all(word.x + word.width <= 120.01 for word in page.words)


def test_stamp_and_watermark_words_are_graphic_overprints(layout_page):
    words = layout_page(stamp(["PAID"], Random(1))).words + layout_page(watermark("COPY", Random(1)), 400, 600).words
    assert [(word.text, word.graphic, word.overprint) for word in words] == [("PAID", True, True), ("COPY", True, True)]
