"""Augmentations of page images, words and boxes."""
