"""The HTML preview of a corpus."""
