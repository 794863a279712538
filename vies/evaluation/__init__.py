"""Metrics and reports of a model on labeled documents."""
