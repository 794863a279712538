import shutil
from pathlib import Path

import pytest

from invoicegen import Corpus, InputError, export, generate, preview
from invoicegen.annotation.gedi import read_gedi

FORMAT_1_CORPUS = Path(__file__).parent / "format-1"


def test_corpus_of_format_1_is_read_and_exported(tmp_path):
    corpus = Corpus(FORMAT_1_CORPUS)
    [entry] = corpus.entries
    assert (corpus.options.seed, corpus.options.formats, corpus.options.dpi) == (1, ("tiff",), 50)
    assert (entry.pdf, entry.images) == (None, [FORMAT_1_CORPUS / "0000/000000.tiff"])
    assert "total_gross" in {zone.name for page in read_gedi(entry.gedi) for zone in page.zones}
    export(FORMAT_1_CORPUS, "huggingface", tmp_path)
    assert (tmp_path / "train/0000/000000.png").exists()


def test_corpus_of_version_0_1_is_previewed_but_not_resumed(tmp_path, read_directory):
    directory = shutil.copytree(FORMAT_1_CORPUS, tmp_path / "corpus")
    assert "000000" in preview(directory, tmp_path / "preview.html").read_text("utf-8")
    with pytest.raises(InputError, match=r"cannot be resumed.*version was 0\.1\.0.*another --out"):
        generate(directory, 2, format="tiff", dpi=50, workers=1)
    assert read_directory(directory) == read_directory(FORMAT_1_CORPUS)


def test_corpus_reports_missing_metadata_and_a_corrupt_manifest_line(tmp_path):
    with pytest.raises(InputError, match="not a corpus"):
        Corpus(tmp_path)
    (tmp_path / "corpus.json").write_bytes((FORMAT_1_CORPUS / "corpus.json").read_bytes())
    (tmp_path / "manifest.jsonl").write_bytes((FORMAT_1_CORPUS / "manifest.jsonl").read_bytes() + b"{}\n")
    with pytest.raises(InputError, match=r"manifest\.jsonl, line 2"):
        list(Corpus(tmp_path))
