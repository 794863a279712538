import numpy as np
import pytest

from invoicegen.display import Page, Shape
from invoicegen.errors import InputError
from invoicegen.render.pdf import to_pdf
from invoicegen.render.raster import rasterize

PDF = to_pdf([Page(595.28, 841.89, [Shape([("R", 504, 720, 72, 36)], (200, 0, 0))]), Page(612, 792)])


@pytest.mark.parametrize("rasterizer", ["pdfium", pytest.param("poppler", marks=pytest.mark.requires_poppler)])
@pytest.mark.parametrize("color", [False, True])
def test_rasterize_scales_point_coordinates_by_dpi(rasterizer, color):
    a4, letter = rasterize(PDF, 100, color, rasterizer)
    assert (a4.shape, letter.shape, a4.dtype) == ((1170, 827, 3)[: 2 + color], (1100, 850, 3)[: 2 + color], np.uint8)
    rows, columns = np.nonzero((a4[..., 1] if color else a4) < 128)
    assert (columns.min(), rows.min(), columns.max(), rows.max()) == pytest.approx((700, 1000, 799, 1049), abs=1)
    assert letter.min() == 255
    if color:
        assert a4[1020, 750].tolist() == pytest.approx([200, 0, 0], abs=1)


def test_rasterize_raises_input_error_when_poppler_is_missing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="not installed"):
        rasterize(PDF, 72, rasterizer="poppler")
