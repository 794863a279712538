"""Converts pages to network inputs."""
