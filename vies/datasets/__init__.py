"""Labeled documents for training and evaluation."""
