description: A hotel's guest folio, with dated charges and payments, a VAT summary and a line to sign on
suits: [hotel, venue, restaurant, rental]
look: {size: [8.5, 9], margin: 46, header_fill: [none, grey], line_color: black, vat_table: always, captions: plain, ornament: none}
letterhead: [{use: logo, align: center, size: 64}]
body:
  - {row: [{use: bare_buyer}, {use: facts, style: colons, page: true, most: 10}]}
  - {use: title, says: title, size: 1.3}
  - {use: items, form: [statement, statement, table], count_first: false, date: true, code: false, position: false, unit: none, rules: booktabs, totals: false, stripes: false}
  - {use: totals, place: right, width: 0.5, style: plain, stress: rule}
  - {use: vat, place: left, width: 0.55, rules: header}
  - payment
  - clauses
  - {use: signatures, chance: 0.6}
footer: [{use: seller, style: run, details: all, align: center, scale: 0.8}]
