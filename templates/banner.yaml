description: A designer's template with a dark banner and the payment details in a band at the foot
look: {font: [warm-sans, roboto, geometric, manrope, open-sans], size: [9, 9.5], margin: 50, top: 28, gap: 2.4, padding: 0.7, captions: small, headings: small, header_fill: [none, accent], line_color: pale, ornament: none}
body:
  - {row: [logo, {use: title, says: title, size: 3, capitals: true}], valign: middle, frame: [banner, dark_banner]}
  - {row: [{use: buyer, heading: above}, {use: facts, style: above, most: 3, page: false}, {use: seller, heading: true, details: address, align: right}]}
  - {use: items, rules: rows, code: false, position: false, order: price_first, capital_header: true, totals: false}
  - {use: totals, place: right, width: 0.42, style: plain, stress: accent, large: true}
  - clauses
  - fill
  - {row: [{use: payment, says: pairs, style: lines, heading: true, width: 1.5}, {use: due, style: stacked, size: 2.2, align: right, width: 1}], frame: pale_banner}
footer: [{row: [thanks, website]}]
