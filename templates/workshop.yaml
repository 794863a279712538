description: A workshop's job invoice, with the job's data in cells and parts and labour in groups
suits: [garage, installer, rental, carrier, industrial_parts]
look: {size: [8, 8.5], margin: 32, gap: 1.1, padding: 0.15, line_color: black, header_fill: shade, ornament: none}
letterhead: [{row: [{use: seller, details: contact, parted: false}, logo], frame: rule_below}]
body:
  - {row: [{use: title, says: number_and_date, size: 1.7, width: 1}, {use: buyer, heading: none, scale: 1.15, width: 0.8}], valign: bottom}
  - {use: facts, style: cells, most: 12, repeats: false}
  - {use: items, code: true, groups: subtotals, rules: box, discount: always, stretch: true, totals: false}
  - {use: totals, style: header_grid}
  - {row: [{column: [payment, clauses], width: 1}, {use: stamp, says: status, chance: 0.3}]}
footer: [{use: seller, style: paragraph, details: numbers, mentions: true, align: center, scale: 0.85}]
