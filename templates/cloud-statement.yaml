description: A usage statement with a summary at the top and a list of charges without columns
suits: [software, hosting, telecom]
look: {size: [8.5, 9], margin: 38, header_fill: shade, tinted: true, shade: 0.2, line_color: pale, padding: 0.4}
body:
  - row:
      - {column: [logo, {use: buyer, heading: above}], width: 1}
      - {column: [{use: title, says: title, size: 1.6, bold: false, frame: rule_below}, {use: facts, style: justified, total: true}], gap: 0.3, width: 1.4}
  - {use: introduction, greeting: false}
  - {use: totals, style: box, stress: shade, captions: left}
  - {use: items, form: list, rules: all_rows, totals: false, groups: subtotals}
  - payment
  - fill
  - row:
      - {column: [{use: clauses, small: true}, {use: conditions, small: true, most: 6}], width: 1.5}
      - {use: seller, heading: true, details: small_print, scale: 0.8, width: 1}
