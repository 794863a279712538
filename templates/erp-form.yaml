description: A wholesaler's ERP form, with boxed references, ruled columns down the page and a strip of totals
suits: [wholesaler, food_wholesaler, drinks_wholesaler, building_materials, industrial_parts, office_supplies]
look: {font: [arimo, swiss, dejavu-sans-narrow, swiss-narrow], size: [7.5, 8, 8.5], margin: 26, top: 26, gap: 1, padding: 0.15, line_color: black, header_fill: [shade, grey], vat_table: always, ornament: none, blanks: [true, false], repeat_letterhead: true}
letterhead:
  - row:
      - {column: [logo, {use: seller, details: all, parted: false}], width: 1.1}
      - {column: [{use: title, says: title, align: right}, {use: buyer, heading: none, frame: box, height: 64, scale: 1.15}], width: 1}
body:
  - {use: facts, style: [header_grid, dense], abbreviated: [true, false], page: true, most: 10}
  - {use: items, code: true, unit: column, discount: always, vat_rate: true, rules: columns, stretch: true, totals: false, carry: true}
  - {use: vat, place: left, width: 0.5, rules: grid}
  - {use: totals, style: header_grid}
  - {use: payment, says: sentences, heading: false}
  - clauses
footer: [{use: conditions, small: true, paragraph: true, most: 4}]
