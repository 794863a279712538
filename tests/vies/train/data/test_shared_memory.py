import numpy as np
import pytest
import torch

from vies.train.data.shared_memory import deserialize_batch, serialize_batch


@pytest.mark.parametrize("has_memfd", [True, False])
def test_deserialize_batch_returns_the_serialized_batch_with_aligned_arrays(monkeypatch, has_memfd):
    if not has_memfd:
        monkeypatch.delattr("os.memfd_create", raising=False)
    expected_arrays = {
        "odd size": np.arange(7, dtype=np.uint8),
        "transposed": np.arange(6.0).reshape(2, 3).T,
        "empty": np.zeros((0, 5)),
    }
    arrays, tensor, texts = deserialize_batch(serialize_batch((expected_arrays, torch.arange(5), ["é"])))
    np.testing.assert_equal(arrays, expected_arrays)
    assert all(array.flags.aligned and array.flags.writeable for array in arrays.values())
    assert tensor.tolist() == [0, 1, 2, 3, 4]
    assert texts == ["é"]
