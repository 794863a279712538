"""Parses printed text as dates, numbers, currencies and identifiers."""
