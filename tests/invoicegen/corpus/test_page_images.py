import numpy as np

from invoicegen.corpus.page_images import iter_page_images
from invoicegen.render.raster import rasterize


def test_stored_page_images_match_the_pdf_for_a_multi_page_invoice(corpus):
    entry = max(corpus, key=lambda entry: entry.pages)
    pages = zip(iter_page_images(corpus, entry), rasterize(entry.pdf.read_bytes(), 72), strict=True)
    assert all(np.array_equal(stored, rendered) for stored, rendered in pages)
