description: An office suite's spreadsheet template, with coloured heading bars and blank rows
look: {font: [office-sans, arimo, public-humanist], size: [9, 10], margin: 50, top: 54, gap: 1.4, padding: 0.15, header_fill: accent, headings: bar, accent: ["#1f3864", "#2e74b5", "#4f81bd", "#707070", "#2e7d32"], line_color: grey, ornament: none}
body:
  - row:
      - {column: [name, {use: seller, details: nameless, parted: false}], gap: 0.2}
      - {column: [{use: title, says: title, size: 2.8, capitals: true, color: accent, align: right}, {use: facts, style: boxes, most: 4, page: false, place: right}], gap: 0.4}
  - {row: [{use: buyer, heading: above, width: 1}, {use: delivery, width: 1}], gap: 8}
  - {use: items, rules: [columns, grid], stripes: true, blank_rows: [10, 14], position: false, totals: false, capital_header: true}
  - {row: [{column: [{use: payment, heading: true}, clauses], width: 1.5}, {use: totals, style: plain, stress: [shade, double], currency_column: true, width: 1}]}
  - {column: [{use: remarks, most: 1, heading: false}, {use: thanks, stress: bold}], align: center, gap: 0.4}
