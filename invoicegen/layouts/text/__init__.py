"""Wording, placeholders and the formats of numbers and dates."""
