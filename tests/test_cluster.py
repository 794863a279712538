"""`generate` and `predict` in other processes: on a Dask cluster on loopback, and on local workers."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack, chdir
from importlib.resources import files
from pathlib import Path

import pytest
import torch
from click.testing import CliRunner
from tiny_config import build_tiny_config

from invoicegen import InputError, generate
from invoicegen.cli import main as invoicegen
from invoicegen.layouts import list_template_names
from vies.batch import predict
from vies.cli import main as vies
from vies.models.fast.network import Vies
from vies.models.serialization import save_model

WORKER_ENVIRONMENT = {"DASK_DISTRIBUTED__WORKER__PROFILE__ENABLED": "False", "OMP_NUM_THREADS": "1"}
LOOPBACK_ARGUMENTS = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
CORPUS_OPTIONS = {"seed": 3, "dpi": 50}


class DaskCluster:
    """A scheduler and its workers. They have a separate working directory, as they would on other machines."""

    def __init__(self, directory, stack):
        self.directory, self.stack, self.workers = directory, stack, []
        self.start_dask_process("scheduler", "--port", "0", "--scheduler-file", "scheduler.json")
        wait_until(lambda: any(path.read_text().endswith("}") for path in directory.glob("scheduler.json")))
        self.address = json.loads((directory / "scheduler.json").read_text())["address"]

    def start_dask_process(self, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK_ARGUMENTS]
        process = subprocess.Popen(
            command, cwd=self.directory, env=os.environ | WORKER_ENVIRONMENT, stderr=subprocess.DEVNULL
        )
        self.stack.enter_context(process)
        self.stack.callback(process.kill)
        return process

    def ensure_two_workers(self):
        from distributed import Client

        while len(self.workers) < 2:
            self.workers.append(self.start_dask_process("worker", self.address, "--nthreads", "2", "--no-nanny"))
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        return self.address


def wait_until(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("timeout: the condition was still false after 120 seconds")


def read_directory(directory):
    return {path.relative_to(directory): path.read_bytes() for path in Path(directory).rglob("[!.]*.*")}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with ExitStack() as stack:
        yield DaskCluster(tmp_path_factory.mktemp("cluster"), stack)


@pytest.fixture(scope="module")
def shared_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("shared é")


@pytest.fixture(autouse=True)
def enter_shared_directory(shared_directory, monkeypatch):
    monkeypatch.chdir(shared_directory)


@pytest.fixture(scope="module")
def reference_prediction(shared_directory):
    """A `predict` command with relative paths and one invalid file, and its output with a single worker."""
    generate(shared_directory / "invoices", 4, workers=1, format="pdf", **CORPUS_OPTIONS)
    (shared_directory / "empty.pdf").touch()
    with torch.random.fork_rng():
        torch.manual_seed(0)
        model = Vies(build_tiny_config())
    model.tagger.emit.bias.data[model.config.class_indices["total_gross"]] = (
        5  # without this bias, the untrained model predicts no field
    )
    save_model(model, shared_directory / "model", {})
    command = ["predict", "invoices", "empty.pdf", "invoices/0000/000000.pdf", "--model", "model"]
    command += ["--read", "text-layer"]
    with chdir(shared_directory):
        result = CliRunner().invoke(vies, [*command, "--workers", "1"], catch_exceptions=False)
    lines = list(map(json.loads, result.stdout.splitlines()))
    assert [line["source"][-5:] for line in lines] == ["0.pdf", "1.pdf", "2.pdf", "3.pdf", "y.pdf", "0.pdf"]
    assert len({json.dumps(line["fields"]) for line in lines[:4]}) > 1
    return command, result.stdout


def test_generate_writes_identical_bytes_when_a_cluster_worker_is_killed(cluster):
    def kill_worker(corpus, done_count):
        if done_count == 8:
            cluster.workers.pop().kill()

    generate("cluster", 48, scheduler=cluster.ensure_two_workers(), progress=kill_worker, **CORPUS_OPTIONS)
    generate("local", 48, workers=1, **CORPUS_OPTIONS)
    assert len(cluster.workers) == 1
    assert read_directory("cluster") == read_directory("local")


def test_generate_uses_user_files_on_a_cluster_and_rejects_stale_workers(cluster):
    Path("data").mkdir()
    Path("custom.yaml").write_bytes(
        files("invoicegen.templates").joinpath(f"{list_template_names()[0]}.yaml").read_bytes()
    )
    options = {"layout": "custom.yaml", "datasources": "data", **CORPUS_OPTIONS}
    command = [
        "generate",
        "--count",
        "2",
        "--out",
        "user cluster",
        *(f"--{name}={value}" for name, value in options.items()),
    ]
    assert CliRunner().invoke(invoicegen, [*command, "--scheduler", cluster.address]).exit_code == 0
    generate("user local", 2, workers=1, **options)
    assert read_directory("user cluster") == read_directory("user local")
    Path("data/notes.txt").write_text("new")
    with pytest.raises(InputError, match="restart the workers"):
        generate("stale", 2, scheduler=cluster.address, **options)


def test_predict_matches_a_single_worker_when_a_cluster_worker_is_killed(cluster, reference_prediction):
    batch = predict(
        reference_prediction[0][1:4], model="model", read="text-layer", scheduler=cluster.ensure_two_workers()
    )
    first = next(batch)
    cluster.workers.pop(0).kill()
    assert [first, *batch] == list(map(json.loads, reference_prediction[1].splitlines()))
    result = CliRunner().invoke(vies, [*reference_prediction[0], "--scheduler", cluster.address])
    assert (result.exit_code, result.stdout) == (1, reference_prediction[1])


def test_predict_matches_a_single_worker_with_local_workers(reference_prediction):
    result = CliRunner().invoke(vies, [*reference_prediction[0], "--workers", "2"])
    assert (result.exit_code, result.stdout) == (1, reference_prediction[1])


def test_predict_matches_a_single_worker_with_spawned_workers(reference_prediction):
    code = "import multiprocessing; multiprocessing.set_start_method('spawn'); from vies.cli import main; main()"
    result = subprocess.run(
        [sys.executable, "-c", code, *reference_prediction[0], "--workers", "2"], capture_output=True
    )
    assert (result.returncode, result.stdout.decode()) == (1, reference_prediction[1])
    assert result.stderr.decode().splitlines() == ["empty.pdf: the file is empty"]


def test_generate_exits_with_2_for_an_invalid_scheduler_address():
    result = CliRunner().invoke(invoicegen, ["generate", "--count", "1", "--scheduler", "nonsense://127.0.0.1"])
    assert (result.exit_code, "not an address" in result.stderr) == (2, True)
