"""Countries and languages: names, addresses, identifiers and document numbers."""
