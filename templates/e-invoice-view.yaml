description: A viewer's rendering of an electronic invoice, with every party and fact in a labelled box
suits: [BE, DE, FR, NL, LU]
look: {font: [arimo, dejavu-sans, noto-sans], size: [7.5, 8], margin: 40, gap: 1.3, headings: [shade, bar, rule], header_fill: [accent, shade], line_color: grey, vat_table: always, ornament: none, logo_only: false, radius: 0}
body:
  - {use: title, says: title, size: 2, color: accent}
  - {use: facts, style: two_columns, most: 14, page: false}
  - {row: [{use: party, role: seller, heading: true, frame: box, width: 1}, {use: party, role: buyer, heading: true, frame: box, width: 1}], valign: stretch, gap: 1}
  - {use: delivery, heading: run}
  - {use: items, position: true, code: true, unit: column, vat_rate: true, rules: grid, stripes: true, totals: false, details: small}
  - {use: vat, rules: grid}
  - {use: totals, place: right, width: 0.5, style: grid}
  - {use: payment, says: pairs, style: shaded, heading: true}
  - clauses
footer: [{row: [made_with, page_number]}]
