"""Text recognition by an attention LSTM on the shared features. Its hidden states feed SCM (VIES, eq. 3)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import rnn

from vies.config import PaperConfig
from vies.features import line_crops
from vies.layers.alphabet import encode_text
from vies.layers.base import DeclaringModule, ParameterRole, ParameterSpec, declare_alphabet_output
from vies.layers.vcm import sample_features
from vies.models.paper.backbone import STRIDE
from vies.structures import geometry
from vies.structures.geometry import HEIGHT, WIDTH, Floats

_END_TOKEN = 0  # also the start token
_SAMPLE_ROW_COUNT = 4
_FRAMES_PER_LINE_HEIGHT, _MAX_FRAMES = 4, 400
_BATCH_SIZE = 48  # lines of similar length that are decoded together


class DecodedLine(NamedTuple):
    text: str
    frames: Tensor  # H, [T, width]
    states: Tensor  # S, [characters + 2, width]: includes the step that emits the end token, and one more
    scores: Tensor  # [characters + 1] the log-probability of each character, and of the end token


class Recognizer(DeclaringModule):
    def __init__(self, config: PaperConfig) -> None:
        super().__init__()
        self.alphabet, width = config.alphabet, config.width
        self.convolve = nn.Conv2d(config.pyramid_width, width, (_SAMPLE_ROW_COUNT, 3), padding=(0, 1))
        self.normalise = nn.LayerNorm(width)
        self.encode = nn.LSTM(width, width // 2, batch_first=True, bidirectional=True)
        self.embed = nn.Embedding(1 + len(self.alphabet), width)
        self.key, self.query = nn.Linear(width, width // 2), nn.Linear(width, width // 2, bias=False)
        self.attend = nn.Linear(width // 2, 1, bias=False)
        self.cell = nn.LSTMCell(2 * width, width)
        self.classify = nn.Linear(width, 1 + len(self.alphabet))

    def declare_parameters(self) -> dict[Tensor, ParameterSpec]:
        return {self.embed.weight: ParameterSpec(ParameterRole.OTHER)} | declare_alphabet_output(self.classify)

    def forward(self, features: Tensor, boxes: Floats, texts: Sequence[str] | None = None) -> list[DecodedLine]:
        """Decode the lines in `boxes` [L, 5] from `features` [1, C, H, W], with teacher forcing on `texts`, if any."""
        boxes = line_crops.add_margins(boxes)
        lengths = np.ceil(_FRAMES_PER_LINE_HEIGHT * boxes[:, WIDTH] / boxes[:, HEIGHT].clip(1)).clip(2, _MAX_FRAMES)
        lines: dict[int, DecodedLine] = {}
        for group in np.array_split(np.argsort(lengths), math.ceil(len(boxes) / _BATCH_SIZE)) if len(boxes) else ():
            frames, mask = self._encode_frames(features, boxes[group], lengths[group])
            group_texts = None if texts is None else [texts[index] for index in group]
            lines |= dict(zip(group.tolist(), self._decode_lines(frames, mask, group_texts), strict=True))
        return [lines[index] for index in range(len(boxes))]

    def _encode_frames(self, features: Tensor, boxes: Floats, lengths: Floats) -> tuple[Tensor, Tensor]:
        """Return the frames [L, T, width] of `boxes`, which have `lengths` frames, and which are unpadded [L, T]."""
        top_left, top_right, _, bottom_left = geometry.convert_boxes_to_quads(boxes).transpose(1, 0, 2)[
            :, :, None, None
        ]
        x_fractions = ((np.arange(lengths.max()) + 0.5) / lengths[:, None])[:, None, :, None]
        y_fractions = (np.arange(_SAMPLE_ROW_COUNT)[:, None, None] + 0.5) / _SAMPLE_ROW_COUNT
        coordinates = top_left + x_fractions * (top_right - top_left) + y_fractions * (bottom_left - top_left)
        points = features.new_tensor(coordinates) / STRIDE
        mask = torch.from_numpy(x_fractions[:, 0, :, 0] < 1).to(features.device)
        features = features - features.mean((2, 3), keepdim=True)  # removes the background, which would dominate
        regions = sample_features(features, points.flatten(1, 2)).unflatten(2, points.shape[1:3]) * mask[:, None, None]
        columns = self.normalise(self.convolve(regions)[:, :, 0].mT.float())
        packed = rnn.pack_padded_sequence(columns, mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
        with torch.autocast(features.device.type, enabled=False):
            return columns + rnn.pad_packed_sequence(self.encode(packed)[0], batch_first=True)[0], mask

    def _decode_lines(self, frames: Tensor, mask: Tensor, texts: list[str] | None) -> list[DecodedLine]:
        """Decode each line greedily, or with teacher forcing on `texts`, until one step after its end token."""
        targets = None if texts is None else self._encode_texts(texts).to(frames.device)
        keys, token_id = self.key(frames), frames.new_full((len(frames),), _END_TOKEN, dtype=torch.long)
        state = (frames.new_zeros(len(frames), frames.shape[2]),) * 2
        steps, end_counts = [], torch.zeros_like(token_id)
        for step in range(frames.shape[1] + 2 if targets is None else targets.shape[1]):
            energies = self.attend(torch.tanh(keys + self.query(state[0])[:, None]))[..., 0].float()
            context = (energies.masked_fill(~mask, -torch.inf).softmax(1)[:, None] @ frames)[:, 0]
            state = self.cell(torch.cat([self.embed(token_id), context], 1), state)
            scores = self.classify(state[0]).float().log_softmax(1)
            is_finished = (end_counts > 0) | (step >= mask.sum(1))
            token_id = scores.argmax(1).masked_fill(is_finished, _END_TOKEN) if targets is None else targets[:, step]
            steps.append((token_id, state[0].float(), scores.gather(1, token_id[:, None])[:, 0]))
            if (end_counts := end_counts + (token_id == _END_TOKEN)).min() >= 2:
                break
        token_ids, states, scores = (torch.stack(part, 1) for part in zip(*steps, strict=True))
        texts = texts or [
            "".join(self.alphabet[token_id - 1] for token_id in line if token_id != _END_TOKEN)
            for line in token_ids.tolist()
        ]
        return [
            DecodedLine(text, frames[i, mask[i]], states[i, : len(text) + 2], scores[i, : len(text) + 1])
            for i, text in enumerate(texts)
        ]

    def _encode_texts(self, texts: list[str]) -> Tensor:
        """Return a class index for each character of `texts`, followed by at least two end tokens, [L, steps]."""
        token_ids = [
            [(encode_text(character, self.alphabet) or encode_text("?", self.alphabet))[0] for character in text]
            for text in texts
        ]
        lines = [torch.tensor(line, dtype=torch.long) for line in token_ids]
        return functional.pad(
            rnn.pad_sequence(lines, batch_first=True, padding_value=_END_TOKEN), (0, 2), value=_END_TOKEN
        )
