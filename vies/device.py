"""Device selection, mixed precision, and the thread and memory settings of torch."""

import ctypes
import os
import platform
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from invoicegen.errors import InputError

# oneDNN compiles a kernel for each shape, and pages come in more shapes than its caches hold by default.
os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "8192")
os.environ.setdefault("LRU_CACHE_CAPACITY", "8192")


def choose_device(name: str) -> torch.device:
    """Return the device for `name`: "cpu", "cuda", or "auto" for CUDA if it is available."""
    if name == "cuda" and not torch.cuda.is_available():
        raise InputError("--device cuda: torch finds no CUDA device")
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def use_mixed_precision(device: torch.device) -> torch.autocast:
    """Return a bfloat16 autocast context, disabled unless `device` has native bfloat16.

    Emulated bfloat16 is several times slower than float32.
    """
    if device.type == "cuda":
        has_bfloat16 = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16)


@contextmanager
def use_single_thread() -> Iterator[None]:
    """Limit torch to one thread within the context.

    The operations on one page are small, so more threads gain little, and on a busy machine they wait for each other.
    """
    previous_thread_count = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(previous_thread_count)


def release_memory() -> None:
    """Return free heap memory to the system. Compiled kernels fragment the heap, so glibc would retain gigabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
