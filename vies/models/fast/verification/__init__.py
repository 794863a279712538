"""Verifies and completes a PDF's text layer with the recognizer."""
