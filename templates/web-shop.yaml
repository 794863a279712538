description: A web shop's invoice with billing and delivery addresses and the seller in a coloured footer
suits: [web_shop, bookshop, furniture, office_supplies, it_reseller, pharmacy]
look: {size: [8, 8.5, 9], margin: 42, header_fill: none, tinted: true, vat_table: always, ornament: none}
body:
  - {row: [logo, {use: barcode, text: false}]}
  - {use: title, says: title, color: accent}
  - {row: [{use: buyer, heading: above, width: 1}, {use: delivery, always: true, width: 1}, {use: facts, style: lines, most: 8, width: 1.2}]}
  - {use: items, rules: header, stripes: true, vat_rate: true, unit: none, position: false, totals: false, details: small}
  - fill
  - {row: [{use: vat, width: 1, rules: none, filled: false}, {use: totals, width: 1, style: plain}], gap: 6, frame: rule_above}
  - {use: payment, says: sentences, heading: false}
  - clauses
  - advertising
footer: [{use: seller, style: columns, details: all, scale: 0.85, frame: [banner, pale_banner]}]
annex: [{use: attachment, kind: return_slip, chance: 0.15}]
