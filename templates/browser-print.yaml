description: A web page printed from a browser, which adds its own date at the top
look: {font: [arimo, roboto, noto-sans, dejavu-sans], size: [9, 10], margin: 34, top: 20, bottom: 20, leading: 1.4, padding: 0.6, header_fill: [shade, none], line_color: pale, ornament: none}
letterhead: [browser_head]
body:
  - frame: [none, box]
    column:
      - {row: [logo, {use: facts, style: lines, align: right, most: 4}]}
      - {row: [{use: seller, details: [address, contact]}, {use: buyer, heading: above, align: right}]}
  - {use: payment, says: pairs, style: header, heading: false}
  - {use: items, form: table_or_list, rules: rows, code: false, position: false, totals: false}
  - {use: totals, style: lines, align: right}
  - clauses
footer: [{row: [{use: website, stress: small}, page_number]}]
