"""Loading, validating and sampling layout templates."""
