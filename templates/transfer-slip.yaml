description: An invoice with a transfer form to tear off and a payment QR code
suits: [BE, NL, LU]
look: {size: [8.5, 9], margin: 42, gap: 1.3, bottom: 30, ornament: none}
letterhead: [{row: [logo, {use: seller, details: legal, align: right, scale: 0.85, parted: false}]}]
body:
  - {row: [{use: title_and_facts, width: 1.2}, {use: bare_buyer, width: 1}]}
  - items
  - {row: [{use: vat, width: 1}, {use: totals, width: 1}], gap: 4}
  - {row: [{column: [{use: payment, says: sentences}, clauses], width: 1}, qr]}
  - fill
  - {use: slip, kind: transfer, style: boxes}
