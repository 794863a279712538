"""Data-parallel training in the processes that `accelerate launch` or `torchrun` starts."""

import os
from typing import TypeVar

import torch
from torch import nn

from invoicegen.common.parallel import count_usable_cores
from vies.device import choose_device

T = TypeVar("T")


class DistributedContext:
    """This process's device, rank and number of cores. Without a launcher, `world_size` is 1.

    The main process, of rank 0, measures the training time, validates and saves checkpoints.
    """

    def __init__(self, device: str) -> None:
        self.device, self.rank, self.world_size = choose_device(device), 0, int(os.environ.get("WORLD_SIZE", 1))
        self.core_count = max(1, count_usable_cores() // int(os.environ.get("LOCAL_WORLD_SIZE", 1)))
        if self.world_size > 1:
            from accelerate import PartialState

            state = PartialState(cpu=self.device.type == "cpu")
            self.rank = state.process_index
            self.device = self.device if self.device.type == "cpu" else state.device

    @property
    def is_main_process(self) -> bool:
        return self.rank == 0

    def broadcast_value(self, value: T) -> T:
        """Return the main process's `value` in every process."""
        if self.world_size == 1:
            return value
        from accelerate.utils import broadcast_object_list

        return broadcast_object_list([value])[0]

    def average_gradients(self, model: nn.Module) -> None:
        """Replace each gradient with its mean over all processes. It stays None if no process has one.

        The processes may have used different parameters, for example on an empty page, which DistributedDataParallel
        does not allow.
        """
        if self.world_size == 1:
            return
        from accelerate.utils import reduce

        parameters = list(model.parameters())
        usage_flags = torch.tensor([p.grad is not None for p in parameters], dtype=torch.float, device=self.device)
        gradients = [(torch.zeros_like(p) if p.grad is None else p.grad).flatten() for p in parameters]
        means = reduce(torch.cat([usage_flags, *gradients]), "sum") / self.world_size
        usage_flags, *gradients = means.split([len(parameters), *(p.numel() for p in parameters)])
        for parameter, is_used, gradient in zip(parameters, usage_flags.tolist(), gradients, strict=True):
            parameter.grad = torch.empty_like(parameter).copy_(gradient.view(parameter.shape)) if is_used else None
