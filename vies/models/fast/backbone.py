"""The shared backbone: one stem for pages and line crops, and a feature pyramid for pages (VIES, X in eq. 1)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from vies.config import FastConfig
from vies.layers.base import DeclaringModule, ParameterRole, ParameterSpec

PAGE_MULTIPLE = 32  # a page's height and width are padded to a multiple of this


def build_conv_block(
    in_channels: int, out_channels: int, stride: int | tuple[int, int] = 1, dilation: int = 1
) -> nn.Sequential:
    """Return a 3 x 3 convolution followed by batch normalization and ReLU."""
    return nn.Sequential(
        nn.Conv2d(in_channels, out_channels, 3, stride, dilation, dilation, bias=False),
        nn.BatchNorm2d(out_channels),
        nn.ReLU(inplace=True),
    )


class Stem(DeclaringModule):
    """The input layer. It has no normalization, because pages and line crops have different statistics."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.convolve = nn.Conv2d(16, width, 3, padding=1)

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        return {self.convolve.weight: ParameterSpec(ParameterRole.OTHER)}

    def forward(self, images: Tensor) -> Tensor:
        """[B, H, W] -> [B, width, H / 4, W / 4]. Moving 4 x 4 pixels into channels suits a CPU's vector units."""
        patches = functional.pixel_unshuffle(images[:, None], 4).contiguous(memory_format=torch.channels_last)
        return self.convolve(patches).relu()


class PageFeatures(NamedTuple):
    fine: Tensor  # stride 4
    coarse: Tensor  # stride 8, merged with the features of stride 16


class Backbone(nn.Module):
    def __init__(self, config: FastConfig) -> None:
        super().__init__()
        middle_width, deep_width = config.page_widths
        self.stem = Stem(config.stem_width)
        self.middle = nn.Sequential(
            build_conv_block(config.stem_width, middle_width, 2), build_conv_block(middle_width, middle_width)
        )
        self.deep = nn.Sequential(
            build_conv_block(middle_width, deep_width, 2),
            build_conv_block(deep_width, deep_width, dilation=2),
            nn.Conv2d(deep_width, middle_width, 1),
        )
        self.merge = build_conv_block(middle_width, middle_width)

    def forward(self, images: Tensor) -> PageFeatures:
        """Return the features of the normalized `images` [B, H, W]. H and W are multiples of `PAGE_MULTIPLE`."""
        fine = self.stem(images)
        middle = self.middle(fine)
        return PageFeatures(fine, self.merge(middle + functional.interpolate(self.deep(middle), scale_factor=2)))
