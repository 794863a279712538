import subprocess

import numpy as np

from vies.io import tesseract


def test_read_tesseract_words_limits_tesseract_to_one_thread(monkeypatch):
    thread_limits = []

    def record_call(command, env=None, **_):
        thread_limits.append((env or {}).get("OMP_THREAD_LIMIT"))
        return subprocess.CompletedProcess(command, 0, b"<html></html>")

    monkeypatch.setattr(tesseract, "_find_installed_languages", lambda: "eng")
    monkeypatch.setattr(tesseract.shutil, "which", lambda name: name)
    monkeypatch.setattr(tesseract.subprocess, "run", record_call)
    tesseract.read_tesseract_words(np.full((120, 80), 255, np.uint8))
    assert thread_limits == ["1"]
