"""Repeating an export that was killed."""

import multiprocessing
import os
import signal
import sys
from itertools import count
from pathlib import Path

import pytest

from invoicegen import InputError, export
from invoicegen.corpus.exporters.staging import STAGING_DIRECTORY

CORPUS = Path(__file__).parents[1] / "format-1"
FILE_EVENTS = ("open", "os.mkdir", "os.rename", "os.remove", "os.rmdir")


def run_killed_export(target, output_directory, event_index):
    """Export in a child process that gets SIGKILL before file operation `event_index`. Return whether it was killed."""
    counter = count()

    def kill_at_event(event, arguments):
        if event in FILE_EVENTS and str(output_directory) in str(arguments[0]) and next(counter) == event_index:
            os.kill(os.getpid(), signal.SIGKILL)

    def run_export():
        sys.addaudithook(kill_at_event)
        export(CORPUS, target, output_directory)

    process = multiprocessing.get_context("fork").Process(target=run_export)
    process.start()
    process.join()
    assert process.exitcode in (0, -signal.SIGKILL)
    return process.exitcode != 0


@pytest.mark.parametrize("target", ["coco", "huggingface"])
def test_export_can_be_repeated_after_a_kill_at_any_file_operation(tmp_path, read_directory, target):
    export(CORPUS, target, tmp_path / "expected")
    for event_index in count():
        output_directory = tmp_path / f"killed-{event_index}"
        was_killed = run_killed_export(target, output_directory, event_index)
        export(CORPUS, target, output_directory)
        assert read_directory(output_directory) == read_directory(tmp_path / "expected")
        assert not (output_directory / STAGING_DIRECTORY).exists()
        if not was_killed:
            break
    assert event_index > 8


def test_export_keeps_a_file_added_after_the_kill(tmp_path):
    assert run_killed_export("coco", tmp_path, 6)
    (tmp_path / "notes.txt").write_text("user content")
    export(CORPUS, "coco", tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"annotations.json", "images", "notes.txt"}


@pytest.mark.parametrize("name", ["annotations.json", "images/user.png", "images/0000/000000.png"])
@pytest.mark.parametrize("was_killed", [False, True])
def test_export_never_replaces_a_user_file_with_an_output_name(tmp_path, read_directory, name, was_killed):
    if was_killed:
        assert run_killed_export("coco", tmp_path, 6)
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text("user content")
    with pytest.raises(InputError, match="nothing is overwritten"):
        export(CORPUS, "coco", tmp_path)
    assert read_directory(tmp_path) == {name: b"user content"}


def test_export_ignores_a_staging_directory_of_version_0_1(tmp_path):
    (tmp_path / ".unfinished-k3x_9a1b/images").mkdir(parents=True)
    export(CORPUS, "coco", tmp_path)
    assert (tmp_path / "annotations.json").is_file()


def test_export_rejects_a_concurrent_export_to_the_same_directory(tmp_path):
    def start_second_export(corpus, done_count):
        with pytest.raises(InputError, match="in use by another run"):
            export(CORPUS, "coco", tmp_path)

    export(CORPUS, "coco", tmp_path, progress=start_second_export)
    assert (tmp_path / "images/0000/000000.png").is_file()
