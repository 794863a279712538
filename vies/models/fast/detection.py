"""Text detection by segmentation of shrunken lines (VIES, eq. 1, with a head based on DBNet)."""

from torch import Tensor, nn
from torch.nn import functional

from vies.config import FastConfig
from vies.models.fast.backbone import PageFeatures, build_conv_block


class Detector(nn.Module):
    def __init__(self, config: FastConfig) -> None:
        super().__init__()
        self.narrow = nn.Conv2d(config.page_widths[0], config.stem_width, 1)
        self.head = nn.Sequential(
            build_conv_block(config.stem_width, config.stem_width),
            nn.Conv2d(config.stem_width, 3 * 4, 1),
            nn.PixelShuffle(2),
        )

    def forward(self, features: PageFeatures) -> Tensor:
        """Return the maps that `vies.features.detection_maps` defines, [B, 3, H / 2, W / 2]."""
        context = functional.interpolate(self.narrow(features.coarse), scale_factor=2)
        return self.head(features.fine + context).float()


def compute_detection_loss(maps: Tensor, targets: Tensor) -> Tensor:
    """Return the cross-entropy and Dice losses of the line cores, plus the L1 loss of center and height inside them."""
    core_mask, probabilities = targets[:, 0], maps[:, 0].sigmoid()
    dice_loss = 1 - (2 * (probabilities * core_mask).sum() + 1) / (probabilities.sum() + core_mask.sum() + 1)
    regression_loss = ((maps[:, 1:] - targets[:, 1:]).abs().sum(1) * core_mask).sum() / (core_mask.sum() + 1)
    return 4 * functional.binary_cross_entropy_with_logits(maps[:, 0], core_mask) + dice_loss + regression_loss
