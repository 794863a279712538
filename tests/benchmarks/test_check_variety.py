from check_variety import measure_variety

from invoicegen.annotation.gedi import serialize_gedi
from invoicegen.annotation.zones import Zone, ZonePage, make_box_quad


def build_page(*positions):
    zones = [Zone("1", make_box_quad(x, y, x + 9, y + 9), line, "total_gross") for line, (x, y) in enumerate(positions)]
    return ZonePage(300, 400, zones)


def test_measure_variety_counts_arrangements_by_cell_and_lists_missed_targets(tmp_path):
    documents = [
        [build_page((10, 10))],
        [build_page((250, 350), (80, 80))],
        [build_page((110, 10))],
        [build_page(), build_page((10, 110))],
    ]
    files = [tmp_path / f"{index}.xml" for index in range(4)]
    for file, pages in zip(files, documents, strict=True):
        file.write_bytes(serialize_gedi(pages, "a.pdf"))
    report = measure_variety(files)
    assert (report["arrangements"], report["words_median"], report["several_pages"]) == (3, 1, 0.25)
    assert report["missed"] == ["arrangements", "words_median", "words_p90"]
