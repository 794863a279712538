description: A building contractor's invoice, with numbered items under headings and a site as its subject
suits: [builder, installer, garden, cleaning, building_materials]
look: {size: [8.5, 9], margin: 40, radius: [0, 6], header_fill: accent, tinted: true}
body:
  - {row: [{column: [logo, {use: seller, details: legal}], width: 1.1}, {column: [title_and_facts, {use: buyer, frame: shade}], width: 1}]}
  - {use: subject, stress: bold}
  - {use: items, position: true, code: false, unit: column, groups: subtotals, rules: columns, vat_rate: true, totals: false}
  - {row: [{column: [{use: payment, says: both, heading: true}, clauses], width: 1.3}, {use: totals, style: box, stress: accent, width: 1}]}
  - {use: conditions, small: true}
  - {use: signatures, align: right, chance: 0.4}
footer: [{use: seller, style: paragraph, details: small_print, mentions: true, align: center, scale: 0.8}, {use: page_number, align: right}]
annex: [{use: attachment, kind: terms, chance: 0.12}]
