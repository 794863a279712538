"""Text detection by Mask R-CNN (VIES, eq. 1), with anchors and limits that suit dense lines."""

import torch
from torch import Tensor, nn
from torchvision.models.detection.faster_rcnn import FastRCNNPredictor, TwoMLPHead
from torchvision.models.detection.image_list import ImageList
from torchvision.models.detection.roi_heads import RoIHeads
from torchvision.models.detection.rpn import AnchorGenerator, RegionProposalNetwork, RPNHead
from torchvision.ops import MultiScaleRoIAlign, box_iou

from vies.config import PaperConfig
from vies.models.paper.mask_head import MaskHead
from vies.structures import geometry
from vies.structures.geometry import Floats

_ANCHOR_HEIGHTS = (12, 22, 40, 72, 130)  # in pixels, one for each pyramid level
_ANCHOR_ASPECT_RATIOS = (1.5, 4, 10, 26)  # width divided by height
_ROI_SIZE = 7


class LineAnchors(AnchorGenerator):
    """The anchors of a pyramid level have equal height, whereas torchvision's have equal area."""

    def generate_anchors(self, heights: list[int], aspect_ratios: list[float], *_: object, **__: object) -> Tensor:
        half_sizes = torch.tensor([(heights[0] * ratio, heights[0]) for ratio in aspect_ratios]) / 2
        return torch.cat([-half_sizes, half_sizes], 1)


class Detector(nn.Module):
    def __init__(self, config: PaperConfig) -> None:
        super().__init__()
        self.proposals, self.boxes = _build_proposal_network(config), _build_box_head(config)
        self.masks = MaskHead(config.pyramid_width)

    def compute_loss(self, levels: dict[str, Tensor], size: tuple[int, int], line_boxes: Floats) -> Tensor:
        """Return L_D, the classification, box regression and mask losses, for the true `line_boxes` [L, 5]."""
        boxes = levels["0"].new_tensor(geometry.compute_bounds(line_boxes))
        boxes[:, 2:] = boxes[:, 2:].maximum(boxes[:, :2] + 1)
        targets = [{"boxes": boxes, "labels": boxes.new_ones(len(boxes), dtype=torch.long)}]
        proposals, proposal_losses = self.proposals(_build_image_list(size), levels, targets)
        _, box_losses = self.boxes(levels, proposals, [size], targets)
        mask_loss = self.masks.compute_loss(levels["0"], boxes, boxes.new_tensor(line_boxes))
        return torch.stack([*proposal_losses.values(), *box_losses.values(), mask_loss]).sum()

    def forward(self, levels: dict[str, Tensor], size: tuple[int, int]) -> Floats:
        """Return the rotated boxes of the detected lines, [L, 5]."""
        proposals, _ = self.proposals(_build_image_list(size), levels)
        (detections,), _ = self.boxes(levels, proposals, [size])
        return self.masks.predict_line_boxes(levels["0"], detections["boxes"]).double().cpu().numpy()


def _build_proposal_network(config: PaperConfig) -> nn.Module:
    head = RPNHead(config.pyramid_width, len(_ANCHOR_ASPECT_RATIOS))
    head.register_forward_hook(lambda _, __, outputs: tuple([level.float() for level in part] for part in outputs))
    proposal_counts = {"training": 2 * config.most_lines, "testing": 4 * config.most_lines}
    network = RegionProposalNetwork(
        LineAnchors(tuple((height,) for height in _ANCHOR_HEIGHTS), (_ANCHOR_ASPECT_RATIOS,) * len(_ANCHOR_HEIGHTS)),
        head,
        fg_iou_thresh=0.6,
        bg_iou_thresh=0.3,
        batch_size_per_image=512,
        positive_fraction=0.5,
        pre_nms_top_n={mode: 2 * count for mode, count in proposal_counts.items()},
        post_nms_top_n=proposal_counts,
        nms_thresh=0.7,
    )
    # The IoU of 500 lines and 700,000 anchors in one call would need several times the memory of its result.
    network.box_similarity = lambda lines, anchors: torch.cat([box_iou(chunk, anchors) for chunk in lines.split(16)])
    return network


def _build_box_head(config: PaperConfig) -> nn.Module:
    predictor = FastRCNNPredictor(4 * config.pyramid_width, 2)
    # Boxes are decoded in the dtype of these outputs, and bfloat16 is too coarse for pixel coordinates.
    predictor.register_forward_hook(lambda _, __, outputs: tuple(map(Tensor.float, outputs)))
    return RoIHeads(
        MultiScaleRoIAlign(["0", "1", "2", "3"], _ROI_SIZE, sampling_ratio=2),
        TwoMLPHead(config.pyramid_width * _ROI_SIZE**2, 4 * config.pyramid_width),
        predictor,
        fg_iou_thresh=0.5,
        bg_iou_thresh=0.5,
        batch_size_per_image=config.most_lines // 2,
        positive_fraction=0.5,
        bbox_reg_weights=None,
        score_thresh=0.5,
        nms_thresh=0.25,
        detections_per_img=config.most_lines,
    )


def _build_image_list(size: tuple[int, int]) -> ImageList:
    """Return an image list without channels, because the proposal network uses only its size."""
    return ImageList(torch.empty(1, 0, *size), [size])
