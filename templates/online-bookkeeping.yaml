description: Online bookkeeping's airy invoice, with stacked captions and the seller in a narrow column
suits: [GB, NL, US]
look: {font: [office-sans, swiss, open-sans], size: 9, margin: 42, gap: 2.6, captions: bold, header_fill: none, padding: 0.55, line_color: black, ornament: none, bold_names: false}
body:
  - {use: logo, align: right}
  - row:
      - {column: [{use: title, says: title, size: 2.6, bold: false, capitals: true}, bare_buyer], gap: 0.4, width: 2.2}
      - {use: facts, style: above, most: 4, page: false, width: 1}
      - {use: seller, details: contact, bold_name: false, parted: false, width: 1.1}
  - {use: items, rules: rows, code: false, position: false, unit: none, order: usual, vat_rate: true, totals: false, stripes: false}
  - {use: totals, place: right, width: 0.42, style: plain, captions: right, stress: rule, colons: false}
  - {column: [{use: payment, says: both, style: lines}, clauses], gap: 0.3}
