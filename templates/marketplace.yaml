description: An online marketplace's invoice, with a shaded summary and three addresses in a row
suits: [web_shop, bookshop, it_reseller, office_supplies]
look: {font: [arimo, open-sans], size: 8, margin: 34, header_fill: none, headings: bold, line_color: pale, vat_table: always, ornament: none}
body:
  - {row: [{use: logo, size: 34}, {use: title, says: title, size: 2, bold: false, capitals: false}]}
  - {row: [{column: [{use: space, size: 30}, bare_buyer], width: 1, scale: 1.15}, {use: facts, which: main, style: left, total: true, frame: shaded_box, width: 1}]}
  - {use: remarks, most: 1, heading: false, frame: rule_below}
  - {row: [{use: delivery, always: true, width: 1}, {use: seller, heading: true, details: small_print, width: 1}, {use: facts, style: above, most: 6, width: 1}]}
  - {use: items, rules: all_rows, vat_rate: true, gross_price: true, two_line_header: true, header_style: plain, code: false, position: false, totals: false}
  - {use: totals, place: right, width: 0.5, style: plain, large: true}
  - {use: vat, place: right, width: 0.5, rules: header}
  - payment
  - clauses
footer: [{use: conditions, small: true, most: 2}, {use: page_number, align: right}]
