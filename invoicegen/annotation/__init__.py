"""Converts a display list to GEDI and labels, and an invoice to e-invoice XML."""
