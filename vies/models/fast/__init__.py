"""The preset `fast`: VIES at a size that trains on a CPU."""
