"""Geometry, words, tokens, pages and ground truth."""
