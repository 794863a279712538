"""Turns an allocation failure during training into an `InputError` that names a remedy."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import cv2
import torch

from invoicegen.errors import InputError
from vies.train.recipes.registry import get_training_spec

# Torch's CPU allocator, oneDNN and OpenCV have no exception type for it. DataLoader wraps NumPy's in a RuntimeError.
_HOST_ALLOCATION_FAILURE = re.compile(
    r"DefaultCPUAllocator|std::bad_alloc|Cannot allocate memory|Insufficient memory|Caught \w*MemoryError"
)
_CUDA_ALLOCATION_FAILURE = re.compile(r"CUDA error: out of memory|CU(BLAS|DNN)_STATUS_\w*ALLOC\w*_FAILED")


@contextmanager
def explain_out_of_memory(preset: str, batch_factor: float, device: torch.device) -> Iterator[None]:
    """Re-raise allocation failures as `InputError`. Any other exception propagates unchanged."""
    try:
        yield
    except (MemoryError, RuntimeError, cv2.error) as error:
        if isinstance(error, MemoryError) or _HOST_ALLOCATION_FAILURE.search(str(error)):
            device_type = "cpu"
        elif isinstance(error, torch.OutOfMemoryError) or _CUDA_ALLOCATION_FAILURE.search(str(error)):
            device_type = device.type
        else:
            raise
        advice = _format_advice(preset, batch_factor, device_type)
        raise InputError(f"the {device_type} device ran out of memory; {advice}") from None


def _format_advice(preset: str, batch_factor: float, device_type: str) -> str:
    advice = get_training_spec(preset).out_of_memory_advice or f"try --batch {batch_factor / 2:g} with another --out"
    return advice if device_type == "cpu" else f"{advice}, or --device cpu"
