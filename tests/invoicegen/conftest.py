import pytest

from invoicegen import Invoices, generate


@pytest.fixture(scope="session")
def corpus(tmp_path_factory):
    """A shared corpus of 14 invoices, some with several pages. Tests must not modify it."""
    options = {"country": "BE,DE,US", "dpi": 72}
    seed = next(
        seed
        for seed in range(20)
        if any(len(sample.zones) > 1 for sample in Invoices(14, seed=seed, images=False, **options))
    )
    return generate(tmp_path_factory.mktemp("a corpus é"), 14, seed=seed, workers=1, **options)


@pytest.fixture
def read_directory():
    """A function that returns the bytes of each file under a directory by relative path, without the lock file."""

    def read_files(directory):
        paths = (path for path in directory.rglob("*") if path.is_file() and path.name != ".lock")
        return {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}

    return read_files
