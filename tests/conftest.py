"""Defines the `requires_poppler` marker, which skips a test when Poppler's programs are not installed."""

import shutil

import pytest

POPPLER_PROGRAMS = ("pdfinfo", "pdftoppm", "pdftotext")


def pytest_configure(config):
    config.addinivalue_line("markers", "requires_poppler: skip the test unless Poppler's programs are on PATH")


def pytest_runtest_setup(item):
    if item.get_closest_marker("requires_poppler"):
        missing_programs = [program for program in POPPLER_PROGRAMS if not shutil.which(program)]
        if missing_programs:
            pytest.skip(f"requires Poppler: {', '.join(missing_programs)} not found on PATH")
