"""The network of the preset `paper`: Figure 3 of VIES, with VCM, SCM and AFFM at the published sizes."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn

from vies.config import PaperConfig
from vies.features import line_crops
from vies.features.collation import TokenBatch, TokenPage, collate_pages
from vies.layers.base import DeclaringModule, Network
from vies.layers.gat import GraphFusion
from vies.layers.scm import SegmentSemantics
from vies.layers.tagger import Tagger
from vies.layers.vcm import VisionCoordination
from vies.models.paper.backbone import STRIDE, Backbone
from vies.models.paper.detection import Detector
from vies.models.paper.recognition import DecodedLine, Recognizer
from vies.structures import images
from vies.structures.geometry import Image, Ints


class Spotter(DeclaringModule):
    """The text spotting branch. `forward` runs the backbone, whose output the detector and the recognizer take."""

    is_spotting_branch = True

    def __init__(self, config: PaperConfig) -> None:
        super().__init__()
        self.page_area = config.page_area
        self.backbone, self.detector, self.recogniser = Backbone(config), Detector(config), Recognizer(config)

    def forward(self, image: Image) -> tuple[dict[str, Tensor], tuple[int, int], float]:
        """Return the shared features X, the height and width of the backbone's input, and its scale from `image`."""
        scale = images.compute_area_scale(image, self.page_area)
        normalized = line_crops.normalize_image(images.resize_image(image, scale), 32)
        pixels = torch.from_numpy(normalized).to(self.recogniser.embed.weight.device)
        return self.backbone(pixels), (pixels.shape[0], pixels.shape[1]), scale


class Fusion(nn.Module):
    """AFFM: self-attention over a page's segments and over its tokens, then their concatenation (eq. 9 to 11)."""

    def __init__(self, config: PaperConfig) -> None:
        super().__init__()
        layer = nn.TransformerEncoderLayer(config.width, config.heads, 2 * config.width, dropout=0, batch_first=True)
        self.segments, self.tokens = (
            nn.Sequential(nn.LayerNorm(config.width), nn.TransformerEncoder(layer, config.layers, None, False))
            for _ in range(2)
        )

    def forward(self, segments: Tensor, tokens: Tensor, batch: TokenBatch) -> Tensor:
        """For one page: [1, S, width], [1, N, width] -> [1, N, 2 width]."""
        segments = _pad_values(self.segments(segments[batch.segment_mask][None])[0], batch.segment_mask)
        tokens = _pad_values(self.tokens(tokens[batch.mask][None])[0], batch.mask)
        return torch.cat([tokens, batch.gather_segments(segments)], 2)


class PaperVies(Network):
    config: PaperConfig

    def __init__(self, config: PaperConfig) -> None:
        super().__init__()
        self.config, width, use_gat = config, config.width, "gat" in config.ablations
        self.spotter = Spotter(config)
        self.vcm = VisionCoordination(config.pyramid_width, width, STRIDE, "roi-pool" in config.ablations)
        self.scm = SegmentSemantics(width, kernel_sizes=(2, 3, 4))
        self.places = nn.Linear(4, width)  # the spatial features of eq. 8
        self.affm = GraphFusion(width, config.heads, config.layers) if use_gat else Fusion(config)
        self.tagger = Tagger(width, len(config.classes))

    def forward(
        self, page: TokenPage, lines: Sequence[DecodedLine], line_offsets: Ints, features: Tensor, scale: float
    ) -> tuple[Tensor, TokenBatch]:
        """Return the tagger's state for each character, [1, N, width], and the collated `page`.

        `line_offsets` [N] has each character's offset in its line, and `features` is the finest pyramid level.
        """
        ablations, batch = self.config.ablations, collate_pages([page]).to(self.device)
        maybe_detach: Callable[[Tensor], Tensor] = Tensor.detach if "detached" in ablations else Tensor.float
        line_starts = torch.tensor([0, *(len(line.states) for line in lines)]).cumsum(0).numpy()
        states = torch.cat([line.states for line in lines])[line_starts[page.tokens.segment] + line_offsets]
        tokens = _pad_values(maybe_detach(states), batch.mask)
        segments = self._embed_segments(tokens, lines, batch, maybe_detach).float()
        if "no-location" not in ablations:
            tokens = tokens + self.places(batch.rectangles / batch.page_size.repeat(1, 2))
            segments = segments + self.places(batch.segment_rectangles / batch.page_size.repeat(1, 2))
        if "no-vision" not in ablations:
            token_visuals, segment_visuals = self.vcm.pool_roi_features(maybe_detach(features), page.tokens, scale)
            tokens = tokens + _pad_values(token_visuals, batch.mask)
            segments = segments + _pad_values(segment_visuals, batch.segment_mask)
        return self.tagger(self.affm(segments, tokens, batch), batch.mask), batch

    def _embed_segments(
        self, tokens: Tensor, lines: Sequence[DecodedLine], batch: TokenBatch, maybe_detach: Callable[[Tensor], Tensor]
    ) -> Tensor:
        """Return the segments' semantic features [1, S, width], by eq. 4 to 7 or by an ablation of Table 3."""
        if "scm-end" in self.config.ablations:
            return _pad_values(maybe_detach(torch.stack([line.states[-1] for line in lines])), batch.segment_mask)
        if "scm-frames" in self.config.ablations:
            frame_counts = torch.tensor([len(line.frames) for line in lines], device=self.device)
            frames = maybe_detach(torch.cat([line.frames for line in lines]))
            return self.scm(frames[None], replace(batch, segment=torch.repeat_interleave(frame_counts)[None]))
        return self.scm(tokens, batch)


def _pad_values(values: Tensor, mask: Tensor) -> Tensor:
    """Return [*mask.shape, C] with the rows of `values` where `mask` is true, and zeros elsewhere."""
    return values.new_zeros(*mask.shape, values.shape[1]).index_put((mask,), values)
