"""The invoice tree, money, dates and the sampling context."""
