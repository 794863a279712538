import os
import signal
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from invoicegen import Corpus, generate
from invoicegen.cli import main

CORPUS_ARGUMENTS = ["--country", "be,de,us", "--dpi", "72"]
requires_posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")


def start_generate_process(output_directory, count, seed, setup_code="pass"):
    code = f"{setup_code}; from invoicegen.cli import main; main()"
    command = [
        sys.executable,
        "-c",
        code,
        "generate",
        "--out",
        output_directory,
        "--count",
        str(count),
        "--workers",
        "2",
    ]
    command += ["--seed", str(seed), *CORPUS_ARGUMENTS]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)


def wait_for_exit(process):
    """Return the exit status and standard error. Workers inherit that pipe, so this also waits for them."""
    stderr = process.communicate(timeout=120)[1]
    assert "Traceback" not in stderr
    return process.returncode, stderr


def invoke_cli(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_cli_module_imports_no_heavy_dependency():
    code = "import sys, invoicegen.cli; print(*{'numpy', 'rich', 'yaml', 'reportlab'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""


def test_generate_preview_and_export_succeed_without_a_seed(tmp_path):
    result = invoke_cli("generate", "--count", 1, "--out", tmp_path / "out", "--dpi", 50)
    assert (result.exit_code, result.stdout) == (0, "")
    assert f"seed {Corpus(tmp_path / 'out').options.seed}\n" in result.stderr
    assert invoke_cli("preview", tmp_path / "out").stdout == f"{tmp_path / 'out/preview.html'}\n"
    assert invoke_cli("export", tmp_path / "out", "--to", "COCO", "--out", tmp_path / "coco").exit_code == 0
    assert (tmp_path / "coco/annotations.json").exists()


def test_commands_exit_with_2_on_usage_errors(tmp_path):
    for arguments in (["generate", "--count", 1, "--country", "XX", "--out"], ["generate", "--out"], ["preview"]):
        result = invoke_cli(*arguments, tmp_path)
        assert (result.exit_code, result.stdout) == (2, "")
        assert "Error: " in result.stderr


def test_generate_writes_identical_bytes_with_spawned_workers(corpus, tmp_path, read_directory):
    setup = "import multiprocessing; multiprocessing.set_start_method('spawn')"
    assert wait_for_exit(start_generate_process(tmp_path, 14, corpus.options.seed, setup))[0] == 0
    assert read_directory(tmp_path) == read_directory(corpus.folder)


@requires_posix
def test_generate_resumes_to_identical_bytes_after_sigint_and_sigkill(tmp_path, read_directory):
    interrupted_directory, done_count = tmp_path / "interrupted", 0
    for send_signal, signal_number, status in ((os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGKILL, -9)):
        process = start_generate_process(interrupted_directory, 100_000, seed=1)
        while process.poll() is None and not (
            Corpus.is_corpus(interrupted_directory) and len(Corpus(interrupted_directory)) > done_count
        ):
            time.sleep(0.01)
        send_signal(process.pid, signal_number)
        assert wait_for_exit(process)[0] == status
        done_count = len(Corpus(interrupted_directory))
    count = 1 + max(int(path.name[:6]) for path in interrupted_directory.glob("0000/*"))
    assert (
        invoke_cli(
            "generate", "--out", interrupted_directory, "--count", count, "--workers", 1, *CORPUS_ARGUMENTS
        ).exit_code
        == 0
    )
    generate(tmp_path / "uninterrupted", count, seed=1, country="BE,DE,US", dpi=72, workers=1)
    assert read_directory(interrupted_directory) == read_directory(tmp_path / "uninterrupted")


@requires_posix
def test_generate_reports_the_file_and_resumes_after_a_failed_write(corpus, tmp_path, read_directory):
    expected = read_directory(corpus.folder)
    limit = max(map(len, expected.values())) - 1
    setup = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, [{limit}] * 2)"
    status, stderr = wait_for_exit(start_generate_process(tmp_path, 14, corpus.options.seed, setup))
    assert status == 1
    assert f"{tmp_path}/0000/" in stderr
    assert all(data == expected[name] for name, data in read_directory(tmp_path).items() if name != "manifest.jsonl")
    assert invoke_cli("generate", "--out", tmp_path, "--count", 14, "--workers", 1, *CORPUS_ARGUMENTS).exit_code == 0
    assert read_directory(tmp_path) == expected
