"""Finds files and loads them as `InputPage`s."""
