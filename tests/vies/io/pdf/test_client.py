"""A PDF that hangs or crashes the worker process is reported, and affects no other file."""

import io
import json
import subprocess
import sys

import pytest
from click.testing import CliRunner
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, StreamObject
from sample_files import build_blank_pdf
from tiny_config import build_tiny_config

from vies.cli import main
from vies.io import limits
from vies.io.loading import load_pages
from vies.io.pdf import client
from vies.models.fast.network import Vies
from vies.models.serialization import save_model

requires_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="requires the memory limit, which only Linux enforces"
)


def build_nested_pdf(depth, innermost_content):
    """Return a PDF with `depth` levels of form XObjects, each of which draws the next ten times."""
    writer, resources, content = PdfWriter(), DictionaryObject(), innermost_content
    for _ in range(depth):
        form = StreamObject()
        form.set_data(content)
        box = ArrayObject(map(NumberObject, (0, 0, 300, 200)))
        form.update({NameObject("/Subtype"): NameObject("/Form"), NameObject("/BBox"): box})
        form[NameObject("/Resources")] = resources
        forms = DictionaryObject({NameObject("/X"): writer._add_object(form)})
        resources, content = DictionaryObject({NameObject("/XObject"): forms}), b"/X Do " * 10
    page, stream = writer.add_blank_page(300, 200), StreamObject()
    stream.set_data(content)
    page.update({NameObject("/Resources"): resources, NameObject("/Contents"): writer._add_object(stream)})
    writer.write(file := io.BytesIO())
    return file.getvalue()


def build_slow_pdf():
    return build_nested_pdf(3, b"0 0 m 300 9 l 9 200 l f " * 200)


@pytest.fixture
def run_with_bad_pdf(tmp_path, draw_pdf):
    """A function that runs a command with an untrained model on a bad PDF and then a valid one."""
    save_model(Vies(build_tiny_config()), tmp_path / "model", {})
    (tmp_path / "in").mkdir()

    def run_command(bad_pdf, *command):
        for name, data in (("bad", bad_pdf), ("good", draw_pdf(lambda canvas: canvas.drawString(20, 150, "Total 5")))):
            (tmp_path / f"in/{name}.pdf").write_bytes(data)
            (tmp_path / f"in/{name}.json").write_text('{"fields": {"total_gross": "5"}}')
        arguments = [*command, str(tmp_path / "in"), "--model", str(tmp_path / "model")]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert (result.exit_code, "good.pdf" in result.stderr) == (1, False)
        return result

    return run_command


def test_predict_reports_timeout_and_continues_when_pdf_hangs(run_with_bad_pdf, monkeypatch):
    monkeypatch.setattr(limits, "PDF_PAGE_TIMEOUT_SECONDS", 2)
    bad_result, good_result = map(
        json.loads, run_with_bad_pdf(build_slow_pdf(), "predict", "--workers", "1").stdout.splitlines()
    )
    assert (bad_result["error"], "fields" in good_result) == ("the PDF library took more than 2 s for one page", True)


@requires_linux
def test_eval_reports_error_and_continues_when_pdf_crashes_worker(run_with_bad_pdf, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PDF_MEMORY_BYTES", 250_000_000)
    result = run_with_bad_pdf(build_nested_pdf(8, b"0 0 9 9 re f"), "eval", "--data")
    assert "bad.pdf: the PDF library crashed or ran out of memory" in result.stderr
    assert json.loads(result.stdout.splitlines()[-1])["documents"] == 2


def test_hanging_worker_exits_when_parent_exits(tmp_path):
    """The worker shares its parent's standard error, which closes only when both have exited."""
    (tmp_path / "a.pdf").write_bytes(build_slow_pdf())
    code = """if True:
        import os, threading
        from vies.io import limits
        from vies.io.pdf import client
        limits.PDF_PAGE_TIMEOUT_SECONDS, data = 600, open("a.pdf", "rb").read()
        list(client.load_pdf_pages(data.replace(b"/X Do", b"     "), "pixels", 1e4))
        threading.Timer(0.2, os._exit, [9]).start()
        list(client.load_pdf_pages(data, "pixels", 4e6))
    """
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (9, b"")


def test_load_pages_keeps_documents_separate_when_interleaved_or_closed_early():
    wide, tall = (load_pages([build_blank_pdf(3, size)], "text-layer") for size in ((300, 200), (200, 300)))
    assert [width > height for width, height in (next(pages).size for pages in (wide, tall, wide))] == [1, 0, 1]
    wide.close()
    assert len(list(load_pages([build_blank_pdf(5)], "text-layer"))) == 5
    tall.close()
    client.stop_pdf_workers()
