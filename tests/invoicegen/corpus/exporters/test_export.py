import pytest

from invoicegen import InputError, export, generate


def test_export_rejects_a_non_empty_output_directory(corpus, tmp_path):
    (tmp_path / "README.md").write_text("user content")
    with pytest.raises(InputError, match="not an empty directory"):
        export(corpus.folder, "huggingface", tmp_path)


def test_export_leaves_no_files_after_a_failure(tmp_path):
    corpus = generate(tmp_path / "corpus", 2, seed=1, format="pdf", dpi=50, workers=1)
    corpus.entries[1].gedi.unlink()
    with pytest.raises(InputError, match=r"000001\.xml"):
        export(corpus.folder, "coco", tmp_path / "out")
    assert not list((tmp_path / "out").iterdir())
