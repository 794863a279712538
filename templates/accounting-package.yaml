description: Small-business accounting software, with a large title, a dark table head and a balance due
look: {font: [arimo, swiss, open-sans, inter], size: [8.5, 9], margin: 40, header_fill: [dark, accent, shade], padding: [0.5, 0.65], captions: [plain, grey], line_color: pale, ornament: none}
body:
  - row:
      - column: [logo, {use: seller, details: [address, contact, legal]}]
      - {column: [{use: title, says: number_below, size: 2.8, bold: false}, {use: due, style: stacked, size: 1.4, date: false}], align: right}
  - {row: [{column: [{use: buyer, heading: above}, delivery]}, {use: facts, style: right, repeats: false}], valign: bottom}
  - {use: items, position: true, rules: rows, code: false, totals: false, details: small}
  - {use: totals, place: right, width: 0.45, style: plain, stress: shade, captions: right}
  - {use: remarks, heading: true}
  - payment
  - {use: conditions, small: true}
  - clauses
footer: [{use: page_number, align: right, frame: rule_above}]
