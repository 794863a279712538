"""A model configuration for tests."""

from vies.config import FastConfig


def build_tiny_config() -> FastConfig:
    """Return a configuration of the preset `fast` that is small enough to overfit a few pages in a test."""
    return FastConfig(
        stem_width=16,
        page_widths=(16, 32),
        line_widths=(32, 48),
        line_layers=1,
        buckets=4096,
        piece_width=32,
        width=48,
        heads=2,
        segment_layers=1,
    )
