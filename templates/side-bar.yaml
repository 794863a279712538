description: A studio's invoice with the seller and its bank in a coloured side bar
suits: [freelancer, consultant, printer, training, software, lawyer]
look: {size: [8, 8.5], side_fill: [accent, dark, shade], side_width: 160, top: 50, gap: 2.2, header_fill: none, headings: small_bold, padding: 0.5}
side: [{use: logo, kind: lettered}, {use: seller, details: contact, tabbed: false}, fill, {use: seller, details: numbers, tabbed: false, parted: true, scale: 0.88}]
body:
  - {use: title, says: title, size: 3}
  - {row: [{use: buyer, heading: above}, {use: facts, style: above, most: 4, align: right}]}
  - {use: items, rules: rows, code: false, position: false, totals: false}
  - {use: totals, place: right, width: 0.6, style: plain, large: true}
  - {use: payment, says: sentences}
  - clauses
  - thanks
