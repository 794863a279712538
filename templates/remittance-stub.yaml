description: A North American trade invoice, with a row of terms and a remittance stub
suits: [US, GB]
look: {font: [arimo, swiss, tinos], size: [8.5, 9], margin: 36, gap: 1.2, padding: 0.2, line_color: black, header_fill: [grey, none, dark], headings: [shade, bold], ornament: none}
body:
  - row:
      - {column: [logo, {use: seller, details: contact, parted: false}], gap: 0.4}
      - {column: [{use: title, says: title, align: right, size: 2.2}, {use: facts, which: main, style: header_grid, page: false}], gap: 0.4}
  - {row: [{use: buyer, heading: above, frame: box, width: 1}, {use: delivery, always: true, frame: box, width: 1}], valign: stretch, gap: 4}
  - {use: facts, style: header_grid, most: 9, repeats: false}
  - {use: items, order: [quantity_first, code_quantity], rules: columns, stretch: true, position: false, vat_rate: false, totals: false}
  - {row: [{column: [{use: payment, says: sentences}, clauses, thanks], width: 1.6}, {use: totals, style: grid, width: 1}]}
  - {use: slip, kind: remittance}
