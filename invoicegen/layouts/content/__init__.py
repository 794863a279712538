"""Selects the text of each block, according to the supplier's preferences.

The functions take a `Voice` and return phrases or caption-value pairs with new marks. The result is empty if the
invoice has no such content.

- `metadata`: the title, and the document's numbers and dates
- `references`: unlabeled numbers and dates of the trade
- `pair_variants`: abbreviated, wrapped, merged and uncaptioned pairs
- `parties`: seller, buyer and delivery lines
- `forms`: parties and references with a caption on every line
- `items`: headers, cells and sub-lines of the item table
- `attributes`: unlabeled properties of items
- `sums`: the totals and the VAT breakdown
- `payment`: payment terms, accounts and instructions
- `prose`: greetings, clauses, conditions and advertising
- `attachments`: pages attached to an invoice
"""
