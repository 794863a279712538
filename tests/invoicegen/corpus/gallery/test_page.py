import json
import shutil

import pytest

from invoicegen import InputError, preview
from invoicegen.annotation.gedi import read_gedi

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
CHROMIUM_ARGUMENTS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
NAME_WITH_MARKUP = "<b>Smith</b> & $on </script>"


@pytest.fixture
def browser_page():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=CHROMIUM_ARGUMENTS).new_page()


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
def test_preview_shows_overlays_statistics_and_labels_in_a_browser(corpus, tmp_path, browser_page):
    corpus_directory = shutil.copytree(corpus.folder, tmp_path / "corpus")
    labels = json.loads((corpus_directory / "0000/000001.json").read_bytes())
    labels["fields"]["buyer_name"] = NAME_WITH_MARKUP
    (corpus_directory / "0000/000001.json").write_text(json.dumps(labels))
    preview_url, requests, errors = preview(corpus_directory, count=3).as_uri(), [], []
    browser_page.on("request", lambda request: requests.append(request.url))
    browser_page.on("pageerror", lambda error: errors.append(error))
    browser_page.goto(preview_url)
    assert browser_page.locator("main figure").count() == 3
    assert browser_page.evaluate("[...document.images].every(image => image.naturalWidth > 100)")

    first_page = read_gedi(corpus.entries[0].gedi)[0]
    labeled_zones = [zone for zone in first_page.zones if zone.name != "undefined"]
    visible_polygons = browser_page.locator("main figure").first.locator("polygon:visible")
    assert visible_polygons.count() == 0
    browser_page.get_by_label("Fields").check()
    assert visible_polygons.count() == len(labeled_zones)
    image, box = browser_page.locator("img").first.bounding_box(), visible_polygons.last.bounding_box()
    assert (box["y"] - image["y"]) / image["height"] == pytest.approx(
        labeled_zones[-1].box[1] / first_page.height, abs=0.01
    )
    browser_page.keyboard.press("w")
    assert visible_polygons.count() == len(first_page.zones)

    browser_page.get_by_text("Statistics").click()
    belgian_count = sum(entry.country == "BE" for entry in corpus)
    assert browser_page.locator("#statistics tr:has(th:text-is('BE')) td").nth(1).inner_text() == str(belgian_count)

    browser_page.locator("main figure").first.click()
    browser_page.keyboard.press("ArrowRight")
    assert browser_page.locator("dialog tr[data-field=buyer_name] td").inner_text() == NAME_WITH_MARKUP
    assert not errors
    assert [url for url in requests if not url.startswith("data:")] == [preview_url]


def test_preview_rejects_an_output_path_without_html_suffix(corpus):
    with pytest.raises(InputError, match=r"must end in \.html"):
        preview(corpus.folder, corpus.folder / "corpus.json")
