import re
import shutil

import check_zones
import numpy as np
import pytest

import invoicegen


@pytest.fixture(scope="module", name="clean_corpus")
def generate_clean_corpus(tmp_path_factory):
    corpus_directory = tmp_path_factory.mktemp("clean")
    invoicegen.generate(corpus_directory, 24, seed=3, workers=1, country="BE,DE,FR,US", dpi=200)
    return corpus_directory


@pytest.fixture(scope="module", name="scanned_corpus")
def generate_scanned_corpus(tmp_path_factory):
    corpus_directory = tmp_path_factory.mktemp("scanned")
    invoicegen.generate(corpus_directory, 4, seed=3, workers=1, scan="heavy", dpi=200)
    return corpus_directory


def check_edited_copy(corpus, tmp_path, pattern, replacement):
    """Replace `pattern` in the first GEDI file of a copy of `corpus`; expect a failure and return the pass rates."""
    corpus_copy = shutil.copytree(corpus, tmp_path / "copy")
    gedi = min(corpus_copy.glob("*/*.xml"))
    gedi.write_text(re.sub(pattern, replacement, gedi.read_text("utf-8")), "utf-8")
    report, _ = check_zones.check_corpus(corpus_copy, limit=1)
    assert not report["ok"]
    return report["shares"]


@pytest.mark.requires_poppler
def test_check_corpus_passes_generated_corpus(clean_corpus):
    report, failures = check_zones.check_corpus(clean_corpus)
    assert report["ok"] and not failures, failures
    assert report["words"]["in_poppler"] > 2000 and report["words"]["on_ink"] > 5


def test_check_corpus_finds_ink_in_every_zone_of_scanned_corpus(scanned_corpus):
    report, failures = check_zones.check_corpus(scanned_corpus)
    assert report["ok"], failures
    assert report["words"]["on_ink"] == report["words"]["on_page"]


@pytest.mark.requires_poppler
def test_check_corpus_fails_when_zones_are_one_millimeter_too_low(clean_corpus, tmp_path):
    pass_rates = check_edited_copy(clean_corpus, tmp_path, r' row="(\d+)"', lambda match: f' row="{int(match[1]) + 8}"')
    assert pass_rates["in_poppler"] < 0.2 and pass_rates["in_gedi"] < 0.2


@pytest.mark.requires_poppler
def test_check_corpus_fails_in_one_direction_when_zones_are_missing(clean_corpus, tmp_path):
    pass_rates = check_edited_copy(clean_corpus, tmp_path, r'<DL_ZONE [^>]*correctclass="undefined"[^>]*>', "")
    assert pass_rates["in_poppler"] == 1 and pass_rates["in_gedi"] < 0.9


@pytest.mark.requires_poppler
def test_check_corpus_fails_when_zones_overlap_or_leave_page(clean_corpus, tmp_path):
    pass_rates = check_edited_copy(clean_corpus, tmp_path, r'(row="\d+") width="\d+"', r'\1 width="1500"')
    assert pass_rates["apart"] < 1 and pass_rates["on_page"] < 1


def test_check_corpus_fails_when_scanned_zones_are_one_millimeter_too_low(scanned_corpus, tmp_path):
    pass_rates = check_edited_copy(scanned_corpus, tmp_path, r",(\d+)\)", lambda match: f",{int(match[1]) + 8})")
    assert pass_rates["on_ink"] < 0.7


@pytest.mark.parametrize(("x_offset", "y_offset", "expected"), [(0, 0, True), (90, 0, False), (0, 25, False)])
def test_is_on_ink_locates_pale_overprint_that_crosses_dark_fill(x_offset, y_offset, expected):
    image = np.full((200, 500), 255, np.uint8)
    for left in range(100, 300, 30):
        image[65:105, left : left + 20] = 225
    image[:, 290:300] = 50
    corners = check_zones.get_rectangle_corners(100 + x_offset, 50 + y_offset, 300 + x_offset, 120 + y_offset)
    zone = check_zones.Word("PAID", corners, graphic=True, overprint=True)
    assert check_zones.is_on_ink(zone, image, is_overlapped=False) == expected
