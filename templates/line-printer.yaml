description: A plain-text printout in one fixed-width font, with rules made of characters
look: {typed: true, font: [cousine, thin-courier, dot-matrix, nine-pin, dejavu-mono], heading_font: same, size: [8.5, 9], leading: 1.15, gap: 1.2, margin: 40, accent: "#000000", ink: "#000000", captions: plain, headings: plain, bold_values: false, bold_names: false, grey_print: false, repeat_letterhead: false}
body:
  - {row: [{use: seller, details: legal, bold_name: false, parted: false}, {use: title, says: title, capitals: true, bold: false}]}
  - rule
  - {row: [{column: [{use: buyer, heading: above}, delivery]}, {use: facts, style: colons, page: true}]}
  - {use: items, rules: booktabs, strong_header: true, header_style: plain, capital_header: true, bold_items: false, totals: false, details: plain}
  - {use: totals, place: right, width: 0.55, style: plain, stress: rules}
  - {use: payment, style: colons}
  - clauses
