"""Renders PDF pages and extracts their visible text, in a separate process."""
