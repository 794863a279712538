from copy import deepcopy
from random import Random

import numpy as np
import pytest

from invoicegen import Invoices
from invoicegen.display import Page
from invoicegen.layouts import layout_invoice
from invoicegen.markings.binding import add_punch_holes, add_staple
from invoicegen.markings.notes import add_handwriting
from invoicegen.render.pdf import to_pdf
from invoicegen.render.raster import rasterize
from invoicegen.toolkit.art.handwriting import sample_handwriting


def count_markings(sample):
    printed = layout_invoice(sample.invoice, sample.options)
    return len(sample.document.pages[0].graphics) - len(printed.pages[0].graphics)


def test_markings_need_scan_or_irregular_and_leave_labels_unchanged():
    clean, scanned = (list(Invoices(12, images=False, scan=scan)) for scan in ("none", "light"))
    assert not any(map(count_markings, clean))
    assert any(map(count_markings, scanned))
    assert [sample.labels for sample in clean] == [sample.labels for sample in scanned]


def test_markings_cover_under_a_third_of_any_word():
    for sample in Invoices(8, images=False, dpi=100, country="BE,DE,US"):
        pages, rng = deepcopy(sample.document.pages), Random(sample.index)
        pages[0].graphics.clear()
        add_punch_holes(pages, rng)
        add_staple(pages, rng)
        add_handwriting(pages, sample.invoice, sample.options, rng)
        [image] = rasterize(to_pdf([Page(pages[0].width, pages[0].height, pages[0].graphics)]), 100)
        assert (image < 200).any()
        for left, top, right, bottom in (zone.box for zone in sample.zones[0].zones):
            assert np.mean(255 - image[top:bottom, left:right]) < 255 / 3


@pytest.mark.parametrize(("width", "height", "expected"), [(595, 842, {2, 4}), (612, 792, {3}), (227, 600, {0})])
def test_punch_hole_count_follows_paper_size(width, height, expected):
    pages = [Page(width, height) for _ in range(12)]
    for seed, page in enumerate(pages):
        add_punch_holes([page], Random(seed))
    assert {len(page.graphics) // 2 for page in pages} == expected


def test_handwriting_is_deterministic_and_varies_repeated_letters():
    first, second = (sample_handwriting(Random(1)).write_text("oo", 12, 0, Random(2)) for _ in range(2))
    assert first.shapes == second.shapes
    assert [command[2] for command in first.shapes[0].path] != [command[2] for command in first.shapes[1].path]
