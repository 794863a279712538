import pytest
from PIL import Image

from invoicegen import export, generate
from invoicegen.annotation.gedi import read_gedi


@pytest.mark.parametrize(
    "options", [{"format": "pdf"}, {"format": "png"}, {"format": "tiff", "scan": "heavy"}], ids=str
)
def test_coco_export_loads_in_pycocotools_and_matches_the_corpus(tmp_path, options):
    from pycocotools.coco import COCO

    corpus = generate(tmp_path / "corpus", 2, seed=1, dpi=100, workers=1, **options)
    export(corpus.folder, "coco", tmp_path / "out")
    coco = COCO(tmp_path / "out/annotations.json")
    pages = [page for entry in corpus for page in read_gedi(entry.gedi)]
    for image, page in zip(coco.imgs.values(), pages, strict=True):
        with Image.open(tmp_path / "out/images" / image["file_name"]) as file:
            assert file.size == (image["width"], image["height"])
        words = coco.loadAnns(coco.getAnnIds(imgIds=image["id"]))
        actual = [(word["text"], coco.cats[word["category_id"]]["name"]) for word in words]
        assert actual == [(zone.text, zone.name) for zone in page.zones]
        largest = max(words, key=lambda word: word["area"])
        assert coco.annToMask(largest).sum() == pytest.approx(largest["area"], rel=0.05)
