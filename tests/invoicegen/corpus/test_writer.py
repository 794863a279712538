import json
import shutil
import subprocess
from importlib.resources import files

import pytest
from filelock import FileLock
from lxml import etree
from PIL import Image, ImageSequence

from invoicegen import Corpus, InputError, generate
from invoicegen.annotation.gedi import read_gedi
from invoicegen.common.files import LOCK_FILE
from invoicegen.corpus import writer
from invoicegen.layouts import list_template_names

CORPUS_OPTIONS = {"country": "us, be,DE", "dpi": 72, "workers": 1}


@pytest.fixture
def corpus_copy(corpus, tmp_path):
    return shutil.copytree(corpus.folder, tmp_path / "copy")


def test_generate_writes_valid_gedi_that_matches_the_image_sizes(corpus):
    schema = etree.XMLSchema(etree.fromstring(files("invoicegen.schemas").joinpath("gedi.xsd").read_bytes()))
    assert [entry.id for entry in corpus] == list(range(14))
    for entry in corpus:
        schema.assertValid(etree.parse(entry.gedi))
        assert json.loads(entry.labels.read_bytes())["file"] == entry.pdf.name == f"{entry.id:06d}.pdf"
        with Image.open(entry.images[0]) as tiff:
            sizes = [frame.size for frame in ImageSequence.Iterator(tiff)]
        assert sizes == [(page.width, page.height) for page in read_gedi(entry.gedi)]
        assert len(sizes) == entry.pages


@pytest.mark.requires_poppler
def test_generate_writes_zones_that_match_poppler_word_boxes(corpus):
    matches = []
    for entry in corpus:
        html = etree.fromstring(subprocess.check_output(["pdftotext", "-bbox", "-r", "72", entry.pdf, "-"]))
        for poppler_page, gedi_page in zip(html.iter("{*}page"), read_gedi(entry.gedi), strict=True):
            words = [
                (element.text, *(float(element.get(side)) for side in ("xMin", "yMin", "xMax", "yMax")))
                for element in poppler_page
            ]
            matches += [
                any(is_matching_word(zone, *word) for word in words) for zone in gedi_page.zones if not zone.graphic
            ]
    assert sum(matches) >= 0.999 * len(matches) > 1000


def is_matching_word(zone, text, left, top, right, bottom):
    if text != zone.text:
        return False
    x0, y0, x1, y1 = zone.box
    return abs(x0 - left) <= 1 and abs(x1 - right) <= 1 and y0 < (top + bottom) / 2 < y1


def test_generate_writes_identical_bytes_when_extending_with_two_workers(corpus, tmp_path, read_directory):
    generate(tmp_path, 3, seed=corpus.options.seed, **CORPUS_OPTIONS)
    generate(tmp_path, 14, **CORPUS_OPTIONS | {"workers": 2})
    assert read_directory(tmp_path) == read_directory(corpus.folder)


def test_generate_writes_identical_scans_in_all_formats_for_any_worker_count(tmp_path, read_directory):
    options = {"seed": 2, "format": "pdf,tif,JPEG,png,ubl,facturx", "scan": "mixed", "color": True, "dpi": 60}
    generate(tmp_path / "one", 3, workers=1, **options)
    generate(tmp_path / "two", 3, workers=2, **options)
    expected = read_directory(tmp_path / "one")
    assert expected == read_directory(tmp_path / "two")
    assert {
        f"0000/000002.{suffix}" for suffix in ("pdf", "tiff", "jpg", "png", "ubl.xml", "facturx.pdf")
    } < expected.keys()


def test_generate_rewrites_only_invoices_with_missing_or_truncated_files(corpus, corpus_copy, read_directory):
    manifest = corpus_copy / "manifest.jsonl"
    manifest.write_bytes(manifest.read_bytes()[:-30])
    (corpus_copy / "0000/000013.tiff").write_bytes(b"half")
    (corpus_copy / "0000/000020.pdf.part").write_bytes(b"half")
    (corpus_copy / "0000/000002.pdf").write_bytes(b"")
    (corpus_copy / "0000/000005.xml").unlink()
    original_mtime = (corpus_copy / "0000/000003.pdf").stat().st_mtime_ns
    assert len(Corpus(corpus_copy)) == 13
    generate(corpus_copy, 14, **CORPUS_OPTIONS)
    assert read_directory(corpus_copy) == read_directory(corpus.folder)
    assert (corpus_copy / "0000/000003.pdf").stat().st_mtime_ns == original_mtime


