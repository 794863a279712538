description: A payment platform's invoice for a subscription, with the amount due as a headline
suits: [software, hosting, training, telecom]
look: {font: [inter, swiss, noto-sans], size: 9, margin: 30, top: 32, leading: 1.45, gap: 2.2, header_fill: none, line_color: pale, captions: plain, headings: bold, bold_names: false, ornament: [none, top_bar]}
body:
  - {row: [{use: title, says: title, size: 2, capitals: false, color: ink}, {use: logo, size: 30}]}
  - {use: facts, style: left, place: left, most: 5, page: false}
  - {row: [{use: seller, details: [contact, legal], bold_name: true, parted: false, width: 1}, {use: buyer, heading: above, width: 1.4}]}
  - {use: due, style: line, size: 1.5, colored: false, date: true}
  - {use: items, rules: header, header_style: small, code: false, position: false, unit: none, order: usual, totals: false, stripes: false, numbers: right}
  - {use: totals, place: right, width: 0.5, style: ruled, stress: bold, captions: left, colons: false, large: false}
  - {use: payment, heading: false}
  - clauses
footer: [{use: page_number, align: right, frame: rule_above}]
