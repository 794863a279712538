"""Formats predictions as CSV rows and as overlays on page images."""
