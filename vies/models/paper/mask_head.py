"""Mask R-CNN's mask branch, which refines an axis-aligned box to the rotated box of its line."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.models.detection.mask_rcnn import MaskRCNNHeads, MaskRCNNPredictor

from vies.layers.vcm import compute_bin_centers, roi_align
from vies.models.paper.backbone import STRIDE
from vies.structures.geometry import ANGLE, HEIGHT, WIDTH

_MASK_SIZE = 28
_MAX_TRAINING_LINES = 48  # per page
_MARGIN = 0.15  # of a box's height, so that a mask can correct a box that is too tight


class MaskHead(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.convolve = nn.Sequential(MaskRCNNHeads(width, [width] * 4, 1), MaskRCNNPredictor(width, width, 1))

    def forward(self, features: Tensor, boxes: Tensor) -> tuple[Tensor, Tensor]:
        """[1, C, H, W], [N, 4] -> logits [N, P], and their coordinates [N, P, 2]."""
        boxes = boxes + _MARGIN * (boxes[:, 3:] - boxes[:, 1:2]) * boxes.new_tensor([-1, -1, 1, 1])
        logits = self.convolve(roi_align(features, boxes / STRIDE, (_MASK_SIZE // 2, _MASK_SIZE // 2)))
        return logits.flatten(1).float(), compute_bin_centers(boxes, (_MASK_SIZE, _MASK_SIZE))

    def compute_loss(self, features: Tensor, boxes: Tensor, lines: Tensor) -> Tensor:
        """Return the mask loss on the jittered `boxes` [L, 4] around the true rotated boxes `lines` [L, 5].

        Targets are computed from `lines`, because a page-sized mask for each line would need gigabytes.
        """
        indices = torch.randperm(len(lines))[:_MAX_TRAINING_LINES]
        lines = lines[indices, None]
        noise = torch.randn_like(boxes[indices]).clamp(-2, 2) * 0.1 * lines[..., HEIGHT]
        logits, points = self(features, boxes[indices] + noise)
        x, y = (points - lines[..., :WIDTH]).unbind(2)
        cos, sin = lines[..., ANGLE].cos(), lines[..., ANGLE].sin()
        dx, dy = (x * cos + y * sin).abs(), (y * cos - x * sin).abs()
        is_inside = (dx < lines[..., WIDTH] / 2) & (dy < lines[..., HEIGHT] / 2)
        return functional.binary_cross_entropy_with_logits(logits, is_inside.float())

    def predict_line_boxes(self, features: Tensor, boxes: Tensor) -> Tensor:
        """Return the rotated box [N, 5] of the line in each of the axis-aligned `boxes` [N, 4]."""
        logits, points = self(features, boxes)
        return fit_rotated_boxes(logits.sigmoid() + 1e-6, points)


def fit_rotated_boxes(masks: Tensor, points: Tensor) -> Tensor:
    """Return the rotated boxes with the centroids and second moments of `masks`: [N, P], [N, P, 2] -> [N, 5]."""
    weights = masks / masks.sum(1, keepdim=True)
    centers = (weights[..., None] * points).sum(1)
    x, y = (points - centers[:, None]).unbind(2)
    angle = torch.atan2((weights * x * y).sum(1), (weights * x * x).sum(1))
    cos, sin = angle.cos()[:, None], angle.sin()[:, None]
    sizes = [(12 * (weights * axis**2).sum(1)).sqrt().clamp(min=1) for axis in (x * cos + y * sin, y * cos - x * sin)]
    return torch.cat([centers, torch.stack([*sizes, angle], 1)], 1)
