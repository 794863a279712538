"""Network modules that several presets share."""
