from random import Random

import numpy as np
import pytest

from invoicegen import InputError, Invoices
from invoicegen.render.printers import sample_printer, simulate_printer
from invoicegen.render.scan import degrade

PRINTERS = ["typewriter", "dot_matrix", "thermal"]


def draw_lines_and_fill():
    image = np.full((300, 600), 255, np.uint8)
    image[50:54] = image[100:104] = 0
    image[200:] = 70
    return image


@pytest.mark.parametrize("printer", PRINTERS)
@pytest.mark.parametrize("dpi", [150, 300])
def test_printer_varies_strokes_and_leaves_paper_and_fills_unchanged(printer, dpi):
    image = draw_lines_and_fill()
    result = simulate_printer(image, dpi, printer, seed=1)
    darkness = 255 - result[48:56].min(axis=0).astype(float)
    assert darkness.std() > 8
    assert darkness.reshape(-1, 12).max(axis=1).min() > 60  # no stretch as wide as a letter disappears
    assert np.array_equal(result[110:], image[110:])


@pytest.mark.parametrize("printer", PRINTERS)
@pytest.mark.parametrize("shape", [(1, 1), (2, 500), (71, 50, 3)])
def test_degrade_with_printer_preserves_shape(printer, shape):
    for dpi in (72, 300, 600):
        assert degrade(np.full(shape, 200, np.uint8), dpi, "light", Random(0), printer=printer).shape == shape


def test_degrade_rejects_unknown_printer():
    with pytest.raises(InputError, match="unknown printer 'inkjet'"):
        degrade(draw_lines_and_fill(), 150, "light", Random(0), printer="inkjet")


def test_degrade_with_bilevel_returns_only_black_and_white():
    assert set(np.unique(degrade(draw_lines_and_fill(), 200, "light", Random(0), bilevel=True))) == {0, 255}


@pytest.mark.parametrize(("layout", "expected"), [("till-receipt", "thermal"), ("line-printer", "typewriter")])
def test_sample_printer_follows_paper_and_font(layout, expected):
    pages = Invoices(1, layout=layout, images=False)[0].document.pages
    assert expected in {sample_printer(pages, Random(seed)) for seed in range(10)}
