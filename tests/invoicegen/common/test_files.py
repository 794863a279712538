import pytest

from invoicegen.common.files import lock_directory, open_atomic, read_json
from invoicegen.errors import InputError


def test_open_atomic_keeps_the_old_file_and_no_partial_file_after_an_error(tmp_path):
    (path := tmp_path / "data").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), open_atomic(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"old"


def test_lock_directory_rejects_a_second_lock_until_the_first_is_released(tmp_path):
    with lock_directory(tmp_path), pytest.raises(InputError, match="in use by another run"), lock_directory(tmp_path):
        pass
    with lock_directory(tmp_path):
        pass


def test_read_json_passes_options_to_the_parser(tmp_path):
    (path := tmp_path / "labels.json").write_text('{"total": 9.00}')
    assert read_json(path, parse_float=str) == {"total": "9.00"}


@pytest.mark.parametrize(
    "data", [None, b"{", b'"\xff"', b"[" * 100_000], ids=["missing", "syntax", "encoding", "depth"]
)
def test_read_json_raises_input_error_with_the_path_for_an_unreadable_file(tmp_path, data):
    path = tmp_path / "labels.json"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(InputError, match=r"labels\.json: "):
        read_json(path)
