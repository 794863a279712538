"""The manual's Python examples run, and its relative links lead to existing files and headings."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from invoicegen import generate

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = {
    f"{page.name}-{index}": code
    for page in PAGES
    for index, code in enumerate(re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.M | re.S), 1)
}


@pytest.fixture(scope="module")
def example_directory(tmp_path_factory):
    """The files that the examples refer to."""
    directory = tmp_path_factory.mktemp("manual")
    pdf_path = generate(directory / "out", 1, seed=1, dpi=100, workers=1).entries[0].pdf
    (directory / "scans").mkdir()
    for name in ("invoice.pdf", "scans/invoice.pdf"):
        shutil.copy(pdf_path, directory / name)
    return directory


@pytest.mark.parametrize("name", EXAMPLES)
def test_python_example_runs(name, example_directory, monkeypatch):
    monkeypatch.chdir(example_directory)
    (script := example_directory / "example.py").write_text(EXAMPLES[name], "utf-8")
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_resolve(page):
    prose = re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.M | re.S)
    links = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose)
    targets = [(page.parent / path if path else page, anchor) for path, anchor in links]
    assert [path for path, _ in targets if not path.exists()] == []
    assert [anchor for path, anchor in targets if anchor and anchor not in list_anchors(path)] == []
