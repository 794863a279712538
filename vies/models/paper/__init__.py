"""The preset `paper`: VIES with the parts and sizes of its paper."""
