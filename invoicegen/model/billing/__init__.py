"""What is sold and what it costs: items, taxes, totals, payment and shipping."""
