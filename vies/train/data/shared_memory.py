"""Transfers batches from loader processes to the training process, with little work on the receiving side."""

import io
import os
import pickle
from itertools import accumulate
from multiprocessing import reduction
from typing import Any

import numpy as np
import torch
from torch import Tensor

# The payload (a file descriptor in transit, or bytes), and the offset and size of each buffer in it.
SerializedBatch = tuple[Any, list[tuple[int, int]]]

_ALIGNMENT_BYTES = 64


class _BatchPickler(pickle.Pickler):
    """Pickles tensors as NumPy arrays, whose buffers go out of band. Torch would run `torch.save` for each."""

    def reducer_override(self, value: object) -> Any:
        return (torch.from_numpy, (value.numpy(),)) if isinstance(value, Tensor) else NotImplemented


def serialize_batch(batch: object) -> SerializedBatch:
    """Serialize `batch` into one anonymous memory file, or into bytes on platforms without `memfd_create`.

    Torch's transport allocates in /dev/shm, which has 64 MB in a default Docker container.
    """
    array_buffers: list[pickle.PickleBuffer] = []
    pickle_stream = io.BytesIO()
    _BatchPickler(pickle_stream, 5, buffer_callback=array_buffers.append).dump(batch)
    buffers = [pickle_stream.getbuffer(), *(buffer.raw() for buffer in array_buffers)]
    offsets = accumulate((len(buffer) + -len(buffer) % _ALIGNMENT_BYTES for buffer in buffers[:-1]), initial=0)
    spans = [(offset, len(buffer)) for offset, buffer in zip(offsets, buffers, strict=True)]
    has_memfd = hasattr(os, "memfd_create")
    with os.fdopen(os.memfd_create("batch"), "wb") if has_memfd else io.BytesIO() as file:
        for buffer in buffers:
            file.write(bytes(-file.tell() % _ALIGNMENT_BYTES))
            file.write(buffer)
        file.flush()
        return file.getvalue() if isinstance(file, io.BytesIO) else reduction.DupFd(file.fileno()), spans


def deserialize_batch(serialized: SerializedBatch) -> Any:
    """Return the batch that `serialize_batch` was given. Its arrays are aligned and writable."""
    payload, spans = serialized
    data = np.empty(sum(spans[-1]), np.uint8).data
    with io.BytesIO(payload) if isinstance(payload, bytes) else os.fdopen(payload.detach(), "rb") as file:
        file.seek(0)
        file.readinto(data)
    pickle_stream, *array_buffers = (data[offset : offset + size] for offset, size in spans)
    return pickle.loads(pickle_stream, buffers=array_buffers)
