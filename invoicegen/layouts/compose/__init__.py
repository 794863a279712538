"""Composes blocks into pages."""
