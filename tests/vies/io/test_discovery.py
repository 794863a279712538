"""Which files of a directory are read, and how the others are reported."""

import errno
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

from invoicegen import InputError
from vies.io.discovery import find_documents
from vies.io.loading import load_pages


def create_files(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()


def list_documents(root):
    return [files[0].relative_to(root).as_posix() for files in find_documents(root, "auto")]


@pytest.mark.parametrize(
    ("name", "mode"),
    [("a.ppm", "RGB"), ("a.pgm", "L"), ("a.pbm", "1"), ("a.PNM", "L"), ("a.jfif", "L"), ("a.jpe", "L"), ("a.j2k", "L")],
)
def test_find_documents_finds_images_with_uncommon_suffixes(tmp_path, name, mode):
    Image.new(mode, (40, 60), "white").save(tmp_path / name)
    (files,) = find_documents(tmp_path, "auto")
    assert next(load_pages(files, "auto")).image.min() > 250


def test_find_documents_logs_count_and_names_of_skipped_files(tmp_path, caplog):
    create_files(tmp_path, "a.pdf", "a.json", "b.json", "sub/c.docx", "d.zip", ".e.pdf", ".DS_Store", "._a.pdf")
    os.mkfifo(tmp_path / "pipe.pdf")
    assert list_documents(tmp_path) == ["a.pdf"]
    heading, *names = caplog.messages[0].split("\n  ")
    assert "skipped 5 files" in heading
    assert {Path(name).name for name in names} == {"b.json", "c.docx", "d.zip", ".e.pdf", "pipe.pdf"}


def test_find_documents_logs_rare_suffixes_first_when_thousands_are_skipped(tmp_path, caplog):
    create_files(tmp_path, "z.eml", *(f"{index}.txt" for index in range(2000)))
    assert list_documents(tmp_path) == []
    assert len(caplog.text.splitlines()) < 25
    assert all(part in caplog.text for part in ("skipped 2001 files", "z.eml", "2000 .txt"))


def test_find_documents_follows_directory_links_without_duplicates(tmp_path):
    create_files(tmp_path, "in/real/a.pdf", "archive/b.pdf", "unrelated.pdf")
    links = {"alias": "real", "first": "../archive", "second": "../archive", "real/loop": "..", "parent": ".."}
    for name, target in (links | {"copy.pdf": "real/a.pdf", "x.pdf": "../archive/b.pdf"}).items():
        (tmp_path / "in" / name).symlink_to(target)
    (tmp_path / "archive/back").symlink_to("../in")
    assert list_documents(tmp_path / "in") == ["first/b.pdf", "real/a.pdf"]


@pytest.mark.parametrize("target", ["missing.pdf", "a.pdf"])
def test_load_pages_raises_for_discovered_broken_or_circular_link(tmp_path, target):
    (tmp_path / "a.pdf").symlink_to(target)
    (files,) = find_documents(tmp_path, "auto")
    with pytest.raises(InputError, match=r"No such file|symbolic links"):
        next(load_pages(files, "auto"))


def test_find_documents_yields_corpus_invoices_once_and_user_files(corpus, tmp_path, caplog):
    root = shutil.copytree(corpus, tmp_path / "corpus")
    user_files = ["0000/000001-signed.pdf", "0000/000001.png", "receipt.pdf", "scans/000002.pdf"]
    create_files(root, *user_files, "preview.html", "notes.txt")
    assert list_documents(root) == [f"0000/{index:06}.pdf" for index in range(12)] + user_files
    assert caplog.messages[0].split("\n  ")[1:] == [str(root / "notes.txt")]


def test_find_documents_searches_subdirectory_with_invalid_corpus_json(tmp_path):
    create_files(tmp_path, "sub/corpus.json", "sub/a.pdf")
    assert list_documents(tmp_path) == ["sub/a.pdf"]


def test_find_documents_yields_unreadable_directory_and_continues(tmp_path, monkeypatch):
    create_files(tmp_path, "locked/a.pdf", "z.pdf")
    iterdir = Path.iterdir

    def list_directory_unless_locked(path):  # file permissions do not restrict root
        if path.name == "locked":
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return iterdir(path)

    monkeypatch.setattr(Path, "iterdir", list_directory_unless_locked)
    assert list_documents(tmp_path) == ["locked", "z.pdf"]
    with pytest.raises(InputError, match="Permission denied"):
        next(load_pages([tmp_path / "locked"], "auto"))


def test_find_documents_selects_one_corpus_format_by_read_mode(corpus):
    assert [files[0].suffix for files in find_documents(corpus, "auto")] == [".pdf"] * 12
    assert [files[0].suffix for files in find_documents(corpus, "pixels")] == [".tiff"] * 12
