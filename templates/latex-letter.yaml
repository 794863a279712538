description: A letter set with LaTeX, with a reference line and a table with three rules
suits: [consultant, freelancer, training, lawyer, software]
look: {font: [tex-roman, tex-roman, tex-sans], heading_font: same, size: [10, 11], margin: 72, right_margin: 1, accent: "#000000", ink: "#000000", line_color: black, line_width: 0.4, header_fill: none, captions: small, fold_marks: true, ornament: none}
letterhead: [{use: seller, details: contact, align: right, parted: false, frame: rule_below}]
body:
  - {column: [{use: sender, underlined: true}, bare_buyer], gap: 0.4, height: 90}
  - {use: facts, style: strip, most: 4, page: false}
  - {use: title, says: title, size: 1.1, capitals: false}
  - {use: introduction, greeting: true}
  - {use: items, rules: booktabs, code: false, stripes: false, totals: true, header_style: [plain, bold]}
  - {use: payment, says: sentences, heading: false, paragraph: true}
  - clauses
  - closing
footer: [{use: seller, style: columns, details: numbers, scale: 0.78, frame: rule_above}]
