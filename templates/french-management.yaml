description: French business software, with the issuer in a grey box, a tall table, and VAT bases beside the totals
suits: [FR, LU, BE]
look: {font: [swiss, arimo], size: [8.5, 9], margin: 30, top: 30, gap: 1.2, padding: 0.2, line_color: grey, header_fill: [none, shade], headings: plain, vat_table: always, ornament: none}
body:
  - {row: [logo, {column: [{use: title, says: number, size: 1.6, color: accent}, {use: facts, style: lines, repeats: false}], align: right, gap: 0.2}]}
  - {row: [{use: seller, heading: true, details: contact, frame: shade, width: 1, height: 90}, {use: buyer, heading: above, frame: box, width: 1.2}], valign: stretch}
  - {use: items, rules: columns, stretch: true, order: [rate_first, usual], vat_rate: true, totals: false, position: false}
  - row:
      - {column: [{use: vat, rules: grid}, {use: payment, says: pairs, scale: 0.9}], width: 1.3}
      - {use: totals, style: [plain, grid], stress: shade, width: 1}
  - {use: clauses, small: true, paragraph: true}
footer: [{use: seller, style: paragraph, details: legal_only, mentions: true, align: center, scale: 0.8, frame: rule_above}]
