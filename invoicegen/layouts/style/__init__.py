"""Fonts, colors and frames of a layout."""
