"""Schemas of the files that invoicegen reads and writes."""
