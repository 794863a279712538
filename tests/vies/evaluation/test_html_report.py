"""`vies eval --report` replaces only HTML, and never leaves an incomplete file."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from vies.cli import main
from vies.evaluation.evaluate import Evaluation
from vies.evaluation.html_report import write_report


@pytest.mark.parametrize("name", ["invoice.pdf", "misnamed.html"])
def test_eval_fails_before_evaluating_when_report_path_is_not_html(tmp_path, name):
    (tmp_path / name).write_bytes(b"%PDF-1.4 <html>")
    result = CliRunner().invoke(main, ["eval", "--data", str(tmp_path), "--report", str(tmp_path / name)])
    assert result.exit_code == 2
    assert "is not HTML" in result.stderr  # the evaluation would fail first, as there are no label files
    assert (tmp_path / name).read_bytes() == b"%PDF-1.4 <html>"


@pytest.mark.parametrize("content", ["", "<!doctype html><p>old", "\ufeff<!-- saved -->\n<HTML lang=en>"])
def test_write_report_replaces_file_when_it_is_html_or_empty(tmp_path, content):
    (path := tmp_path / "report").write_text(content, "utf-8")
    write_report(path, Evaluation(), "Scores")
    assert "<h1>Scores</h1>" in path.read_text("utf-8")


def test_write_report_keeps_old_report_when_interrupted(tmp_path, monkeypatch):
    def raise_interrupt(*_):
        raise KeyboardInterrupt

    (path := tmp_path / "report.html").write_text("<html>old")
    monkeypatch.setattr(Path, "replace", raise_interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_report(path, Evaluation(), "Scores")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["<html>old"]
