description: A professional's note of fees as a letter, without columns
suits: [lawyer, accountant, consultant, insurance]
look: {font: [serif, serif, british-sans], heading_font: same, size: [10, 10.5], margin: 72, top: 44, header_fill: none, line_color: black, ornament: none, gap: 1.5}
letterhead: [{column: [name, {use: seller, style: run, details: nameless, scale: 0.8}], align: center, gap: 0.3}]
body:
  - space
  - {use: bare_buyer, place: [left, right]}
  - {use: dateline, align: right}
  - {use: title, says: number, size: 1.2}
  - {use: facts, style: left, place: left, repeats: false, most: 4, page: false}
  - {use: subject, stress: bold}
  - {use: items, form: list, header: false, rules: none, stripes: false, totals: true, sum_captions: left}
  - {use: payment, says: sentences, heading: false, paragraph: true}
  - clauses
  - {use: closing, signed: true}
footer: [{use: seller, style: paragraph, details: numbers, mentions: true, align: center, scale: 0.72}]
