import json
import os
import subprocess
import sys

import cv2
import numpy as np
import pypdfium2
import pytest
from PIL import Image

from invoicegen import Invoices
from invoicegen.annotation.gedi import read_gedi


def test_sample_equals_the_same_invoice_in_a_corpus(corpus):
    invoices = Invoices(14, seed=corpus.options.seed, country=["be", "de", "us"], dpi=72)
    sample, entry = invoices[-1], corpus.entries[13]
    assert sample.labels == json.loads(entry.labels.read_bytes())
    assert sample.zones == read_gedi(entry.gedi)
    assert sample.pdf == entry.pdf.read_bytes()
    with Image.open(entry.images[0]) as tiff:
        assert np.array_equal(sample.images[0], tiff)
    assert [sample.index for sample in invoices[10::3]] == [10, 13]
    with pytest.raises(IndexError):
        invoices[14]


def test_invoices_rejects_an_unknown_option():
    with pytest.raises(TypeError, match="'countries'"):
        Invoices(1, countries="BE")


def test_invoices_without_images_imports_no_renderer_and_writes_no_file(tmp_path):
    code = (
        "import sys, invoicegen; assert invoicegen.Invoices(1, images=False)[0].zones[0].zones;"
        "print(*{'torch', 'pypdfium2', 'cv2', 'invoicegen.render.pdf'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).strip() == b""
    assert not list(tmp_path.iterdir())


def collate_with_process_id(batch):
    return [(os.getpid(), "images" in vars(sample), sample) for sample in batch]


def test_data_loader_workers_render_each_invoice_once():
    data = pytest.importorskip("torch.utils.data")
    invoices = Invoices(8, dpi=60, scan="light")
    loader = data.DataLoader(invoices, batch_size=2, num_workers=2, shuffle=True, collate_fn=collate_with_process_id)
    process_ids, rendered, samples = zip(*(row for batch in loader for row in batch), strict=True)
    assert len(set(process_ids) - {os.getpid()}) == 2
    assert all(rendered)
    assert sorted(sample.index for sample in samples) == list(range(8))
    assert np.array_equal(samples[0].images[0], invoices[samples[0].index].images[0])


def crop_zone(image, quad):
    """Return the flattened pixels of `quad`, rectified and with a margin."""
    corners = np.float32([(8, 8), (72, 8), (72, 24), (8, 24)]) - 0.5
    matrix = cv2.getPerspectiveTransform(np.float32(quad) - 0.5, corners)
    return cv2.warpPerspective(cv2.GaussianBlur(image, (5, 5), 1), matrix, (80, 32)).ravel()


def test_zone_polygons_enclose_their_words_after_a_heavy_scan():
    correlations = []
    for clean, scanned in zip(Invoices(5, dpi=150), Invoices(5, dpi=150, scan="heavy"), strict=True):
        for before, after in zip(clean.zones[0].zones, scanned.zones[0].zones, strict=True):
            if len(before.text) > 2 and not before.overprint:
                pair = crop_zone(clean.images[0], before.quad), crop_zone(scanned.images[0], after.quad)
                correlations.append(np.corrcoef(*pair)[0, 1])
    assert np.mean(np.array(correlations) > 0.6) > 0.99


def test_scanned_pdf_contains_the_page_image_and_no_text_layer():
    sample = Invoices(1, scan="heavy", dpi=144)[0]
    with pypdfium2.PdfDocument(sample.pdf) as pdf:
        assert pdf[0].get_textpage().count_chars() == 0
        [image_object] = pdf[0].get_objects()
        assert np.array_equal(image_object.get_bitmap().to_pil().convert("L"), sample.images[0])
