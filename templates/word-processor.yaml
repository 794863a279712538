description: A freelancer's letter from a word processor, with a plain grid and no logo
look: {font: [office-sans, tinos, arimo, caladea], heading_font: same, size: 11, margin: 71, right_margin: 1, top: 71, accent: "#000000", line_color: black, line_width: 0.5, header_fill: none, padding: 0.1, ornament: none, grey_print: false}
body:
  - {use: seller, details: [legal, all], parted: false}
  - {use: buyer, place: [left, right]}
  - {use: title, says: title, size: 1.3, align: [left, center]}
  - {use: facts, style: lines, most: 4, page: false}
  - {use: items, form: [table, table_or_list], rules: grid, code: false, position: false, numbers: [left, right], totals: true, stripes: false}
  - clauses
  - {use: payment, says: sentences, heading: false}
