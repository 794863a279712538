"""The options of a training run, and its learning rate schedule."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from vies.train.recipes.registry import DEFAULT_PRESET, get_training_spec

# Fractions of the training time.
_WARMUP_END = 0.02
_DECAY_START = 0.4


@dataclass(frozen=True)
class Settings:
    """The options of `vies train`, except --out and --device. The field names are stored in checkpoints."""

    data: tuple[Path, ...]
    val: Path | None = None  # None: suppliers and layouts held out of `data`
    preset: str | None = None  # None: that of the model in `init`, else "fast"
    init: str | None = None  # "bundled", "imagenet", "none" or a model directory; None: the preset's default
    max_minutes: float = 30  # including setup and validation
    replay: float | None = None  # the fraction of newly generated invoices; None: 0.5 for invoices from "bundled"
    learning_rate: float | None = None  # the peak; None: lower for pretrained weights than for random ones
    batch: float = 1  # a factor on the preset's batch size
    ablations: tuple[str, ...] = ()
    bpemb: Path | None = None  # a directory with BPEmb's files, for "gcn"
    seed: int = 0

    @property
    def initial_weights(self) -> str:
        """`init`, or the preset's default if that is None."""
        return self.init or get_training_spec(self.preset or DEFAULT_PRESET).default_initial_weights

    @property
    def is_pretrained(self) -> bool:
        """Whether the initial weights were trained on documents."""
        return self.initial_weights not in ("none", "imagenet")

    def compute_learning_rate(self, progress: float, default_peak: float = 3e-3) -> float:
        """Return the learning rate at `progress`, the elapsed fraction of the training time.

        It has a linear warm-up until 0.02, is constant until 0.4, then decays linearly to 1/60 of the peak. Since it
        depends on time and not on steps, the decay completes on any machine. If `learning_rate` is None, the peak is
        `default_peak`, or a fifth of that for pretrained weights.
        """
        peak = self.learning_rate or default_peak / (5 if self.is_pretrained else 1)
        return peak * min((progress + 1e-4) / _WARMUP_END, 1, max(1 - progress, 0.01) / (1 - _DECAY_START))

    def to_record(self) -> dict[str, Any]:
        """Return the settings for config.json. Paths are reduced to their last component, as models are shared."""
        directories = {"val": self.val, "bpemb": self.bpemb, "init": Path(self.initial_weights)}
        names = {key: directory and directory.resolve().name for key, directory in directories.items()}
        return asdict(self) | names | {"data": [path.resolve().name for path in self.data]}
