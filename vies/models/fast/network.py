"""The network of the preset `fast`: a shared backbone with branches for detection, recognition and extraction."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from vies.config import FastConfig
from vies.features.collation import TokenBatch
from vies.features.line_crops import FRAME_WIDTH, PackedLineCrops
from vies.layers.base import DeclaringModule, Network
from vies.layers.gat import GraphFusion
from vies.layers.scm import CharacterDecoder, SegmentSemantics, TokenSemantics
from vies.layers.spatial import SpatialFeatures
from vies.layers.tagger import Tagger
from vies.layers.vcm import VisionCoordination
from vies.models.fast.affm import Fusion
from vies.models.fast.backbone import Backbone, PageFeatures
from vies.models.fast.ctc_decoding import CtcHypothesis
from vies.models.fast.detection import Detector
from vies.models.fast.linker import Linker
from vies.models.fast.recognition import Recognizer
from vies.structures.geometry import Floats
from vies.structures.tokens import Tokens

_CHUNK_FRAMES = 16_384  # longer input is recognized in overlapping chunks, which bounds the activation memory


@dataclass(frozen=True)
class SpottingFeatures:
    """The features that text spotting passes to extraction for one page. Those for VCM or SCM may be missing."""

    features: Tensor | None = None  # of the backbone, for VCM
    scale: float = 1.0  # from the tokens' coordinates to pixels of the backbone's input
    frames: Tensor | None = None  # of the recognizer, for SCM
    hypothesis: CtcHypothesis | None = None  # its words are a prefix of the page's words


class Spotter(DeclaringModule):
    """The text spotting branch: detects lines, and recognizes their characters."""

    is_spotting_branch = True

    def __init__(self, config: FastConfig) -> None:
        super().__init__()
        self.backbone = Backbone(config)
        self.detector = Detector(config)
        self.recogniser = Recognizer(config)
        self._receptive_radius = 5 + 2**config.line_layers  # in frames: five plain convolutions and the dilated ones
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def detect_lines(self, images: Floats) -> tuple[PageFeatures, Tensor]:
        """Return the shared features and the detection maps of the normalized `images` [B, H, W]."""
        features = self.backbone(self._convert_pixels(images))
        return features, self.detector(features)

    def recognize_lines(self, crops: PackedLineCrops) -> tuple[Tensor, Tensor]:
        """Return the frames of `crops` [T, width], and their log-probabilities [T, blank + alphabet]."""
        pixels, frame_count = crops.pixels, crops.pixels.shape[1] // FRAME_WIDTH
        if self.training or frame_count <= _CHUNK_FRAMES:
            return self._recognize_pixels(pixels)
        outputs: list[Tensor] = []
        for start in range(0, frame_count, _CHUNK_FRAMES):
            end = start + _CHUNK_FRAMES
            context_start, context_end = max(0, start - self._receptive_radius), end + self._receptive_radius
            chunk_outputs = self._recognize_pixels(pixels[:, context_start * FRAME_WIDTH : context_end * FRAME_WIDTH])
            outputs = outputs or [output.new_empty(frame_count, output.shape[1]) for output in chunk_outputs]
            for output, chunk_output in zip(outputs, chunk_outputs, strict=True):
                output[start:end] = chunk_output[start - context_start : end - context_start]
        return outputs[0], outputs[1]

    def _recognize_pixels(self, pixels: Floats) -> tuple[Tensor, Tensor]:
        return self.recogniser(self.backbone.stem(self._convert_pixels(pixels[None])))

    def _convert_pixels(self, pixels: Floats) -> Tensor:
        return torch.from_numpy(pixels).to(self.recogniser.classify.weight.device)


class Vies(Network):
    config: FastConfig

    def __init__(self, config: FastConfig) -> None:
        super().__init__()
        self.config = config
        self.spotter = Spotter(config)
        self.vcm = VisionCoordination(config.page_widths[0], config.width, 8, "roi-pool" in config.ablations)
        self.decoder = CharacterDecoder(config, self.spotter.recogniser.width)
        self.token_semantics = TokenSemantics(config)
        self.segment_semantics = SegmentSemantics(config.width)
        self.token_places, self.segment_places = SpatialFeatures(config.width), SpatialFeatures(config.width)
        use_gat = "gat" in config.ablations
        self.affm = GraphFusion(config.width, config.heads, config.segment_layers) if use_gat else Fusion(config)
        self.tagger = Tagger(config.width, len(config.classes))
        self.linker = Linker(config.width)

    def forward(self, batch: TokenBatch, spotting: tuple[Tokens, SpottingFeatures] | None = None) -> Tensor:
        """Return the tagger's state for each token, [B, N, width]. `spotting` belongs to the first page of `batch`."""
        tokens = self.token_semantics(batch)
        ablations = self.config.ablations
        use_location = "no-location" not in ablations
        token_extras = use_location * self.token_places(batch.rectangles, batch.page_size)
        segment_extras = use_location * self.segment_places(batch.segment_rectangles, batch.page_size)
        maybe_detach: Callable[[Tensor], Tensor] = Tensor.detach if "detached" in ablations else Tensor.float
        if spotting:
            page_tokens, spotting_features = spotting
            frames, hypothesis = spotting_features.frames, spotting_features.hypothesis
            if frames is not None and hypothesis is not None:
                tokens[0, : len(page_tokens)] += self._pool_decoder_states(
                    page_tokens, maybe_detach(frames), hypothesis
                )
            if spotting_features.features is not None and "no-vision" not in ablations:
                token_visuals, segment_visuals = self.vcm.pool_roi_features(
                    maybe_detach(spotting_features.features), page_tokens, spotting_features.scale
                )
                token_extras[0, : len(token_visuals)] += token_visuals
                segment_extras[0, : len(segment_visuals)] += segment_visuals
        segments = self.segment_semantics(tokens, batch)
        fused = self.affm(segments + segment_extras, tokens + token_extras, batch)
        return self.tagger(fused, batch.mask)

    def _pool_decoder_states(self, tokens: Tokens, frames: Tensor, hypothesis: CtcHypothesis) -> Tensor:
        """Return the mean decoder state of each token's characters, [N, width]; zero if it is not in `hypothesis`."""
        recognized = np.flatnonzero(tokens.word < len(hypothesis.words))
        lengths = np.array([len(tokens.texts[index]) for index in recognized], dtype=int)
        starts = hypothesis.word_starts[tokens.word[recognized]] + tokens.start[recognized]
        characters = np.arange(lengths.sum()) + np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
        class_indices, frame_indices, token_indices, token_lengths = (
            torch.from_numpy(array).to(self.device)
            for array in (
                hypothesis.class_indices[characters],
                hypothesis.frame_indices[characters],
                np.repeat(recognized, lengths),
                np.repeat(lengths, lengths),
            )
        )
        states = self.decoder(frames, class_indices, frame_indices) / token_lengths[:, None]
        return states.new_zeros(len(tokens), states.shape[1]).index_add(0, token_indices, states)
