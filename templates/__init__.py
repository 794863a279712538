"""Fixed layouts."""
