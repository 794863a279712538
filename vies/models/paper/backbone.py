"""The shared backbone: ResNet with a feature pyramid."""

from typing import Self

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torchvision.models.detection.backbone_utils import BackboneWithFPN
from torchvision.models.resnet import Bottleneck, ResNet

from invoicegen.errors import InputError
from vies.config import PaperConfig

STRIDE = 4  # of the finest pyramid level
IMAGENET_REPOSITORY = "timm/resnet50.a1_in1k"
_IMAGENET_MEAN, _IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


class Backbone(nn.Module):
    def __init__(self, config: PaperConfig) -> None:
        super().__init__()
        resnet = ResNet(Bottleneck, config.blocks, zero_init_residual=True, width_per_group=config.bottleneck_width)
        level_names = {f"layer{level + 1}": str(level) for level in range(4)}
        self.pyramid = BackboneWithFPN(resnet, level_names, [256, 512, 1024, 2048], config.pyramid_width)

    def train(self, mode: bool = True) -> Self:
        """Keep batch normalization frozen, as Mask R-CNN does: one page is too small a batch for its statistics."""
        return super().train(False)

    def forward(self, image: Tensor) -> dict[str, Tensor]:
        """The normalized `image` [H, W] -> [1, C, H / stride, W / stride] for each stride from 4 to 64."""
        rgb = (1 - image[..., None] - image.new_tensor(_IMAGENET_MEAN)) / image.new_tensor(_IMAGENET_STD)
        levels = self.pyramid(rgb[None].permute(0, 3, 1, 2))
        return {name: level.to(torch.float) for name, level in levels.items()}


def load_imagenet(backbone: nn.Module) -> None:
    """Download ResNet-50's ImageNet weights and load them into `backbone`. Raises InputError if the download fails."""
    try:
        weights = load_file(hf_hub_download(IMAGENET_REPOSITORY, "model.safetensors"))
    except OSError as error:
        raise InputError(
            f"cannot download {IMAGENET_REPOSITORY} from Hugging Face ({error}); try --init none"
        ) from None
    resnet = backbone.get_submodule("pyramid.body")
    resnet.load_state_dict({name: tensor for name, tensor in weights.items() if not name.startswith("fc.")})