def test_generate_keeps_labels_that_a_user_edited(corpus_copy):
    (corpus_copy / "0000/000001.json").write_text('{"fields": {}}')
    generate(corpus_copy, 14, **CORPUS_OPTIONS)
    assert (corpus_copy / "0000/000001.json").read_text() == '{"fields": {}}'


def test_generate_removes_nothing_when_count_is_lower(corpus, corpus_copy, read_directory):
    generate(corpus_copy, 2, **CORPUS_OPTIONS)
    assert read_directory(corpus_copy) == read_directory(corpus.folder)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"seed": 99}, r"--seed is \d+ in corpus.json, but 99 in this run"),
        ({"country": "BE"}, "--country is BE,DE,US"),
        ({"dpi": 99}, "--dpi"),
    ],
)
def test_generate_rejects_resume_with_different_options(corpus, corpus_copy, read_directory, overrides, message):
    with pytest.raises(InputError, match=message):
        generate(corpus_copy, 15, **CORPUS_OPTIONS | overrides)
    assert read_directory(corpus_copy) == read_directory(corpus.folder)


@pytest.mark.parametrize(
    ("overrides", "message"),
    [({"generator_version": "0.0.1"}, "version was 0.0.1"), ({"format_version": 2}, "format version 2 is newer")],
)
def test_generate_rejects_resume_with_a_different_version(corpus_copy, overrides, message):
    (corpus_copy / "corpus.json").write_text(json.dumps(Corpus(corpus_copy).record | overrides))
    with pytest.raises(InputError, match=message):
        generate(corpus_copy, 15, **CORPUS_OPTIONS)


def test_generate_accepts_moved_user_files_and_rejects_changed_ones(tmp_path):
    user_directory = tmp_path / "user"
    (user_directory / "data").mkdir(parents=True)
    (user_directory / "custom.yaml").write_bytes(
        files("invoicegen.templates").joinpath(f"{list_template_names()[0]}.yaml").read_bytes()
    )

    def extend_corpus(directory, count):
        options = {
            "layout": directory / "custom.yaml",
            "datasources": directory / "data",
            "format": "pdf",
            "workers": 1,
        }
        return generate(tmp_path / "out", count, **options)

    extend_corpus(user_directory, 1)
    moved_directory = user_directory.rename(tmp_path / "moved")
    assert len(extend_corpus(moved_directory, 2)) == 2
    (moved_directory / "data/notes.txt").write_text("new")
    with (moved_directory / "custom.yaml").open("a") as template:
        template.write("# edited\n")
    with pytest.raises(InputError, match="the data sources changed; the template files changed"):
        extend_corpus(moved_directory, 3)


@pytest.mark.parametrize("name", ["0000/000000.pdf", "manifest.jsonl", "corpus.json"])
def test_generate_overwrites_nothing_in_a_directory_that_is_not_a_corpus(tmp_path, read_directory, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("{}")
    with pytest.raises(InputError, match=name.split("/")[0]):
        generate(tmp_path, 1, seed=1)
    assert read_directory(tmp_path) == {name: b"{}"}


def test_generate_rejects_a_directory_locked_by_another_run(corpus_copy, monkeypatch):
    monkeypatch.setattr(writer, "LOCK_TIMEOUT_SECONDS", 0)
    with FileLock(corpus_copy / LOCK_FILE), pytest.raises(InputError, match="another run"):
        generate(corpus_copy, 15, **CORPUS_OPTIONS)


@pytest.mark.parametrize(
    "invalid_options",
    [{"country": "XX"}, {"language": "xx"}, {"format": "bmp"}, {"dpi": 9000}, {"layout": "none"}, {"suppliers": 0}],
    ids=str,
)
def test_generate_reports_invalid_options_and_creates_no_directory(tmp_path, invalid_options):
    with pytest.raises(InputError, match=str(*invalid_options.values())):
        generate(tmp_path / "out", 1, **invalid_options)
    assert not (tmp_path / "out").exists()
