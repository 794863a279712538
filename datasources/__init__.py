"""Countries, trades, wording, fonts and open data."""
