"""Converts tagged pages to typed, checked field values. `decode.decode_document` is the entry point."""
