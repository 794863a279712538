description: Typewriter text on a printed form with small captions in boxes
look: {blanks: [true, false], font: [swiss, arimo], size: 8.5, margin: 36, gap: 0.8, line_color: [black, accent], line_width: 0.9, header_fill: none, radius: [0, 6], headings: small_bold, ornament: none}
letterhead: [{column: [{use: name, slogan: true}, {use: seller, style: run, details: nameless}], align: center, gap: 0.3, graphic: true, font: serif}]
body:
  - {use: title, says: title, align: right, capitals: true}
  - {row: [{use: buyer, heading: beside, frame: box, width: 1, font: typewriter}, {use: delivery, heading: beside, always: true, frame: box, width: 1, font: typewriter}], valign: stretch, gap: 1}
  - {use: facts, style: cells, most: 10, font: typewriter}
  - {use: items, rules: columns, order: [quantity_first, code_quantity], header_style: small, capital_header: true, stretch: true, totals: false, font: typewriter}
  - {row: [{column: [{use: payment, heading: false}, clauses], width: 1.4, scale: 0.9}, {use: totals, style: grid, width: 1, font: typewriter}]}
